"""`call-sequence:repair`: find the faulty line of a call or a return, and write one that works."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from examgen.document import Listing, Value, code, table
from examgen.exam import Answer, Form, Probe, Trial
from examgen.generator.kind import LEVELS, MEDIUM, Answers, Ask, Blank, Draft, Kind, Mistake, Part, Setting, Unfit
from examgen.generator.topics.call_sequence import complete
from examgen.generator.topics.call_sequence.rules import machine
from examgen.judges.repair import OFF_BY_ONE, REMAINS, VERSION, Start, State, Task, failed, run
from examgen.model.stack import sequences as q
from examgen.model.stack.convention import HeaderCell
from examgen.model.stack.sequences import REGISTERS, Cell, Enclosing, Instruction, Operand, Store, Sum
from examgen.views.convention import frame_rule
from examgen.wording import Wording

CALL, RETURN = "call-repair", "return-repair"
REPEATS = (1, 0, 2)
"""One for each state from which a repair must work."""


class Broken(Struct, frozen=True):
    """A sequence with one faulty line."""

    steps: Sequence[Instruction]
    """As they should be."""
    line: int
    task: Task
    wrong: dict[Answer, str]
    """Repairs that do not work, each with the name of its mistake if it has one."""


class Problem(Struct, frozen=True):
    called: complete.Problem
    broken: dict[str, Broken]


def draw(random: Random, setting: Setting) -> Problem:
    called = complete.draw(random, setting)
    calls = [stack_before(called, repeats, random) for repeats in REPEATS]
    broken = {CALL: spoilt(called.call, calls, called, random)}
    if not setting.short:
        returns = [
            q.execute(called.call, each, called.convention) | {"ip": called.start + random.randint(12, 40)}
            for each in calls
        ]
        broken[RETURN] = spoilt(called.return_, returns, called, random)
    return Problem(called, broken)


def stack_before(called: complete.Problem, repeats: int, random: Random) -> Store:
    """The registers and the headers before the call, when the caller and each routine around it has recursed so often.

    So a repair cannot lean on the size of an older frame, or take dynamic links for static ones.
    """

    def size() -> int:
        return random.randint(8, 15) + 8 * repeats

    store: Store = {"current": 0, "free": size(), "ip": called.start + 100 * (repeats + 1) + random.randrange(40)}
    for hops in [0, *[1] * repeats] * called.depths[0]:
        callee = q.Callee(size(), store["ip"] + random.randint(20, 40), hops, random.randint(0, 4))
        store = q.execute(q.call_sequence(called.convention, callee), store, called.convention)
    return store


def slips(step: Instruction, called: complete.Problem) -> Iterator[Instruction]:
    """What a compiler writer might put in its place."""
    convention, value = called.convention, step.value
    values: list[Operand] = []
    match step.role, value:
        case "return-address", Sum(base, offset):
            values = [Sum(base, each) for each in (offset + 1, offset - 1, len(called.order) + 1, 0)]
        case "dynamic-link", _:
            values = ["free", q.header_cell("current", "dynamic-link", convention)]
        case "static-link", Enclosing(hops):
            values = ["current", Enclosing(hops + 1), *([Enclosing(hops - 1)] if hops > 1 else [])]
        case "current" | "free", Sum(base, offset):
            short = len(convention.header) * (1 if offset > 0 else -1)
            values = [Sum(base, offset - short), Sum(base, offset + short), Sum(base, offset + 1)]
        case "current" | "free", str():
            values = [Sum(value, called.size), Sum(value, len(convention.header))]
        case "current", Cell(address):
            other: HeaderCell = "static-link" if convention.has_static_link else "return-address"
            values = [address, q.header_cell("current", other, convention)]
        case "ip", Cell(address):
            values = [address, q.header_cell("current", "return-address", convention)]
    yield from (replace(step, value=each) for each in values if each != value)
    match step.target:
        case Cell(Sum("free", offset)):
            yield replace(step, target=Cell(Sum("current", offset)))


def spoilt(steps: Sequence[Instruction], befores: Sequence[Store], called: complete.Problem, random: Random) -> Broken:
    convention = called.convention
    options = {line: list(slips(step, called)) for line, step in enumerate(steps, 1)}
    line, *others = random.sample(open_lines := [line for line in options if options[line]], len(open_lines))
    faulty, *unused = random.sample(options[line], len(options[line]))
    task = Task(
        tuple(str(faulty if at == line else step) for at, step in enumerate(steps, 1)),
        tuple(Start(named(each), named(dict(q.assignments(steps, each, convention)))) for each in befores),
        int(convention.ip == "next"),
        convention.offset("static-link") if convention.has_static_link else None,
    )
    if any(run(task.lines, start.before, task)[0] == start.wanted for start in task.starts):
        raise Unfit("the faulty line does no harm")
    right = steps[line - 1]
    base, offset = (right.value.base, right.value.offset) if isinstance(right.value, Sum) else (right.value, 0)
    near = replace(right, value=Sum(base, offset + random.choice((-1, 1))))
    repairs = [(line, each) for each in (near, *unused[:1])] + [(at, random.choice(options[at])) for at in others[:3]]
    outcomes = {(str(at), str(each)): failed(task, at, str(each)) for at, each in repairs if each != faulty}
    return Broken(steps, line, task, {answer: outcome.mistake for answer, outcome in outcomes.items() if outcome})


def named(store: Store) -> State:
    return {place if isinstance(place, str) else f"D[{place}]": value for place, value in store.items()}


def solve(problem: Problem) -> Answers:
    return {asks: [each.line, str(each.steps[each.line - 1])] for asks, each in problem.broken.items()}


def repaired_by(mistake: str, problem: Problem) -> Answers:
    wrong = ((asks, *each) for asks, broken in problem.broken.items() for each in broken.wrong.items())
    return {asks: answer for asks, answer, made in wrong if made == mistake}


def state(problem: Problem, words: Wording) -> Draft:
    setting, convention = problem.called.setting, problem.called.convention
    form = "linked" if convention.has_static_link else "flat"
    return Draft(
        [
            *machine(setting, convention, words, frame_rule(convention, words)),
            words.rule("ip", words(f"rules.ip.{convention.ip}")),
            words.prose(words(f"complete.call.{form}"), words("complete.callee"), words(f"repair.task.{form}")),
        ]
    )


def ask_repair(asks: str, problem: Problem, words: Wording) -> Ask:
    called, broken = problem.called, problem.broken[asks]
    convention, task, step = called.convention, broken.task, broken.steps[broken.line - 1]
    start = task.starts[0]
    effects, _ = run(task.lines, start.before, task)
    rows: list[list[Value]] = [
        [line, code(text), shown(effects, line - 1), shown(start.wanted, line - 1)]
        for line, text in enumerate(task.lines[: broken.line], 1)
    ]
    return Ask(
        Form("code", "sequence", names=("D", *REGISTERS, *(["f"] if convention.has_static_link else []))),
        [Blank(label=words("repair.line")), Blank(label=words("repair.instruction"))],
        {"line": broken.line, "why": complete.reason(step, asks == RETURN, words)},
        shows=[Listing("\n".join(task.lines), numbered=True)],
        working=[
            words.paragraph("repair.try", start=words.commas(code(f"{it} = {start.before[it]}") for it in REGISTERS)),
            table([words(f"repair.column.{each}") for each in ("line", "printed", "sets", "should")], *rows),
        ],
        probe=Probe("sequence", {"lines": task.lines, **complete.stated(called, asks == RETURN)}),
        trial=Trial("repair", VERSION, to_builtins(task), tuple(broken.wrong)),
    )


def shown(effects: State, at: int) -> str:
    """The effect of one line. A line that reads an unset cell has none."""
    return [*(f"{place} = {value}" for place, value in effects.items()), "?"][at]


KIND = Kind(
    draw,
    solve,
    state,
    parts=[Part(CALL, 3, partial(ask_repair, CALL), short=MEDIUM), Part(RETURN, 2, partial(ask_repair, RETURN))],
    mistakes=[
        Mistake(REMAINS, partial(repaired_by, REMAINS), LEVELS, MEDIUM),
        Mistake(OFF_BY_ONE, partial(repaired_by, OFF_BY_ONE)),
    ],
    facts=lambda problem, words: complete.facts(problem.called, words),
    identity=lambda problem: str([each.task.lines for each in problem.broken.values()]),
)
