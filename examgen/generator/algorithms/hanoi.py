"""The towers of Hanoi. The pegs are 1, 2 and 3, and a move from peg 1 to peg 3 is reported as 13."""

from random import Random

from examgen.generator.algorithms.recurrence import Recurrence
from examgen.generator.programs import building as b


def hanoi(random: Random) -> Recurrence:
    def move() -> b.Operand:
        return b.binary(b.binary(10, "*", "source"), "+", "target")

    source, target = random.sample((1, 2, 3), 2)
    return Recurrence(
        "Hanoi",
        {"n": 3, "source": source, "target": target},
        goes_on=b.binary("n", ">", 1),
        smaller=[[b.binary("n", "-", 1), "source", "spare"], [b.binary("n", "-", 1), "spare", "target"]],
        combine=move,
        base=move(),
        term=("spare", b.binary(b.binary(6, "-", "source"), "-", "target")),
        lesser=(1, target, source),
        base_cases=4,
        is_procedure=True,
    )
