"""The string literals of a C file, as they are written."""

import re
from functools import cached_property

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.model.language.types import Array, Record, Type, innermost
from examgen.model.native.c_file import PROSE, CFile


class Literals:
    def __init__(self, file: CFile) -> None:
        self.file = file
        self._strings = [found for found in PROSE.finditer(file.source.text) if found[0][0] == '"']

    @cached_property
    def pooled(self) -> list[tuple[int, str]]:
        """Each string literal as it is written, with its line, apart from those that initialise arrays."""
        filling = {self.file.offset(each) for each in self.array_fillers}
        return [(self._line_of(each), each[0]) for each in self._strings if each.start() not in filling]

    @cached_property
    def array_fillers(self) -> list[s.String]:
        """The literals that give arrays of `char` their first values. A printer writes none."""
        if not self.file.source.is_typed:
            return []
        firsts = self.file.resolution.first_values
        arrays = [each for each in self.file.variables if self.file.is_array(each) and each.type in firsts]
        values = [firsts[each.type] for each in arrays if not _has_pointer(self.file.type_of(each))]
        return [node for value in values for node in s.walk(value) if type(node) is s.String]

    def first_unclear(self) -> tuple[int, Message] | None:
        """The line of the first literal whose place in a pool is a matter of opinion, and why."""
        text, strings = self.file.source.text, self._strings
        for found, following in zip(strings, [*strings[1:], None], strict=False):
            line, before = self._line_of(found), self.file.code[: found.start()]
            if not found[0].isascii() or re.search(r"\\[0-7xuU]", found[0].replace("\\\\", "")):
                return line, Message("it has a character outside ASCII, or an escape by number")
            if following and not self.file.code[found.end() : following.start()].strip():
                return line, Message("it is joined to the next one")
            if re.search(r"#[ \t]*if", before):
                return line, Message("it follows an #if")
            if text.split("\n")[line - 1].lstrip().startswith("#") or re.search(r"sizeof[\s(]*$", before):
                return line, Message("it stands in a macro or after sizeof")
        for variable in self.file.variables:
            value, type_ = self.file.resolution.first_values.get(variable.type), innermost(self.file.type_of(variable))
            for node in s.walk(value) if value and isinstance(type_, Record) and _has_array(type_) else ():
                if type(node) is s.String:
                    return self.file.line(node), Message("it may fill an array inside a struct")
        return None

    def _line_of(self, found: re.Match[str]) -> int:
        return self.file.source.text.count("\n", 0, found.start()) + 1


def _has_pointer(type_: Type) -> bool:
    return not isinstance(innermost(type_), str)


def _has_array(type_: Type) -> bool:
    return isinstance(type_, Array) or (
        isinstance(type_, Record) and any(_has_array(each.type) for each in type_.members)
    )
