"""The check `sequence-operands`: the value that each right-hand side must have, given the `targets` in their order.

The probe says which lines are `asked`, by their numbers.
"""

from collections.abc import Iterator, Sequence

from examgen.errors import Message
from examgen.verify.cases import Answered, Case, Misread, Sample, worked_out
from examgen.verify.models.registers import Trial, trials

NO_WAY = Misread(Message("no right-hand sides can make the printed sequence work"))


def confirm(cases: Sequence[Case]) -> Iterator[Answered | Misread]:
    for case in cases:
        targets = case.input["targets"]
        runs = [_samples(targets, trial) for trial in trials(case.input, len(targets))]
        if all(len(run) == len(targets) for run in runs):
            yield worked_out(())._replace(samples=[[run[line - 1] for run in runs] for line in case.input["asked"]])
        else:
            yield NO_WAY


def _samples(targets: Sequence[str], trial: Trial) -> list[Sample]:
    """The machine before each line, with what the line must store. There are none unless the sequence then works."""
    samples = []
    for place in trial.places(targets):
        if place not in trial.wanted:
            return []
        registers = {name: value for name, value in trial.memory.items() if isinstance(name, str)}
        cells = {address: value for address, value in trial.memory.items() if isinstance(address, int)}
        samples.append(Sample({**registers, "D": cells, "f": trial.static_chain()}, trial.wanted[place]))
        trial.memory[place] = trial.wanted[place]
    return [] if trial.fault() else samples
