"""Decaf's objects, vtables and arrays. Every value takes one cell."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

CELL = 4
"""In bytes."""


class Field(NamedTuple):
    name: str
    type: str


class Method(NamedTuple):
    owner: str
    name: str
    calls: str | None = None
    """The method that its body calls on `this`."""

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}"


class Class(NamedTuple):
    name: str
    parent: Class | None
    fields: tuple[Field, ...] = ()
    methods: tuple[Method, ...] = ()

    def lineage(self) -> list[Class]:
        """Its ancestors from the root down, and then itself."""
        return [*self.parent.lineage(), self] if self.parent else [self]

    def definition(self) -> str:
        lines = [f"class {self.name} extends {self.parent.name} {{" if self.parent else f"class {self.name} {{"]
        lines += [f"  {field.type} {field.name};" for field in self.fields]
        for method in self.methods:
            body = f"this.{method.calls}();" if method.calls else "..."
            lines.append(f"  void {method.name}() {{ {body} }}")
        return "\n".join([*lines, "}"])


class ArrayBlock(NamedTuple):
    """Where an array lies."""

    start: int
    size: int
    reference: int
    length_cell: int


class Runtime:
    """Decaf's rules. A misconception overrides one of them."""

    object_header = CELL
    """The vtable pointer."""
    vtable_header = 2 * CELL
    """The parent's vtable and the class name."""

    def width(self, type_: str) -> int:
        """The bytes that a field or an element takes. A string, an array or an object is held by reference."""
        return CELL

    def fields(self, class_: Class) -> list[Field]:
        return [field for each in class_.lineage() for field in each.fields]

    def offsets(self, class_: Class) -> dict[str, int]:
        offsets, offset = {}, self.object_header
        for field in self.fields(class_):
            offsets[field.name] = offset
            offset += self.width(field.type)
        return offsets

    def size(self, class_: Class) -> int:
        return self.object_header + sum(self.width(field.type) for field in self.fields(class_))

    def vtable(self, class_: Class) -> list[Method]:
        """The methods, in the order of their slots."""
        return self.extended(self.vtable(class_.parent) if class_.parent else [], class_.methods)

    def extended(self, inherited: list[Method], own: Iterable[Method]) -> list[Method]:
        """An override takes the slot of the method that it overrides, and a new method goes at the end."""
        return list({method.name: method for method in (*inherited, *own)}.values())

    def slots(self, class_: Class) -> dict[str, int]:
        """The offset of each method in the vtable."""
        return {method.name: self.vtable_header + CELL * slot for slot, method in enumerate(self.vtable(class_))}

    def dispatch(self, declared: Class, actual: Class, name: str) -> Method:
        """The declared class fixes the slot, and the object's own vtable says what is in it."""
        return self.vtable(actual)[(self.slots(declared)[name] - self.vtable_header) // CELL]

    def run(self, declared: Class, actual: Class, name: str) -> list[Method]:
        """The methods that a call runs, in order."""
        method = self.dispatch(declared, actual, name)
        if not method.calls:
            return [method]
        owner = next(each for each in actual.lineage() if each.name == method.owner)
        return [method, *self.run_on_this(owner, actual, method.calls)]

    def run_on_this(self, owner: Class, actual: Class, name: str) -> list[Method]:
        return self.run(owner, actual, name)

    def array(self, start: int, element: str, length: int) -> ArrayBlock:
        return ArrayBlock(start, CELL + length * self.width(element), reference=start + CELL, length_cell=start)

    def element(self, reference: int, element: str, index: int) -> int:
        return reference + index * self.width(element)


DECAF = Runtime()
