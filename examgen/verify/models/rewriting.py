"""What the checks of passing modes share: a program with its modes written in."""

from collections.abc import Iterator

from msgspec.structs import replace

from examgen.model.language import syntax as s
from examgen.verify.cases import Case
from examgen.verify.reading.programs import read


def with_modes(case: Case) -> s.Routine:
    """The case's program, in which each parameter has the probe's `mode`, or `only` one has and the rest go by value.

    Pascal and Ada take only variables for a parameter that can be changed, so other arguments get a temporary.
    """
    mode, only = case.input["mode"], case.input.get("only")

    def rewritten(routine: s.Routine) -> s.Routine:
        parameters = [replace(each, mode=mode if only in (None, each.name) else "value") for each in routine.parameters]
        temporaries: list[s.Variable] = []
        body = (
            routine.body if mode in ("value", "name", "need") else tuple(_with_temporaries(routine.body, temporaries))
        )
        inner = [rewritten(each) if isinstance(each, s.Routine) else each for each in routine.declarations]
        return replace(routine, parameters=tuple(parameters), declarations=(*temporaries, *inner), body=body)

    return rewritten(read(case.program, "pascal").program)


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
            yield s.with_bodies(statement, lambda inner: _with_temporaries(inner, temporaries))
