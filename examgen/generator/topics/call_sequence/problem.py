"""One call of a real run, with addresses for the program's code."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from msgspec import Struct

from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.algorithms.gcd import gcd
from examgen.generator.algorithms.power import power
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs.building import printed
from examgen.generator.programs.running import Run, is_nested, needed, observe
from examgen.generator.topics.call_sequence.beliefs import Belief, unchanged
from examgen.generator.topics.call_sequence.rules import form_for
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.memory import Frame
from examgen.model.stack.sequences import (
    Callee,
    Instruction,
    Store,
    call_roles,
    call_sequence,
    execute,
    return_sequence,
)

FRAMES = {"easy": (4, 5), "medium": (4, 5), "hard": (5, 6)}
"""How many a drawn call may leave on the stack."""
MAX_FRAMES = 8
MEDIUM_LINES = 39
"""The midterm has no room for a longer program."""


class Problem(Struct, frozen=True, dict=True):
    setting: Setting
    run: Run
    entry: Called
    """The call that is traced."""
    hops: int
    frames: Sequence[Frame]
    """The stack just after it."""
    starts: dict[s.Routine, int]
    """The address of each routine's code."""
    before: Store
    """The registers and the older frames' headers, as the call sequence is about to begin."""

    @cached_property
    def call(self) -> list[Instruction]:
        layout = self.entry.frame.layout
        callee = Callee(layout.size, self.starts[layout.routine], self.hops, len(layout.parameters))
        return call_sequence(self.run.convention, callee)

    @cached_property
    def stores(self) -> dict[str, Store]:
        """The machine at each moment that is asked about."""
        return self.stores_if(unchanged, unchanged)

    def stores_if(self, call: Belief, return_: Belief) -> dict[str, Store]:
        convention = self.run.convention
        back = return_(return_sequence(convention), convention)
        moments = {"after-call": execute(call(self.call, convention), self.before, convention)}
        moments["after-return"] = execute(back, moments["after-call"], convention)
        if self.setting.difficulty == "hard":
            moments["after-second-return"] = execute(back, moments["after-return"], convention)
        return moments

    @property
    def shows_size(self) -> bool:
        """Whether L is given, because the callee has more than one-cell parameters and variables."""
        layout = self.entry.frame.layout
        return bool(layout.result) or not layout.has_one_cell_each

    @property
    def is_sketch(self) -> bool:
        """Whether only the nesting is shown. A teacher's program, which alone has a stop, is shown whole."""
        return self.setting.short and not self.run.stop


def draw(random: Random, setting: Setting) -> Problem:
    convention = form_for(setting)
    program = random.choice((gcd, power))(random, setting.syntax, convention.has_static_link)
    source = printed(program, setting.syntax)
    if len(source.lines) > MEDIUM_LINES and setting.difficulty == "medium" and not setting.short:
        raise Unfit("the program is too long")
    run = observe(source, convention)
    made = {entry.frame: entry for entry in run.events(Called)}
    stacks: dict[Frame | None, list[Called]] = {}
    for frame, entry in made.items():
        stacks[frame] = [*stacks.get(frame.caller, ()), entry] if frame.caller else []
    fit = [each for each in stacks.values() if len(each) + 1 in FRAMES[setting.difficulty] and is_telling(each, run)]
    if not fit:
        raise Unfit("no call is worth tracing")
    return traced(run, random.choice(fit), setting, random)


def is_telling(entries: Sequence[Called], run: Run) -> bool:
    """Whether the last call's header differs from its caller's in the return address, and has two unlike links."""
    *_, previous, last = entries
    return last.call is not previous.call and not (run.convention.has_static_link and last.hops == 0)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Runs any program, and takes the call that made the top frame at the stop."""
    run = observe(source, setting.convention.linked() if is_nested(source) else form_for(setting), needed(stop))
    least = 4 if setting.difficulty == "hard" else 3
    if not least <= len(run.state.frames) <= MAX_FRAMES:
        raise Unfit(Message("the stack must hold {least} to {most} frames at the stop", least=least, most=MAX_FRAMES))
    return traced(run, run.entries, setting, random)


def traced(run: Run, entries: Sequence[Called], setting: Setting, random: Random) -> Problem:
    """The last of the calls that made the frames of one stack."""
    *earlier, entry = entries
    if entry.hops is None or not isinstance(entry.call, s.Call | s.Name):
        raise Unfit(Message("the last call before the stop does not name its routine"))
    convention, roles = run.convention, call_roles(run.convention)
    frames = [entry.frame.chain()[-1], *(each.frame for each in entries)]
    starts, sites = _place_code(run, {each.call for each in entries}, random)
    before: Store = {"current": frames[-2].base, "free": frames[-1].base, "ip": sites[entry.call]}
    for each in earlier:
        frame = each.frame
        assert frame.caller and frame.parent
        header = {
            "return-address": sites[each.call] + len(roles),
            "dynamic-link": frame.caller.base,
            "static-link": frame.parent.base,
            "parameter-count": len(frame.layout.parameters),
        }
        before.update((at, header[cell]) for at, cell in enumerate(convention.header, frame.base) if cell in roles)
    return Problem(setting, run, entry, entry.hops, frames, starts, before)


def _place_code(run: Run, calls: set[s.Node], random: Random) -> tuple[dict[s.Routine, int], dict[s.Node, int]]:
    """An address for each routine, and for the call sequence of each of the calls."""
    starts, sites = {}, {}
    address = random.randrange(100, 600, 10)
    for routine in run.program.layouts:
        starts[routine] = address
        for statement in routine.body:
            address += random.randint(3, 7)
            for node in filter(calls.__contains__, s.walk(statement)):
                sites[node] = address
                address += len(call_roles(run.convention)) + random.randint(4, 7)
        address += 20 - address % 10
    return starts, sites
