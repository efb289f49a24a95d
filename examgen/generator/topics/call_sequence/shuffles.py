"""A call and a return with their steps shuffled, and what each order of them does."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.generator.kind import (
    Setting,
    Unfit,
)
from examgen.generator.topics.call_sequence.rules import form_for
from examgen.model.stack import sequences as q
from examgen.model.stack.convention import Convention
from examgen.model.stack.sequences import Callee, Instruction, Role, Store

Order = tuple[Role, ...]
WATCHED: Order = ("dynamic-link", "current", "free")
"""The steps whose effects follow from the registers alone."""
OVERTAKES: dict[Role, Role] = {"current": "dynamic-link", "free": "current", "ip": "free"}
"""For each step that can run too early, the one that it then spoils."""
RETURNS: list[Order] = [order for order in permutations(q.REGISTERS) if order[-1] != "ip"]


class Problem(Struct, frozen=True):
    setting: Setting
    call: Order
    return_: Order
    """The two sequences as they are printed."""
    saves_late: bool
    """Whether the return address is stored through `current`, and so only after that has moved."""
    current: int
    free: int
    size: int
    early: Role
    """The step that a faulty compiler runs too early."""
    other: tuple[int, int, int]
    """`current`, `free` and the size in the call that shows it, so that its values tell nothing of the first call's."""

    @property
    def other_call(self) -> "Problem":
        current, free, size = self.other
        return replace(self, current=current, free=free, size=size)

    @property
    def convention(self) -> Convention:
        return form_for(self.setting)

    def shown(self, asks: str) -> Order:
        return self.return_ if asks == "return-order" else self.call

    def told(self, asks: str) -> list[str]:
        """The same, as the names of their sentences."""
        return ["late" if role == "return-address" and self.saves_late else role for role in self.shown(asks)]

    def working(self, asks: str) -> list[Order]:
        return working_orders(self.convention, self.saves_late)[asks]

    def run(self, order: Sequence[Role]) -> dict[Role, tuple[str | int, int]]:
        """What each of the watched steps sets, and to what, if it comes before the jump."""
        steps = {step.role: step for step in q.call_sequence(self.convention, Callee(self.size, 0, 0, 0))}
        running = [role for role in order[: order.index("ip")] if role in WATCHED]
        before: Store = {"current": self.current, "free": self.free, "ip": 0}
        return dict(
            zip(running, q.assignments([steps[role] for role in running], before, self.convention), strict=True)
        )

    def outcome(self, order: Sequence[Role]) -> list[int]:
        """Where the dynamic link is saved, its value, and the two registers."""
        effects = self.run(order)
        cell, link = effects["dynamic-link"]
        registers = {"current": self.current, "free": self.free, **dict(effects.values())}
        return [int(cell), link, registers["current"], registers["free"]]


@cache
def working_orders(convention: Convention, saves_late: bool) -> dict[str, list[Order]]:
    """Found by running every order from a state in which no two registers or header cells are alike."""
    usual, *others, jump = q.call_roles(convention)
    order = [*others, usual, jump] if saves_late else [usual, *others, jump]
    call: list[Instruction] = q.call_sequence(convention, Callee(9, 300, 1, 2), order)
    call = q.with_value(call, "return-address", 210)
    before: Store = {40 + offset: 10 + offset for offset in range(len(convention.header))}
    before |= {"current": 40, "free": 60, "ip": 200}
    called = q.execute(call, before, convention)
    return {
        "call-order": q.working_orders(call, before, convention),
        "return-order": q.working_orders(q.return_sequence(convention), called, convention),
    }


def draw(random: Random, setting: Setting) -> Problem:
    roles = q.call_roles(form_for(setting))
    call = tuple(random.sample(roles, len(roles)))
    if not {"dynamic-link", "free"} <= set(call[: call.index("ip")]):
        raise Unfit("too little runs before the jump")
    early, first, other = random.choice(list(OVERTAKES)), draw_call(random, 11, 60), draw_call(random, 101, 160)
    problem = Problem(setting, call, random.choice(RETURNS), random.random() < 0.5, *first, early, other)
    if problem.outcome(call) in (problem.outcome(roles), problem.outcome(faulty(problem))):
        raise Unfit("the printed order does no harm of its own")
    return problem


def draw_call(random: Random, lowest: int, highest: int) -> tuple[int, int, int]:
    current = random.randint(lowest, highest)
    return current, current + random.randint(8, 19), random.randint(8, 19)


def moved(order: Sequence[Role], role: Role, ahead_of: Role) -> list[Role]:
    others = [each for each in order if each != role]
    others.insert(others.index(ahead_of), role)
    return others


def faulty(problem: Problem) -> list[Role]:
    return moved(q.call_roles(problem.convention), problem.early, OVERTAKES[problem.early])
