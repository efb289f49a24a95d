"""Two frames of one routine with semi-dynamic arrays, and what is true or is believed of them."""

from random import Random

from msgspec import Struct

from examgen.errors import Message
from examgen.exam import Stop
from examgen.generator.kind import Answers, Setting, Unfit
from examgen.generator.programs.running import Run
from examgen.generator.topics.dynamic_array import placement
from examgen.generator.topics.dynamic_array.placement import Placed, Reshape, Stack
from examgen.generator.topics.dynamic_array.programs import allocating_program
from examgen.model.language.source import Source

MOST_ARRAYS = 4


class Problem(Struct, frozen=True):
    setting: Setting
    run: Run
    stack: Stack
    older: Placed
    newer: Placed
    """The two frames that are asked about."""

    @property
    def described(self) -> int:
        """The position of the array whose descriptor is asked for: the last of those with the most dimensions."""
        return max((array.shape.rank, position) for position, array in enumerate(self.newer.arrays))[1]

    @property
    def names(self) -> list[str]:
        return [array.slot.name for array in self.newer.arrays]


def draw(random: Random, setting: Setting) -> Problem:
    problem = _posed(placement.run_untraced(*allocating_program(random, setting), setting), setting)
    pairs = zip(problem.older.arrays, problem.newer.arrays, strict=True)
    if any(one.shape.size == other.shape.size for one, other in pairs):
        raise Unfit("an array has the same size in both frames")
    return problem


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    return _posed(placement.run_to(source, stop, setting), setting)


def _posed(run: Run, setting: Setting) -> Problem:
    """Picks the two newest frames of the topmost routine that has arrays in two frames."""
    stack = placement.placed(run.state)
    for newer in reversed(stack):
        twins = [each for each in stack[: newer.frame.number] if each.frame.layout is newer.frame.layout]
        if twins and 0 < len(newer.arrays) == len(twins[-1].arrays) <= MOST_ARRAYS:
            return Problem(setting, run, stack, twins[-1], newer)
    raise Unfit(
        Message(
            "no routine with 1 to {most} semi-dynamic arrays has two frames on the stack at the stop", most=MOST_ARRAYS
        )
    )


def solve(problem: Problem) -> Answers:
    array = problem.newer.arrays[problem.described]
    start = problem.newer.base + array.offset
    return {**read_off(problem, problem.stack), "descriptor": problem.run.state.D[start : start + array.slot.size]}


def read_off(problem: Problem, stack: Stack, bounds_of: Placed | None = None) -> Answers:
    """The answers that a stack gives, whether it is the true one or not."""
    older, newer = stack[problem.older.frame.number], stack[problem.newer.frame.number]
    array, shape = newer.arrays[problem.described], (bounds_of or problem.newer).arrays[problem.described].shape
    bounds = [bound for pair in shape.bounds for bound in pair]
    fields = {"address": [array.address], "rank": [shape.rank], "element-size": [array.shape.width], "bounds": bounds}
    return {
        "fixed-part": [*[each.offset for each in older.arrays], older.fixed],
        "array-sizes": [each.shape.size for each in older.arrays + newer.arrays],
        "first-frame": _addresses(older),
        "second-frame": _addresses(newer),
        "descriptor": [cell for field in problem.run.convention.descriptor for cell in fields[field]],
        "after-return": after_return(stack, newer),
    }


def after_return(stack: Stack, placed: Placed) -> tuple[int, int]:
    """`current` and `free` when the frame has returned."""
    return stack[placed.frame.number - 1].base, placed.base - placed.frame.layout.below


def _addresses(placed: Placed) -> list[int]:
    return [placed.base, placed.arrays[0].address, *[array.end for array in placed.arrays]]


def misshapen(problem: Problem, reshape: Reshape, bounds_of: Placed | None = None) -> Answers:
    stack = placement.reshaped(problem.stack, reshape)
    possible = all(array.shape.size > 0 for each in stack for array in each.arrays)
    return read_off(problem, stack, bounds_of) if possible else {}


def other_descriptor(problem: Problem) -> Answers:
    shapes = {array.slot: array.shape for array in problem.older.arrays}
    return misshapen(problem, lambda array: shapes.get(array.slot, array.shape), problem.older)


def data_not_released(problem: Problem) -> Answers:
    current, free = after_return(problem.stack, problem.newer)
    return {"after-return": [current, free + sum(array.shape.size for array in problem.newer.arrays)]}
