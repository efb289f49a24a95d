"""Keeping a check from confirming a misreading.

A probe may hold the question's program as examgen read it, put into standard Pascal. A tool's answer to that says
nothing about the reading. So the text as typed goes first, and any other answer is marked as that of a translation.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from examgen.document import Listing
from examgen.errors import ExamgenError, Message
from examgen.model.language import syntax as s
from examgen.model.language.notations import print_program, read_program
from examgen.model.language.source import Source
from examgen.verify.cases import Answered, Case, Finding, Misread, Unchecked
from examgen.verify.checks import typed_c
from examgen.verify.reading.programs import read
from examgen.verify.tools import fpc
from examgen.verify.tools.running import findings

MISREAD = Misread(Message("the key comes from a misreading of the program, so the question must be made again"))


def is_translation(case: Case) -> bool:
    return bool(case.question.program) and case.program != case.question.program


def confirm_translations(
    check: str, cases: Sequence[Case], confirm: Callable[[list[Case]], list[Finding]]
) -> Iterator[Finding | Misread]:
    """What a compiler says of each text as typed or, failing that, what `confirm` says of its translation."""
    compiled = cache(_compiled)
    settled = [_settled(check, case, compiled) for case in cases]
    found = iter(confirm([each for each in settled if isinstance(each, Case)]))
    for stored, each in zip(cases, settled, strict=True):
        if not isinstance(each, Case):
            yield each
        elif isinstance(finding := next(found), Answered):
            yield finding.of_translation()
        else:
            yield finding if each is stored else MISREAD


def _settled(check: str, case: Case, compiled: Callable[[Source], Finding]) -> Case | Answered | Misread:
    """The finding, if the text itself gives one. Otherwise the case, with a translation that is true to the text."""
    try:
        source = _shown(case)
        if _asks_plain_output(check, case) and isinstance(finding := compiled(source), Answered):
            return finding
        return _translated(case, source)
    except ExamgenError as error:
        place = Message(" on line {line}", line=error.location.line) if error.location else ""
        return Misread(
            Message("the key may come from a misreading{place}: {cause:clause}", place=place, cause=error.cause)
        )


def _translated(case: Case, source: Source) -> Case | Misread:
    """The case itself, unless its translation lacks something that the text has."""
    pascal = _in_pascal(source)
    if pascal.text == case.program or _tree(pascal.text) == _tree(case.program):
        return case
    if "uses" in case.input:  # They are given by the lines of the stored translation.
        return MISREAD
    stop = case.question.stop
    line = {"line": pascal.line(source.statement_on(stop.line))} if stop else {}
    return Case(case.question, {**case.input, "program": pascal.text, **line})


def _shown(case: Case) -> Source:
    text = str(case.question.program)
    languages = {each.language for each in case.question.statement if isinstance(each, Listing)}
    notation = next((each for each in ("c", "pascal") if each in languages), None)
    return read(text, notation) if notation else read_program(text)


def _asks_plain_output(check: str, case: Case) -> bool:
    """Whether the answer is what the program prints under its language's own rules."""
    by_value = check == "pascal-modes" and case.input["mode"] == "value"
    return check == "output" or by_value or (check == "arrays" and case.input["reads"] == "output")


def _compiled(source: Source) -> Finding:
    if source.notation == "c":
        return typed_c.as_typed(source.text)
    if any(isinstance(node, s.Binary) and node.operator == "/" for node in s.walk(source.program)):
        return Unchecked(Message("a compiler takes / for a division of reals"))
    return findings(fpc.NAME, [fpc.output_as_typed(source.text)])[0]


@lru_cache(maxsize=1024)
def _in_pascal(source: Source) -> Source:
    return print_program(source.program)


def _tree(pascal: str) -> str:
    return repr(read(pascal, "pascal").program)
