"""What the kinds share: running a program with frames of fixed size, and putting those sizes into words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from examgen.document import Paragraph, Table, Text, Value, code, join, table
from examgen.exam import Stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.reruns import linked_if_nested
from examgen.generator.running import Run, observe
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Assigned, Reached, Wrote
from examgen.model.stack.layout import Layout, Layouts, Slot
from examgen.model.stack.memory import Frame, Place, extents
from examgen.model.stack.passing import LOCAL, ByReference
from examgen.views.convention import frame_rule
from examgen.wording import Wording


def run_semi_static(source: Source, setting: Setting, stop: Stop | None = None) -> Run:
    """The run. Raises `Unfit` unless the size of each frame follows from the rules that a question states."""
    run = observe(source, linked_if_nested(setting.convention, source), stop)
    if len(run.program.layouts) < 2:
        raise Unfit("the program has no routine")
    for slot in items(run.program.layouts.values()):
        if slot.shape.is_semi_dynamic:
            raise Unfit(f"the size of {slot.name} is not known before the run")
        is_routine = isinstance(getattr(slot.declaration, "type", None), s.Signature)
        if is_routine or not (slot.passing is LOCAL or is_reference(slot)):
            raise Unfit(f"{slot.name} is not a variable that is passed by value or by reference")
    return run


def run_to_stop(source: Source, setting: Setting, stop: Stop | None) -> Run:
    """The run, stopped as asked or else at the last statement of the first call that makes the stack deepest."""
    if not stop:
        reached = run_semi_static(source, setting).events(Reached)
        if not reached:
            raise Unfit("the program has no statement")
        top = max(reached, key=lambda event: event.frame.number).frame
        last = max(index for index, event in enumerate(reached) if event.frame is top)
        line = source.line(reached[last].statement)
        stop = Stop(line, sum(event.statement is source.statement_on(line) for event in reached[: last + 1]))
    run = run_semi_static(source, setting, stop)
    if len(run.state.frames) < 2:
        raise Unfit("no routine is running at the stop")
    return run


def keep_small(run: Run, limit: int = 1000) -> None:
    """Raises `Unfit` if the program computes with numbers that are too large for mental arithmetic."""
    if any(abs(event.value) >= limit for event in run.trace if isinstance(event, Assigned | Wrote)):
        raise Unfit(f"a value reaches {limit}")


def items(layouts: Iterable[Layout]) -> list[Slot]:
    """The parameters and variables."""
    return [slot for layout in layouts for slot in layout.parameters + layout.variables]


def is_reference(slot: Slot) -> bool:
    return type(slot.passing) is ByReference


def spelled(place: Place, run: Run) -> Text:
    """A variable or an element, as the program's notation writes it."""
    return code(str(place).replace(", ", "][") if run.source.notation == "c" else str(place))


def whose(frame: Frame, stack: Sequence[Frame], words: Wording) -> Text:
    """The frame by its routine, and by its turn if the routine has several."""
    alike = [each for each in stack if each.name == frame.name]
    return words("whose.nth" if len(alike) > 1 else "whose.only", routine=frame.name, turn=alike.index(frame) + 1)


def stack_rules(run: Run, setting: Setting, words: Wording, *terms: str) -> list[Paragraph]:
    """The layout of a frame, and that of the stack. `terms` are the keys of the definitions that the parts need."""
    layout = frame_rule(run.convention, words, "sizes.integer") if setting.given else ()
    sizes = words.prose(layout, *size_rules(run.program.layouts, setting, words))
    stack = words.prose(words("origin"), *(words(f"machine.{term}") for term in terms if setting.given))
    return [each for each in (sizes, stack) if each.text]


def size_rules(layouts: Layouts, setting: Setting, words: Wording) -> Iterator[Text]:
    """The sentences on sizes that this program needs."""
    notation, slots = layouts.resolution.source.notation, items(layouts.values())
    results = [layout.result for layout in layouts.values() if layout.result]
    if setting.given and "bool" in layouts.resolution.source.text.lower():
        yield words("sizes.boolean")
    if any(slot.shape.width > 1 for slot in slots + results):
        yield words(f"sizes.wide.{notation}")
    if any(slot.shape.rank > 1 for slot in slots):
        yield words("sizes.by-rows")
    if any(map(is_reference, slots)):
        yield words(f"sizes.marked.{notation}")
    if not setting.given:
        return
    if any(map(is_reference, slots)):
        yield words("sizes.reference")
    if any(slot.shape.rank and not is_reference(slot) for slot in slots):
        yield words("sizes.array")
    for in_header in sorted({result.offset < len(layouts.header) for result in results}):
        yield words("sizes.result-in-header" if in_header else "sizes.result")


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


def recursion_facts(stack: Sequence[Frame]) -> dict[str, Value]:
    """The routine that has most frames on the stack, and how many it has."""
    [(layout, count)] = Counter(frame.layout for frame in stack).most_common(1)
    return {"recursive": layout.routine.name, "times": count}
