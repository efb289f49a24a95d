"""A function's frame on x86-64 and on MIPS. Where an ABI leaves the order free, it is the order of declaration."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

from examgen.model.language.abi import MIPS_O32, X86_64
from examgen.model.language.packing import Packer, Placed, round_up
from examgen.model.language.types import Member
from examgen.model.native.arguments import O32, Passed, Signature, SystemV

RED_ZONE = 128


class Function(NamedTuple):
    signature: Signature
    variables: tuple[Member, ...] = ()
    saved: tuple[str, ...] = ()
    """The callee-saved registers that it changes, other than a frame pointer."""
    calls: tuple[Signature, ...] = ()

    def __str__(self) -> str:
        """The prototypes of what it calls, then its head and its locals."""
        body = [f"  {variable};" for variable in self.variables]
        return "\n".join([*(f"{callee};" for callee in self.calls), f"{self.signature} {{", *body, "  ...", "}"])


class SystemVFrame:
    """Offsets from rbp, after `push rbp; mov rbp, rsp`. A misconception overrides one rule."""

    return_address = X86_64.word
    passing = SystemV()
    packer = Packer(X86_64)

    def __init__(self, function: Function) -> None:
        self.function = function
        self.first_argument = self.return_address + X86_64.word
        self.pushed = X86_64.word * len(function.saved)

    @cached_property
    def incoming(self) -> list[Passed]:
        return self.passing.place(self.function.signature.parameters)

    @cached_property
    def on_stack(self) -> list[Passed]:
        return [each for each in self.incoming if not each.registers]

    @cached_property
    def variables(self) -> list[Placed]:
        return self.packer.downward(self.function.variables, self.top_of_locals())

    @cached_property
    def outgoing(self) -> int:
        return max((self.passing.area(callee.parameters) for callee in self.function.calls), default=0)

    def top_of_locals(self) -> int:
        return -self.pushed

    def depth(self) -> int:
        """The bytes that are needed below rbp."""
        return max([self.pushed, *(-each.address for each in self.variables)]) + self.outgoing

    def red_zone(self) -> int:
        """The bytes below rsp that may hold locals. A call would overwrite them."""
        return 0 if self.function.calls else RED_ZONE

    def alignment(self) -> int:
        return X86_64.stack_alignment if self.function.calls else X86_64.word

    def size(self) -> int:
        """The least distance from rbp down to rsp."""
        return round_up(max(self.depth() - self.red_zone(), self.pushed), self.alignment())

    def lowered(self) -> int:
        """The least N for the `sub rsp, N` that follows the pushes."""
        return self.size() - self.pushed


class O32Frame:
    """Offsets from $sp: outgoing arguments, locals, and at the top the saved registers."""

    alignment = MIPS_O32.stack_alignment
    passing = O32()
    packer = Packer(MIPS_O32)

    def __init__(self, function: Function) -> None:
        self.function = function
        self.outgoing = max((self.passing.area(callee.parameters) for callee in function.calls), default=0)
        self.variables = self.packer.upward(function.variables, self.outgoing)

    def with_variables(self, variables: Sequence[Member]) -> Self:
        """The frame of the same function with other locals."""
        frame = copy(self)
        frame.variables = self.packer.upward(variables, self.outgoing)
        return frame

    def registers(self) -> tuple[str, ...]:
        """Those that it saves, from the lowest slot up."""
        return (*self.function.saved, "$ra") if self.function.calls else self.function.saved

    def needed(self) -> int:
        end = max([self.outgoing, *(each.end for each in self.variables)])
        return end + MIPS_O32.word * len(self.registers())

    def size(self) -> int:
        return round_up(self.needed(), self.alignment)

    def saved(self) -> dict[str, int]:
        """Each saved register's offset."""
        registers, size = self.registers(), self.size()
        return dict(zip(registers, range(size - MIPS_O32.word * len(registers), size, MIPS_O32.word), strict=True))
