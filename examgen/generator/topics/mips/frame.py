"""`mips:frame`: a frame's size and offsets, and what would make it need $fp."""

from functools import cached_property, partial
from random import Random
from string import ascii_uppercase

from msgspec import Struct

from examgen.document import Block, Bullets, Listing, Value, code, join, table
from examgen.exam import Aligned, Form, Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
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
from examgen.generator.programs.placing import LOCATIONS, named
from examgen.generator.programs.signatures import DOUBLE_LOCALS, LIBRARIES, WORD_LOCALS, local_variables
from examgen.generator.topics.mips import beliefs
from examgen.model.language.abi import MIPS_O32
from examgen.model.language.types import Array, Member
from examgen.model.native.arguments import Signature, slot
from examgen.model.native.call_frames import Function, O32Frame
from examgen.views.call_frames import o32_figure
from examgen.wording import Wording

RESIZING = ("variable-array", "variable-block", "alloca")
"""The changes to a function after which its frame's size is known only at run time."""
HARMLESS = ("large-array", "recursion", "many-arguments", "malloc", "address", "inner-block")


class Problem(Struct, frozen=True, dict=True):
    setting: Setting
    function: Function
    changes: tuple[str, ...]
    grown: int
    """The size of the frame with a longer array."""

    @cached_property
    def frame(self) -> O32Frame:
        return O32Frame(self.function)

    @cached_property
    def array(self) -> tuple[str, int]:
        """Its name and its length."""
        return next((name, type_.length) for name, type_ in self.function.variables if isinstance(type_, Array))

    def with_length(self, length: int) -> list[Member]:
        """The locals, if the array had this length."""
        longer = Member(self.array[0], Array("int", length))
        return [longer if each.name == longer.name else each for each in self.function.variables]


def draw(random: Random, setting: Setting) -> Problem:
    library, is_easy = random.choice(LIBRARIES), setting.difficulty == "easy"
    name, few, many = random.sample(library.functions, 3)
    calls = [] if setting.short else [library.signature(random, few, random.randint(1, 3))]
    if not is_easy:
        wide = random.randint(1, 2) if setting.difficulty == "hard" else 0
        calls.append(library.signature(random, many, random.randint(5, 10) - 2 * wide, wide=wide))
    words = 1 if setting.short else 2
    function = Function(
        Signature(name, (Member("n", "int"),)),
        local_variables(random, random.randint(2, 30), (WORD_LOCALS, words), (DOUBLE_LOCALS, int(not is_easy))),
        tuple(f"$s{number}" for number in range(random.randint(1, 5))),
        tuple(random.sample(calls, len(calls))),
    )
    resizing = random.sample(RESIZING, random.randint(1, 2))
    changes = [*resizing, *random.sample(HARMLESS, 5 - len(resizing))]
    grown = O32Frame(function).size() + O32Frame.alignment * random.randint(3, 12)
    return Problem(setting, function, tuple(random.sample(changes, len(changes))), grown)


def longest(problem: Problem, frame: O32Frame) -> int:
    """The most elements with which the frame still fits in its grown size. One may take the place of padding."""
    length = problem.array[1] + (problem.grown - frame.needed()) // MIPS_O32.word + 1
    while frame.with_variables(problem.with_length(length)).size() > problem.grown:
        length -= 1
    return length


def solve(problem: Problem, rules: type[O32Frame] = O32Frame) -> Answers:
    frame = rules(problem.function)
    saved = frame.saved()
    return {
        "locals": [slot("$sp", each.address) for each in frame.variables],
        "size": [frame.size()],
        "saved": [slot("$sp", saved[register]) for register in problem.function.saved],
        "array-length": [longest(problem, frame)],
        "frame-pointer": [ascii_uppercase[at] for at, change in enumerate(problem.changes) if change in RESIZING],
    }


def state(problem: Problem, words: Wording) -> Draft:
    function, sized = problem.function, ["size", "saved", "array-length"]
    calls = words.series([code(callee.name) for callee in function.calls])
    rules = ["sizes", *(["arguments"] if problem.setting.given else []), "layout"]
    statement: list[Block | Needed] = [
        words.paragraph("frame.intro", calls=calls, changed=words.series(map(code, function.saved))),
        Listing(str(function), "c"),
        *(Needed(words.rule(name), ["locals", *sized]) for name in rules),
    ]
    if problem.setting.given:
        statement.append(Needed(words.rule("preserved"), sized))
    return Draft(statement, [o32_figure(problem.frame, words)])


def probe(problem: Problem, reads: str, **more: int) -> Probe:
    return Probe("mips-frame", {"reads": reads, "changed": len(problem.function.saved), **more})


def ask_locals(problem: Problem, words: Wording) -> Ask:
    frame = problem.frame
    areas = [words(".call", name=each.name, area=frame.passing.area(each.parameters)) for each in frame.function.calls]
    rows: list[list[Value]] = [
        [code(str(each.member)), each.size, code(slot("$sp", each.address))] for each in frame.variables
    ]
    working: list[Block] = [
        words.prose(*areas, words(".start", outgoing=frame.outgoing)),
        table([words(f"column.{each}") for each in ("variable", "size", "location")], *rows),
    ]
    return Ask(LOCATIONS, named(problem.function.variables), working=working, probe=probe(problem, "locals"))


def ask_size(problem: Problem, words: Wording) -> Ask:
    frame = problem.frame
    last, registers = frame.variables[-1], frame.registers()
    facts: dict[str, Value] = {"end": last.end, "needed": frame.needed(), "size": frame.size()}
    facts |= {"registers": words.series(map(code, registers)), "count": len(registers)}
    blank = Blank(moves_with=[Earlier("locals", last.member.name)])
    follows = Aligned((frame.needed(),), (frame.alignment,), ())
    working = [words.paragraph(".rounded", **facts)]
    return Ask(NUMBER, [blank], facts, working, follows=follows, probe=probe(problem, "size"))


def ask_saved(problem: Problem, words: Wording) -> Ask:
    frame = problem.frame
    slots = [words(".at", register=name, at=slot("$sp", at)) for name, at in frame.saved().items()]
    blanks = [Blank(label=code(register), moves_with=[Earlier("size")]) for register in problem.function.saved]
    facts: Facts = {"size": frame.size(), "slots": words.commas(reversed(slots))}
    return Ask(LOCATIONS, blanks, facts, probe=probe(problem, "saved"))


def ask_array_length(problem: Problem, words: Wording) -> Ask:
    frame = problem.frame
    length, saved = longest(problem, frame), MIPS_O32.word * len(frame.registers())
    fits, over = (frame.with_variables(problem.with_length(each)).variables[-1].end for each in (length, length + 1))
    facts: dict[str, Value] = {"array": problem.array[0], "grown": problem.grown, "length": length, "saved": saved}
    facts |= {"room": problem.grown - saved, "end": frame.variables[-1].end, "fits": fits, "over": over}
    grown = probe(problem, "array-length", grown=problem.grown)
    return Ask(NUMBER, facts=facts, builds_on=["locals", "size"], probe=grown)


def ask_frame_pointer(problem: Problem, words: Wording) -> Ask:
    letters, local = tuple(ascii_uppercase[: len(problem.changes)]), problem.function.variables[0].name

    def listed(group: str) -> list[Block]:
        said = [words(f".{group}.{change}", local=local) for change in problem.changes]
        return [Bullets(tuple([join(". ", pair) for pair in zip(letters, said, strict=True)]))]

    compiled = Probe("frame-pointer", {"changes": dict(zip(letters, problem.changes, strict=True))})
    return Ask(Form("name", "set", names=letters), working=listed("effect"), shows=listed("change"), probe=compiled)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("locals", 4.5, ask_locals, short=LEVELS),
        Part("size", 2, ask_size, short=LEVELS),
        Part("saved", 1.5, ask_saved),
        Part("array-length", 2, ask_array_length, full=MEDIUM + HARD),
        Part("frame-pointer", 2, ask_frame_pointer, full=HARD),
    ],
    mistakes=[
        Mistake("nothing-reserved", partial(solve, rules=beliefs.FrameWithNothingReserved), LEVELS, LEVELS),
        Mistake("no-8-byte-alignment", partial(solve, rules=beliefs.WordAlignedFrame), MEDIUM + HARD),
        Mistake("ra-not-saved", partial(solve, rules=beliefs.RaNotSaved), LEVELS, LEVELS),
    ],
    facts=lambda problem, _: {"function": problem.function.signature.name},
)
