"""A practice database of version 2, as `examgen serve` left it, and its learner's cookie. They never change."""

import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from examgen.model.stack.convention import STANDARD
from examgen.practice.progress import Progress
from examgen.practice.web import create_app


@pytest.fixture
def browser(tmp_path):
    shutil.copytree(Path(__file__).with_name("practice-2"), tmp_path, dirs_exist_ok=True)
    with closing(Progress(tmp_path)) as progress:
        client = create_app(progress, STANDARD).test_client()
        client.set_cookie("examgen-learner", "636fde9588821b707dec823f386c0713")
        yield client


def test_the_learners_mistake_is_still_to_be_cleared(browser):
    assert "Pointing the static link at the caller" in browser.get("/").text


def test_the_mock_exam_keeps_its_paper_its_answers_and_the_learners_own_mark(browser):
    """1a is right for 1 point, 1b is wrong, and the learner gave themselves 5 for 2a."""
    page = browser.get("/mock/1").text
    assert "Stored mock" in page and "Grow" in page and "For recursion." in page
    assert re.search('class="total">([^<]*)', page)[1].strip() == "6 / 10"
