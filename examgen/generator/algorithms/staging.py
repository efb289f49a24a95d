"""The main program around a recursion that works out a number or two from its inputs."""

from collections.abc import Sequence
from random import Random

from examgen.generator.algorithms.nesting import procedure
from examgen.generator.programs.building import Operand, assign, binary, call, writeln
from examgen.model.language import syntax as s

COUNTER = "steps"


class Staging:
    """Which of the inputs, the results and a count of steps are global variables. Without nesting, the inputs are."""

    def __init__(self, random: Random, inputs: dict[str, int], results: Sequence[str], nested: bool) -> None:
        self.inputs, self.nested = inputs, nested
        self.keeps_inputs = not nested or random.random() < 0.5
        self.results = results if random.random() < 0.6 else ()
        self.counter = [COUNTER] if random.random() < 0.4 else []

    def count(self) -> list[s.Statement]:
        return [assign(name, binary(name, "+", 1)) for name in self.counter]

    def deliver(self, *values: Operand) -> list[s.Statement]:
        return list(map(assign, self.results, values)) or [writeln(*values)]

    def program(self, *routines: s.Routine) -> s.Routine:
        """It calls the last routine, with the inputs if that has parameters."""
        kept = self.inputs if self.keeps_inputs else {}
        arguments = (kept or self.inputs.values()) if routines[-1].parameters else ()
        written = [*self.results, *self.counter]
        return procedure(
            "Main",
            "",
            [*kept, *written, *routines],
            *map(assign, kept, kept.values()),
            *(assign(name, 0) for name in self.counter),
            call(routines[-1].name, *arguments),
            *([writeln(*written)] if written else []),
        )
