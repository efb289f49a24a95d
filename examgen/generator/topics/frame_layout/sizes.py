"""The sizes of frames in words: the rules that a question states, the sums, and what feedback names."""

from collections.abc import Iterator, Mapping, Sequence

from examgen.document import Rule, Table, Value, code, join, table
from examgen.generator.kind import NUMBERS, Ask, Blank, Earlier, Setting
from examgen.generator.programs.frame_probes import frame_probe
from examgen.generator.topics.frame_layout.frames import items
from examgen.model.stack.layout import Layout, Layouts
from examgen.model.stack.memory import extents
from examgen.views.convention import frame_rule, is_reference, memory_rules, size_rules
from examgen.wording import Wording


def stack_rules(layouts: Layouts, setting: Setting, words: Wording) -> list[Rule]:
    """The layout of the stack, and that of a frame."""
    memory = memory_rules(words, setting.given)
    return [*memory, frame_rule(layouts.convention, words), *item_rules(layouts, setting, words)]


def item_rules(layouts: Layouts, setting: Setting, words: Wording) -> Iterator[Rule]:
    """The room that this program's parameters, variables and results take."""
    yield from size_rules(layouts, words, setting.given)
    arrays = [slot for slot in items(layouts.values()) if slot.shape.rank]
    if setting.given and arrays:
        yield words.rule("arrays")
    if any(slot.shape.rank > 1 for slot in arrays):
        yield words.rule("by-rows")


def sizes_table(layouts: Layouts, shown: Sequence[Layout], words: Wording, below: bool) -> Table:
    """Each frame's size as a sum. `below` counts in the parameters that lie under the base."""
    rows: list[list[Value]] = [[words("stack.routine"), words("sum.cells"), words("sum.total")]]
    header = words.term("return-address") if len(layouts.header) == 1 else words("sum.header")
    for layout in shown:
        terms: list[tuple[int, Value]] = [(len(layouts.header), header)]
        terms += [(slot.size, code(slot.name)) for slot in items([layout]) if below or slot.offset >= 0]
        if layout.result and layout.result.offset >= len(layouts.header):
            terms.append((layout.result.size, words("memory.result")))
        if layouts.convention.temporaries:
            terms.append((layouts.convention.temporaries, words("memory.temporaries")))
        total = join(" + ", [words("sum.term", count=count, of=of) for count, of in terms])
        rows.append([layout.routine.name, total, layout.size + below * layout.below])
    return table(*rows)


def sizes_ask(layouts: Layouts, words: Wording, below: bool, follows: Mapping[Layout, Earlier]) -> Ask:
    """The part that asks for the size of every frame, with or without the parameters `below` the base."""
    blanks = [
        Blank(each, each.routine.name, size_facts(layouts, each), [follows[each]] if each in follows else ())
        for each in layouts.values()
    ]
    routines, table = (
        words.series(each.name for each in layouts),
        sizes_table(layouts, [*layouts.values()], words, below),
    )
    variant = "" if layouts.convention.parameters == "in-frame" else "with-parameters" if below else "from-base"
    names = [routine.name for routine in layouts]
    probe = frame_probe("frame-offsets", layouts.convention, reads="sizes", routines=names, below=below)
    return Ask(NUMBERS, blanks, {"routines": routines}, [table], variant=variant, probe=probe)


def size_facts(layouts: Layouts, *first: Layout) -> dict[str, Value]:
    """What the feedback on wrong sizes names. It prefers what is declared in the `first` frames."""
    facts: dict[str, Value] = {"header": len(layouts.header)}
    for layout in reversed([*first, *layouts.values()]):
        if layout.result:
            facts["function"] = layout.routine.name
        for slot in reversed(items([layout])):
            name, shape = code(slot.name), slot.shape
            if is_reference(slot):
                facts |= {"reference": name, "referred": shape.size} if shape.size > 1 else {}
                continue
            if shape.width > 1:
                facts["wide"] = name
            if shape.rank:
                lower, upper = shape.bounds[0]
                facts |= {"array": name, "lower": lower, "upper": upper, "extent": extents(shape.bounds)[0]}
            if shape.rank and slot in layout.parameters:
                facts |= {"copy": name, "copied": shape.size}
    return facts
