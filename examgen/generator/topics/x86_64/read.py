"""`x86-64:read`: a function's frame, and the order and types of its parameters, recovered from its assembly."""

from functools import partial

from examgen.document import Block, Listing, Text, Value, code, table
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Entries,
    Facts,
    Kind,
    Mistake,
    Needed,
    Part,
)
from examgen.generator.topics.x86_64.compiled import TYPES, WIDTHS, Parameter, Problem, draw
from examgen.model.language.abi import X86_64
from examgen.model.native.arguments import slot
from examgen.views.areas import Item, areas_figure
from examgen.wording import Wording

WORD = X86_64.word
LOW_BYTES = {1: "cl sil r8b", 2: "cx si r8w", 4: "ecx esi r8d", 8: "rcx rsi r8"}
TYPE_NAMES = Form(
    "name", "sequence", names=TYPES, aliases={"signed char": "char", **{f"signed {each}": each for each in TYPES[1:]}}
)


def solve(problem: Problem, unseen: int = 0, unseen_below: int = 0) -> Answers:
    """A student may overlook some bytes under the stack arguments, and some of those under the return address."""
    answers: dict[str, Entries] = {"return-distance": [problem.depth - unseen_below]} if problem.buffer else {}
    answers["positions"] = [
        each.position + (0 if passed.registers else unseen // WORD) for each, passed in problem.passed.items()
    ]
    return {**answers, "types": [each.type for each in problem.parameters]}


def pushes_skipped(problem: Problem) -> Answers:
    return solve(problem, problem.pushed, problem.pushed)


def doubles_counted(problem: Problem) -> Answers:
    """As if no parameter were a double, so that the n-th place held the n-th parameter."""
    return {"positions": [_rank(problem, each) for each in problem.parameters]}


def _rank(problem: Problem, parameter: Parameter) -> int:
    """Its position among the integers and pointers."""
    return parameter.position - sum(at < parameter.position for at in problem.doubles)


def widened(problem: Problem) -> Answers:
    return {"types": [each.pointer.type for each in problem.updates for _ in range(2)]}


def as_wide_as_pointers(problem: Problem) -> Answers:
    return {"types": [type_ for each in problem.updates for type_ in ("long", each.number.type)]}


def facts(problem: Problem, words: Wording) -> Facts:
    return {"pushed": problem.pushed, "depth": problem.depth, "first": slot("rsp", problem.depth + WORD)}


def state(problem: Problem, words: Wording) -> Draft:
    rules: list[Block | Needed] = [
        Needed(words.rule("arguments" if problem.doubles else "integer-arguments"), ["positions"]),
        *([Needed(words.rule("push"), ["return-distance", "positions"])] if problem.buffer else []),
        *(Needed(each, ["positions", "types"]) for each in (words.rule("widths"), _widths(words))),
    ]
    if problem.doubles:
        intro = words.paragraph("read.doubles", doubles=words.series(problem.doubles))
    else:
        intro = words.paragraph("read.intro")
    listings = Listing("\n".join(problem.body()), "c"), Listing("\n".join(problem.code()))
    told: list[Block] = [intro, listings[0], words.paragraph("read.code"), listings[1]]
    return Draft([*(rules if problem.given else ()), words.rule("intel"), *told])


def _widths(words: Wording) -> Block:
    rows: list[list[Value]] = [
        [code(type_), size, code(f"{WIDTHS[type_]} PTR"), words.commas(map(code, names.split()))]
        for type_, (size, names) in zip(TYPES, LOW_BYTES.items(), strict=True)
    ]
    return table([words(f"read.column.{each}") for each in ("type", "bytes", "memory", "registers")], *rows)


def probe(problem: Problem, reads: str) -> Probe:
    """It gives what the paper shows."""
    operators = [each.operator for each in problem.updates]
    shown = {"code": problem.code(), "operators": operators, "doubles": list(problem.doubles)}
    return Probe("signature", {"reads": reads, **shown})


def ask_distance(problem: Problem, words: Wording) -> Ask:
    said = {"pushes": len(problem.kept), "lowered": problem.depth - problem.pushed}
    return Ask(NUMBER, facts=said, probe=probe(problem, "return-distance"))


def ask_positions(problem: Problem, words: Wording) -> Ask:
    rows: list[list[Value]] = [[words(f".{each}") for each in ("name", "arrives", "place", "position")]]
    rows += [
        [code(each.name), code(problem.arrival(each)), _place(problem, each, words), each.position]
        for each in problem.parameters
    ]
    why = words.prose(
        words(".follow"), words(".stack") if problem.buffer else (), words(".doubles") if problem.doubles else ()
    )
    return Ask(
        NUMBERS,
        [Blank(each.name, code(each.name)) for each in problem.parameters],
        working=[why, table(*rows), *([_figure(problem, words)] if problem.buffer else [])],
        builds_on=["return-distance"] if problem.buffer else (),
        probe=probe(problem, "positions"),
    )


def _place(problem: Problem, parameter: Parameter, words: Wording) -> Text:
    passed = problem.passed[parameter]
    if passed.registers:
        return words(".register", n=_rank(problem, parameter))
    return words(".slot", n=passed.offset // WORD + 1)


def _figure(problem: Problem, words: Wording) -> Block:
    named = {passed.offset: each.name for each, passed in problem.passed.items() if not passed.registers}
    above = [named.get(offset) or words.plain(".unused") for offset in range(max(named), -1, -WORD)]
    saved = [words.plain("figure.saved", register=register) for register in problem.kept.values()]
    top = problem.depth + WORD * len(above)
    held = [*above, words.term("return-address"), *saved]
    items = [Item(holds, slot("rsp", top - WORD * index)) for index, holds in enumerate(held)]
    return areas_figure({words.plain(".stack-title"): [*items, Item(words.plain(".buffer"), "rsp")]}, words(".caption"))


def ask_types(problem: Problem, words: Wording) -> Ask:
    labels = [code(name) for each in problem.updates for name in (f"*{each.pointer.name}", each.number.name)]
    seen = [
        operand
        for each in problem.updates
        for operand in (f"{WIDTHS[each.pointer.type]} PTR", problem.operand(each.number))
    ]
    rows = zip(labels, map(code, seen), (code(each.type) for each in problem.parameters), strict=True)
    return Ask(
        TYPE_NAMES,
        [Blank(label=label) for label in labels],
        working=[table([words(f".{each}") for each in ("name", "operand", "type")], *rows)],
        probe=probe(problem, "types"),
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("return-distance", 2, ask_distance, full=MEDIUM + HARD),
        Part("positions", 5.5, ask_positions, short=MEDIUM),
        Part("types", 2.5, ask_types, short=MEDIUM),
    ],
    mistakes=[
        Mistake("return-address-skipped", partial(solve, unseen=WORD), MEDIUM + HARD, MEDIUM),
        Mistake("saved-registers-skipped", pushes_skipped, MEDIUM + HARD, MEDIUM),
        Mistake("one-count", doubles_counted, HARD),
        Mistake("width-after-extension", widened, LEVELS, MEDIUM),
        Mistake("width-of-pointer", as_wide_as_pointers, LEVELS, MEDIUM),
    ],
    facts=facts,
)
