"""What the kinds say alike: the course's convention, and the working for a stack."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from textwrap import dedent

from examgen.document import Listing, Rule, Table, Text, Value, code, join, table
from examgen.generator.kind import Needed, Setting
from examgen.generator.programs.running import Run
from examgen.generator.topics.dynamic_array.placement import Placed, Stack, Stored
from examgen.model.language import syntax as s
from examgen.model.language.source import Notation
from examgen.model.stack.memory import extents
from examgen.views.convention import frame_rule, memory_rules, size_rules
from examgen.views.values import declared
from examgen.wording import Wording


def language(run: Run, words: Wording) -> Rule:
    return words.rule("bounds", words(f"rules.bounds.{run.source.notation}"))


def rules(run: Run, setting: Setting, words: Wording, addresses: Sequence[str]) -> list[Rule | Needed]:
    """All that a size depends on, and all that an address does, for the parts that ask for `addresses`."""
    layouts = run.program.layouts
    shapes = [slot.shape for slot in layouts.slots.values()]
    stack = [*memory_rules(words, setting.given), frame_rule(run.convention, words)]
    stated: list[Rule | Needed] = [*[Needed(rule, addresses) for rule in stack], *size_rules(layouts, words)]
    if any(shape.is_semi_dynamic for shape in shapes):
        fields = words.series([words(f"rules.field.{field}") for field in run.convention.descriptor])
        stated.append(words.rule("arrays", language(run, words).text, words("rules.arrays", fields=fields)))
    if any(shape.bounds and not shape.is_semi_dynamic for shape in shapes):
        stated.append(Needed(words.rule("fixed-arrays"), addresses))
    return stated


def opening(run: Run, routine: s.Routine, array: Stored) -> Listing:
    """The routine's text, as far as the declaration of the array."""
    lines = run.source.lines[run.source.line(routine) - 1 : run.source.line(array.slot.declaration)]
    return Listing(dedent("\n".join(lines)) + "\n  ...", run.source.notation)


def shapes(arrays: Iterable[Stored], notation: Notation, words: Wording) -> Text:
    """Each array with its bounds and its extents."""
    return words.series([words("shape", array=with_bounds(each, notation), extents=product(each)) for each in arrays])


def with_bounds(array: Stored, notation: Notation) -> Text:
    return code(declared(array.slot.name, array.shape.bounds, notation))


def product(array: Stored) -> str:
    return " × ".join(map(str, extents(array.shape.bounds)))


def size_sum(array: Stored) -> str:
    """How the array's size is worked out."""
    factors = product(array) + (f" × {array.shape.width}" if array.shape.width > 1 else "")
    return f"{factors} = {array.shape.size}" if "×" in factors else factors


def fixed_part_table(run: Run, placed: Placed, words: Wording) -> Table:
    """What lies in the fixed part: the header, each descriptor, and each run of other variables."""
    layout, temporaries = placed.frame.layout, run.convention.temporaries
    items: list[tuple[Value, int, int]] = [(words("fixed.header"), 0, len(run.convention.header))]
    slots = [slot for slot in (*layout.slots, layout.result) if slot and slot.offset >= len(run.convention.header)]
    for described, group in groupby(slots, lambda slot: slot.name if slot.shape.is_semi_dynamic else ""):
        together = list(group)
        names = words.commas([code(slot.name) for slot in together])
        item = words("fixed.descriptor", array=names) if described else names
        items.append((item, together[0].offset, sum([slot.size for slot in together])))
    if temporaries:
        items.append((words("memory.temporaries"), layout.size - temporaries, temporaries))
    return table([words(f"fixed.{column}") for column in ("item", "at", "cells")], *items)


def growth_table(stack: Stack, notation: Notation, words: Wording) -> Table:
    """Each thing that is put on the stack, with its address and the value of `free` after it."""
    rows: list[list[Value]] = [[words(f"growth.{column}") for column in ("owner", "item", "at", "cells", "free")]]
    for each in stack:
        owner, below = join(" ", (each.frame.number, each.frame.name)), each.frame.layout.below
        if below:
            rows.append([owner, words("growth.parameters"), each.base - below, below, each.base])
        rows.append([owner, words("growth.fixed"), each.base, each.fixed, each.base + each.fixed])
        rows += [
            [owner, with_bounds(array, notation), array.address, size_sum(array), array.end] for array in each.arrays
        ]
    return table(*rows)
