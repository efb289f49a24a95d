"""What is asked about a teacher's own program, and what a compiler says to it."""

import re
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from examgen.document import plain
from examgen.errors import ExamgenError
from examgen.exam import Probe, Stop
from examgen.generator.banks.exercise import Exercise
from examgen.generator.banks.posing import posed, worded
from examgen.generator.blueprint_file import load_blueprint
from examgen.generator.dealer import make_exam
from examgen.generator.programs.portability import ORDER
from examgen.generator.topics import all_kinds, load_kind
from examgen.model.language.notations import read_program
from examgen.model.stack.convention import STANDARD
from examgen.render.formats import document
from examgen.verify.report import verify_papers
from tests.generator.banks.banks import ALIAS, bank, blueprint, first_questions
from tests.generator.checks import check_marks
from tests.support import PROGRAMS, on_paper, part, statuses

REAL_C = r"""#include <stdio.h>
int x = 7, a[2] = {1, 2};
int f(int n) { if (n > 1) return a[1]; return n ? x : 0; }
void show(int n) { printf("f1=%d", f(n)); }
int main() {
  int i = 1;
  { int x = 3; show(i++); show(i); }
  printf("%d\n", x);
  return 0;
}"""


def verdicts_on(question):
    return list(verify_papers([on_paper(question)]))


@pytest.mark.parametrize("name", [name for name in all_kinds() if load_kind(name).study], ids=str)
def test_any_program_gives_a_sound_question_or_a_refusal(name):
    files, random = sorted(PROGRAMS.glob("*.pas")), Random(str(name))
    texts = [re.sub(r"\{ run.*\n", "", file.read_text("utf-8")) for file in files if file.stem != "man_or_boy"]
    for text in texts:
        stop = Stop(random.choice(sorted(read_program(text).statements)))
        exercise = Exercise("sample", text, "pascal", name, random.choice(list(load_kind(name).full)), stop)
        try:
            solved = posed(exercise, exercise.setting(STANDARD))
        except ExamgenError:
            continue
        check_marks(on_paper(worded(exercise, solved, "en", 1, None)))


def test_only_the_listed_modes_are_asked_under_the_teachers_words(tmp_path):
    (question,) = first_questions(bank(tmp_path, more="about: {en: From *2019*., zh: 旧题}"))
    assert {each.asks: each.key for each in question.parts} == {"value-output": "1 8", "reference-output": "1 14"}
    assert plain(question.statement[0].text) == "From *2019*."


def test_passing_every_parameter_by_result_states_the_order_of_copying_back(tmp_path):
    made = make_exam(blueprint(tmp_path, "{bank: classics, id: order-of-copying-back}"), "tests")
    assert "copied back from left to right" in document(made.papers[0].questions[0].statement, "text")


def test_a_program_in_braces_is_asked_about_frames_only_if_they_are_plain(tmp_path):
    program = "int g = 1;\nvoid f() {\n  g++;\n}\nvoid main() { f(); print(g); }"
    (question,) = first_questions(bank(tmp_path, "{topic: access-link, stop: 3}", program=program))
    assert (part(question, "static-links").key, part(question, "output").key) == ("0 0", "2")
    assert "named global" in plain(question.statement[-1].text)
    with pytest.raises(ExamgenError, match="whether the block on line 3 has a frame"):
        load_blueprint(
            bank(tmp_path, "{topic: access-link, stop: 3}", program=program.replace("g++;", "g++; { int g; }"))
        )


def test_parts_with_nothing_to_ask_are_left_out(tmp_path):
    program = "program M;\nprocedure P;\nvar x: integer;\nbegin\nx := 1\nend;\nbegin P end."
    (question,) = first_questions(bank(tmp_path, "{topic: access-link, stop: 5}", program=program))
    assert [(each.asks, each.key) for each in question.parts] == [("static-links", "0"), ("call-hops", "0")]
    assert question.points == 10


def status_of_output(question):
    return statuses([on_paper(replace(question, parts=(part(question, "output"),)))])


def test_an_order_of_evaluation_that_matters_is_stated_and_not_put_to_a_compiler(tmp_path):
    program = "program M;\nvar g: integer;\nfunction F: integer;\nbegin\ng := 5; F := 2\nend;\n"
    program += "begin g := 1; writeln(g + F) end."
    (question,) = first_questions(bank(tmp_path, "{topic: access-link, stop: 5}", program=program))
    assert part(question, "output").key == "3"
    assert "left to right" in plain(question.statement[-1].text)
    assert status_of_output(question) == {f"not checked: {ORDER}"}


def test_a_call_that_changes_an_operand_in_c_has_its_order_stated(tmp_path):
    program = "int x = 1;\nint f() {\n  x *= 10; return 2; }\nint main() { print(x + f()); x += f(); print(x); }"
    (question,) = first_questions(bank(tmp_path, "{topic: access-link, stop: 3}", program=program))
    assert part(question, "output").key == "3 102"
    assert re.search(r"left to right.*e is evaluated before x", document(question.statement, "text"), re.DOTALL)
    assert status_of_output(question) == {f"not checked: {ORDER}"}


@pytest.mark.needs("gcc")
def test_real_c_is_put_to_gcc_as_it_was_typed(tmp_path):
    (question,) = first_questions(bank(tmp_path, "scope:output", program=REAL_C))
    static, dynamic = verdicts_on(question)
    assert (static.part.key, static.status, static.detail) == ("7 2 7", "confirmed", "gcc")
    assert dynamic.status == "not checked" and "cannot be written in standard Pascal" in dynamic.detail

    changed = Probe("typed-c", {"program": REAL_C.replace("x = 7", "x = 8")})
    wrong = msgspec.structs.replace(question, parts=(msgspec.structs.replace(static.part, probe=changed),))
    assert verdicts_on(wrong)[0].status == "differs"


@pytest.mark.needs("gcc")
def test_what_only_looks_like_c_gets_the_compilers_reason(tmp_path):
    program = REAL_C.replace("  return 0;", "  write(x);")
    static, _ = verdicts_on(first_questions(bank(tmp_path, "scope:output", program=program))[0])
    assert static.status == "not checked" and re.search("gcc failed.*write", static.detail)


@pytest.mark.needs("fpc")
def test_an_exact_division_is_confirmed(tmp_path):
    (question,) = first_questions(bank(tmp_path, program=ALIAS.replace("total * 2", "total * 4 / 2")))
    assert [(each.part.key, each.status) for each in verdicts_on(question)] == [
        ("1 8", "confirmed"),
        ("1 14", "confirmed"),
    ]
