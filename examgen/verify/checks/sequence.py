"""The check `sequence`: whether a call or return sequence works once the `answer` has replaced one of its `lines`."""

from collections.abc import Iterator, Sequence

from examgen.verify.cases import Case, Tried, worked_out
from examgen.verify.models.registers import Trial, parsed, trials, written

NAME = worked_out(()).tool


def confirm(cases: Sequence[Case]) -> Iterator[Tried]:
    for case in cases:
        lines, (number, instruction) = list(case.input["lines"]), case.input["answer"]
        lines[int(number) - 1] = instruction
        faults = (_fault(lines, trial) for trial in trials(case.input, len(lines)))
        yield Tried(NAME, next(filter(None, faults), ""), real=False)


def _fault(lines: Sequence[str], trial: Trial) -> str:
    targets, sources = zip(*(line.split(":=") for line in lines), strict=True)
    try:
        for place, source in zip(trial.places(targets), sources, strict=False):
            trial.memory[place] = trial.value(parsed(source))
    except KeyError as unset:
        return f"{written(unset.args[0])} = ?"
    return trial.fault()
