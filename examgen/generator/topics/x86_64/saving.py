"""`x86-64:saving`: the registers that a function saves as a callee, and those that it saves as a caller."""

from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec import Struct

from examgen.document import Block, Listing, Value, code, table
from examgen.exam import Form, Probe
from examgen.generator.kind import LEVELS, Answers, Ask, Draft, Kind, Mistake, Part, Setting
from examgen.generator.programs.signatures import LIBRARIES
from examgen.generator.topics.x86_64 import beliefs
from examgen.model.language.abi import X86_64
from examgen.model.language.types import Pointer
from examgen.model.native.x86 import Instruction, Saver
from examgen.wording import Wording

PRESERVED = [register for register in X86_64.callee_saved if register != "rsp"]
SCRATCH = [register for register in X86_64.caller_saved if register not in ("rax", "rdi")]
REGISTERS = Form("location", "set", names=(*PRESERVED, *X86_64.caller_saved))


class Problem(Struct, frozen=True):
    setting: Setting
    body: tuple[Instruction, ...]


def draw(random: Random, setting: Setting) -> Problem:
    """Some values of each class go into the call's argument, some into the result, and one into both."""
    is_hard = setting.difficulty == "hard"
    numbers = [each.name for each in random.choice(LIBRARIES).integers if not isinstance(each.type, Pointer)]
    variables = iter(random.sample(numbers, len(numbers)))
    spare, *preserved = random.sample(PRESERVED, 3 if setting.short or is_hard else random.choice((3, 3, 4)))
    dead, shared, *kept = random.sample(SCRATCH, random.randint(3, 4))
    early, late = [preserved[0], dead, shared], [*preserved[1:], shared, *kept]

    def shuffled(registers: Sequence[str]) -> list[str]:
        return random.sample(registers, len(registers))

    def load(registers: Sequence[str]) -> list[Instruction]:
        return [Instruction("mov", register, f"[{next(variables)}]") for register in shuffled(registers)]

    def combine(target: str, registers: Sequence[str]) -> list[Instruction]:
        return [Instruction(random.choice(("add", "sub", "imul")), target, each) for each in registers]

    first, *others = shuffled(early)
    body = load([*preserved, dead, shared, *kept])
    body += [Instruction("mov", "rdi", first), *combine("rdi", others), Instruction("call", "g")]
    if setting.difficulty != "easy" and (is_hard or random.random() < 0.5):
        body += load([dead])
        late.append(dead)
    if is_hard:
        late.remove(kept[0])
        body.append(Instruction("mov", spare, kept[0]))
        body += combine(spare, [late.pop(0)])
        late.append(spare)
    return Problem(setting, (*body, *combine("rax", shuffled(late))))


def solve(problem: Problem, rules: type[Saver] = Saver) -> Answers:
    saver = rules(problem.body)
    return {"as-callee": saver.as_callee(), "as-caller": saver.as_caller()}


def state(problem: Problem, words: Wording) -> Draft:
    live = words.series(map(code, Saver(problem.body).live()))
    statement: list[Block] = [
        words.prose(
            words("saving.intro"), words("saving.live", live=live) if problem.setting.difficulty == "easy" else ()
        ),
        Listing("\n".join(map(str, problem.body)), numbered=True),
        *map(words.rule, ["intel", "preserved"] if problem.setting.given else ["intel"]),
    ]
    return Draft(statement)


def ask_as_callee(problem: Problem, words: Wording) -> Ask:
    saver = Saver(problem.body)
    targets = [each.target for each in problem.body]
    rows: list[list[Value]] = [[code(each), targets.index(each) + 1] for each in saver.as_callee()]
    working = table([words("column.register"), words(".changed")], *rows)
    return Ask(REGISTERS, working=[working], probe=Probe("saved-registers", {"preserved": True}))


def ask_as_caller(problem: Problem, words: Wording) -> Ask:
    saver = Saver(problem.body)
    live, rows = saver.live(), []
    for register in (each for each in saver.written() if not saver.is_preserved(each) and each != "rax"):
        lines = [line for line, each in enumerate(problem.body, 1) if line > saver.call and register in each]
        fate = ".read" if register in live else ".overwritten" if lines else ".unused"
        rows.append([code(register), words(fate, line=min(lines, default=0))])
    working = table([words("column.register"), words(".fate")], *rows)
    return Ask(REGISTERS, working=[working], probe=Probe("saved-registers", {"preserved": False}))


BELIEFS = {
    "savers-swapped": beliefs.SaversSwapped,
    "only-rbx-and-rbp": beliefs.OnlyRbxAndRbp,
    "dead-values-saved": beliefs.DeadValuesSaved,
    "only-live-preserved": beliefs.OnlyLivePreserved,
}
KIND = Kind(
    draw,
    solve,
    state,
    parts=[Part("as-callee", 4, ask_as_callee, short=LEVELS), Part("as-caller", 6, ask_as_caller, short=LEVELS)],
    mistakes=[Mistake(name, partial(solve, rules=rules), LEVELS, LEVELS) for name, rules in BELIEFS.items()],
    identity=lambda problem: str([sorted(entries, key=str) for entries in solve(problem).values()]),
    part_identity=lambda *_: "",
)
