"""The steps of a call on MIPS: who takes each, which must come before which, and their instructions."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

Party = Literal["caller", "callee"]
Order = tuple[str, ...]


class Duty(NamedTuple):
    """Who takes a step, and when."""

    party: Party
    after: tuple[str, ...] = ()
    """The steps that it must follow."""


def call_steps(apart: bool) -> dict[str, Duty]:
    """In the usual order. With `apart`, $ra is saved and restored in steps of its own."""
    saves, restores = (("save-ra", "save-s"), ("restore-s", "restore-ra")) if apart else (("save",), ("restore",))
    return {
        "save-t": Duty("caller"),
        "pass": Duty("caller"),
        "jump": Duty("caller", ("save-t", "pass")),
        "lower": Duty("callee", ("jump",)),
        **dict.fromkeys(saves, Duty("callee", ("lower",))),
        "body": Duty("callee", saves),
        **dict.fromkeys(restores, Duty("callee", ("body",))),
        "raise": Duty("callee", restores),
        "return": Duty("callee", ("raise",)),
        "restore-t": Duty("caller", ("return",)),
    }


def orders(steps: Mapping[str, Duty], done: Sequence[str] = ()) -> Iterator[Order]:
    """Every order that works, the usual one first."""
    if len(done) == len(steps):
        yield tuple(done)
    for name, step in steps.items():
        if name not in done and all(each in done for each in step.after):
            yield from orders(steps, [*done, name])


class Call(NamedTuple):
    """A call of `g`, which changes one $s register, by a function that keeps one $t register across it."""

    sp: int
    """The caller's."""
    temporary: str
    temporary_slot: int
    preserved: str
    frame_size: int
    """The callee's."""
    argument: int

    def slots(self) -> dict[str, dict[str, int]]:
        """The registers that each step saves, with their offsets from $sp."""
        ra, preserved = {"$ra": self.frame_size - 4}, {self.preserved: self.frame_size - 8}
        temporary = {self.temporary: self.temporary_slot}
        return {"save-t": temporary, "save-ra": ra, "save-s": preserved, "save": ra | preserved}

    def instructions(self) -> dict[str, str]:
        written = {
            "pass": f"li $a0, {self.argument}",
            "jump": "jal g",
            "lower": f"addiu $sp, $sp, -{self.frame_size}",
            "body": "...",
            "raise": f"addiu $sp, $sp, {self.frame_size}",
            "return": "jr $ra",
        }
        for save, slots in self.slots().items():
            for step, operation in ((save, "sw"), (save.replace("save", "restore"), "lw")):
                written[step] = "; ".join(f"{operation} {register}, {at}($sp)" for register, at in slots.items())
        return written

    def stores(self, order: Order) -> dict[str, tuple[int, int]]:
        """$sp as each register is saved, and the offset from it, if the steps are taken in this order."""
        stores: dict[str, tuple[int, int]] = {}
        sp, slots = self.sp, self.slots()
        for step in order:
            sp += {"lower": -self.frame_size, "raise": self.frame_size}.get(step, 0)
            stores |= {register: (sp, at) for register, at in slots.get(step, {}).items()}
        return stores
