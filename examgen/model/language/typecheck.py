"""The pass that refuses a program whose names are used against their types. Generated programs skip it."""

from examgen.model.language import syntax as s
from examgen.model.language.resolver import Resolution


def check_types(resolution: Resolution) -> None:
    checker = TypeChecker(resolution)
    for routine in resolution.depth:
        if routine not in resolution.blocks:
            checker.routine(routine)


class TypeChecker:
    """Where a type is None, only the run can know it, and it fits anything."""

    def __init__(self, resolution: Resolution) -> None:
        self.resolution = resolution
        self.error = resolution.source.error
        self.running = resolution.source.program
        """The routine that a `return` would leave."""
        self.loops = 0
        self.constants: dict[s.Constant, s.Type | None] = {}
        for constant in resolution.constants:
            self.constants[constant] = self.type_of(constant.value)

    def routine(self, routine: s.Routine) -> None:
        self.running = routine
        self.block(routine)

    def block(self, routine: s.Routine) -> None:
        for declaration in routine.declarations:
            if isinstance(declaration, s.Variable | s.TypeDefinition):
                self.bounds(declaration.type)
        if isinstance(self.resolved(routine.result), s.ArrayType):
            raise self.error(routine, "a function cannot return an array.")
        self.body(routine.body)

    def bounds(self, type_: s.Type) -> None:
        while isinstance(type_, s.ArrayType):
            for pair in type_.bounds:
                for bound in pair:
                    self.expect(bound, s.INTEGER)
            type_ = type_.element

    def body(self, body: s.Body) -> None:
        for statement in body:
            self.statement(statement)

    def statement(self, statement: s.Statement) -> None:
        match statement:
            case s.Assign(target, value):
                self.expect(value, self.target(target))
            case s.Call():
                self.call(statement)
            case s.If(condition, then, otherwise):
                self.expect(condition, s.BOOLEAN)
                self.body(then + otherwise)
            case s.While(condition, body) | s.Repeat(body, condition):
                self.expect(condition, s.BOOLEAN)
                self.loop(body)
            case s.Loop(condition, body, step):
                self.expect(condition, s.BOOLEAN)
                self.loop(body + step)
            case s.For(counter, first, last, body):
                self.target(counter)
                for each in (counter, first, last):
                    self.expect(each, s.INTEGER)
                self.loop(body)
            case s.Write(items):
                for item in items:
                    self.written(item)
            case s.Block(routine):
                self.block(routine)
            case s.Return(value) if value:
                if not self.running.result:
                    raise self.error(statement, f"{self.running.name} is not a function, so it returns no value.")
                self.expect(value, self.resolved(self.running.result))
            case s.Break() | s.Continue() if not self.loops:
                raise self.error(statement, f"this {type(statement).__name__.lower()} is not inside a loop.")
            case s.Update():
                self.type_of(statement)
            case s.Fill(_, rows):
                for row in rows:
                    for value in row:
                        self.scalar(value)

    def loop(self, body: s.Body) -> None:
        self.loops += 1
        self.body(body)
        self.loops -= 1

    def written(self, item: s.Expression | s.String | s.Padded) -> None:
        if isinstance(item, s.Padded):
            self.written(item.item)
            self.expect(item.width, s.INTEGER)
        elif not isinstance(item, s.String):
            self.scalar(item)

    def target(self, target: s.Name | s.Element) -> s.Type | None:
        meaning = self.resolution.meaning(target)
        if isinstance(target, s.Name) and isinstance(meaning, s.Routine) and meaning.result:
            if meaning not in self.resolution.ancestors(self.resolution.uses[target].user):
                raise self.error(target, f"the result of {meaning.name} can be set only inside {meaning.name}.")
            return self.resolved(meaning.result)
        if meaning and not isinstance(meaning, s.Variable | s.Parameter):
            raise self.error(target, f"{meaning.name} is not a variable, so nothing can be assigned to it.")
        return self.declared(target)

    def declared(self, designator: s.Name | s.Element) -> s.Type | None:
        """The type of a name or an element, where a routine's is its signature."""
        if isinstance(designator, s.Element):
            return self.element(designator)
        match self.resolution.meaning(designator):
            case s.Variable(_, type_) | s.Parameter(_, type_):
                return self.resolved(type_)
            case s.Routine(parameters=parameters, result=result):
                return s.Signature(parameters, result)
            case s.Constant() as constant:
                return self.constants[constant]
            case s.TypeDefinition(name):
                raise self.error(designator, f"{name} is a type, not a value.")
        return None

    def element(self, element: s.Element) -> s.Type | None:
        for subscript in element.subscripts:
            self.expect(subscript, s.INTEGER)
        type_, rank = self.declared(element.array), 0
        while isinstance(type_, s.ArrayType):
            rank += len(type_.bounds)
            type_ = self.resolved(type_.element)
        if type_ and rank != len(element.subscripts):
            name = element.array.name
            raise self.error(
                element, f"{name} needs {_count(rank, 'subscript')}." if rank else f"{name} is not an array."
            )
        return type_

    def call(self, call: s.Call) -> s.Type | None:
        """The type of the call's result."""
        signature, name = self.declared(call.callee), s.name_of(call.callee)
        if signature is None:
            for argument in call.arguments:
                self.type_of(argument)
            return None
        if not isinstance(signature, s.Signature):
            raise self.error(call, f"{name} is not a procedure or a function.")
        if len(call.arguments) != len(signature.parameters):
            wanted = _count(len(signature.parameters), "argument")
            raise self.error(call, f"{name} takes {wanted}, but is given {len(call.arguments)}.")
        for argument, parameter in zip(call.arguments, signature.parameters, strict=True):
            self.expect(argument, self.resolved(parameter.type))
        return self.resolved(signature.result)

    def type_of(self, expression: s.Expression) -> s.Type | None:
        match expression:
            case s.Number():
                return s.INTEGER
            case s.Truth():
                return s.BOOLEAN
            case s.Unary(operator, operand):
                return self.expect(operand, s.BOOLEAN if operator == "not" else s.INTEGER)
            case s.Binary("and" | "or", left, right):
                return self.expect(right, self.expect(left, s.BOOLEAN))
            case s.Binary(operator, left, right) if operator in s.COMPARISONS:
                self.expect(right, self.scalar(left))
                return s.BOOLEAN
            case s.Binary(_, left, right):
                return self.expect(right, self.expect(left, s.INTEGER))
            case s.Choice(condition, then, otherwise):
                self.expect(condition, s.BOOLEAN)
                return self.expect(otherwise, self.scalar(then))
            case s.Update(target, _, value):
                if self.describe(self.target(target) or s.INTEGER) != self.describe(s.INTEGER):
                    raise self.error(target, f"{s.name_of(target)} does not hold a single value.")
                return self.expect(value, s.INTEGER)
            case s.Call(callee):
                self.gives_value(callee)
                return self.call(expression)
        type_ = self.declared(expression)
        if not isinstance(type_, s.Signature):
            return type_
        self.gives_value(expression)
        if type_.parameters:
            wanted = _count(len(type_.parameters), "argument")
            raise self.error(expression, f"{s.name_of(expression)} is a function, and needs {wanted} here.")
        return self.resolved(type_.result)

    def gives_value(self, callee: s.Name | s.Element) -> None:
        signature = self.declared(callee)
        if isinstance(signature, s.Signature) and signature.result is None:
            raise self.error(callee, f"{s.name_of(callee)} is a procedure, so it gives no value.")

    def scalar(self, expression: s.Expression) -> s.Type | None:
        type_ = self.type_of(expression)
        if type_ and not isinstance(type_, s.Scalar):
            raise self.error(expression, f"expected a single value, but this is {self.describe(type_)}.")
        return type_

    def expect(self, expression: s.Expression, wanted: s.Type | None) -> s.Type | None:
        """Checks that the expression has the wanted type, and gives that type back."""
        if isinstance(wanted, s.Signature) and isinstance(expression, s.Name | s.Element):
            found = self.declared(expression)
        else:
            found = self.type_of(expression)
        if wanted and found and self.describe(found) != self.describe(wanted):
            raise self.error(expression, f"expected {self.describe(wanted)}, but this is {self.describe(found)}.")
        return wanted

    def resolved(self, type_: s.Type | None) -> s.Type | None:
        return type_ and self.resolution.type(type_)

    def describe(self, type_: s.Type) -> str:
        """The type in words. Two types fit each other if they are described alike, as C's scalars are."""
        match self.resolution.type(type_):
            case s.ArrayType():
                return "an array"
            case s.Signature(parameters, result):
                return f"a {'function' if result else 'procedure'} with {_count(len(parameters), 'parameter')}"
            case s.Scalar("boolean") if self.resolution.source.notation != "c":
                return "a Boolean"
        return "an integer"


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
