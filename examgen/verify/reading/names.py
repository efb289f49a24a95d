"""What each name in a program means under static scope, found apart from the resolver that keys are made with."""

from functools import cached_property
from itertools import takewhile

from examgen.model.language import syntax as s
from examgen.model.language.source import Source

Declared = s.Constant | s.TypeDefinition | s.Variable | s.Parameter | s.Routine
Visible = dict[str, Declared]


class Names:
    """A name means the nearest declaration of it that comes earlier, or else a routine that comes later."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.routines: list[s.Routine] = []
        """The main program and every routine and block in it, in the order of the text."""
        self.users: dict[s.Name, s.Routine] = {}
        """The routine in which each name that has a meaning is used."""
        self._visible: dict[s.Routine, Visible] = {}
        self._owners: dict[s.Node, s.Routine] = {}
        self._meanings: dict[s.Node, Declared] = {}
        self._enter(source.program, {})

    def meaning(self, node: s.Node) -> Declared | None:
        """Nothing, if the node is no name, or names a field or what only a caller or the library declares."""
        return self._meanings.get(node)

    def visible_in(self, routine: s.Routine) -> Visible:
        """What each name would mean in the routine's body, by its folded spelling."""
        return self._visible[routine]

    def owner(self, declared: Declared) -> s.Routine:
        """The routine that declares it. A routine's owner is its parent."""
        return self._owners[declared]

    def ancestors(self, routine: s.Routine) -> list[s.Routine]:
        """The routine and those that enclose it, innermost first."""
        return [routine, *self.ancestors(self._owners[routine])] if routine in self._owners else [routine]

    def depth(self, routine: s.Routine) -> int:
        """How many routines enclose it."""
        return len(self.ancestors(routine)) - 1

    def way_out(self, user: s.Routine, owner: s.Routine) -> list[s.Routine]:
        """The routines whose static links lead from the user's frame to that of a routine around it."""
        return list(takewhile(lambda routine: routine is not owner, self.ancestors(user)))

    def type(self, type_: s.Type) -> s.Type:
        """The type that a type's name stands for."""
        definition = self.meaning(type_)
        return self.type(definition.type) if isinstance(definition, s.TypeDefinition) else type_

    def _enter(self, routine: s.Routine, outside: Visible) -> None:
        fold = self.source.fold
        self.routines.append(routine)
        inner: Visible = {fold(each.name): each for each in routine.routines}
        visible = self._visible[routine] = inner | outside
        for declared in (*routine.parameters, *routine.declarations):
            if isinstance(declared, s.Forward):
                visible[fold(declared.name)] = inner.get(fold(declared.name), routine)
                continue
            self._owners[declared] = routine
            if isinstance(declared, s.Routine):
                visible[fold(declared.name)] = declared
            self._look_up(declared, routine)
            visible[fold(declared.name)] = declared
        for node in filter(None, (routine.result, *routine.body)):
            self._look_up(node, routine)

    def _look_up(self, node: s.Node, user: s.Routine) -> None:
        if isinstance(node, s.Name):
            if found := self._visible[user].get(self.source.fold(node.name)):
                self._meanings[node], self.users[node] = found, user
        elif isinstance(node, s.Routine):
            self._owners[node] = user
            self._enter(node, self._visible[user])
        else:
            for child in s.children(node):
                self._look_up(child, user)
            if isinstance(node, s.With):
                self._forget_fields(node.body)

    def _forget_fields(self, body: s.Body) -> None:
        """Inside a `with`, a name that is a field of any record is taken for that field."""
        for node in (node for statement in body for node in s.walk(statement)):
            if isinstance(node, s.Name) and self.source.fold(node.name) in self._fields:
                self._meanings.pop(node, None)

    @cached_property
    def _fields(self) -> set[str]:
        return {self.source.fold(node.name) for node in s.walk(self.source.program) if isinstance(node, s.Member)}
