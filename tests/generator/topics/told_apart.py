from msgspec.structs import replace

from examgen.verify.report import verify_papers
from tests.support import on_paper


def assert_told_apart(question):
    """`verify` confirms every key of the question, and refuses every mistake's answer in its place."""
    wrong = [replace(part, accept=(mistake.answer,)) for part in question.parts for mistake in part.mistakes]
    found = verify_papers([on_paper(replace(question, parts=(*question.parts, *wrong)))])
    expected = [(part.asks, "confirmed") for part in question.parts] + [(part.asks, "differs") for part in wrong]
    assert wrong
    assert [(each.part.asks, each.status) for each in found] == expected
