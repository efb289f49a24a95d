"""Types and expressions in the tree's terms, which depend on what each name means where it stands."""

from collections import ChainMap
from typing import Any, NamedTuple

from msgspec.structs import astuple

from examgen.model.language import syntax as s
from examgen.model.language.braces import written as w
from examgen.model.language.braces.declarators import DeclarationReader

POINTERS = "a pointer can only be a parameter that is given `&x` and used as `*p`, which is passing by reference."


class Meaning(NamedTuple):
    name: str
    """Its name in the tree."""
    type: Any = None
    """As it is written."""
    value: s.Expression | None = None
    """A constant's."""
    read_only: bool = False


class Meanings:
    def __init__(self, reader: DeclarationReader) -> None:
        self.error, self.beside = reader.error, reader.beside
        self.visible: ChainMap[str, Meaning] = ChainMap()
        self.later: ChainMap[str, Meaning] = ChainMap()
        """The routines of the open blocks, which may be called before they are defined."""

    def meaning(self, name: str) -> Meaning:
        return self.visible.get(name) or self.later.get(name) or Meaning(name)

    def is_constant(self, node: s.Node) -> bool:
        if isinstance(node, s.Name):
            return self.meaning(node.name).value is not None
        if isinstance(node, s.Unary | s.Binary):
            return node.operator not in ("not", "and", "or") and all(map(self.is_constant, s.children(node)))
        return isinstance(node, s.Number | s.Truth)

    def type(self, type_: Any, of: s.Node) -> s.Type:
        match type_:
            case w.Function(parameters, result):
                return s.Signature(tuple(map(self.parameter, parameters)), result and self.type(result, of))
            case s.ArrayType(bounds, element):
                return self.beside(of, s.ArrayType(self.expression(bounds), self.type(element, of)))
            case w.Pointer(None) | None:
                raise self.error(of, "there is no such type here: programs use int, bool and arrays of them.")
            case w.Pointer():
                raise self.error(of, POINTERS)
            case s.Name(name):
                return self.beside(type_, s.Name(name))
        scalar: s.Scalar = type_
        return scalar

    def parameter(self, declared: w.Declared) -> s.Parameter:
        """C passes an array by its address, as it does whatever a pointer points at."""
        type_, mode = declared.type, declared.mode
        if isinstance(type_, w.Pointer):
            type_, mode = type_.to, "reference"
        elif isinstance(self.meaning(type_.name).type if isinstance(type_, s.Name) else type_, s.ArrayType):
            mode = mode or "reference"
        if w.is_open(type_) and mode not in ("reference", "name"):
            raise self.error(declared, f"{declared.name} is copied, so it needs a size.")
        return self.beside(declared, s.Parameter(declared.name, self.type(type_, declared), mode))

    def expression(self, node: Any) -> Any:
        """A fresh copy of an expression, or of a tuple of them, with no pointer left in it."""
        match node:
            case tuple():
                return tuple([self.expression(each) for each in node])
            case s.Name(name) if isinstance(self.meaning(name).type, w.Pointer):
                raise self.error(node, POINTERS)
            case s.Name():
                return self.name(node)
            case w.Pointee(s.Name(name) as pointer) if isinstance(self.meaning(name).type, w.Pointer):
                return self.name(pointer)
            case w.Pointee(s.Name(name) as array) if isinstance(self.meaning(name).type, s.ArrayType):
                return self.beside(node, s.Element(self.name(array), (self.beside(node, s.Number(0)),)))
            case w.Pointee() | w.Address():
                raise self.error(node, POINTERS)
            case s.String() | w.Listed():
                raise self.error(node, "expected a single number here.")
            case s.Call(s.Name() as callee, arguments):
                return self.beside(node, s.Call(self.name(callee), self.arguments(callee, arguments)))
            case s.Update(target):
                self.check_target(target)
            case s.Node():
                pass
            case _:
                return node
        return self.beside(node, type(node)(*self.expression(astuple(node))))

    def name(self, node: s.Name) -> s.Name:
        return self.beside(node, s.Name(self.meaning(node.name).name))

    def check_target(self, target: s.Node) -> None:
        named = target.pointer if isinstance(target, w.Pointee) else target
        if not isinstance(named, s.Name | s.Element):
            cause = "only a variable or an element can be assigned to."
            raise self.error(target, cause if named is target else POINTERS)
        meaning = self.meaning(name := s.name_of(named))
        if meaning.read_only:
            raise self.error(target, f"{name} is constant, so nothing can be assigned to it.")
        if isinstance(target, s.Name) and w.is_open(meaning.type):
            raise self.error(target, POINTERS)

    def parameters_of(self, callee: s.Name) -> tuple[w.Declared, ...]:
        type_ = self.meaning(callee.name).type
        return type_.parameters if isinstance(type_, w.Function) else ()

    def arguments(self, callee: s.Name, given: w.Items) -> tuple[s.Expression, ...]:
        types = dict(enumerate(each.type for each in self.parameters_of(callee)))
        return tuple([self.argument(each, types.get(index)) for index, each in enumerate(given)])

    def argument(self, node: Any, wanted: Any) -> Any:
        if isinstance(wanted, w.Function) and isinstance(node, w.Address):
            return self.expression(node.of)
        if not isinstance(wanted, w.Pointer):
            return self.expression(node)
        match node:
            case w.Address(s.Name() | s.Element() | w.Pointee() as variable):
                return self.expression(variable)
            case s.Name(name) if isinstance(self.meaning(name).type, w.Pointer):
                return self.name(node)
            case s.Name(name) if isinstance(self.meaning(name).type, s.ArrayType):
                return self.expression(self.beside(node, w.Pointee(node)))
        raise self.error(node, "this parameter is a pointer, so its argument must be an address such as `&x`.")
