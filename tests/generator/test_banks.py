"""Problem banks: the shipped one, faults in a teacher's own, variants, and blueprints that draw on them."""

import re
from pathlib import Path
from random import Random
from textwrap import indent

import msgspec
import pytest
from click.testing import CliRunner

from examgen.cli.check import check
from examgen.document import plain
from examgen.errors import ExamgenError, Faults
from examgen.exam import Exam, Paper, Probe, Stop, Student
from examgen.files.roster import Enrolled
from examgen.generator.amending import add_students, swap_question
from examgen.generator.banks.bank_file import load_bank
from examgen.generator.banks.exercise import Exercise
from examgen.generator.banks.posing import posed, worded
from examgen.generator.blueprint_file import load_blueprint, whole_bank
from examgen.generator.dealer import make_exam
from examgen.generator.portability import ORDER
from examgen.generator.topics import all_kinds, load_kind
from examgen.generator.warnings import warnings
from examgen.model.language.notations import read_program
from examgen.model.stack.convention import STANDARD
from examgen.render.formats import document
from examgen.verify.report import verify_papers
from tests.generator.checks import check_marks
from tests.support import part, statuses

ALIAS = """\
program Main(output);
var Total, g: integer;
  procedure Grow(x: integer);
  begin
    X := x + 3;
    TOTAL := total * 2
  end;
begin
  total := 4; g := 1;
  grow(Total);
  writeln('g is ', g, ' and then ', total)
end."""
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
BY_MODES = "{topic: parameter-passing, modes: [value, reference]}"


def bank(folder, *asks, program=ALIAS, more="vary: {}"):
    """A bank of one program, which starts on line 5 of the file."""
    listed = "".join(f"      - {ask}\n" for ask in asks or [BY_MODES])
    text = f"programs:\n  - id: alias\n    {more}\n    program: |\n{indent(program, ' ' * 6)}\n    ask:\n{listed}"
    (folder / "bank.yaml").write_text(text, "utf-8")
    return str(folder / "bank.yaml")


def blueprint(folder, *entries):
    (folder / "exam.yaml").write_text("questions:\n" + "".join(f"  - {entry}\n" for entry in entries))
    return load_blueprint(str(folder / "exam.yaml"))


def first_questions(file, papers=1):
    return [paper.questions[0] for paper in make_exam(load_blueprint(file), "tests", papers).papers]


def verdicts_on(question):
    return verify_papers([Paper("TEST", "en", (question,))])


@pytest.fixture(scope="module")
def classics():
    return make_exam(msgspec.structs.replace(whole_bank(load_bank("classics")), lang="both"), "tests")


def test_the_classics_agree_with_their_answers_and_can_be_marked(classics):
    assert len({exercise.id for exercise in load_bank("classics").exercises}) >= 25
    for question in classics.papers[0].questions:
        check_marks(Paper("TEST", "both", (question,)))
        assert question.points == 10


@pytest.mark.needs("fpc", "gcc", "perl", "gnatmake", "a68g")
def test_real_compilers_confirm_the_classics(classics):
    verdicts = [each for each in verify_papers(classics.papers) if each.part.probe]
    verdicts = [each for each in verdicts if each.part.probe.check != "unchecked"]
    assert [(each.part.id, each.detail) for each in verdicts if each.status != "confirmed"] == []
    assert len(verdicts) > 70


@pytest.mark.parametrize("name", [name for name in all_kinds() if load_kind(name).study], ids=str)
def test_any_program_gives_a_sound_question_or_a_refusal(name):
    files, random = sorted((Path(__file__).parents[1] / "model" / "programs").glob("*.pas")), Random(str(name))
    texts = [re.sub(r"\{ run.*\n", "", file.read_text("utf-8")) for file in files if file.stem != "man_or_boy"]
    for text in texts:
        stop = Stop(random.choice(sorted(read_program(text).statements)))
        exercise = Exercise("sample", text, "pascal", name, random.choice(list(load_kind(name).targets)), stop)
        try:
            solved = posed(exercise, exercise.setting(STANDARD))
        except ExamgenError:
            continue
        check_marks(Paper("TEST", "en", (worded(exercise, solved, "en", 1, None),)))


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


def test_a_teachers_answer_is_read_as_a_students_is(tmp_path):
    program = "program M;\nvar g: integer;\nprocedure P;\nbegin g := 5 end;\nbegin P end."
    ask = "{topic: 'access-link:formula', difficulty: easy, answer: {address-formula: '3 + D[%s + current]'}}"
    (question,) = first_questions(bank(tmp_path, ask % 2, program=program))
    assert part(question, "address-formula").key == "D[current+2]+3"
    with pytest.raises(Faults, match="but the key is"):
        first_questions(bank(tmp_path, ask % 1, program=program))


def test_an_order_of_evaluation_that_matters_is_stated_and_not_put_to_a_compiler(tmp_path):
    program = "program M;\nvar g: integer;\nfunction F: integer;\nbegin\ng := 5; F := 2\nend;\n"
    program += "begin g := 1; writeln(g + F) end."
    (question,) = first_questions(bank(tmp_path, "{topic: access-link, stop: 5}", program=program))
    assert part(question, "output").key == "3"
    assert "left to right" in plain(question.statement[-1].text)
    assert statuses([Paper("TEST", "en", (question,))]) == {f"not checked: {ORDER}"}


def test_a_call_that_changes_an_operand_in_c_has_its_order_stated(tmp_path):
    program = "int x = 1;\nint f() {\n  x *= 10; return 2; }\nint main() { print(x + f()); x += f(); print(x); }"
    (question,) = first_questions(bank(tmp_path, "{topic: access-link, stop: 3}", program=program))
    assert part(question, "output").key == "3 102"
    assert re.search(r"left to right.*e is evaluated before x", document(question.statement, "text"), re.DOTALL)
    assert statuses([Paper("TEST", "en", (question,))]) == {f"not checked: {ORDER}"}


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


@pytest.mark.parametrize(
    ("ask", "line", "cause"),
    [
        ("{topic: parameter-passing, answer: {value-output: 1 9}}", 18, "given as 1 9, but the key is 1 8"),
        ("{topic: parameter-passing, answer: {valu-output: 1 8}}", 18, "Did you mean 'value-output'"),
        ("{topic: scope}", 18, "alias does not suit scope:output: the program prints the same"),
        ("{topic: scope:visibility}", 18, "takes no program"),
        ("{topic: scoop}", 18, "Did you mean 'scope'"),
        ("{topic: access-link}", 18, "needs a stop"),
        ("{topic: access-link, stop: 2}", 18, "no statement starts on line 2"),
        ("{topic: access-link, stop: soon}", 18, "such as 9 or 9:2"),
        ("{topic: access-link, stop: '5:2'}", 9, "runs only once"),
        ("{topic: scope, modes: [name]}", 18, "takes 'modes'"),
        ("{topic: parameter-passing, modes: [result]}", 9, "fails when it passes by result"),
    ],
)
def test_a_fault_is_named_with_its_line_and_stops_make(tmp_path, ask, line, cause):
    with pytest.raises(ExamgenError, match=rf"bank\.yaml:{line}:\d+: .*{cause}"):
        load_blueprint(bank(tmp_path, ask))


def test_a_fault_in_a_program_is_placed_in_the_file_that_holds_it(tmp_path):
    faulty = ALIAS.replace("total * 2", "totl * 2")
    with pytest.raises(ExamgenError, match=r"bank\.yaml:10:20: totl is not declared"):
        load_blueprint(bank(tmp_path, program=faulty))
    (tmp_path / "p.pas").write_text(faulty)
    (tmp_path / "other.yaml").write_text("programs: [{id: a, file: p.pas, ask: [scope]}]")
    with pytest.raises(ExamgenError, match=r"p\.pas:6:14: totl is not declared"):
        load_blueprint(str(tmp_path / "other.yaml"))


def test_check_knows_a_bank_and_names_all_its_faults(tmp_path):
    assert "the bank has no faults" in CliRunner().invoke(check, [bank(tmp_path)]).output
    result = CliRunner().invoke(check, [bank(tmp_path, "scope", "{topic: display, stpo: 5}")])
    assert {fault.location.line for fault in result.exception.faults} == {18, 19}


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


def test_a_blueprint_takes_exercises_in_order_and_outlives_its_bank(tmp_path):
    file = bank(tmp_path, BY_MODES, "{topic: access-link, stop: 5}", more="vary: {names: true, lines: [5]}")
    made = blueprint(tmp_path, "{bank: bank.yaml, points: 4}", "closure", "{bank: bank.yaml, id: alias}")
    roster = [Enrolled(Student(str(number), "A"), None) for number in range(4)]
    exam = make_exam(made, "tests", 2, roster)
    assert exam == make_exam(made, "tests", 2, roster, jobs=2)
    assert [(each.topic, each.points) for each in exam.papers[1].questions[::2]] == [
        ("parameter-passing", 4),
        ("access-link", 10),
    ]
    Path(file).unlink()
    stored = msgspec.json.decode(msgspec.json.encode(exam), type=Exam)
    late = add_students(stored, [Enrolled(Student("9", "B"), "zh")]).papers[-1]
    assert late.questions[0].program == exam.papers[late.version].questions[0].program
    assert swap_question(stored, 1).papers[0].questions[0].program != exam.papers[0].questions[0].program


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{bank: clasics}", "Did you mean 'classics'"),
        ("{bank: bank.yaml, id: alais}", "Did you mean 'alias'"),
        ("{bank: bank.yaml, count: 2}", "has 1 such"),
        ("{id: alias, topic: scope}", "'bank' is missing"),
        ("{count: 2}", "'topic' is missing"),
    ],
)
def test_a_faulty_entry_is_named_in_the_blueprint(tmp_path, entry, cause):
    bank(tmp_path)
    with pytest.raises(ExamgenError, match=rf"exam\.yaml:2:\d+: .*{cause}"):
        blueprint(tmp_path, entry)
