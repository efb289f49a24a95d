"""What the checks of passing modes share: a program with its modes written in."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from examgen.model.language import syntax as s
from examgen.model.language.notations import read_program
from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.tools import values_in

END = "examgen: end of program"


def with_modes(case: Case) -> s.Routine:
    """The case's program, in which each parameter has the probe's `mode`, or `only` one has and the rest go by value.

    Pascal and Ada take only variables for a parameter that can be changed, so other arguments get a temporary.
    """
    mode, only = case.input["mode"], case.input.get("only")

    def rewritten(routine: s.Routine) -> s.Routine:
        parameters = [replace(each, mode=mode if only in (None, each.name) else "value") for each in routine.parameters]
        temporaries: list[s.Variable] = []
        body = routine.body if mode in ("value", "name") else tuple(_with_temporaries(routine.body, temporaries))
        inner = [rewritten(each) if isinstance(each, s.Routine) else each for each in routine.declarations]
        return replace(routine, parameters=tuple(parameters), declarations=(*temporaries, *inner), body=body)

    return rewritten(read_program(case.program, notation="pascal").program)


def _with_temporaries(body: s.Body, temporaries: list[s.Variable]) -> Iterator[s.Statement]:
    for statement in body:
        if isinstance(statement, s.Call):
            arguments = list(statement.arguments)
            for index, argument in enumerate(arguments):
                if not isinstance(argument, s.Name | s.Element):
                    temporaries.append(s.Variable(name := f"temporary{len(temporaries)}x"))
                    arguments[index] = s.Name(name)
                    yield s.Assign(s.Name(name), argument)
            yield replace(statement, arguments=tuple(arguments))
        else:
            bodies = {
                name: getattr(statement, name) for name in ("body", "then", "otherwise") if hasattr(statement, name)
            }
            yield replace(
                statement, **{name: tuple(_with_temporaries(each, temporaries)) for name, each in bodies.items()}
            )


def findings(tool: str, outputs: Sequence[str | Unchecked]) -> list[Finding]:
    return [each if isinstance(each, Unchecked) else Answered(tool, values_in(each)) for each in outputs]
