"""Misconceptions about x86-64, each the model with one rule changed."""

from collections.abc import Sequence

from examgen.model.language.abi import X86_64
from examgen.model.language.packing import Packer
from examgen.model.language.types import Member
from examgen.model.native.arguments import SystemV
from examgen.model.native.call_frames import RED_ZONE, SystemVFrame
from examgen.model.native.spilling import Spiller
from examgen.model.native.x86 import Processor, Saver


class OneCount(SystemV):
    def position(self, parameter: Member, earlier: Sequence[Member]) -> int:
        return len(earlier)


class NarrowSlots(SystemV):
    def slot_size(self, parameter: Member) -> int:
        return Packer(X86_64).extent(parameter.type).size


class FrameWithOneCount(SystemVFrame):
    passing = OneCount()


class FrameWithNarrowSlots(SystemVFrame):
    passing = NarrowSlots()


class ReturnAddressAtRbp(SystemVFrame):
    return_address = 0


class RedZoneAcrossCall(SystemVFrame):
    def red_zone(self) -> int:
        return RED_ZONE


class UnalignedCall(SystemVFrame):
    def alignment(self) -> int:
        return X86_64.word


class PushesForgotten(SystemVFrame):
    def top_of_locals(self) -> int:
        return 0


class SaversSwapped(Saver):
    def is_preserved(self, register: str) -> bool:
        return not super().is_preserved(register)


class OnlyRbxAndRbp(Saver):
    def is_preserved(self, register: str) -> bool:
        return register in ("rbx", "rbp")


class DeadValuesSaved(Saver):
    def live(self) -> list[str]:
        return list(dict.fromkeys(str(each.target) for each in self.body[: self.call]))


class OnlyLivePreserved(Saver):
    def as_callee(self) -> list[str]:
        return [register for register in super().as_callee() if register in self.live()]


class SlotsNotReused(Spiller):
    def taken(self) -> list[int]:
        return self.stores


class SpillOverLocals(Spiller):
    def free_slot(self) -> int:
        return -X86_64.word * (len(self.spilled) + 1)


class CallPushesNothing(Processor):
    def call(self) -> None:
        """The return address is kept somewhere else."""

    def ret(self) -> None:
        """So there is nothing to pop."""


class FourBytePush(Processor):
    step = 4


class LeaveDoesNotPop(Processor):
    def leave(self) -> None:
        self.registers["rsp"] = self.registers["rbp"]
