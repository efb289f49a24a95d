"""The check `bindings`: what a program prints under a `way` of scope and binding, when Perl runs it.

Or else which of some `ways` prints a `value` first, once a `routine` starts by printing the product of two `factors`.
"""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from msgspec.structs import replace

from examgen.model.language import syntax as s
from examgen.verify.cases import Answered, Case, Finding, Unchecked, worked_out
from examgen.verify.models import perl
from examgen.verify.models.funargs import WAYS
from examgen.verify.reading.names import Names
from examgen.verify.reading.programs import source_of
from examgen.verify.tools.running import in_batches, values_in


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    runs = list(map(_translations, cases))
    outputs = iter(in_batches(perl.printed, [each for run in runs for each in run]))
    for case, run in zip(cases, runs, strict=True):
        found = [next(outputs) for _ in run]
        values = [values_in(each) for each in found if isinstance(each, str)]
        if len(values) < len(found):
            yield next(each for each in found if isinstance(each, Unchecked))
        elif case.input.get("way") == "dynamic-shallow":  # That is the rule of Perl's own `local`.
            own = Answered(perl.NAME, values[0])
            yield own.of_translation()
        elif "way" in case.input:
            yield worked_out(values[0], perl.NAME)
        else:
            fitting = [ascii_uppercase[at] for at, each in enumerate(values) if each[:1] == [str(case.input["value"])]]
            yield worked_out(fitting, perl.NAME)


def _translations(case: Case) -> list[perl.Translation]:
    given, names = case.input, Names(source_of(case))
    if "way" in given:
        return [WAYS[given["way"]](names)]
    product = s.Write((s.Binary("*", *map(s.Name, given["factors"])),))
    names = Names(replace(names.source, program=_starting(names.source.program, given["routine"], product)))
    return [WAYS[way](names) for way in given["ways"]]


def _starting(routine: s.Routine, name: str, first: s.Statement) -> s.Routine:
    if routine.name == name:
        return replace(routine, body=(first, *routine.body))
    inner = [_starting(each, name, first) if isinstance(each, s.Routine) else each for each in routine.declarations]
    return replace(routine, declarations=tuple(inner))
