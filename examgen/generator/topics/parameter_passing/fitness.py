"""What a generated program is held to, and a teacher's own is not."""

from examgen.generator.kind import Unfit
from examgen.generator.programs.running import Run
from examgen.generator.topics.parameter_passing.problem import Problem
from examgen.model.language import syntax as s
from examgen.model.stack.events import Assigned


def check_fitness(problem: Problem) -> None:
    """Raises `Unfit` if an output is too large for mental arithmetic, or a copy back could be forgotten unnoticed."""
    for mode, run in problem.runs.items():
        if any(abs(value) >= 1000 for value in run.output):
            raise Unfit("the program prints a number of more than three digits")
        if mode in ("result", "value-result") and not _each_copy_tells(run):
            raise Unfit("a parameter copies back what its argument already holds")


def _each_copy_tells(run: Run) -> bool:
    """Whether each value that is copied to a variable differs from its own, and from any other that is copied there."""
    held: dict[int, list[int]] = {}
    for store in run.events(Assigned):
        if not store.place.frame:
            continue
        earlier = held.get(store.place.address, []) if isinstance(store.node, s.Parameter) else []
        if store.value in earlier:
            return False
        held[store.place.address] = [*earlier, store.value]
    return True
