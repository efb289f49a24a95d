"""A teaching model of a C program's memory: the address of each function, string and variable."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Literal, NamedTuple

from examgen.model.language.packing import Packer, Placed
from examgen.model.language.syntax import Routine
from examgen.model.native.c_file import TARGET, CFile, Local
from examgen.model.native.c_literals import Literals

WORD = 4
Section = Literal["text", "rodata", "data", "bss"]


class Pooled(NamedTuple):
    """One occurrence of a string literal, and the copy that it stands for."""

    line: int
    literal: str
    address: int
    size: int


class Memory:
    """A 32-bit machine on which each type is aligned to its size. A misconception overrides one member."""

    packer = Packer(TARGET)
    shares_strings = True
    links = 2 * WORD
    """The bytes of the return address and the saved frame pointer."""

    def __init__(self, file: CFile) -> None:
        self.file = file

    def code(self, start: int, sizes: Mapping[str, int]) -> dict[str, int]:
        names = self.in_code()
        return dict(zip(names, accumulate(map(sizes.__getitem__, names), initial=start), strict=False))

    def in_code(self) -> list[str]:
        return list(self.file.functions)

    def pool(self, start: int, literals: Literals) -> list[Pooled]:
        pooled = []
        copies: dict[str, int] = {}
        for line, literal in literals.pooled:
            size = self.string_size(literal[1:-1])
            if literal not in copies or not self.shares_strings:
                copies[literal], start = start, start + size
            pooled.append(Pooled(line, literal, copies[literal], size))
        return pooled

    def string_size(self, written: str) -> int:
        return len(re.findall(r"\\.|.", written)) + 1

    def data(self, start: int, has_bss: bool = False) -> dict[Local, Placed]:
        """From the lowest address to the highest. `.bss` follows `.data`."""
        variables = sorted(self.in_data(), key=lambda each: has_bss and self.section(each) == "bss")
        return dict(zip(variables, self.packer.upward(map(self.file.member, variables), start), strict=True))

    def section(self, static: Local) -> Section:
        return "data" if static in self.file.initialised else "bss"

    def in_data(self) -> list[Local]:
        return list(filter(self.file.is_static, self.file.variables))

    def frame(self, function: Routine, top: int, saved: int | None = None) -> dict[Local, Placed]:
        """From the highest address down. Given a number of `saved` registers, they and the links precede the locals."""
        parameters = self.stacked(self.pushed(function), top)
        edge = min([each.address for each in parameters.values()], default=top)
        return parameters | self.locals(function, edge if saved is None else edge - self.links - WORD * saved)

    def pushed(self, function: Routine) -> list[Local]:
        return list(reversed(function.parameters))

    def locals(self, function: Routine, top: int) -> dict[Local, Placed]:
        return self.stacked([each for each in self.file.locals[function] if not each.static], top)

    def stacked(self, variables: list[Local], top: int) -> dict[Local, Placed]:
        return dict(zip(variables, self.packer.downward(map(self.file.member, variables), top), strict=True))
