"""The problem that `data` poses, and its picture."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from examgen.document import Figure
from examgen.model.native.c_file import CFile
from examgen.model.native.c_literals import Literals
from examgen.model.native.c_memory import Memory
from examgen.model.native.c_storage import Target, Thing, name_of
from examgen.views.areas import Item, areas_figure, placed_items
from examgen.wording import Wording


class Problem(Struct, frozen=True, dict=True):
    file: CFile
    code: int
    """Where the area starts, as for the next two."""
    pool: int
    data: int
    sizes: Mapping[str, int]
    """Of the functions, in the order in which they are asked about, which need not be that of their addresses."""
    has_sections: bool = False
    """Whether the literals follow the code, and `.bss` follows `.data`. A teacher's program has three plain areas."""

    @cached_property
    def literals(self) -> Literals:
        return Literals(self.file)

    @cached_property
    def things(self) -> list[Thing]:
        """Those whose sections are asked for. Each pointer among them points at a literal."""
        statics = Memory(self.file).in_data()
        things: list[Thing] = [*statics, *map(Target, filter(self.file.is_pointer, statics))]
        things.append(next(iter(self.file.functions.values())))
        return sorted(things, key=lambda each: name_of(each).lstrip("*"))


def figure(problem: Problem, words: Wording) -> Figure:
    memory = Memory(problem.file)
    data = memory.data(problem.data, problem.has_sections)
    areas: dict[str, list[Item]] = {}
    for section in ("bss", "data"):
        own = [
            placed
            for each, placed in data.items()
            if section == (memory.section(each) if problem.has_sections else "data")
        ]
        areas[section] = placed_items(own, words)
    strings = {each.address: (each.literal, each.size) for each in memory.pool(problem.pool, problem.literals)}
    functions = {
        address: (name, problem.sizes[name]) for name, address in memory.code(problem.code, problem.sizes).items()
    }
    for section, held in (("rodata", strings), ("text", functions)):
        areas[section] = [
            Item(holds, words.plain("bytes", n=size), address) for address, (holds, size) in reversed(held.items())
        ]
    titled = {
        f".{each}" if problem.has_sections else words.plain(f"area.{each}"): items
        for each, items in areas.items()
        if items
    }
    return areas_figure(titled, words("caption"))
