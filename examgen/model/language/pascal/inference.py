"""What a loose program leaves unsaid: the types of its untyped parameters, and whether `A(i)` is an element."""

from examgen.model.language import syntax as s
from examgen.model.language.resolver import Resolution

MAX_STEPS = 200_000


class Inference:
    """A parameter's type is that of the arguments that can reach it or, if there is none, what its uses call for."""

    def __init__(self, resolution: Resolution, untyped: set[s.Parameter]) -> None:
        self.resolution, self.error = resolution, resolution.source.error
        nodes = list(s.walk(resolution.source.program))
        self.calls = [node for node in nodes if isinstance(node, s.Call)]
        self.statements = {each for node in nodes for field in s.BODIES for each in getattr(node, field, ())}
        self.applied: dict[s.Node | None, s.Call | s.Element] = {
            resolution.meaning(node.callee if isinstance(node, s.Call) else node.array): node
            for node in nodes
            if isinstance(node, s.Call | s.Element)
        }
        """For each declaration, a call or an element that uses it."""
        parameters = [each for routine in resolution.depth for each in routine.parameters]
        self.reaching: dict[s.Node, dict[s.Node, None]] = {each: {} for each in parameters if each in untyped}
        """For each untyped parameter, the declarations and expressions that are passed to it, in order."""
        self.steps = 0
        while self.spread():
            pass

    def spend(self, steps: int, where: s.Node) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise self.error(where, "too much is passed around to work out the parameters' types. Declare them.")

    def spread(self) -> bool:
        """Passes on what is known through every call. Tells whether that added anything."""
        grown = False
        for call in self.calls:
            routines = self.origins(call.callee)
            self.spend(1 + len(routines) * (1 + len(call.arguments)), call)
            for routine in routines:
                for parameter, argument in zip(getattr(routine, "parameters", ()), call.arguments, strict=False):
                    if (known := self.reaching.get(parameter)) is not None:
                        origins = self.origins(argument)
                        self.spend(len(origins), call)
                        grown |= any(each not in known for each in origins)
                        known.update(dict.fromkeys(origins))
        return grown

    def origins(self, expression: s.Expression) -> list[s.Node]:
        """The declarations that a name may stand for. Every plain number counts as one, and so does every Boolean."""
        meaning = self.resolution.meaning(expression)
        if meaning in self.reaching:
            return list(self.reaching[meaning])
        if isinstance(meaning, s.Routine):
            return [meaning]
        if isinstance(meaning, s.Variable | s.Parameter):
            return [self.resolution.type(meaning.type)]
        match expression:
            case s.Truth() | s.Unary("not") | s.Binary("and" | "or" | "=" | "<>" | "<" | "<=" | ">" | ">="):
                return [s.BOOLEAN]
        return [s.INTEGER] if meaning or not isinstance(expression, s.Name) else []

    def types(self) -> dict[tuple[int, int], s.Type]:
        positions = self.resolution.source.positions
        return {positions[each]: self.type(each) for each in self.reaching if isinstance(each, s.Parameter)}

    def subscripted(self) -> set[tuple[int, int]]:
        return {
            self.resolution.source.positions[call.callee]
            for call in self.calls
            if call.arguments and any(isinstance(each, s.ArrayType) for each in self.origins(call.callee))
        }

    def type(self, parameter: s.Parameter, nested: bool = False) -> s.Type:
        if parameter not in self.reaching:
            return self.copied(parameter.type, parameter)
        origins, use = list(self.reaching[parameter]), self.applied.get(parameter)
        arrays = [each for each in origins if isinstance(each, s.ArrayType)]
        routines = [each for each in origins if isinstance(each, s.Routine | s.Signature)]
        declared = parameter.type
        if isinstance(declared, s.Signature) and not (isinstance(use, s.Call) and use.arguments):
            routines = [each for each in routines if not use and each.parameters]
            if not routines:
                return s.Signature((), declared.result and self.copied(declared.result, parameter))
        if arrays or isinstance(use, s.Element) or isinstance(declared, s.ArrayType):
            return self.array(parameter, arrays, len(use.subscripts) if isinstance(use, s.Element) else 1)
        if routines and (use or any(each.parameters or not each.result for each in routines)):
            return self.signature(routines[0], parameter, nested)
        if isinstance(use, s.Call):
            parameters = tuple(s.Parameter("argument") for _ in use.arguments)
            return s.Signature(parameters, None if use in self.statements else s.INTEGER)
        return s.BOOLEAN if origins == [s.BOOLEAN] else s.INTEGER

    def signature(self, routine: s.Routine | s.Signature, of: s.Parameter, nested: bool) -> s.Signature:
        """A routine may be passed to itself, so the parameters of a parameter's parameters are only counted."""
        self.spend(len(routine.parameters), of)
        inner = [
            s.Parameter(each.name, s.INTEGER if nested else self.type(each, True), each.mode)
            for each in routine.parameters
        ]
        return s.Signature(tuple(inner), routine.result and self.copied(routine.result, of))

    def copied(self, type_: s.Type, of: s.Parameter) -> s.Type:
        """The type, with no name in it that could mean something else where the parameter is declared."""
        match self.resolution.type(type_):
            case s.ArrayType() as array:
                return self.array(of, [array], 1)
            case s.Signature() as signature:
                return self.signature(signature, of, True)
            case other:
                return other

    def array(self, parameter: s.Parameter, arrays: list[s.ArrayType], rank: int) -> s.ArrayType:
        """An array that may be copied needs one size. One that is passed by its address brings its own bounds."""
        shapes = {self.shape(each) for each in arrays}
        bounds, element = next(iter(shapes)) if shapes else ((None,) * 2 * rank, s.INTEGER)
        if len(shapes) != 1 or None in bounds:
            if parameter.mode not in ("reference", "name"):
                cause = "its arguments do not give it one size. Declare its type, or pass it with 'var'"
                raise self.error(parameter, f"{parameter.name} is an array, but {cause}.")
            bounds = (1,) * len(bounds)
        numbers = [s.Number(each or 0) for each in bounds]
        return s.ArrayType(tuple(zip(numbers[::2], numbers[1::2], strict=True)), element)

    def shape(self, type_: s.Type) -> tuple[tuple[int | None, ...], s.Type]:
        """An array's lower and upper bounds in turn, and the type of its elements."""
        bounds: list[int | None] = []
        while isinstance(type_, s.ArrayType):
            bounds += [self.constant(bound) for pair in type_.bounds for bound in pair]
            type_ = self.resolution.type(type_.element)
        return tuple(bounds), type_

    def constant(self, bound: s.Expression) -> int | None:
        while isinstance(constant := self.resolution.meaning(bound), s.Constant):
            bound = constant.value
        return bound.value if isinstance(bound, s.Number) else None
