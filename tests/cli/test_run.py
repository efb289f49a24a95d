import json
from pathlib import Path

from tests.support import PROGRAMS

RUN = ("run", PROGRAMS / "nested_recursion.pas", "--stop", 9)


def test_run_draws_the_global_display(examgen):
    text = examgen(*RUN).stdout
    assert "| display[2] |--" in text
    assert "saved display[2]: 5" in text


def test_run_puts_a_copied_display_in_each_frame(examgen):
    Path("course.yaml").write_text("format: 1\ndisplay: copied\n")
    frames = json.loads(examgen(*RUN, "--convention", "course.yaml", "--format", "json").stdout)["frames"]
    assert [frame["size"] for frame in frames] == [6, 7, 7, 8, 7, 7, 8, 6]
    text = examgen(*RUN, "--convention", "course.yaml").stdout
    assert "display: 0 4 5 6" in text
    assert "saved" not in text.lower()
