"""Each routine's frame as a packed struct of C, so that gcc works out every offset and size.

A cell is an `int`. All that is taken from examgen is its reading of the text.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from examgen.model.language import syntax as s
from examgen.verify.reading.names import Names

MEASURING = """
#include <stddef.h>
#define CELLS(bytes) ((int) (bytes) / (int) sizeof(int))
#define PACKED struct __attribute__((packed))
"""
Item = s.Parameter | s.Variable


class FrameRule(NamedTuple):
    """What a question says of a frame, in the words of a convention's file."""

    header: Sequence[str] = ("return-address", "dynamic-link", "static-link")
    parameters: str = "in-frame"
    temporaries: int = 0
    has_display: bool = False
    """Whether a display follows the header."""

    @staticmethod
    def of(given: dict[str, Any]) -> "FrameRule":
        """The `layout` in a probe's input."""
        rule = FrameRule(**given.get("layout", {}))
        return rule._replace(header=tuple(rule.header))


class Untranslatable(ValueError):
    """The program, or what is asked about it, has a form that a check does not cover."""


class Structs:
    """Its measures are expressions of C, in cells."""

    def __init__(self, names: Names, rule: FrameRule) -> None:
        self.names, self.source, self.rule = names, names.source, rule
        self.in_c = {routine: f"routine{number}" for number, routine in enumerate(names.routines)}
        self.header = [cell.replace("-", "_") for cell in rule.header]

    def struct(self, routine: s.Routine) -> str:
        return f"PACKED {self.in_c[routine]} {{ {' '.join(self.members(routine))} }};"

    def members(self, routine: s.Routine) -> Iterator[str]:
        header, parameters = [f"int {cell};" for cell in self.header], list(map(self.member, routine.parameters))
        if self.rule.has_display:
            header.append(f"int display[{len(self.names.ancestors(routine))}];")
        yield from header + parameters if self.rule.parameters == "in-frame" else parameters[::-1] + header
        yield from map(self.member, routine.variables)
        if routine.result and "return_value" not in self.header:
            yield self.declaration(routine.result, "return_value")
        elif routine.result and self.declaration(routine.result, "") != "int ;":
            yield self.declaration(routine.result, "long_result")
        yield f"int temporaries[{self.rule.temporaries}];"

    def member(self, item: Item) -> str:
        if isinstance(item, s.Variable) and item.static:
            raise Untranslatable
        return self.declaration(s.INTEGER if is_reference(item) else item.type, f"own_{item.name}")

    def declaration(self, type_: s.Type, name: str) -> str:
        match self.names.type(type_):
            case s.ArrayType(bounds, element):
                extents = "".join(f"[{self.constant(high)} - {self.constant(low)} + 1]" for low, high in bounds)
                return self.declaration(element, name + extents)
            case s.RecordType(_, fields):
                members = " ".join(self.declaration(each.type, f"own_{each.name}") for each in fields)
                return f"PACKED {{ {members} }} {name};"
            case s.Scalar("int64" | "unsigned int64") | s.Signature():
                return f"long long {name};"
            case s.Scalar() | s.PointerType():
                return f"int {name};"
        raise Untranslatable

    def constant(self, expression: s.Expression) -> str:
        match expression:
            case s.Number(value) if value != s.UNBOUNDED:
                return f"({value})"
            case s.Name() if isinstance(constant := self.names.meaning(expression), s.Constant):
                return self.constant(constant.value)
            case s.Unary("-", operand):
                return f"(-{self.constant(operand)})"
            case s.Binary("+" | "-" | "*" | "div" as operator, left, right):
                return f"({self.constant(left)} {operator.replace('div', '/')} {self.constant(right)})"
        raise Untranslatable

    def designator(self, item: Item, subscripts: Sequence[int] = ()) -> str:
        """The member for a variable, or for one of its elements."""
        lows = self.lower_bounds(item.type) if subscripts else []
        return f"own_{item.name}" + "".join(f"[{at} - {low}]" for at, low in zip(subscripts, lows, strict=False))

    def lower_bounds(self, type_: s.Type) -> list[str]:
        if isinstance(array := self.names.type(type_), s.ArrayType):
            return [self.constant(low) for low, _ in array.bounds] + self.lower_bounds(array.element)
        return []

    def size(self, routine: s.Routine) -> str:
        """With any parameters below the base."""
        return f"CELLS(sizeof(struct {self.in_c[routine]}))"

    def under_base(self, routine: s.Routine) -> str:
        return f"CELLS(offsetof(struct {self.in_c[routine]}, {self.header[0]}))"

    def offset(self, routine: s.Routine, member: str) -> str:
        return f"CELLS(offsetof(struct {self.in_c[routine]}, {member})) - {self.under_base(routine)}"

    def address(self, frames: Sequence[s.Routine], member: str = "") -> str:
        """That of a member of the last frame, or else of its lowest cell, if they lie end to end from address 0."""
        return f"CELLS(offsetof({self._row(frames)}, frame{len(frames) - 1}{member and '.'}{member}))"

    def end(self, frames: Sequence[s.Routine]) -> str:
        """The first address after such a row of frames."""
        return f"CELLS(sizeof({self._row(frames)}))"

    def _row(self, frames: Sequence[s.Routine]) -> str:
        each = (f"PACKED {{ {' '.join(self.members(routine))} }} frame{at};" for at, routine in enumerate(frames))
        return f"PACKED {{ {' '.join(each)} }}"


def is_reference(item: Item) -> bool:
    return isinstance(item, s.Parameter) and item.mode == "reference"
