"""The check `stack-memory`: bases, registers, addresses and values on an explicit stack at a question's stop.

A probe gives the `layout`, what it `reads`, and the things that the part names. gcc runs the program, and then
measures the frames that it left on the stack.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from examgen.verify.cases import NOT_STOPPED, Case, Finding, Unchecked
from examgen.verify.models.explicit_stack import Report, Reported, reports
from examgen.verify.models.frame_structs import Item, Structs
from examgen.verify.models.measuring import hole, measured
from examgen.verify.reading.programs import item_called, routine_called

Input = dict[str, Any]


class Copying(Structs):
    """The structs if one parameter were passed by value."""

    def __init__(self, structs: Structs, routine: str, parameter: str) -> None:
        super().__init__(structs.names, structs.rule)
        self.copied = item_called(self.names, routine_called(self.names, routine), parameter)

    def member(self, item: Item) -> str:
        return self.declaration(item.type, f"own_{item.name}") if item is self.copied else super().member(item)


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    runs = {id(case): _stopped(report) for case, report in zip(cases, reports(cases), strict=True)}
    stopped = {key: report for key, report in runs.items() if isinstance(report, Report)}
    found = iter(
        measured(
            [case for case in cases if id(case) in stopped],
            lambda structs, case: _addresses(structs, stopped[id(case)], case.input),
        )
    )
    for case in cases:
        if isinstance(report := runs[id(case)], Unchecked):
            yield report
        elif isinstance(finding := next(found), Unchecked):
            yield finding
        else:
            yield finding._replace(answer=_with_contents(finding.answer, report, case.input["reads"]))


def _stopped(report: Report | Unchecked) -> Report | Unchecked:
    return report if isinstance(report, Unchecked) or report.cells else NOT_STOPPED


def _addresses(structs: Structs, report: Report, given: Input) -> Sequence[int | str]:
    """The addresses that the part asks for, or those of the cells whose contents it asks for."""
    stack, names = report.stacks()[-1], structs.names
    match given["reads"]:
        case "bases":
            return [call.base for call in stack]
        case "registers":
            return [report.current, len(report.cells)]
        case "copied":
            copying, frames = Copying(structs, *given["parameter"]), [routine_called(names, c.routine) for c in stack]
            return [hole(copying.address(frames, copying.header[0])), hole(copying.end(frames))]
        case "top-cells":
            links = [link.replace("-", "_") for link in given["links"]]
            return [_address(structs, stack[-1], cell) for cell in links] + [
                _address_of_variable(structs, stack[-1], name, ()) for name in given["parameters"]
            ]
    return [
        _address_of_variable(structs, [call for call in stack if call.routine == routine][turn], name, subscripts)
        for routine, turn, name, subscripts in given["variables"]
    ]


def _address(structs: Structs, call: Reported, member: str) -> str:
    return hole(f"{call.base} + {structs.offset(routine_called(structs.names, call.routine), member)}")


def _address_of_variable(structs: Structs, call: Reported, name: str, subscripts: Sequence[int]) -> str:
    item = item_called(structs.names, routine_called(structs.names, call.routine), name)
    return _address(structs, call, structs.designator(item, subscripts))


def _with_contents(addresses: Sequence[int | str], report: Report, reads: str) -> Sequence[int | str]:
    cells = {str(address): content for address, content in enumerate(report.cells)}
    match reads:
        case "top-cells":
            return [cells.get(str(address), "-") for address in addresses]
        case "variables":
            return [entry for address in addresses for entry in (address, cells.get(str(address), "-"))]
    return addresses
