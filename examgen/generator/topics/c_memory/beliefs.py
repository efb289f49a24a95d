"""Misconceptions about C's memory, each as the model with one rule changed."""

import re

from examgen.model.native.abi import MIPS_O32
from examgen.model.native.c_memory import Memory
from examgen.model.native.c_program import Block, Body, Function, Variable
from examgen.model.native.c_run import Cell, Run, Scope
from examgen.model.native.layout import Packer, Placed


class LeftToRight(Memory):
    def in_frame(self, function: Function) -> list[Variable]:
        return [*function.parameters, *super().in_frame(function)[len(function.parameters) :]]


class BlocksLate(Memory):
    """A block gets its locals when it is entered, and gives their space back when it is left."""

    def frame(self, function: Function, top: int) -> dict[Variable, Placed]:
        return self._entered((*reversed(function.parameters), *function.body), top)

    def _entered(self, body: Body, top: int) -> dict[Variable, Placed]:
        placed = self.stacked([each for each in body if isinstance(each, Variable) and not each.static], top)
        top = min([each.address for each in placed.values()], default=top)
        for block in body:
            if isinstance(block, Block):
                placed |= self._entered(block.body, top) | self._entered(block.otherwise, top)
        return placed


class StaticInFrame(Memory):
    def in_frame(self, function: Function) -> list[Variable]:
        return [*reversed(function.parameters), *function.locals]


class Tight(Packer):
    def aligned(self, address: int, alignment: int, downward: bool = False) -> int:
        return address


class Unaligned(Memory):
    packer = Tight(MIPS_O32)


class Unshared(Memory):
    shares_strings = False


class NoNul(Memory):
    def string_size(self, written: str) -> int:
        return super().string_size(written) - 1


class EscapeAsTwo(Memory):
    def string_size(self, written: str) -> int:
        return len(written) + 1


class StaticsLast(Memory):
    def in_data(self) -> list[Variable]:
        return sorted(super().in_data(), key=lambda variable: variable in self.program.owner)


class PrototypeCounts(Memory):
    def in_code(self) -> list[str]:
        return sorted(super().in_code(), key=lambda name: re.split(rf"\b{name}\(", self.program.text)[0])


class InitialisedAgain(Run):
    def declare(self, variable: Variable, scope: Scope) -> Cell:
        cell = super().declare(variable, scope)
        self.store(cell, variable.value or 0, scope)
        return cell


class StaticOnStack(Run):
    def is_static(self, variable: Variable) -> bool:
        return variable in self.program.globals


class AllStatic(Run):
    def is_static(self, variable: Variable) -> bool:
        return True


class OneForEachName(Run):
    def declare(self, variable: Variable, scope: Scope) -> Cell:
        for other, cell in list(self.statics.items()):
            if other.name == variable.name:
                self.statics[variable] = cell
        return super().declare(variable, scope)
