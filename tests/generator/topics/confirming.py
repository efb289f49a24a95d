"""Showing that a question's checks can tell right from wrong."""

from msgspec.structs import replace

from examgen.verify.report import verify_papers
from tests.support import on_paper


def assert_only_the_keys_are_confirmed(question):
    """Every key is confirmed, and no mistake's answer is when it stands in for the key."""
    wrong = [replace(part, accept=(mistake.answer,)) for part in question.parts for mistake in part.mistakes]
    verdicts = verify_papers([on_paper(replace(question, parts=(*question.parts, *wrong)))])
    expected = [(each.asks, "confirmed") for each in question.parts] + [(each.asks, "differs") for each in wrong]
    assert wrong
    assert [(each.part.asks, each.status) for each in verdicts] == expected
