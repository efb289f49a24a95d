"""`c-memory:overrun`: which slots of a frame an index past the end of an array reaches."""

from functools import partial
from typing import Any

from examgen.document import Listing, Text, Value, code, table
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    EASY,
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
    Part,
)
from examgen.generator.names import spelled_in
from examgen.generator.topics.c_memory import overrun_frame as frames
from examgen.generator.topics.c_memory.beliefs import Unaligned
from examgen.generator.topics.c_memory.overrun_frame import FP, PADDING, RETURN, Frame, Problem, draw
from examgen.model.native.arguments import slot
from examgen.views.areas import Item, areas_figure
from examgen.wording import Wording

UNNAMED = (PADDING, FP, RETURN)


class Unpadded(Frame):
    packer = Unaligned.packer


def solve(problem: Problem, rules: type[Frame] = Frame) -> Answers:
    """Wrong rules give no answer where they lead out of the frame, or to no index past the end."""
    frame, answers = rules(problem.variables, problem.array), dict[str, Entries]()
    if (first := frame.first_index(problem.victim)) > 0:
        answers["first-indices"] = [first, frame.first_index(RETURN)]
    if frame.address(max(problem.indices)) < frame.slots[RETURN].end:
        answers["slots-reached"] = [frame.holder(frame.address(index)) for index in problem.indices]
    if problem.moved:
        answers["moved-declaration"] = [rules(problem.rearranged, problem.array).first_index(RETURN)]
    if problem.store:
        answers["value-left"] = [frame.after(problem.store)]
    return answers


def facts(problem: Problem, words: Wording) -> Facts:
    frame = Frame(problem.variables, problem.array)
    return {"array": problem.array.name, "width": frame.width, "start": slot(FP, frame.start)}


def state(problem: Problem, words: Wording) -> Draft:
    text = "\n".join(["void f(void) {", *(f"  {each};" for each in problem.variables), "  ...", "}"])
    return Draft(
        [words.rule("small-types"), words.rule("locals"), words.paragraph("overrun.intro"), Listing(text, "c")]
    )


def probe(problem: Problem, **asked: Any) -> Probe:
    return Probe("overrun", {"declarations": list(map(str, problem.variables)), "array": problem.array.name, **asked})


def described(name: str, words: Wording) -> Text:
    return words(f"overrun.slot.{name}") if name in UNNAMED else code(name)


def reaching(frame: Frame, name: str, words: Wording) -> Text:
    address = frame.slots[name].address
    return words(
        "overrun.reaching",
        slot=described(name, words),
        at=slot(FP, address),
        distance=address - frame.start,
        index=frame.first_index(name),
    )


def ask_first(problem: Problem, words: Wording) -> Ask:
    frame, names = Frame(problem.variables, problem.array), [problem.victim, RETURN]
    return Ask(
        NUMBERS,
        [Blank(name, described(name, words)) for name in names],
        {"victim": problem.victim},
        [words.prose(*(reaching(frame, name, words) for name in names))],
        probe=probe(problem, first=names),
    )


def ask_slots(problem: Problem, words: Wording) -> Ask:
    frame = Frame(problem.variables, problem.array)
    names = (*(each.name for each in problem.variables), *UNNAMED)
    aliases = {spelling: name for name in UNNAMED for spelling in words.spellings(f".spellings.{name}")}
    form = Form("name", "sequence", names=names, aliases=aliases)
    elements = {index: code(f"{problem.array.name}[{index}]") for index in problem.indices}
    rows: list[list[Value]] = [[words(".element"), words("column.address"), words(".lies-in")]]
    for index, element in elements.items():
        address = frame.address(index)
        rows.append([element, code(slot(FP, address)), described(frame.holder(address), words)])
    return Ask(
        spelled_in(words, form, lambda name: words.plain(f".written.{name}") if name in UNNAMED else name),
        [Blank(index, element) for index, element in elements.items()],
        working=[table(*rows), areas_figure({words.plain(".frame"): _items(frame, words)}, words(".caption"))],
        probe=probe(problem, indices=list(problem.indices)),
    )


def _items(frame: Frame, words: Wording) -> list[Item]:
    items, top = [], frame.slots[RETURN].end
    for name, each in sorted(frame.slots.items(), key=lambda pair: -pair[1].address):
        if each.end < top:
            items.append(Item(words.plain("padding"), slot(FP, each.end)))
        holds = words.plain(f"overrun.slot.{name}") if name in UNNAMED else str(each.member)
        items.append(Item(holds, slot(FP, top := each.address)))
    return items


def ask_moved(problem: Problem, words: Wording) -> Ask:
    assert problem.moved
    frame = Frame(problem.rearranged, problem.array)
    places = [code(f"{name}: {slot(FP, each.address)}") for name, each in frame.slots.items() if each.address < 0]
    return Ask(
        NUMBER,
        facts={"moved": problem.moved.name, "places": words.commas(places)},
        working=[words.prose(reaching(frame, RETURN, words))],
        probe=probe(problem, last=problem.moved.name, first=[RETURN]),
    )


def ask_value(problem: Problem, words: Wording) -> Ask:
    assert problem.store
    store, frame = problem.store, Frame(problem.variables, problem.array)
    high, low = divmod(store.old, 256)
    said: dict[str, Value] = {
        "high": high,
        "low": low,
        "new": frame.after(store),
        "address": slot(FP, frame.address(store.at)),
    }
    return Ask(NUMBER, facts=store._asdict() | said, probe=probe(problem, store=store._asdict()))


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("first-indices", 4, ask_first, short=MEDIUM),
        Part("slots-reached", 4, ask_slots, short=MEDIUM),
        Part("moved-declaration", 2, ask_moved, full=MEDIUM + HARD),
        Part("value-left", 2, ask_value, full=HARD),
    ],
    mistakes=[
        Mistake("locals-ascend", partial(solve, rules=frames.Ascending), LEVELS, MEDIUM),
        Mistake("no-alignment", partial(solve, rules=Unpadded), MEDIUM + HARD, MEDIUM),
        Mistake("saved-fp-forgotten", partial(solve, rules=frames.NoSavedFp), LEVELS, MEDIUM),
        Mistake("index-in-bytes", partial(solve, rules=frames.IndexInBytes), EASY),
        Mistake("high-byte-first", partial(solve, rules=frames.BigEndian), HARD),
    ],
    facts=facts,
)
