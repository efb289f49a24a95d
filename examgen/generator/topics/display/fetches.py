"""The fetches of variables that `display:cost` asks about, and the reads that each takes."""

from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from examgen.errors import Message
from examgen.generator.kind import Unfit
from examgen.generator.programs.scene import Scene, varied
from examgen.model.language.resolver import Use
from examgen.model.language.syntax import For, Routine
from examgen.model.stack.events import Read
from examgen.views.convention import is_reference

FETCHES = 4


class Fetch(NamedTuple):
    """A place in the text where a variable's value is needed."""

    use: Use
    times: int
    by_reference: bool = False


class Prices(NamedTuple):
    """The reads that each step takes, beyond one for each link that is followed. A mistake changes one of them."""

    variable: int = 1
    reference: int = 1
    local_entry: int = 0
    restoring: int = 1
    links_short: int = 0
    repeats: bool = True


TRUE = Prices()


def fetch_reads(fetch: Fetch, scheme: str, prices: Prices = TRUE) -> int:
    hops = fetch.use.hops
    to_frame = hops if scheme == "chain" else 1 if hops else prices.local_entry
    return to_frame + fetch.by_reference * prices.reference + prices.variable


def run_fetches(scene: Scene) -> list[Fetch]:
    """The fetches of simple variables that the run makes, each the only one of its name on its line.

    The head of a `for` loop is left out, since Pascal fetches its bound once and C on every turn.
    """
    run, line = scene.run, scene.run.source.line
    times = Counter(event.node for event in run.trace if type(event) is Read and isinstance(event.value, int))
    loops = {number for number, statement in run.source.statements.items() if type(statement) is For}
    read = [use for use in scene.uses if use.node in times and line(use.node) not in loops]
    on_line = Counter((line(use.node), use.declaration) for use in read)
    return [
        Fetch(use, times[use.node], mode == "reference")
        for use in read
        if (mode := getattr(use.declaration, "mode", None)) in (None, "value", "reference")
        and on_line[line(use.node), use.declaration] == 1
    ]


def stated_fetches(scene: Scene, random: Random) -> list[Fetch]:
    """Those of a sketch's most deeply nested routine. The question says how often each is made."""
    user = max(scene.frames, key=lambda frame: frame.layout.depth).layout.routine
    return [Fetch(use, random.randint(2, 9)) for use in scene.uses if use.user is user]


def pick_fetches(fetches: list[Fetch], random: Random) -> list[Fetch]:
    """As unlike one another as can be, with a local variable and a reference if there are any."""
    if not any(fetch.use.hops for fetch in fetches):
        raise Unfit(Message("the program reads no simple non-local variable"))
    unlike = varied(fetches, lambda fetch: (fetch.use.hops, fetch.by_reference), random)
    references = [fetch for fetch in unlike if fetch.by_reference]
    own = [fetch for fetch in unlike if not fetch.use.hops]
    chosen = list(dict.fromkeys([*references[:1], *own[:1], *unlike]))[:FETCHES]
    return random.sample(chosen, len(chosen))


class Reach(NamedTuple):
    """A simple variable that a routine can name, and the way to it."""

    name: str
    owner: Routine
    hops: int
    by_reference: bool

    def reads(self, prices: Prices = TRUE) -> int:
        """By the static chain."""
        return self.hops + self.by_reference * prices.reference + prices.variable


class Clue(NamedTuple):
    """A routine fetches some variable, and that takes so many reads."""

    routine: Routine
    reads: int


def within_reach(scene: Scene, routine: Routine) -> list[Reach]:
    """An array is not one, but hides a simple variable of its name like any other declaration."""
    run, nearest = scene.run, dict[str, Reach | None]()
    for hops, owner in enumerate(run.program.resolution.ancestors(routine)):
        for slot in run.program.layouts[owner].slots:
            is_simple = scene.shows(slot.name) and not slot.shape.is_compound
            nearest.setdefault(slot.name, Reach(slot.name, owner, hops, is_reference(slot)) if is_simple else None)
    return list(filter(None, nearest.values()))


def pick_clue(scene: Scene, fetches: list[Fetch], random: Random) -> Clue:
    """One that fits a non-local variable, and none of the fetches that are asked about."""
    asked = {Clue(fetch.use.user, fetch_reads(fetch, "chain")) for fetch in fetches}
    fitting = defaultdict[Clue, list[str]](list)
    for routine in scene.run.program.layouts:
        for reach in within_reach(scene, routine):
            if reach.reads() > 2 and (clue := Clue(routine, reach.reads())) not in asked:
                fitting[clue].append(reach.name)
    if not fitting:
        raise Unfit("no other variable is far enough out")
    return varied(list(fitting), lambda clue: tuple(fitting[clue]), random)[0]
