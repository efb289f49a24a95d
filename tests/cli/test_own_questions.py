"""A paper with the teacher's own questions, from the blueprint to the gradebook."""

import json
from pathlib import Path

import pytest
from PIL import Image

from examgen.document import Listing, Paragraph, Picture
from tests.cli.exams import right_sheet, stored

BLUEPRINT = """
first-question: 3
questions:
  - {text: {en: Name the phases., zh: 简述各个阶段。}, answer: Scanning first., points: 10, lines: 12}
  - {topic: scope:output, points: 4}
  - text: |
      Consider this grammar, *as written*.
      ```
      S -> a S
      ```
      And its automaton.
    picture: dfa.png
    points: 6
    parts:
      - {text: Is it LL(1)?, points: 2, answer: "yes", rubric: [{points: 1, text: The verdict}, A reason]}
      - Draw a tree.
"""


@pytest.fixture
def paper(examgen):
    """The JSON of the one paper that is made."""
    Image.new("RGBA", (192, 96)).save("dfa.png")
    Path("exam.yaml").write_text(BLUEPRINT, "utf-8")
    examgen("make", "exam.yaml", "--format", "json", "--format", "markdown", "-o", "exam")
    [made] = json.loads(Path("exam/private/summary.json").read_text("utf-8"))["papers"]
    return made


def graded(examgen, paper, table, status=0):
    """The results for a sheet with the generated question's keys, and a marks table."""
    Path("sheet.txt").write_text(right_sheet({**paper, "questions": paper["questions"][1:2]}) + "3a: It is\nthus.")
    Path("marks.csv").write_text(table.format(code=paper["code"]), "utf-8")
    files = ["sheet.txt", "marks.csv"] if table else ["sheet.txt"]
    return json.loads(examgen("grade", "exam", *files, "--format", "json", "-o", "out", status=status).stdout)


def marks(results):
    return {part["id"]: part["score"] for part in results["papers"][0]["parts"]}


def test_own_questions_stand_among_the_generated_ones(paper):
    assert [
        (each["topic"], [(part["id"], part["points"]) for part in each["parts"]]) for each in paper["questions"]
    ] == [
        ("own", [("3a", 10)]),
        ("scope", [("4a", 2), ("4b", 2)]),
        ("own", [("5a", 2), ("5b", 4)]),
    ]
    first, _, last = stored().papers[0].questions
    assert (first.parts[0].room, first.parts[0].key) == (12, "Scanning first.")
    *text, picture = last.statement
    assert text == [
        Paragraph(("Consider this grammar, *as written*.",)),
        Listing("S -> a S"),
        Paragraph(("And its automaton.",)),
    ]
    assert isinstance(picture, Picture) and (picture.width, picture.height) == (144, 72)  # 96 pixels to 72 points
    key = Path("exam/private/marking-key.md").read_text("utf-8")
    assert "Scanning first." in key and "- (1 point) The verdict\n- A reason" in key
    assert "3 marks (max 10)" in Path("exam/private/marks.csv").read_text("utf-8")
    assert not any("Scanning" in path.read_text("utf-8", "ignore") for path in Path("exam/handout").glob("*.*"))


def test_the_language_changes_no_code(examgen, paper):
    examgen("make", "exam.yaml", "--lang", "zh", "--force", "-o", "exam")
    chinese = stored().papers[0]
    assert (chinese.code, chinese.questions[0].statement) == (paper["code"], (Paragraph(("简述各个阶段。",)),))


def test_they_are_pending_until_someone_marks_them(examgen, paper):
    [result] = graded(examgen, paper, "")["papers"]
    assert [part["verdict"] for part in result["parts"]] == ["pending", "right", "right", "pending", "pending"]
    assert (result["score"], result["out_of"], result["provisional"]) == (4, 20, True)
    assert result["parts"][0]["typed"] == "It is\nthus."
    assert "3, 5a, 5b still to be marked" in Path("out/gradebook.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("paper,3a marks,5a marks,5b marks\n{code},7,0,3", (7, 2, 2, 0, 3)),
        ("paper,3 marks,5 marks\n{code},7,4.5", (7, 2, 2, 1.5, 3)),
        ("试卷编号,三 得分,第4题得分,第五题 得分\n{code},7,1,1", (7, 0.5, 0.5, 0.33, 0.67)),
        ("paper,3 marks,5 marks,5a marks\n{code},7,5,2", (7, 2, 2, 2, 3)),
        ("paper,3 marks,5 marks,5a marks,5b marks\n{code},7,5,2,3", (7, 2, 2, 2, 3)),
    ],
)
def test_a_table_may_give_one_total_for_a_question(examgen, paper, table, expected):
    results = graded(examgen, paper, table)
    assert (tuple(marks(results).values()), results["papers"][0]["provisional"]) == (expected, False)


@pytest.mark.parametrize(
    ("table", "code", "score"),
    [
        ("paper,3 marks,5 marks,5a marks,5b marks\n{code},7,6,2,3", "conflicting-marks", 16),
        ("paper,3 marks,5 marks,5a marks\n{code},7,1,2", "conflicting-marks", 13),
        ("paper,3 marks,3a marks,5 marks\n{code},7,8,6", "conflicting-marks", 17),
        ("paper,3 marks,5 marks\n{code},7,6.5", "unreadable-mark", 11),
    ],
)
def test_a_total_that_cannot_be_is_listed(examgen, paper, table, code, score):
    results = graded(examgen, paper, table, status=3)
    assert [problem["code"] for problem in results["problems"]] == [code]
    assert (results["papers"][0]["score"], results["papers"][0]["provisional"]) == (score, True)


def test_a_ruling_may_mark_them(examgen, paper):
    rulings = (
        "set: [{part: 3, paper: CODE, marks: 0, reason: Off topic.}]\n"
        "give: [{part: 5a, reason: Misprint.}]\n"
        "drop: [{part: 5b, reason: No time.}]"
    )
    Path("exam/private/adjustments.yaml").write_text(rulings.replace("CODE", paper["code"]))
    [result] = graded(examgen, paper, "")["papers"]
    assert (result["score"], result["out_of"], result["provisional"]) == (6, 16, False)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("{text: Why?, topic: scope}", "'topic' is for a generated question"),
        ("{answer: Because.}", "'text' is missing"),
        ("{text: Why?, points: 1.25}", "points go in halves"),
        ("{text: Why?, picture: exam.yaml}", "this is no picture"),
        ("{text: Why?, picture: lost.png}", "lost.png: cannot read it"),
        ("{text: Why?, points: 5, parts: [{text: A, points: 1}, {text: B, points: 2}]}", "add up to 3, not 5"),
        ("{text: Why?, parts: [A, B, C]}", "10 points cannot go evenly to 3 parts"),
        ("{text: Why?, answer: So., parts: [A, B]}", "'answer' belongs to each part"),
        ("{text: Why?, points: 2, rubric: [{points: 3, text: All}]}", "gives 3 points, of only 2"),
        ("{topic: scope, points: 5, parts: {static-output: 1, dynamic-output: 2}}", "add up to 3, not 5"),
        ("{topic: scope, parts: {static-outptu: 1}}", "Did you mean 'static-output'"),
        ("{topic: scope, items: 2}", "only the topic concepts takes 'items'"),
    ],
)
def test_a_fault_is_named_with_its_line(examgen, question, message):
    Path("exam.yaml").write_text(f"questions:\n  - scope\n  - {question}\n")
    said = examgen("check", "exam.yaml", status=1).stderr
    assert "exam.yaml:3" in said and message in said
