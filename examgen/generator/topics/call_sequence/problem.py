"""One call of a real run, with addresses for the program's code."""

from random import Random

from msgspec import Struct

from examgen.exam import Stop
from examgen.generator.building import printed_with_stop
from examgen.generator.kind import Setting, Unfit
from examgen.generator.running import Run, is_nested, needed, observe
from examgen.generator.topics.call_sequence.forms import form_for
from examgen.generator.topics.call_sequence.programs import Relay, nested_chain, unnested_chain
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.memory import Frame
from examgen.model.stack.sequences import Callee, Step, Store, call_roles, call_sequence

MAX_FRAMES = 8


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    entry: Called
    """The call that is traced. It made the top frame at the run's stop."""
    hops: int
    starts: dict[s.Routine, int]
    """The address of each routine's code."""
    before: Store
    """The registers and the older frames' headers, as the call sequence is about to begin."""

    @property
    def frames(self) -> tuple[Frame, ...]:
        return self.run.state.frames

    @property
    def returns_twice(self) -> bool:
        return self.setting.difficulty == "hard"

    @property
    def call(self) -> list[Step]:
        layout = self.entry.frame.layout
        callee = Callee(layout.size, self.starts[layout.routine], self.hops, len(layout.parameters))
        return call_sequence(self.run.convention, callee)

    @property
    def shows_size(self) -> bool:
        """Whether L is given, because the callee has more than one-cell parameters and variables."""
        layout = self.entry.frame.layout
        return bool(layout.result) or not layout.has_one_cell_each


def draw(random: Random, setting: Setting) -> Problem:
    shape = nested_chain if form_for(setting).has_static_link else unnested_chain
    relay = Relay(random, shape(random, setting.difficulty))
    return study(*printed_with_stop(relay.program, relay.stop, setting.syntax), setting, random)


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    """Runs any program, and takes the call that made the top frame at the stop."""
    run = observe(source, setting.convention.linked() if is_nested(source) else form_for(setting), needed(stop))
    frames, least = run.state.frames, 4 if setting.difficulty == "hard" else 3
    if not least <= len(frames) <= MAX_FRAMES:
        raise Unfit(f"the stack must hold {least} to {MAX_FRAMES} frames at the stop")
    *earlier, entry = run.entries
    if entry.hops is None or not isinstance(entry.call, s.Call | s.Name):
        raise Unfit("the last call before the stop does not name its routine")

    convention = run.convention
    starts, sites = _place_code(run, {each.call for each in (*earlier, entry)}, random)
    before: Store = {"current": frames[-2].base, "free": frames[-1].base, "ip": sites[entry.call]}
    for each in earlier:
        for address, cell in enumerate(convention.header, each.frame.base):
            if cell == "return-address":
                before[address] = sites[each.call] + len(call_roles(convention))
            elif cell in call_roles(convention):
                before[address] = run.state.D[address]
    return Problem(setting, run, entry, entry.hops, starts, before)


def _place_code(run: Run, calls: set[s.Node], random: Random) -> tuple[dict[s.Routine, int], dict[s.Node, int]]:
    """An address for each routine, and for the call sequence of each of the calls."""
    starts, sites = {}, {}
    address = random.randrange(100, 500, 10)
    for routine in run.program.layouts:
        starts[routine] = address
        for statement in routine.body:
            address += random.randint(3, 7)
            for node in filter(calls.__contains__, s.walk(statement)):
                sites[node] = address
                address += len(call_roles(run.convention)) + random.randint(4, 7)
        address += 20 - address % 10
    return starts, sites
