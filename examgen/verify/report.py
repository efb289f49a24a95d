"""Running the checks of an exam's parts, and comparing what the tools answer with the keys."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from typing import NamedTuple

from examgen.errors import ExamgenError, Message
from examgen.exam import Paper, Part
from examgen.verify.cases import Case, Finding, Misread, Tried, Unchecked
from examgen.verify.comparing import difference
from examgen.verify.translations import confirm_translations, is_translation

BATCH = 1000
"""In questions."""
CONFIRMED, DIFFERS, NOT_CHECKED = Message("confirmed"), Message("differs"), Message("not checked")
NO_TOOL = Unchecked(Message("there is no check for this part"))


class Verdict(NamedTuple):
    paper: Paper
    part: Part
    status: Message
    detail: str
    """The tool, what it answered, or why there was no check."""
    real: bool = False
    """Whether a real compiler or interpreter confirmed the key, and not a separate implementation."""


def verify_papers(papers: Iterable[Paper]) -> Iterator[Verdict]:
    """Some papers at a time: enough for a check to compile many cases together, and too few to fill the memory."""
    waiting = iter(papers)
    for first in waiting:
        yield from _verify([first, *islice(waiting, BATCH // len(first.questions))])


def _verify(papers: list[Paper]) -> list[Verdict]:
    parts = [(paper, question, part) for paper in papers for question in paper.questions for part in question.parts]
    cases: dict[str, dict[int, Case]] = defaultdict(dict)
    for index, (_, question, part) in enumerate(parts):
        if part.probe:
            key = {"answer": part.accept[0]} if part.trial else {}
            cases[part.probe.check][index] = Case(question, part.probe.input | key)
    findings: dict[int, Finding | Misread] = {}
    for check, its_cases in cases.items():
        direct = {index: case for index, case in its_cases.items() if not is_translation(case)}
        translated = {index: case for index, case in its_cases.items() if index not in direct}
        findings.update(zip(direct, _confirm(check, list(direct.values())), strict=True))
        found = confirm_translations(check, list(translated.values()), partial(_confirm, check))
        findings.update(zip(translated, found, strict=True))
    return [_compare(paper, part, findings.get(index, NO_TOOL)) for index, (paper, _, part) in enumerate(parts)]


def _confirm(check: str, cases: list[Case]) -> list[Finding]:
    """A case that the check cannot put to its tool, or whose answer it cannot read, spoils no other."""
    module = f"examgen.verify.checks.{check.replace('-', '_')}"
    if not cases:
        return []
    if not find_spec(module):
        return [Unchecked(Message("this examgen has no check called {check}", check=check))] * len(cases)
    try:
        return list(import_module(module).confirm(cases))
    except (ExamgenError, LookupError, ValueError) as error:
        if len(cases) > 1:
            return [finding for case in cases for finding in _confirm(check, [case])]
        unread = Message("the check {check} could not read what its tool wrote", check=check)
        return [Unchecked(Message("{cause:clause}", cause=error.cause) if isinstance(error, ExamgenError) else unread)]


def _compare(paper: Paper, part: Part, finding: Finding | Misread | Tried) -> Verdict:
    match finding:
        case Misread(why):
            return Verdict(paper, part, DIFFERS, why)
        case Unchecked(why):
            return Verdict(paper, part, NOT_CHECKED, why)
        case Tried(tool, "", real):
            return Verdict(paper, part, CONFIRMED, tool, real)
        case Tried(tool, instead):
            values = {"key": part.key, "tool": tool, "answer": instead}
            failed = Message("the key {key} does not work: with it, {tool} gives {answer}", **values)
            return Verdict(paper, part, DIFFERS, failed)
    try:
        if differs := difference(part, finding):
            return Verdict(paper, part, DIFFERS, differs)
    except ValueError:
        return Verdict(paper, part, NOT_CHECKED, Message("the key could not be compared with the second answer"))
    return Verdict(paper, part, CONFIRMED, finding.who, finding.real)
