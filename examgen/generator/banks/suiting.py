"""What a teacher wants to know of a program before asking anything: how it runs, and which kinds it suits."""

from collections import Counter
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from examgen.errors import ExamgenError, Message
from examgen.exam import Stop
from examgen.generator.banks.bank_file import TAKES_MODES
from examgen.generator.banks.exercise import Exercise, Vary
from examgen.generator.banks.posing import ON_A_TARGET, studied, variants
from examgen.generator.kind import USUAL_MODES, Unfit
from examgen.generator.programs.running import BY_HAND, linked_if_nested
from examgen.generator.topics import ON_THE_MACHINE, KindName, all_kinds, load_kind
from examgen.model.language.source import Source
from examgen.model.stack.convention import Convention
from examgen.model.stack.events import Event, Reached
from examgen.model.stack.execute import checked_program
from examgen.model.stack.machine import Machine, Runaway
from examgen.model.stack.state import State

SAMPLE = 10


class Rehearsal:
    """A run within the limits of a question, which keeps what it had done if it fails."""

    def __init__(self, source: Source, convention: Convention) -> None:
        self.source, self._convention = source, linked_if_nested(convention, source)
        self.output = ""
        self.times: dict[int, int] = {}
        """How often the statement on each line runs."""
        self.fault: ExamgenError | None = None
        if not source.is_skeleton:
            try:
                self._run()
            except ExamgenError as error:
                self.fault = error.with_traceback(None)

    def _run(self) -> None:
        trace: list[Event] = []
        machine = Machine(checked_program(self.source, self._convention), trace.append, BY_HAND)
        try:
            machine.run()
        finally:
            reached = Counter(event.statement for event in trace if type(event) is Reached)
            self.times = {line: reached[statement] for line, statement in self.source.statements.items()}
            self.output = "".join(machine.text)

    def state_at(self, stop: Stop) -> State:
        machine = Machine(checked_program(self.source, self._convention), limits=BY_HAND)
        machine.run_to(self.source.statement_on(stop.line), stop.hit)
        return machine.state()

    def runaway_before(self, stop: Stop | None) -> Runaway | None:
        is_reached = stop and self.times.get(stop.line, 0) >= stop.hit
        return self.fault if isinstance(self.fault, Runaway) and not is_reached else None


class Trial(NamedTuple):
    exercise: Exercise
    reason: Message | None = None
    """Why the program does not suit the kind, if it does not."""


@cache
def kinds_taking_programs() -> list[KindName]:
    return [name for name in all_kinds() if load_kind(name).study]


@lru_cache(maxsize=32)
def trials(wanted: Exercise, convention: Convention, rehearsal: Rehearsal) -> list[Trial]:
    """The exercise under each kind, with only those of its choices that the kind takes.

    A kind that does not suit the stop is tried on the whole run. No kind waits again for a program that never ends.
    """
    found = []
    for name in kinds_taking_programs():
        exercise = _under(name, wanted)
        if name.topic in ON_THE_MACHINE and (runaway := rehearsal.runaway_before(wanted.stop)):
            found.append(Trial(exercise, runaway.cause))
            continue
        trial = _tried(exercise, convention)
        if trial.reason and wanted.stop and not (rehearsal.fault or rehearsal.source.marker):
            whole = _tried(replace(exercise, stop=None), convention)
            trial = trial if whole.reason else whole
        found.append(trial)
    return found


def different_keys(exercise: Exercise, convention: Convention) -> int:
    """How many sets of answers there are among a `SAMPLE` of its variants. Other names do not count."""
    numbers = replace(exercise, id="sample", about="", vary=Vary(lines=exercise.vary.lines))
    sample = islice(variants(numbers, exercise.setting(convention), "sample", 2 * SAMPLE), SAMPLE)
    return len({str(each.key) for each in sample})


def _under(name: KindName, wanted: Exercise) -> Exercise:
    modes = (wanted.modes or USUAL_MODES) if name == TAKES_MODES else ()
    exercise = replace(wanted, name=name, difficulty=load_kind(name).level(wanted.difficulty), modes=modes)
    return exercise if name.topic == ON_A_TARGET else replace(exercise, target="", struct="")


def _tried(exercise: Exercise, convention: Convention) -> Trial:
    try:
        studied(exercise, exercise.setting(convention))
    except Unfit as unfit:
        return Trial(exercise, unfit.reason)
    except ExamgenError as error:
        return Trial(exercise, error.cause)
    return Trial(exercise)
