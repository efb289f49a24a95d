"""`x86-64:spill`: the stack slots that an expression uses when there are only k registers."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from random import Random
from string import ascii_lowercase

from msgspec import Struct

from examgen.document import Block, Listing, Value, code, table
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NEVER,
    NUMBER,
    Answers,
    Ask,
    Draft,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.placing import LOCATIONS
from examgen.generator.topics.x86_64 import beliefs
from examgen.model.language.syntax import Binary, Expression, Name
from examgen.model.native.arguments import slot
from examgen.model.native.spilling import OPERATIONS, Spiller, parenthesised, registers_needed
from examgen.views.call_frames import Cell, frame_figure
from examgen.wording import Wording

REGISTERS = ("rax", "rcx", "rdx", "rsi")
SIZES = {"easy": (4, range(2, 4)), "medium": (6, range(3, 6)), "hard": (7, range(3, 6)), "short": (5, range(2, 5))}
"""How many more variables there are than registers, and how many spills there may be."""


class Problem(Struct, frozen=True):
    setting: Setting
    expression: Expression
    registers: tuple[str, ...]
    local_bytes: int

    def run(self, rules: type[Spiller] = Spiller) -> Spiller:
        return rules(self.expression, self.registers, self.local_bytes)


def expression_of(random: Random, names: str, lean: int, split: int = 0) -> Expression:
    """It is balanced for a lean of 0. The greater that is, the more it nests to the right, so that values pile up.

    `split` is the number of variables in its left operand, if that is not left to the lean.
    """
    if len(names) == 1:
        return Name(names)
    middle = (len(names) + random.randint(0, 1)) // 2
    split = split or min((random.randrange(1, len(names)) for _ in range(lean)), default=middle)
    left, right = (expression_of(random, each, lean) for each in (names[:split], names[split:]))
    return Binary(random.choice(list(OPERATIONS)), left, right)


def draw(random: Random, setting: Setting) -> Problem:
    more, spills = SIZES["short" if setting.short else setting.difficulty]
    count = random.randint(2, len(REGISTERS))
    names = ascii_lowercase[: count + more]
    if setting.short or setting.difficulty == "easy":
        expression = expression_of(random, names, count - 1)
    elif setting.difficulty == "hard" and random.random() < 0.4:
        # A leaning expression almost always needs three registers in the best order, and a balanced one needs four.
        expression = expression_of(random, names, 0)
    else:
        # Both operands are large enough to spill, so that the second can use a slot of the first.
        expression = expression_of(random, names, 2 * count - 3, random.randint(count + 1, more))
    if registers_needed(expression) <= count:
        raise Unfit("nothing is spilled")
    problem = Problem(setting, expression, REGISTERS[:count], 8 * random.randint(1, 24))
    if len(problem.run().stores) not in spills:
        raise Unfit("too few or too many values are spilled")
    return problem


def forced(run: Spiller) -> list[tuple[str, str]]:
    """For each spill, the variable whose load forces it, and the value that goes."""
    pairs = (pair for pair in pairwise(run.code) if pair[0].action == "spill")
    return [(parenthesised(load.value), parenthesised(spill.value)) for spill, load in pairs]


def slots(problem: Problem, rules: type[Spiller]) -> Answers:
    stores = problem.run(rules).stores
    return {"spills": [slot("rbp", offset) for offset in stores], "slot-count": [len(set(stores))]}


def solve(problem: Problem) -> Answers:
    return {
        "forcing-loads": [variable for variable, _ in forced(problem.run())],
        **slots(problem, Spiller),
        "no-spill": [registers_needed(problem.expression)],
        "best-order": [registers_needed(problem.expression, either_order=True)],
    }


def needs(expression: Expression, either_order: bool) -> Iterator[list[Value]]:
    """A row for each operation, innermost first: the registers that its operands need, and that it needs."""
    if isinstance(expression, Binary):
        yield from needs(expression.left, either_order)
        yield from needs(expression.right, either_order)
        counts = [registers_needed(each, either_order) for each in (expression.left, expression.right, expression)]
        yield [code(parenthesised(expression)), *counts]


def state(problem: Problem, words: Wording) -> Draft:
    registers = words.series(map(code, problem.registers))
    statement: list[Block | Needed] = [
        words.paragraph("spill.intro", k=len(problem.registers), registers=registers),
        Listing(parenthesised(problem.expression)),
        words.rule("evaluation"),
        Needed(words.rule("spilling"), ["forcing-loads", "spills", "slot-count"]),
    ]
    return Draft(statement)


def probe(problem: Problem, reads: str) -> Probe:
    return Probe("spills", {"reads": reads, "registers": len(problem.registers), "locals": problem.local_bytes})


def ask_forcing_loads(problem: Problem, words: Wording) -> Ask:
    run = problem.run()
    variables = tuple(parenthesised(each.value) for each in run.code if each.action == "load")
    working = table([words(".load"), words(".spilled")], *(map(code, pair) for pair in forced(run)))
    form, facts = Form("name", "set", names=variables), {"k": len(problem.registers)}
    return Ask(form, facts=facts, working=[working], probe=probe(problem, "forcing-loads"))


def ask_spills(problem: Problem, words: Wording) -> Ask:
    rows = [
        [code(str(each.instruction)), words(f".{each.action}", value=parenthesised(each.value))]
        for each in problem.run().code
    ]
    working = table([words("column.instruction"), words("column.effect")], *rows)
    return Ask(LOCATIONS, working=[working], probe=probe(problem, "spills"))


def ask_slot_count(problem: Problem, words: Wording) -> Ask:
    stores = problem.run().stores
    used = sorted(set(stores), reverse=True)
    cells = [
        Cell(0, 8, words.plain("figure.saved", register="rbp")),
        Cell(-problem.local_bytes, problem.local_bytes, words.plain("figure.locals")),
        *(Cell(offset, 8, words.plain("figure.slot", n=n)) for n, offset in enumerate(used, 1)),
    ]
    working = [frame_figure(cells, "rbp", {0: "rbp"}, words)]
    facts = {"spills": len(stores), "slots": len(used)}
    return Ask(NUMBER, facts=facts, working=working, builds_on=["spills"], probe=probe(problem, "slot-count"))


def ask_need(either_order: bool, problem: Problem, words: Wording) -> Ask:
    heading = [words(f"column.{each}") for each in ("operation", "left", "right", "needs")]
    working = [table(heading, *needs(problem.expression, either_order))]
    facts = {"n": registers_needed(problem.expression, either_order)}
    reads = "best-order" if either_order else "no-spill"
    return Ask(NUMBER, facts=facts, working=working, probe=probe(problem, reads))


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("forcing-loads", 2, ask_forcing_loads),
        Part("spills", 5.5, ask_spills, short=LEVELS),
        Part("slot-count", 2, ask_slot_count, full=NEVER),
        Part("no-spill", 2.5, partial(ask_need, False), short=LEVELS),
        Part("best-order", 2, partial(ask_need, True), full=HARD),
    ],
    mistakes=[
        Mistake("spill-over-locals", partial(slots, rules=beliefs.SpillOverLocals), LEVELS, LEVELS),
        Mistake("slots-not-reused", partial(slots, rules=beliefs.SlotsNotReused), MEDIUM + HARD),
    ],
    facts=lambda problem, _: {"lowest": slot("rbp", -problem.local_bytes)},
    identity=lambda problem: f"{[each.action for each in problem.run().code]} {problem.local_bytes}",
)
