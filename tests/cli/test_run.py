import json
import re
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


def test_a_deep_stack_is_drawn_by_its_two_ends(examgen):
    text = "program M;\nprocedure P(n: integer);\nbegin if n < 40 then P(n + 1) else\nwriteln(n) end;\nbegin P(1) end."
    Path("deep.pas").write_text(text)
    rows = re.findall(r"(?m)^\| (\d+) +\| [MP] ", examgen("run", "deep.pas", "--stop", 4).stdout)
    assert list(map(int, rows)) == [*range(8), *range(33, 41)]


def test_nesting_is_refused_where_the_convention_has_no_static_link(examgen):
    Path("flat.yaml").write_text("format: 1\nheader: [return-address, dynamic-link]\n")
    assert "no static link to reach it" in examgen(*RUN, "--convention", "flat.yaml", status=1).stderr
