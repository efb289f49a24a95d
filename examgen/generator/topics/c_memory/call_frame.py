"""The problem that `frame` poses, on a drawn function or a teacher's, and its picture."""

import re
from functools import cached_property
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import Figure
from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.c_programs import fitting
from examgen.generator.programs.own_c import own_file
from examgen.generator.topics.c_memory.addresses import reject_unplaced
from examgen.generator.topics.c_memory.functions import function_with_blocks
from examgen.model.language.packing import Placed
from examgen.model.language.source import Source
from examgen.model.language.syntax import Routine, Variable
from examgen.model.language.types import Array
from examgen.model.native.c_file import CFile, Local
from examgen.model.native.c_memory import WORD, Memory
from examgen.model.stack.execute import marked_stop
from examgen.views.areas import Item, areas_figure, placed_items
from examgen.wording import Wording


class Problem(Struct, frozen=True, dict=True):
    file: CFile
    function: Routine
    top: int
    """The first address above the frame."""
    asks_element: bool = False
    saved: int | None = None
    """How many registers the function saves beside `fp`. None for a teacher's, whose frame holds only variables."""
    sighting: tuple[Variable, int] | None = None
    """A local, and its address in another call."""
    asks_links: bool = False

    @cached_property
    def locals(self) -> list[Variable]:
        return [each for each in self.file.locals[self.function] if not each.static]

    @cached_property
    def frame(self) -> dict[Local, Placed]:
        return Memory(self.file).frame(self.function, self.top, self.saved)

    @property
    def fp(self) -> int:
        return self.top - WORD * (len(self.function.parameters) + 2)

    @cached_property
    def array(self) -> tuple[Variable, Array] | None:
        """The array whose last element is asked for."""
        for each in self.locals if self.asks_element else ():
            type_ = self.file.member(each).type
            if isinstance(type_, Array) and [other.name for other in self.locals].count(each.name) == 1:
                return each, type_
        return None


def draw(random: Random, setting: Setting) -> Problem:
    function = function_with_blocks(random, setting.difficulty)
    posed = _posed(fitting(function, compact=setting.short), function, setting, random)
    problem = replace(
        posed, saved=random.randrange(4), asks_links=not setting.parts or "link-addresses" in setting.parts
    )
    seen = random.choice(problem.locals)
    return replace(problem, sighting=(seen, problem.frame[seen].address - WORD * random.randint(20, 30)))


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Asks about the function that holds the stop, or else the only one beside `main`."""
    file, stop = own_file(source), stop or marked_stop(source)
    functions = [each for each in file.functions.values() if each.name != "main"] or list(file.functions.values())
    if not stop and len(functions) != 1:
        raise Unfit(Message("it needs a stop, in the function whose frame is to be asked about"))
    function = file.function_at(stop.line) if stop else functions[0]
    if not function:
        raise Unfit(Message("the stop is outside every function"))
    if function.name == "main" and not re.search(r"\bmain\s*\(\s*(void\s*)?\)", file.code):
        raise Unfit(Message("the parameters of main are not read. Write main(void)"))
    reject_unplaced(file, function)
    problem = _posed(file, function, setting, random)
    if not problem.locals:
        raise Unfit(Message("{function} has no local variable in its frame", function=function.name))
    if late := next(filter(file.is_sized_at_run_time, problem.locals), None):
        raise Unfit(Message("the size of {name} is known only at run time. Give it a constant bound", name=late.name))
    return problem


def _posed(file: CFile, function: Routine, setting: Setting, random: Random) -> Problem:
    return Problem(file, function, 0x70000000 + 8 * random.randrange(16, 512), setting.difficulty == "hard")


def figure(problem: Problem, words: Wording) -> Figure:
    placed, count = list(problem.frame.values()), len(problem.function.parameters)
    items = placed_items(placed, words, problem.top)
    if problem.saved is not None:
        held = ["return", "fp", *["register"] * problem.saved]
        size, slot = words.plain("bytes", n=WORD), problem.fp + WORD
        pushed = [Item(words.plain(f"frame.holds.{each}"), size, slot - WORD * at) for at, each in enumerate(held)]
        items = [*items[:count], *pushed, *placed_items(placed[count:], words, pushed[-1].address)]
    return areas_figure({words.plain("frame.title"): items}, words("caption"))
