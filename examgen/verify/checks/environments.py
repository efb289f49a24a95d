"""The check `environments`: the frame that Free Pascal passes along with a routine, for each parameter that is `asked`.

On entry, a routine tries each routine that it was given. The one that is tried reports its real static chain, like any
routine that is traced, and returns at once.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from examgen.errors import Message
from examgen.model.language import syntax as s
from examgen.verify.cases import Answered, Case, Finding, Unchecked, answering
from examgen.verify.models.tracing import Trace, read_trace, traced
from examgen.verify.reading.names import Names
from examgen.verify.reading.programs import said_of, source_of
from examgen.verify.tools import fpc

TRYING = "examgen_trying"
UNTRIED = Unchecked(Message("a routine that is passed takes a routine itself"))


def confirm(cases: Sequence[Case]) -> list[Finding]:
    programs = list(map(_program, cases))
    outputs = iter(fpc.outputs(list(filter(None, programs))))
    return answering(cases, [next(outputs) if program else UNTRIED for program in programs], _finding)


def _finding(case: Case, output: str) -> Finding:
    assert case.question.stop
    trace = read_trace(output, case.question.stop.hit)
    return said_of(Answered(fpc.NAME, _environments(trace, case.input["asked"])), case)


def _environments(trace: Trace, asked: Sequence[Sequence[int]]) -> list[int]:
    """Each that is asked is a frame, and which of its routine parameters, from 1. Their tries are the next calls."""
    frames = [activation.chain[0] for activation in trace.stack]
    return [frames.index(trace.calls[frames[frame] + nth].chain[1]) for frame, nth in asked]


def _program(case: Case) -> str:
    assert case.question.stop
    names = Names(source_of(case))
    signatures = [signature for routine in names.routines for _, signature in _passed(routine, names)]
    if any(isinstance(names.type(each.type), s.Signature) for it in signatures for each in it.parameters):
        return ""
    main = _trying(names.source.program, names)
    main = replace(
        main, declarations=(s.Variable(TRYING, s.BOOLEAN), *main.declarations), body=(_set(False), *main.body)
    )
    return traced(replace(names.source, program=main), case.input.get("line", case.question.stop.line))


def _passed(routine: s.Routine, names: Names) -> list[tuple[str, s.Signature]]:
    return [(each.name, it) for each in routine.parameters if isinstance(it := names.type(each.type), s.Signature)]


def _trying(routine: s.Routine, names: Names) -> s.Routine:
    """Spare variables serve as the arguments of a try, and take its result."""
    spare: list[s.Variable] = []

    def variable(type_: s.Type) -> s.Name:
        spare.append(s.Variable(f"examgen_spare{len(spare)}", type_))
        return s.Name(spare[-1].name)

    tries: list[s.Statement] = []
    for name, signature in _passed(routine, names):
        call = s.Call(s.Name(name), tuple(variable(each.type) for each in signature.parameters))
        tries += [_set(True), s.Assign(variable(signature.result), call) if signature.result else call, _set(False)]
    inner = [_trying(each, names) if isinstance(each, s.Routine) else each for each in routine.declarations]
    body = s.If(s.Unary("not", s.Name(TRYING)), (*tries, *routine.body))
    return replace(routine, declarations=(*spare, *inner), body=(body,))


def _set(value: bool) -> s.Assign:
    return s.Assign(s.Name(TRYING), s.Truth(value))
