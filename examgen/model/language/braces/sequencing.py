"""Refusing what C leaves undefined: an expression that changes a variable and, in no set order, uses it again."""

from collections.abc import Iterable
from typing import NamedTuple

from examgen.model.language import syntax as s
from examgen.model.language.braces import written as w
from examgen.model.language.braces.meanings import Meanings


class Touched(NamedTuple):
    used: set[str]
    changed: set[str]


def check_sequencing(node: s.Node, meanings: Meanings) -> Touched:
    """The variables and elements that the expression uses or changes, told apart by how they are written."""

    def together(parts: Iterable[Touched], ordered: bool = False) -> Touched:
        whole = Touched(set(), set())
        for part in parts:
            if not ordered and (whole.changed & part.used or whole.used & part.changed):
                raise meanings.error(node, "this changes a variable and uses it again, in an order C leaves undefined.")
            whole.used.update(part.used)
            whole.changed.update(part.changed)
        return whole

    def each_of(nodes: Iterable[s.Node]) -> list[Touched]:
        return [check_sequencing(each, meanings) for each in nodes]

    match node:
        case s.Name() | w.Pointee():
            return Touched({repr(node)}, set())
        case s.Element(_, subscripts):
            return together([*each_of(subscripts), Touched({repr(node)}, set())])
        case s.Update(target, _, value):
            whole = together(each_of((target, value)))
            return Touched(whole.used, whole.changed | {repr(target)})
        case s.Call(s.Name() as callee, arguments):
            modes = dict(enumerate(each.mode for each in meanings.parameters_of(callee)))
            return together(part for index, part in enumerate(each_of(arguments)) if modes.get(index) != "name")
        case w.Address(s.Name()):
            return Touched(set(), set())
    ordered = isinstance(node, s.Choice) or (isinstance(node, s.Binary) and node.operator in ("and", "or"))
    return together(each_of(s.children(node)), ordered)
