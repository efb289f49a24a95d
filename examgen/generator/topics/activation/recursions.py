"""A run as its activation tree, and the routine and the parameter by which a question speaks of its calls."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.algorithms.cases import SELF_FEEDING
from examgen.generator.algorithms.splitting import coins, comparisons
from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs import building as b
from examgen.generator.programs.running import Run, linked_if_nested, observe
from examgen.generator.topics.frame_layout.programs import Plan, Report, branching, written
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.memory import Frame

MOST_CALLS = 30
"""In a teacher's program."""
CALLS, SHORT_CALLS = range(7, 12), range(7, 10)

Path = tuple[Called, ...]


class Activation(NamedTuple):
    call: Called
    children: list["Activation"]

    def paths(self, above: Path = ()) -> Iterator[Path]:
        """The stack just after each call, in the order in which they start."""
        yield (path := (*above, self.call))
        for child in self.children:
            yield from child.paths(path)

    def returns(self) -> Iterator[Called]:
        for child in self.children:
            yield from child.returns()
        yield self.call


def tree_of(calls: Sequence[Called]) -> Activation:
    made: dict[Frame, Activation] = {}
    for call in calls:
        made[call.frame] = Activation(call, [])
        if call.frame.caller:
            made[call.frame.caller].children.append(made[call.frame])
    return made[calls[0].frame]


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    tree: Activation
    routine: s.Routine
    parameter: int
    """The position of the one whose values stand for the routine's calls."""
    turn: int
    """The call of the routine, counted from 1, at whose start the stack is asked for."""

    def own(self, calls: Sequence[Called]) -> list[Called]:
        return [call for call in calls if call.frame.layout.routine is self.routine]

    def values(self, calls: Sequence[Called]) -> list[int]:
        return [call.arguments[self.parameter] for call in self.own(calls)]

    def stacks(self, tree: Activation) -> list[Path]:
        """The stack at the start of each call of the routine."""
        return [path for path in tree.paths() if path[-1].frame.layout.routine is self.routine]


def draw(random: Random, setting: Setting) -> Problem:
    if setting.difficulty == "hard":
        routine, arguments = random.choice(SELF_FEEDING)(random, setting.syntax)
        program = s.Routine("Main", (), (routine,), (b.writeln(b.call(routine.name, *arguments)),))
    else:
        recurrence = random.choice((branching, branching, comparisons, coins, coins))(random)
        report: Report = "print" if recurrence.is_procedure else "nothing"
        program = written(recurrence, Plan(report, "base", stepwise=random.random() < 0.5), random, setting).program
    problem = study(b.printed(program, setting.syntax, compact=setting.short), None, setting, random)
    if len(problem.stacks(problem.tree)) not in (SHORT_CALLS if setting.short else CALLS):
        raise Unfit("the tree is too small or too large")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    run = observe(source, linked_if_nested(setting.convention, source))
    calls = run.events(Called)
    if len(calls) - 1 > MOST_CALLS:
        cause = Message(
            "the run makes {count} calls, and a tree may have {most}", count=len(calls) - 1, most=MOST_CALLS
        )
        raise Unfit(cause)
    tree = tree_of(calls)
    paths = list(tree.paths())
    deepest = max(paths, key=len)
    routine = _recursive(deepest)
    if sum(each.name == routine.name for each in run.program.layouts) > 1:
        raise Unfit(Message("two routines have the same name"))
    stacks = [path for path in paths if path[-1].frame.layout.routine is routine]
    columns = enumerate(zip(*(path[-1].arguments for path in stacks), strict=True))
    variety = {at: len(set(values)) for at, values in columns if all(type(each) is int for each in values)}
    if max(variety.values(), default=0) < 2:
        raise Unfit(Message("no integer parameter tells the calls of {routine} apart", routine=routine.name))
    parameter = random.choice([at for at, count in variety.items() if count == max(variety.values())])
    return Problem(setting, run, tree, routine, parameter, _turn(stacks, deepest, random))


def _recursive(deepest: Path) -> s.Routine:
    """The routine with most frames in the deepest stack."""
    [(routine, frames)] = Counter(call.frame.layout.routine for call in deepest).most_common(1)
    if frames < 2:
        raise Unfit(Message("no routine has two frames on the stack when it is deepest"))
    return routine


def _turn(stacks: Sequence[Path], deepest: Path, random: Random) -> int:
    """If there is such a call, one that lies off the deepest path and well down the tree."""
    turns = range(2, len(stacks) + 1)
    aside = [turn for turn in turns if stacks[turn - 1][-1] not in deepest]
    return random.choice([turn for turn in aside if len(stacks[turn - 1]) > len(stacks[0]) + 1] or aside or turns)
