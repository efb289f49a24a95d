"""`x86-64:steps`: rsp and rbp at the turning points of a call, and what a missing instruction does to the return."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from random import Random

from msgspec import Struct

from examgen.document import Block, Listing, Table, Value, code, table
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NEVER,
    Answers,
    Ask,
    Blank,
    Draft,
    Earlier,
    Facts,
    Kind,
    Mistake,
    Needed,
    Part,
    Setting,
)
from examgen.generator.topics.x86_64 import beliefs
from examgen.model.native.x86 import PUSHABLE, Instruction, Pointers, Processor
from examgen.views.call_frames import entry_figure
from examgen.wording import Wording

CALL, LEAVE, RET = Instruction("call", "f"), Instruction("leave"), Instruction("ret")
RESET_RSP = Instruction("mov", "rsp", "rbp")
ADDRESS, ADDRESSES = Form("address"), Form("address", "sequence")
Code = tuple[Instruction, ...]


class Problem(Struct, frozen=True):
    """Instructions are known by their indices in `code`."""

    setting: Setting
    start: Pointers
    entry: Code
    exit: Code
    skipped: int

    @property
    def code(self) -> Code:
        return self.entry + self.exit

    @property
    def faulty(self) -> Code:
        """What runs before `ret` if the skipped instruction is left out."""
        return self.code[: self.skipped] + self.code[self.skipped + 1 : self.code.index(RET)]

    def asked(self) -> dict[str, list[int]]:
        """The instructions after which each part asks for its register."""
        body, ret = len(self.entry), self.code.index(RET)
        return {
            "entry-rsp": [self.code.index(CALL), body - 1],
            "entry-rbp": [body - 1],
            "exit-rsp": [body, ret],
            "exit-rbp": [body, ret],
        }

    def run(self, code: Code, rules: type[Processor] = Processor) -> list[Pointers]:
        return list(rules(self.start).run(code))


def draw(random: Random, setting: Setting) -> Problem:
    count = 0 if setting.difficulty == "easy" else random.randint(1, 2 if setting.short else 3)
    saved = sorted(random.sample(PUSHABLE, count), key=PUSHABLE.index)
    size = 16 * random.randint(1, 8) + 8 * (count % 2)
    entry = [CALL, Instruction("push", "rbp"), Instruction("mov", "rbp", "rsp")]
    entry += [*(Instruction("push", register) for register in saved), Instruction("sub", "rsp", size)]

    exit = [Instruction("add", "rsp", size), *(Instruction("pop", register) for register in reversed(saved))]
    if not saved:
        exit = random.choice([exit, [RESET_RSP], []])
    leaves = not exit or (bool(saved) and random.random() < 0.3)
    exit += [LEAVE if leaves else Instruction("pop", "rbp"), RET]
    skipped = random.randrange(len(exit) - 1)
    if setting.difficulty == "hard":
        passing = [Instruction("push", argument) for argument in random.sample(range(2, 100), random.randint(1, 3))]
        passing[:0] = [Instruction("sub", "rsp", 8)] * (len(passing) % 2)
        entry[:0] = passing
        exit.append(Instruction("add", "rsp", 8 * len(passing)))
    rsp = random.randrange(0x7F1000, 0x7FF000, 16)
    start = Pointers(rsp, rsp + 16 * random.randint(1, 6))
    return Problem(setting, start, tuple(entry), tuple(exit), len(entry) + skipped)


def address(value: int) -> str:
    return f"0x{value:X}"


def register_of(asks: str) -> str:
    return asks.partition("-")[2]


def solve(problem: Problem, rules: type[Processor] = Processor) -> Answers:
    after = problem.run(problem.code, rules)
    answers = {
        asks: [address(getattr(after[at], register_of(asks))) for at in places]
        for asks, places in problem.asked().items()
    }
    return {**answers, "skipped-line": [address(problem.run(problem.faulty, rules)[-1].rsp)]}


def facts(problem: Problem, words: Wording) -> Facts:
    body, base = len(problem.entry), problem.run(problem.entry)[-1].rbp
    top, old = map(address, problem.start)
    return {"last": body, "next": body + 1, "top": top, "old": old, "new": address(base)}


def trace(problem: Problem, run: Code, lines: Sequence[int], registers: Sequence[str], words: Wording) -> Table:
    """The registers after each of the last instructions, which have these lines."""

    def shown(register: str, pointers: Pointers) -> Value:
        value = getattr(pointers, register)
        return words("steps.callers") if (register, value) == ("rbp", problem.start.rbp) else code(address(value))

    ran = list(zip(run, problem.run(run), strict=True))[-len(lines) :]
    rows: list[list[Value]] = [
        [line, code(str(instruction)), *(shown(each, pointers) for each in registers)]
        for line, (instruction, pointers) in zip(lines, ran, strict=True)
    ]
    return table([words("column.line"), words("column.instruction"), *map(code, registers)], *rows)


def state(problem: Problem, words: Wording) -> Draft:
    rules = ["push", *(["leave"] if LEAVE in problem.exit else [])] if problem.setting.given else []
    statement: list[Block | Needed] = [
        words.paragraph("steps.intro"),
        Needed(words.paragraph("steps.old"), ["exit-rbp"]),
        Listing("\n".join(map(str, problem.code)), numbered=True),
        *map(words.rule, ["intel", *rules]),
    ]
    whole = trace(problem, problem.code, range(1, len(problem.code) + 1), Pointers._fields, words)
    return Draft(statement, [whole, entry_figure(problem.start, problem.entry, words)])


def probe(problem: Problem, register: str, **asked: int | list[int]) -> Probe:
    given = {"code": list(map(str, problem.code)), **problem.start._asdict()}
    return Probe("stack-pointers", {**given, "register": register, **asked})


def origin(problem: Problem, run: Code) -> list[Earlier]:
    """What rsp comes from after this code: its value in the body, or by way of rbp its value after the call."""
    call, body = problem.asked()["entry-rsp"]
    return [Earlier("entry-rsp", call if LEAVE in run or RESET_RSP in run else body)]


def moves(problem: Problem, places: range, words: Wording) -> Table:
    """How far each instruction moves rsp."""
    distances = [now.rsp - before.rsp for before, now in pairwise([problem.start, *problem.run(problem.code)])]
    rows: list[list[Value]] = [
        [at + 1, code(str(problem.code[at])), f"{distances[at]:+}" if distances[at] else 0] for at in places
    ]
    return table([words(f"column.{each}") for each in ("line", "instruction", "move")], *rows)


def ask_register(asks: str, problem: Problem, words: Wording) -> Ask:
    places, body, key = problem.asked()[asks], len(problem.entry), solve(problem)[asks]
    base, call = problem.run(problem.entry)[-1].rbp, problem.code.index(CALL)
    blanks = []
    for at, value in zip(places, key, strict=True):
        sources = origin(problem, problem.code[: at + 1]) if asks == "exit-rsp" else []
        if register_of(asks) == "rbp" and value == address(base):
            sources = [Earlier("entry-rsp", call)]
        blanks.append(Blank(at, words("steps.line", n=at + 1) if len(places) > 1 else (), moves_with=sources))
    span = {"entry-rsp": range(body), "exit-rsp": range(body, places[-1] + 1)}.get(asks)
    return Ask(
        ADDRESSES if len(places) > 1 else ADDRESS,
        blanks,
        {"one": places[0] + 1, "two": places[-1] + 1, "first": key[0], "second": key[-1]},
        [moves(problem, span, words)] if span else [],
        probe=probe(problem, register_of(asks), lines=places),
    )


def ask_skipped_line(problem: Problem, words: Wording) -> Ask:
    faulty, ret = problem.faulty, problem.code.index(RET)
    fetched, right = problem.run(faulty)[-1].rsp, problem.run(problem.code[:ret])[-1].rsp
    lines = [at + 1 for at in range(len(problem.entry) - 1, ret) if at != problem.skipped]
    return Ask(
        ADDRESS,
        [Blank(moves_with=origin(problem, faulty))],
        {"line": problem.skipped + 1, "fetched": address(fetched), "short": right - fetched},
        [trace(problem, faulty, lines, ["rsp"], words)],
        variant="repaired" if fetched == right else "astray",
        probe=probe(problem, "rsp", without=problem.skipped),
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("entry-rsp", 3.5, partial(ask_register, "entry-rsp"), short=LEVELS),
        Part("entry-rbp", 1, partial(ask_register, "entry-rbp")),
        Part("exit-rsp", 2.5, partial(ask_register, "exit-rsp")),
        Part("exit-rbp", 2, partial(ask_register, "exit-rbp"), full=NEVER),
        Part("skipped-line", 3, ask_skipped_line, full=MEDIUM + HARD, short=LEVELS),
    ],
    mistakes=[
        Mistake("call-pushes-nothing", partial(solve, rules=beliefs.CallPushesNothing), LEVELS, LEVELS),
        Mistake("four-byte-push", partial(solve, rules=beliefs.FourBytePush), LEVELS, LEVELS),
        Mistake("leave-does-not-pop", partial(solve, rules=beliefs.LeaveDoesNotPop)),
    ],
    facts=facts,
)
