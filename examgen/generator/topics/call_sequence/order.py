"""`call-sequence:order`: an order of the steps that works, and what other orders do to one call.

The steps are told in words, since `complete` asks for their instructions.
"""

from collections.abc import Sequence
from functools import cache, partial
from itertools import permutations
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import Block, Bullets, Table, Text, Value, code, table
from examgen.exam import Probe
from examgen.generator.kind import (
    EASY,
    MEDIUM,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Facts,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.topics.call_sequence.rules import form_for
from examgen.model.stack import sequences as q
from examgen.model.stack.convention import Convention
from examgen.model.stack.sequences import Callee, Instruction, Role, Store
from examgen.views.convention import memory_rules
from examgen.wording import Wording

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


def numbers(shown: Order, order: Sequence[Role]) -> list[int]:
    return [shown.index(role) + 1 for role in order]


def solve(problem: Problem) -> Answers:
    _, spoilt = problem.other_call.run(q.call_roles(problem.convention))[OVERTAKES[problem.early]]
    return {
        **{asks: numbers(problem.shown(asks), problem.working(asks)[0]) for asks in ("call-order", "return-order")},
        "as-printed": problem.outcome(problem.call),
        "early-step": [*numbers(problem.call, [problem.early]), spoilt],
    }


def too_early(asks: str, role: Role, ahead_of: Role, problem: Problem) -> Answers:
    return {asks: numbers(problem.shown(asks), moved(problem.working(asks)[0], role, ahead_of))}


def jump_ignored(problem: Problem) -> Answers:
    return {"as-printed": problem.outcome([*(role for role in problem.call if role != "ip"), "ip"])}


def places(shown: Order) -> Facts:
    """The number of each step, as `free_at` and so on."""
    return {role.replace("-", "_") + "_at": number for number, role in enumerate(shown, 1)}


def facts(problem: Problem, words: Wording) -> Facts:
    sizes: Facts = {"old": problem.current, "base": problem.free, "size": problem.size, "steps": len(problem.call)}
    return {**sizes, "at": problem.convention.offset("dynamic-link"), **places(problem.call)}


def listed(steps: Sequence[Text], words: Wording) -> Table:
    return table([words("column.step"), words("column.does")], *enumerate(steps, 1))


def state(problem: Problem, words: Wording) -> Draft:
    steps = listed([words(f"order.does.{step}") for step in problem.told("call-order")], words)
    call: list[Block] = [words.paragraph("order.call"), steps]
    return Draft(
        [
            *(memory_rules(words, given=True) if problem.setting.given else []),
            *(Needed(block, ["call-order", "as-printed", "early-step"]) for block in call),
        ]
    )


def probe(asks: str, problem: Problem, **given: object) -> Probe:
    return Probe("sequence-order", {"reads": asks, "steps": problem.told(asks), **given})


def ordering(asks: str, reasons: Sequence[str], problem: Problem, words: Wording, *shows: Table) -> Ask:
    shown = problem.shown(asks)
    return Ask(
        NUMBERS,
        [Blank(place, words("order.place", n=place)) for place in range(1, len(shown) + 1)],
        places(shown),
        [Bullets(tuple([words(reason, **places(shown)) for reason in (*reasons, "order.jump")]))],
        shows,
        also=[numbers(shown, order) for order in problem.working(asks)],
        probe=probe(asks, problem),
    )


def ask_call_order(problem: Problem, words: Wording) -> Ask:
    links = ".linked" if problem.convention.has_static_link else ".flat"
    return ordering("call-order", [links, *([".late"] if problem.saves_late else []), ".free"], problem, words)


def ask_return_order(problem: Problem, words: Wording) -> Ask:
    steps = listed([words(f".does.{role}") for role in problem.return_], words)
    return ordering("return-order", [".restore"], problem, words, steps)


def ask_as_printed(problem: Problem, words: Wording) -> Ask:
    effects = [
        words(f".effect.{role}", number=problem.call.index(role) + 1, place=place, value=value)
        for role, (place, value) in problem.run(problem.call).items()
    ]
    labels: dict[str, Value] = {
        "cell": words(".cell"),
        "link": words.term("dynamic-link"),
        "current": code("current"),
        "free": code("free"),
    }
    stops = words(".effect.ip" if problem.call[-1] == "ip" else ".effect.cut-short")
    call, offset = [problem.current, problem.free, problem.size], problem.convention.offset("dynamic-link")
    return Ask(
        NUMBERS,
        [Blank(*each) for each in labels.items()],
        working=[Bullets((*effects, stops))],
        probe=probe("as-printed", problem, call=call, offset=offset),
    )


def ask_early_step(problem: Problem, words: Wording) -> Ask:
    call = problem.other_call
    _, *left = call.outcome(faulty(call))
    return Ask(
        NUMBERS,
        [Blank("step", words(".step")), Blank("value", words(".value"))],
        {**facts(call, words), "top": call.free + call.size},
        shows=[table([words.term("dynamic-link"), code("current"), code("free")], left)],
        variant=problem.early,
        probe=probe("early-step", problem, call=problem.other, seen=left),
    )


BOTH = EASY + MEDIUM
KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("call-order", 2, ask_call_order, short=MEDIUM),
        Part("return-order", 1, ask_return_order),
        Part("as-printed", 5, ask_as_printed, short=MEDIUM),
        Part("early-step", 2, ask_early_step),
    ],
    mistakes=[
        Mistake("current-moved-early", partial(too_early, "call-order", "current", "dynamic-link"), BOTH, MEDIUM),
        Mistake("free-moved-early", partial(too_early, "call-order", "free", "current"), BOTH, MEDIUM),
        Mistake("jump-too-early", partial(too_early, "call-order", "ip", "current"), BOTH, MEDIUM),
        Mistake("ip-through-new-current", partial(too_early, "return-order", "current", "free"), BOTH),
        Mistake("jump-ignored", jump_ignored),
    ],
    facts=facts,
    full=BOTH,
)
