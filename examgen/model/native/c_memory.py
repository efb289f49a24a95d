"""A teaching model of a C program's memory: the address of each function, string and variable."""

import re
from typing import NamedTuple

from examgen.model.native.abi import MIPS_O32
from examgen.model.native.c_program import Function, Program, Variable
from examgen.model.native.layout import Packer, Placed

FUNCTION_SIZE = 4
STRING = re.compile(r'"(?:\\.|[^"\\])*"')


class Pooled(NamedTuple):
    """One occurrence of a string literal, and the copy that it stands for."""

    line: int
    literal: str
    address: int
    size: int


class Memory:
    """A 32-bit machine on which each type is aligned to its size. A misconception overrides one member."""

    packer = Packer(MIPS_O32)
    shares_strings = True

    def __init__(self, program: Program) -> None:
        self.program = program

    def code(self, start: int) -> dict[str, int]:
        return {name: start + index * FUNCTION_SIZE for index, name in enumerate(self.in_code())}

    def in_code(self) -> list[str]:
        return list(self.program.functions)

    def pool(self, start: int) -> list[Pooled]:
        pooled = []
        copies: dict[str, int] = {}
        for line, text in enumerate(self.program.lines, 1):
            for literal in STRING.findall(text):
                size = self.string_size(literal[1:-1])
                if literal not in copies or not self.shares_strings:
                    copies[literal], start = start, start + size
                pooled.append(Pooled(line, literal, copies[literal], size))
        return pooled

    def string_size(self, written: str) -> int:
        return len(re.findall(r"\\.|.", written)) + 1

    def data(self, start: int) -> dict[Variable, Placed]:
        variables = self.in_data()
        return dict(zip(variables, self.packer.upward([each.member for each in variables], start), strict=True))

    def in_data(self) -> list[Variable]:
        return list(filter(self.program.is_static, self.program.variables))

    def frame(self, function: Function, top: int) -> dict[Variable, Placed]:
        return self.stacked(self.in_frame(function), top)

    def in_frame(self, function: Function) -> list[Variable]:
        """From the highest address to the lowest."""
        return [*reversed(function.parameters), *(each for each in function.locals if not each.static)]

    def stacked(self, variables: list[Variable], top: int) -> dict[Variable, Placed]:
        return dict(zip(variables, self.packer.downward([each.member for each in variables], top), strict=True))
