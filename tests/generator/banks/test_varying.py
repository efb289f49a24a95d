import re

from examgen.generator.blueprint_file import load_blueprint
from examgen.generator.dealer import make_exam
from examgen.generator.warnings import warnings
from tests.generator.banks.banks import ALIAS, bank, first_questions
from tests.support import part


def test_variants_change_names_and_listed_numbers_only(tmp_path):
    questions = first_questions(bank(tmp_path, more="vary: {names: true, lines: [5]}"), 12)
    assert len({question.program for question in questions}) == 12
    added = set()
    for question in questions:
        assert not re.search("total|grow", question.program, re.IGNORECASE)
        assert "writeln('g is ', g, ' and then '" in question.program and "program Main" in question.program
        added.add(number := int(re.search(r"\+ (\d+);", question.program)[1]))
        assert [each.key for each in question.parts] == ["1 8", f"1 {(4 + number) * 2}"]
    assert len(added) > 2


def test_variants_that_fail_or_hide_a_mistake_are_dropped(tmp_path):
    """At 2 the program divides by zero. Above 5 it adds nothing, so that the two modes agree."""
    file = bank(
        tmp_path,
        program=ALIAS.replace("x + 3", "x + 3 div (g - 2)").replace("total := 4; g := 1", "total := 4; g :=\n4"),
        more="vary: {lines: [10]}",
    )
    exam = make_exam(load_blueprint(file), "tests", 9)
    assert {part(paper.questions[0], "value-output").key for paper in exam.papers} == {"3 8", "4 8", "5 8"}
    assert "alias (parameter-passing:output) has too few variants: 3 " in next(warnings(exam))
