"""`mips:arguments`: the registers or stack slot of each argument."""

from functools import partial
from random import Random

from msgspec import Struct

from examgen.document import Block, Listing, Value, code, table
from examgen.exam import Form
from examgen.generator.kind import (
    EASY,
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
from examgen.generator.programs.placing import (
    LOCATION,
    Retyping,
    call_probe,
    draw_retyping,
    locations_ask,
    placed,
    retyped_ask,
)
from examgen.generator.programs.signatures import LIBRARIES
from examgen.generator.topics.mips import beliefs
from examgen.model.language.abi import MIPS_O32
from examgen.model.native.arguments import O32, Signature, is_floating
from examgen.views.call_frames import o32_arguments_figure
from examgen.wording import Wording

RULES = O32()


class Problem(Struct, frozen=True):
    setting: Setting
    callee: Signature
    retyping: Retyping
    frame_size: int
    """The callee's."""


def locate(callee: Signature, rules: O32 = RULES) -> list[str]:
    return [each.location("$sp") for each in rules.place(callee.parameters)]


def draw(random: Random, setting: Setting) -> Problem:
    library = random.choice(LIBRARIES)
    count = random.randint(5, 7) if setting.short or setting.difficulty == "easy" else random.randint(6, 8)
    floats = 0 if setting.difficulty == "easy" else random.randint(1, 3)
    wide = random.randint(0 if floats > 1 else 1, 2)
    callee = library.signature(random, random.choice(library.functions), count - floats - wide, floats, wide)
    retyping = draw_retyping(random, callee, "long long", locate, 2 if setting.short else 3)
    return Problem(setting, callee, retyping, 8 * random.randint(3, 16))


def solve(problem: Problem, rules: O32 = RULES) -> Answers:
    parameters = problem.callee.parameters
    return {
        **placed(problem.callee, problem.retyping, partial(locate, rules=rules)),
        "area": [rules.area(parameters)],
        "in-callee": [rules.place(parameters)[-1].location("$sp", problem.frame_size)],
    }


def floats_counted_apart(problem: Problem) -> Answers:
    return placed(problem.callee, problem.retyping, partial(locate, rules=beliefs.FloatsCountedApart()))


def state(problem: Problem, words: Wording) -> Draft:
    statement: list[Block | Needed] = [
        words.paragraph("arguments.intro"),
        Listing(f"{problem.callee};", "c"),
        words.rule("sizes"),
    ]
    if problem.setting.given:
        statement.append(words.rule("arguments"))
    if problem.setting.given and problem.setting.difficulty != "easy":
        statement.append(Needed(words.rule("floats"), ["locations", "retyped"]))
    return Draft(statement)


def laying_out(callee: Signature, words: Wording, start: int = 0) -> list[Block]:
    """The offset and location of each parameter, and why a floating-point one is where it is."""
    passed = RULES.place(callee.parameters)[start:]
    rows: list[list[Value]] = [
        [code(str(each.parameter)), each.size, each.offset, code(each.location("$sp"))] for each in passed
    ]
    working: list[Block] = [
        table([words(f"column.{each}") for each in ("parameter", "size", "offset", "location")], *rows)
    ]
    if leading := [code(each.parameter.name) for each in passed if set(each.registers) & set(MIPS_O32.float_arguments)]:
        working.append(words.paragraph("arguments.floats", names=words.series(leading)))
    elif not is_floating(callee.parameters[0].type) and any(is_floating(each.parameter.type) for each in passed):
        working.append(words.paragraph("arguments.no-floats"))
    return working


def ask_locations(problem: Problem, words: Wording) -> Ask:
    figure = o32_arguments_figure(RULES.place(problem.callee.parameters), words)
    return locations_ask(problem.callee, "mips", [*laying_out(problem.callee, words), figure])


def ask_about_the_last(asks: str, form: Form, problem: Problem, words: Wording) -> Ask:
    last, lowered = RULES.place(problem.callee.parameters)[-1], problem.frame_size
    facts: Facts = {
        "function": problem.callee.name,
        "name": last.parameter.name,
        "at": last.offset,
        "size": last.size,
        "area": last.offset + last.size,
        "lowered": lowered,
        "location": last.location("$sp", lowered),
    }
    probe = call_probe(problem.callee, "mips", reads=asks, parameter=-1, lowered=lowered)
    return Ask(form, [Blank(moves_with=[Earlier("locations", last.parameter.name)])], facts, probe=probe)


def ask_retyped(problem: Problem, words: Wording) -> Ask:
    callee, retyping = problem.callee, problem.retyping
    return retyped_ask(callee, retyping, "mips", laying_out(retyping.of(callee), words, retyping.changed))


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("locations", 6, ask_locations, short=LEVELS),
        Part("area", 1, partial(ask_about_the_last, "area", NUMBER), full=EASY + HARD),
        Part("in-callee", 1.5, partial(ask_about_the_last, "in-callee", LOCATION), full=MEDIUM + HARD),
        Part("retyped", 2.5, ask_retyped, full=MEDIUM + HARD, short=LEVELS),
    ],
    mistakes=[
        Mistake("nothing-reserved", partial(solve, rules=beliefs.NothingReserved()), LEVELS, LEVELS),
        Mistake("no-8-byte-alignment", partial(solve, rules=beliefs.WordAligned()), LEVELS, LEVELS),
        Mistake("floats-counted-apart", floats_counted_apart, HARD),
    ],
    identity=lambda problem: str([each.type for each in problem.callee.parameters]),
)
