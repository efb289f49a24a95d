"""A parameter-passing problem: one program, and its run under each mode."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from random import Random
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from examgen.errors import ExamgenError, Message
from examgen.exam import Probe, Switches
from examgen.generator.kind import BY_MODE, USUAL_MODES, Setting, Unfit
from examgen.generator.programs.running import Run, observe
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.rules import Rules
from examgen.views.values import show

CHECKS = {
    "reference": "pascal-modes",
    "result": "ada",
    "value-result": "ada",
    "name": "algol68",
    "need": "algol68",
}


class Problem(Struct, frozen=True, dict=True):
    setting: Setting
    runs: dict[s.Mode, Run]
    left_to_right: bool = True
    """The order in which results are copied back."""
    result: s.Parameter | None = None
    """The one parameter that is passed by result in that mode's run, where the others are passed by value.

    Were they all passed by result, the program would either read an unset one or print what value-result prints.
    """
    chosen: tuple[s.Mode, ...] = ()
    """The modes that a teacher asks about. The other runs then serve only the mistakes and the solution."""

    @property
    def asked(self) -> list[s.Mode]:
        return [mode for mode in get_args(s.Mode) if mode in (self.chosen or self.runs)]

    @property
    def source(self) -> Source:
        return self.runs["value"].source

    @property
    def identity(self) -> str:
        return f"{self.source.text} {self.left_to_right}{''.join(self.chosen)}"

    @property
    def switches(self) -> Switches:
        routine = self.first_call(self.runs["value"]).frame.name if self.result else ""
        return replace(self.runs["value"].switches, passing=self.asked[0], result_of=routine)

    def output(self, mode: s.Mode) -> list[str]:
        return list(map(show, self.runs[mode].output))

    @cached_property
    def call(self) -> s.Node | None:
        """The first call that passes something. A call inside its arguments does not count."""
        leading = self.runs.get("name", self.runs["value"])
        return next((each.call for each in leading.events(Called) if each.arguments), None)

    def first_call(self, run: Run) -> Called:
        """That call in any run."""
        call = self.call
        for entry in run.trace:
            if type(entry) is Called and entry.call is call:
                return entry
        raise Unfit(Message("no call with arguments is the first under every mode"))

    @cached_property
    def arguments(self) -> dict[str, s.Expression]:
        """The argument of each parameter in the first call."""
        entry = self.first_call(self.runs["value"])
        assert isinstance(entry.call, s.Call)
        return {slot.name: each for slot, each in zip(entry.frame.layout.parameters, entry.call.arguments, strict=True)}

    def probe(self, mode: s.Mode, **details: Any) -> Probe:
        """Has a language that has the mode, or the means to spell it out, run the program."""
        if mode == "value":
            return self.runs["value"].output_probe()
        if mode == "result" and self.result:
            details["only"] = self.result.name
        return self._probe(CHECKS[mode], mode=mode, **details)

    def identifying_probe(self, outputs: list[list[str]]) -> Probe:
        """Has those languages say which mode gives each output."""
        return self._probe("modes", outputs=outputs)

    def _probe(self, check: str, **details: Any) -> Probe:
        return self.runs["value"].probe(check, **{"left-to-right": self.left_to_right}, **details)


def compare_modes(source: Source, setting: Setting, random: Random) -> Problem:
    """Runs a program under the four usual modes. A hard question may copy back in either order."""
    left_to_right = setting.difficulty != "hard" or random.random() < 0.5
    runs = runs_by(source, USUAL_MODES, setting, left_to_right)
    if any(routine.result for routine in runs["value"].program.layouts):
        raise Unfit(Message("the program has a function, so its output might depend on the order of evaluation"))
    return distinct(Problem(setting, runs, left_to_right))


def chosen_modes(source: Source, setting: Setting) -> Problem:
    """Runs a program under the teacher's modes, which need not differ, and under each usual one that it survives."""
    needed = {"value", *setting.modes, *(["reference"] if {"result", "value-result"} & set(setting.modes) else [])}
    runs = {}
    for mode in dict.fromkeys([*USUAL_MODES, *setting.modes]):
        try:
            runs[mode] = run_by(source, mode, setting)
        except Unfit:
            if mode in needed:
                raise
    return left_open(Problem(setting, runs, chosen=setting.modes))


def runs_by(source: Source, modes: Sequence[s.Mode], setting: Setting, left_to_right: bool = True) -> dict[s.Mode, Run]:
    """A run for each mode, in their order."""
    first = run_by(source, modes[0], setting, left_to_right)
    return {modes[0]: first} | {mode: run_by(first, mode, setting, left_to_right) for mode in modes[1:]}


def run_by(program: Source | Run, mode: s.Mode, setting: Setting, left_to_right: bool = True) -> Run:
    """The run in which each parameter that has no mode of its own is passed in this one."""
    rules, convention = Rules(default_mode=mode, copy_left_to_right=left_to_right), setting.convention.linked()
    try:
        run = program.under(rules) if isinstance(program, Run) else observe(program, convention, None, rules)
    except ExamgenError as error:
        raise Unfit(
            Message("the program fails when it passes {mode}: {cause}", mode=BY_MODE[mode], cause=error.cause)
        ) from error
    if not run.output:
        raise Unfit(Message("{mode}, the program prints nothing", mode=BY_MODE[mode]))
    return run


def left_open(problem: Problem) -> Problem:
    """The problem, if its parameters are data and the program does not say how they are passed."""
    program = problem.runs["value"].program
    for parameter in (each for routine in program.layouts for each in routine.parameters):
        if parameter.mode:
            raise Unfit(Message("the program itself says how a parameter is passed"))
        if isinstance(program.resolution.type(parameter.type), s.Signature):
            raise Unfit(Message("{parameter} is a routine, to which the modes do not apply", parameter=parameter.name))
    return problem


def distinct(problem: Problem) -> Problem:
    """The problem, if the program leaves its modes open and each gives another output."""
    for (one, first), (other, second) in combinations(left_open(problem).runs.items(), 2):
        if first.output == second.output:
            raise Unfit(
                Message("the program prints the same {one} and {other}", one=BY_MODE[one], other=BY_MODE[other])
            )
    return problem


def last_by_result(source: Source, routine: s.Routine) -> Source:
    """The program, with the last parameter of one of its outermost routines passed by result."""
    *others, last = routine.parameters
    result = replace(last, mode="result")
    changed = replace(routine, parameters=(*others, result))
    declarations = tuple([changed if each is routine else each for each in source.program.declarations])
    program = replace(source.program, declarations=declarations)
    places = {
        new: source.positions[old] for old, new in ((last, result), (routine, changed), (source.program, program))
    }
    return replace(source, program=program, positions=source.positions | places)


def with_result(problem: Problem) -> Problem:
    """Adds a run that passes the last parameter by result."""
    source, routine = problem.source, problem.first_call(problem.runs["value"]).frame.layout.routine
    if routine not in source.program.routines:
        raise Unfit(Message("{routine} is not declared in the main program", routine=routine.name))
    last = routine.parameters[-1]
    try:
        run = run_by(last_by_result(source, routine), "value", problem.setting)
    except Unfit:
        raise Unfit(Message("the program fails when {parameter} is passed by result", parameter=last.name)) from None
    runs = {**problem.runs, "result": run}
    return distinct(replace(problem, runs=runs, result=last))
