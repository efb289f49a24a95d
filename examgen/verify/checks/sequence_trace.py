"""The check `sequence-trace`: the header and the registers after a call and its return, from what those are for.

It runs no instructions. The probe gives the `frames` before the call as the paper shows them, with `free`, the `callee`
and its `start`, and the `first` address and the `length` of the sequence. It gives a `size` only if the paper does.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from examgen.document import Listing
from examgen.model.language import syntax as s
from examgen.model.language.notations import read_program
from examgen.model.language.source import Notation
from examgen.verify.cases import Answered, Case, worked_out
from examgen.verify.frame_structs import FrameRule
from examgen.verify.names import Names

Input = dict[str, Any]


class Callee(NamedTuple):
    parameters: int
    variables: int
    static_link: int


def confirm(cases: Sequence[Case]) -> Iterator[Answered]:
    for case in cases:
        given, rule = case.input, FrameRule(**case.input["layout"])
        callee = _in_program(case, rule) if case.question.program else _in_sketch(case)
        yield worked_out(_answers(given, rule, callee)[given["reads"]])


def _answers(given: Input, rule: FrameRule, callee: Callee) -> dict[str, list[int]]:
    (_, caller, *its_cells), base, resumed = given["frames"][-1], given["free"], given["first"] + given["length"]
    header = {
        "return-address": resumed,
        "dynamic-link": caller,
        "static-link": callee.static_link,
        "parameter-count": callee.parameters,
    }
    parameters = callee.parameters if rule.parameters == "in-frame" else 0
    size = given.get("size") or len(rule.header) + parameters + callee.variables + rule.temporaries
    its_header = dict(zip(rule.header, its_cells, strict=False))
    return {
        "header": [header[cell] for cell in rule.header if cell in header],
        "after-call": [base, base + size, given["start"]],
        "after-return": [caller, base, resumed],
        "after-second-return": [its_header.get("dynamic-link", -1), caller, its_header.get("return-address", -1)],
    }


def _in_program(case: Case, rule: FrameRule) -> Callee:
    """The static link is found along the links that the figure shows."""
    given, names = case.input, _names(case.program, case.input["notation"])
    caller, callee = [
        (routine, called)
        for routine in names.routines
        for statement in routine.body
        for node in s.walk(statement)
        if isinstance(called := names.meaning(node.callee if isinstance(node, s.Call) else node), s.Routine)
        and (routine.name, called.name) == (given["frames"][-1][0], given["callee"])
        and names.source.line(node) == given["line"]
    ][-1]
    headers = {base: dict(zip(rule.header, cells, strict=True)) for _, base, *cells in given["frames"]}
    link = given["frames"][-1][1]
    for _ in range(names.ancestors(caller).index(names.owner(callee)) if "static-link" in rule.header else 0):
        link = headers[link]["static-link"]
    return Callee(len(callee.parameters), sum(not each.static for each in callee.variables), link)


@lru_cache(maxsize=16)
def _names(text: str, notation: Notation) -> Names:
    return Names(read_program(text, notation=notation))


def _in_sketch(case: Case) -> Callee:
    """No routine is passed in a sketch, so the static link leads to the newest frame of the callee's parent."""
    (nesting,) = (block.code for block in case.question.statement if isinstance(block, Listing))
    lines = [(len(line) - len(line.lstrip()), re.findall(r"\w+", line)) for line in nesting.split("\n")]
    at = [words[1] if words[0] not in ("var", "int") else "" for _, words in lines].index(case.input["callee"])
    indent, (_, _, *parameters) = lines[at]
    parent = next(words[1] for outer, words in reversed(lines[:at]) if outer < indent)
    variables = [name for _, words in lines[at + 1 : at + 2] if words[0] in ("var", "int") for name in words[1:]]
    newest = dict(case.input["frames"])
    return Callee(len(parameters), len(variables), newest[parent])
