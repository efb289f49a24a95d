"""`mips:steps`: the order of the instructions of a call, who runs each, and where they save registers."""

from collections.abc import Mapping
from random import Random

from msgspec import Struct

from examgen.document import Block, Bullets, Listing, Value, code, table
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    EASY,
    LEVELS,
    MEDIUM,
    NEVER,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Facts,
    Kind,
    Mistake,
    Part,
    Setting,
)
from examgen.generator.names import spelled_in
from examgen.model.native.linkage import Call, Duty, Order, call_steps, orders
from examgen.wording import Wording

Steps = Mapping[str, Duty]
PARTIES = ("caller", "callee")
FREE = (("save-t", "pass"), ("save-ra", "save-s"), ("restore-s", "restore-ra"))
"""The steps that may change places."""


class Problem(Struct, frozen=True):
    setting: Setting
    shown: Order
    """The order in which the steps are printed."""
    call: Call

    @property
    def steps(self) -> Steps:
        return call_steps(apart="save-ra" in self.shown)

    def line(self, step: str) -> int:
        return self.shown.index(step) + 1


def draw(random: Random, setting: Setting) -> Problem:
    names = list(call_steps(apart=setting.difficulty != "easy" and not setting.short))
    call = Call(
        sp=random.randrange(0x7F1000, 0x7FF000, 8),
        temporary=f"$t{random.randrange(10)}",
        temporary_slot=4 * random.randint(4, 12),
        preserved=f"$s{random.randrange(8)}",
        frame_size=8 * random.randint(3, 10),
        argument=random.randint(2, 99),
    )
    return Problem(setting, tuple(random.sample(names, len(names))), call)


def answers(problem: Problem, steps: Steps) -> Answers:
    order = next(orders(steps))
    stores = problem.call.stores(order)
    return {
        "order": list(map(problem.line, order)),
        "who": [steps[name].party for name in problem.shown],
        "addresses": [f"0x{sum(stores[register]):X}" for register in sorted(stores, reverse=True)],
    }


def swapped(name: str, *pairs: tuple[str, str]) -> Mistake[Problem]:
    """The two steps of each pair change places, and each falls to whoever takes the step in that place."""

    def wrongly(problem: Problem) -> Answers:
        other = {one: two for pair in pairs if set(pair) <= set(problem.shown) for one, two in (pair, pair[::-1])}
        return answers(problem, {other.get(each, each): Duty(step.party) for each, step in problem.steps.items()})

    return Mistake(name, wrongly, LEVELS, LEVELS)


def ra_saved_by_caller(problem: Problem) -> Answers:
    if "save-ra" not in problem.shown:
        return {}
    others = {name: Duty(step.party) for name, step in problem.steps.items() if not name.endswith("-ra")}
    return answers(problem, {"save-ra": Duty("caller"), **others, "restore-ra": Duty("caller")})


def facts(problem: Problem, words: Wording) -> Facts:
    call, lines = problem.call, {f"{name.replace('-', '_')}_at": problem.line(name) for name in problem.shown}
    return {**lines, "t": call.temporary, "s": call.preserved, "sp": f"0x{call.sp:X}"}


def state(problem: Problem, words: Wording) -> Draft:
    instructions, steps = problem.call.instructions(), problem.steps
    statement: list[Block] = [
        words.paragraph("steps.intro"),
        Listing("\n".join(instructions[name] for name in problem.shown), numbered=True),
        *([words.rule("preserved")] if problem.setting.given else []),
    ]
    rows: list[list[Value]] = [
        [problem.line(name), code(instructions[name]), words(f"party.{step.party}")] for name, step in steps.items()
    ]
    return Draft(statement, [table([words(f"column.{each}") for each in ("line", "instruction", "party")], *rows)])


def probe(problem: Problem, reads: str, **more: list[str]) -> Probe:
    call = problem.call
    return Probe(
        "mips-call", {"reads": reads, "sp": call.sp, "needs": call.temporary, "changes": call.preserved, **more}
    )


def ask_order(problem: Problem, words: Wording) -> Ask:
    either = [
        words(".either", one=problem.line(one), two=problem.line(two)) for one, two in FREE if one in problem.shown
    ]
    reasons = Bullets((words(".before"), words(".inside"), words(".after"), *either))
    also = [list(map(problem.line, each)) for each in orders(problem.steps)]
    return Ask(NUMBERS, working=[reasons], also=also, probe=probe(problem, "order"))


def ask_who(problem: Problem, words: Wording) -> Ask:
    aliases = {spelling: party for party in PARTIES for spelling in words.spellings(f".spellings.{party}")}
    form = Form("name", "sequence", names=PARTIES, aliases=aliases)
    blanks = [Blank(label=words(".label", n=n)) for n in range(1, len(problem.shown) + 1)]
    spelled = spelled_in(words, form, lambda party: words.plain(f"party.{party}"))
    return Ask(spelled, blanks, probe=probe(problem, "who"))


def ask_addresses(problem: Problem, words: Wording) -> Ask:
    stores = sorted(problem.call.stores(tuple(problem.steps)).items(), reverse=True)
    rows: list[list[Value]] = [
        [code(register), code(f"0x{sp:X}"), offset, code(f"0x{sp + offset:X}")] for register, (sp, offset) in stores
    ]
    working = table([words("column.register"), code("$sp"), words("column.offset"), words("column.address")], *rows)
    blanks = [Blank(label=code(register)) for register, _ in stores]
    run = probe(problem, "addresses", registers=[register for register, _ in stores])
    return Ask(Form("address", "sequence"), blanks, {"size": problem.call.frame_size}, [working], probe=run)


KIND = Kind(
    draw,
    lambda problem: answers(problem, problem.steps),
    state,
    parts=[
        Part("order", 5, ask_order, short=LEVELS),
        Part("who", 3, ask_who, full=NEVER),
        Part("addresses", 5, ask_addresses, short=LEVELS),
    ],
    mistakes=[
        swapped(
            "savers-swapped",
            ("save-t", "save"),
            ("restore-t", "restore"),
            ("save-t", "save-s"),
            ("restore-t", "restore-s"),
        ),
        swapped(
            "saved-outside-frame", ("lower", "save"), ("raise", "restore"), ("lower", "save-s"), ("raise", "restore-s")
        ),
        Mistake("ra-saved-by-caller", ra_saved_by_caller, MEDIUM),
    ],
    facts=facts,
    full=EASY + MEDIUM,
)
