"""What a question on links or displays shows of a run: a whole program, or only a sketch of its nesting and calls."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from msgspec import Struct

from examgen.document import Block, Bullets, Value, arrows
from examgen.exam import Probe, Stop
from examgen.generator.algorithms.nested_evaluator import nested_evaluator
from examgen.generator.algorithms.nested_quicksort import nested_quicksort
from examgen.generator.algorithms.nested_search import nested_search
from examgen.generator.kind import NUMBERS, Ask, Blank, Draft, Needed, Setting, Unfit
from examgen.generator.programs import telling
from examgen.generator.programs.building import compacted, fitted
from examgen.generator.programs.frame_probes import run_probe
from examgen.generator.programs.running import BY_HAND, Run, observe, observe_compiled
from examgen.generator.programs.sketch import STEP, draw_sketch, sketch_listing
from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program
from examgen.model.language.resolver import Use
from examgen.model.language.source import Source
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.events import Called, Event, Reached
from examgen.model.stack.machine import Machine
from examgen.model.stack.memory import Frame
from examgen.model.stack.rules import USUAL, Rules
from examgen.wording import Wording

T = TypeVar("T")
ALGORITHMS = {"evaluator": nested_evaluator, "quicksort": nested_quicksort, "search": nested_search}
LAST_HIT = 4
"""A later stop would take too long to trace to."""


class Scene(Struct, frozen=True, dict=True):
    run: Run
    is_sketch: bool = False
    with_variables: bool = True
    """Whether a sketch shows what its routines declare."""
    algorithm: str = ""

    @property
    def frames(self) -> tuple[Frame, ...]:
        return self.run.state.frames

    @property
    def identity(self) -> str:
        return f"{self.listing()} {self.frames}" if self.is_sketch else self.run.identity

    @cached_property
    def uses(self) -> list[Use]:
        """Those of variables, in the order of the text."""
        uses = self.run.program.resolution.uses.values()
        return [use for use in uses if use.is_variable and self.shows(use.key)]

    def shows(self, variable: str) -> bool:
        return not (self.is_sketch and variable == STEP)

    def listing(self) -> list[Block]:
        return [sketch_listing(self.run.source, self.with_variables) if self.is_sketch else self.run.listing()]

    def program(self, words: Wording) -> list[Block]:
        """The listing, after a sentence on what it is if it needs one."""
        about = ("declarations" if self.with_variables else "nesting") if self.is_sketch else self.algorithm
        return [*([words.paragraph(f"scene.{about}")] if about else []), *self.listing()]

    def stack(self, words: Wording) -> list[Block]:
        if not self.is_sketch:
            return telling.moment(self.run, words)
        calls = arrows([frame.name for frame in self.frames])
        return [words.paragraph("scene.calls", calls=calls, last=len(self.frames) - 1)]

    def draft(self, statement: Sequence[Block | Needed], solution: Sequence[Block]) -> Draft:
        if self.is_sketch:
            return Draft(statement, solution)
        return Draft(statement, solution, self.run.source.text, self.run.stop, self.run.switches)

    def probe(self, reads: str, **details: Any) -> Probe:
        if self.is_sketch:
            return Probe("stack", {"reads": reads, "calls": [frame.name for frame in self.frames], **details})
        return run_probe("stack", self.run, reads=reads, **details)

    def pointer_to(self, use: Use) -> tuple[int | str, str]:
        """The use as a question points at it: by its line, or in a sketch by its routine, and by its name."""
        return use.user.name if self.is_sketch else self.run.source.line(use.node), use.node.name

    def call_facts(self, event: Called, words: Wording) -> dict[str, Value]:
        """A display has `copied` entries for the routines around the callee."""
        return self._placed("call", telling.call_facts(self.run, event) | {"copied": event.frame.layout.depth}, words)

    def ask_of_each(self, calls: Sequence[Called], reads: str, words: Wording) -> Ask:
        """The part that asks for one number about each of some calls in progress."""
        facts = [self.call_facts(event, words) for event in calls]
        return Ask(
            NUMBERS,
            [Blank(label=words(".label", **each), facts=each) for each in facts],
            {"calls": words.series([each["call"] for each in facts])},
            [Bullets(tuple([words(".step", **each) for each in facts]))],
            probe=self.probe(reads, frames=[event.frame.number for event in calls]),
        )

    def use_facts(self, use: Use, words: Wording) -> dict[str, Value]:
        return self._placed("use", telling.use_facts(self.run, use), words)

    def _placed(self, what: str, facts: dict[str, Value], words: Wording) -> dict[str, Value]:
        """With a phrase that points at it: by its line, or in a sketch by its routine."""
        return facts | {what: words(f"scene.{what}.{'sketch' if self.is_sketch else 'program'}", **facts)}

    def pick_calls(
        self, calls: Iterable[Called], count: int, answer: Callable[[Called], Hashable], random: Random
    ) -> list[Called]:
        """Calls that name their routines, with as many different answers as can be."""
        direct = {
            (each.frame.caller.layout, each.frame.layout): each
            for each in calls
            if each.frame.caller and each.hops is not None
        }
        return varied(list(direct.values()), answer, random)[:count]


def varied(items: Sequence[T], answer: Callable[[T], Hashable], random: Random) -> list[T]:
    """The items in a random order that begins with one for each answer, so that a rare answer is asked as often."""
    shuffled = random.sample(items, len(items))
    unlike = list({answer(item): index for index, item in enumerate(shuffled)}.values())
    random.shuffle(unlike)
    return [shuffled[index] for index in dict.fromkeys([*unlike, *range(len(items))])]


def sketched(
    random: Random, setting: Setting, frames: int, depth: int, with_variables: bool = True, rules: Rules = USUAL
) -> Scene:
    source, stop = draw_sketch(random, frames, depth, setting.syntax)
    return Scene(observe(source, setting.convention.linked(), stop, rules), True, with_variables)


def draw_algorithm(random: Random, setting: Setting, reference: bool, forks: bool = False) -> tuple[str, Source]:
    """If its nesting `forks`, two routines lie side by side. Otherwise the links may do no more than the calls do."""
    name = random.choice(list(ALGORITHMS))
    program = ALGORITHMS[name](random, reference)
    if forks and not _has_siblings(program):
        raise Unfit("each routine lies inside the one before it")
    return name, fitted(compacted(print_program(program, setting.syntax)))


def _has_siblings(routine: s.Routine) -> bool:
    return len(routine.routines) > 1 or any(map(_has_siblings, routine.routines))


def stopped_algorithm(
    random: Random, setting: Setting, fits: Callable[[Frame, list[Use]], bool], rules: Rules = USUAL, forks: bool = True
) -> Scene:
    """A real algorithm, stopped at an assignment whose frame and uses of variables fit."""
    convention, trace = setting.convention.linked(), list[Event]()
    name, source = draw_algorithm(random, setting, reference=False, forks=forks)
    program = compile_program(source, convention, rules)
    Machine(program, trace.append, BY_HAND).run()
    uses, hits, stops = defaultdict[int, list[Use]](list), Counter[int](), list[tuple[Stop, Frame]]()
    for node, use in program.resolution.uses.items():
        uses[source.line(node)].append(use)
    for event in trace:
        if type(event) is Reached and type(event.statement) is s.Assign:
            hits[line := source.line(event.statement)] += 1
            if hits[line] <= LAST_HIT and fits(event.frame, uses[line]):
                stops.append((Stop(line, hits[line]), event.frame))
    if not stops:
        raise Unfit("the program has no stop worth asking about")
    stop, _ = varied(stops, lambda each: (each[1].number, each[1].name), random)[0]
    return Scene(observe_compiled(program, stop), algorithm=name)


def has_older_twin(frame: Frame) -> bool:
    """Whether a routine that encloses the frame's has an older frame than the one in its static chain."""
    below, caller = list[Frame](), frame.caller
    while caller:
        below, caller = [*below, caller], caller.caller
    return any(old.layout is outer.layout and old.number < outer.number for outer in frame.chain()[1:] for old in below)
