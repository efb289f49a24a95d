"""The check `blanks`: whether a `program` with the `answer` filled in prints what is `wanted` under two `rules`."""

import re
from collections.abc import Callable, Iterator, Sequence

from examgen.model.language.notations import print_program
from examgen.verify.cases import Answered, Case, Finding, Tried, Unchecked
from examgen.verify.checks import ada, output, pascal_modes, perl
from examgen.verify.reading.programs import read

CHECKS: dict[str, Callable[[Sequence[Case]], list[Finding]]] = {
    "reference": pascal_modes.confirm,
    "value-result": ada.confirm,
    "static": output.confirm,
    "dynamic": perl.confirm,
}


def confirm(cases: Sequence[Case]) -> Iterator[Tried | Unchecked]:
    asked = [(rule, _filled(case, rule)) for case in cases for rule in case.input["rules"]]
    rules = {rule for rule, _ in asked}
    found = {rule: iter(CHECKS[rule]([case for its, case in asked if its == rule])) for rule in rules}
    for case in cases:
        both = [next(found[rule]) for rule in case.input["rules"]]
        if unchecked := [each for each in both if isinstance(each, Unchecked)]:
            yield unchecked[0]
            continue
        runs = [each for each in both if isinstance(each, Answered)]
        printed, wanted = (
            " / ".join(" ".join(map(str, each)) for each in outputs)
            for outputs in ([run.answer for run in runs], case.input["wanted"])
        )
        yield Tried(", ".join(run.tool for run in runs), printed if printed != wanted else "")


def _filled(case: Case, rule: str) -> Case:
    """The whole program in Pascal, as each of the checks takes it."""
    entries = iter(case.input["answer"])
    text = re.sub(r"_+\(\d\)_+", lambda _: next(entries), case.program)
    if case.input["notation"] != "pascal":
        text = print_program(read(text, case.input["notation"]).program).text
    return Case(case.question, {"program": text, "notation": "pascal", "mode": rule, "left-to-right": True})
