"""Decaf's rules as students misremember them. Each class changes one rule."""

from collections.abc import Iterable

from examgen.model.native.objects import CELL, DECAF, ArrayBlock, Class, Field, Method, Runtime


class OwnFieldsFirst(Runtime):
    def fields(self, class_: Class) -> list[Field]:
        return [field for each in reversed(class_.lineage()) for field in each.fields]


class InheritedFieldsForgotten(Runtime):
    def fields(self, class_: Class) -> list[Field]:
        return list(class_.fields)


class NoVtablePointer(Runtime):
    object_header = 0


class MethodsInObject(Runtime):
    def size(self, class_: Class) -> int:
        return super().size(class_) + CELL * len(self.vtable(class_))


class ObjectsEmbedded(Runtime):
    """A field or an element of the given class holds the object itself."""

    def __init__(self, class_: Class) -> None:
        self.embedded = class_

    def width(self, type_: str) -> int:
        return DECAF.size(self.embedded) if type_ == self.embedded.name else CELL


class OverrideInNewSlot(Runtime):
    def extended(self, inherited: list[Method], own: Iterable[Method]) -> list[Method]:
        return [*inherited, *own]


class OwnMethodsFirst(Runtime):
    def extended(self, inherited: list[Method], own: Iterable[Method]) -> list[Method]:
        named = {method.name: method for method in own}
        return [*named.values(), *(method for method in inherited if method.name not in named)]


class NoVtableHeader(Runtime):
    vtable_header = 0


class InheritedFromRoot(Runtime):
    """A method that a class does not declare is taken from the oldest ancestor that does."""

    def vtable(self, class_: Class) -> list[Method]:
        oldest = {method.name: method for each in reversed(class_.lineage()) for method in each.methods}
        return self.extended([oldest[method.name] for method in DECAF.vtable(class_)], class_.methods)


class StaticDispatch(Runtime):
    def dispatch(self, declared: Class, actual: Class, name: str) -> Method:
        return super().dispatch(declared, declared, name)


class ThisBoundStatically(Runtime):
    def run_on_this(self, owner: Class, actual: Class, name: str) -> list[Method]:
        return self.run(owner, owner, name)


class NoLengthCell(Runtime):
    def array(self, start: int, element: str, length: int) -> ArrayBlock:
        return ArrayBlock(start, length * self.width(element), reference=start, length_cell=start - CELL)


class ReferenceAtLength(Runtime):
    def array(self, start: int, element: str, length: int) -> ArrayBlock:
        return super().array(start, element, length)._replace(reference=start)


class CountedFromOne(Runtime):
    def element(self, reference: int, element: str, index: int) -> int:
        return super().element(reference, element, index - 1)


class IndexNotScaled(Runtime):
    def element(self, reference: int, element: str, index: int) -> int:
        return reference + index
