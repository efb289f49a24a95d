"""The pass that says what each name means under static scope, and how many static links away it is declared."""

from functools import cached_property

from msgspec import Struct

from examgen.errors import did_you_mean
from examgen.model.language import syntax as s
from examgen.model.language.source import Source

Named = s.Constant | s.TypeDefinition | s.Variable | s.Parameter | s.Routine


class Use(Struct, frozen=True, eq=False, gc=False):
    """One use of a name, in the routine `user`, of something that the routine `owner` declares."""

    node: s.Name
    key: str
    """The spelling under which it is looked up."""
    declaration: Named
    user: s.Routine
    owner: s.Routine
    hops: int

    @property
    def is_variable(self) -> bool:
        return type(self.declaration) in (s.Variable, s.Parameter)


class Resolution:
    """The nesting of a program's routines, and every use of a name in it.

    Under dynamic scope a routine may use a variable that only its callers declare. Such a name has no `Use`.
    """

    def __init__(self, source: Source, dynamic: bool = False) -> None:
        self.source = source
        self.uses: dict[s.Name, Use] = {}
        self.depth: dict[s.Routine, int] = {}
        """Every routine, in the order of the text, with its depth. Here the main program's is 0 by any convention."""
        self.parent: dict[s.Routine, s.Routine] = {}
        self.blocks: set[s.Routine] = set()
        """The routines that stand for blocks."""
        self.constants: list[s.Constant] = []
        self._dynamic = dynamic
        self._open: list[tuple[s.Routine, dict[str, Named]]] = []
        self._routine(source.program)

    def ancestors(self, routine: s.Routine) -> list[s.Routine]:
        """The routine and those that enclose it, innermost first."""
        chain = [routine]
        while chain[-1] in self.parent:
            chain.append(self.parent[chain[-1]])
        return chain

    def meaning(self, node: s.Node) -> Named | None:
        """What the node names, if it is a name that static scope can resolve."""
        use = self.uses.get(node)  # type: ignore[call-overload]
        return use.declaration if use else None

    def type(self, type_: s.Type) -> s.Type:
        """The type that a type's name stands for."""
        while isinstance(type_, s.Name) and isinstance(definition := self.meaning(type_), s.TypeDefinition):
            type_ = definition.type
        return type_

    def _routine(self, routine: s.Routine) -> None:
        self.depth[routine] = len(self._open)
        if self._open:
            self.parent[routine] = self._open[-1][0]
        self._open.append((routine, {}))
        for declaration in (*routine.parameters, *routine.declarations):
            match declaration:
                case s.Variable(_, type_) | s.Parameter(_, type_) | s.TypeDefinition(_, type_):
                    self._type(type_)
                    self._declare(declaration)
                case s.Routine(result=result):
                    self._type(result)
                    self._declare(declaration)
                    self._routine(declaration)
                case s.Forward(name):
                    self._declare(self._later(routine, name) or routine)
                case s.Constant(_, value):
                    self._node(value)
                    self.constants.append(declaration)
                    self._declare(declaration)
        self._nodes(routine.body)
        self._open.pop()

    def _declare(self, declaration: Named) -> None:
        routine, names = self._open[-1]
        first = names.setdefault(self.source.fold(declaration.name), declaration)
        if first is not declaration:
            case = "" if first.name == declaration.name else f" (as {first.name}: Pascal ignores case)"
            cause = f"{routine.name} already declares {declaration.name} on line {self.source.line(first)}{case}."
            raise self.source.error(declaration, cause)

    def _type(self, type_: s.Type | None) -> None:
        match type_:
            case s.Scalar() | None:
                pass
            case s.Name(name):
                self._use(type_)
                if not isinstance(self.meaning(type_), s.TypeDefinition):
                    raise self.source.error(type_, f"{name} is not a type.")
            case s.ArrayType(bounds, element):
                for pair in bounds:
                    self._nodes(pair)
                self._type(element)
            case s.Signature(parameters, result):
                for each in (*(parameter.type for parameter in parameters), result):
                    self._type(each)

    def _nodes(self, nodes: tuple[s.Node, ...]) -> None:
        for node in nodes:
            self._node(node)

    def _node(self, node: s.Node) -> None:
        match node:
            case s.Name():
                self._use(node)
            case s.Number():
                pass
            case s.Binary(_, first, second) | s.Assign(first, second):
                self._node(first)
                self._node(second)
            case s.Call(name, operands) | s.Element(name, operands):
                self._node(name)
                self._nodes(operands)
            case s.Write(items):
                self._nodes(items)
            case s.If(condition, then, otherwise):
                self._nodes((condition, *then, *otherwise))
            case s.Block(routine):
                self.blocks.add(routine)
                self._routine(routine)
            case _:
                self._nodes(tuple(s.children(node)))

    def _use(self, node: s.Name) -> None:
        key, user = self.source.fold(node.name), self._open[-1][0]
        for hops, (owner, names) in enumerate(reversed(self._open)):
            if key in names:
                self.uses[node] = Use(node, key, names[key], user, owner, hops)
                return
        # Textbooks call a later sibling without announcing it.
        for hops, (owner, _) in enumerate(reversed(self._open)):
            if routine := self._later(owner, node.name):
                self.uses[node] = Use(node, key, routine, user, owner, hops)
                return
        self._undeclared(node, user)

    def _later(self, owner: s.Routine, name: str) -> s.Routine | None:
        fold = self.source.fold
        return next((routine for routine in owner.routines if fold(routine.name) == fold(name)), None)

    @cached_property
    def _anywhere(self) -> dict[str, tuple[s.Routine, s.Declaration | s.Parameter]]:
        """A declaration of each name in the program, with the routine that holds it."""
        routines = [node for node in s.walk(self.source.program) if isinstance(node, s.Routine)]
        declared = [(owner, each) for owner in routines for each in (*owner.parameters, *owner.declarations)]
        return {self.source.fold(each.name): (owner, each) for owner, each in reversed(declared)}

    def _undeclared(self, node: s.Name, user: s.Routine) -> None:
        name, key = node.name, self.source.fold(node.name)
        owner, declaration = self._anywhere.get(key, (None, None))
        if self._dynamic and isinstance(declaration, s.Variable | s.Parameter):
            return
        if owner in self.ancestors(user):
            cause = f"{name} is used before it is declared."
        elif owner:
            cause = f"{name} is not visible in {user.name}: it is declared inside {owner.name}."
        elif key == self.source.fold(self.source.program.name):
            cause = f"{name} is the main program, which cannot be called."
        elif key in ("real", "char", "string", "double", "float"):
            cause = f"there is no type {name} here: programs use integers, Booleans and arrays of them."
        else:
            visible = [each.name for _, names in self._open for each in names.values()]
            cause = f"{name} is not declared.{did_you_mean(name, [*visible, 'integer', 'boolean', 'writeln'])}"
        raise self.source.error(node, cause)
