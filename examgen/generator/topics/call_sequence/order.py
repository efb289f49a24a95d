"""`call-sequence:order`: an order of the steps that works, and what other orders do to one call.

The steps are told in words, since `complete` asks for their instructions.
"""

from collections.abc import Sequence
from functools import partial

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
)
from examgen.generator.topics.call_sequence.shuffles import OVERTAKES, Order, Problem, draw, faulty, moved
from examgen.model.stack import sequences as q
from examgen.model.stack.sequences import Role
from examgen.views.convention import memory_rules
from examgen.wording import Wording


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
