from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from examgen.desk.setting.written import read
from examgen.desk.workspace import ExamFolder, Workspace
from examgen.generator.blueprint_file import FOLDER
from tests.desk.authoring import Tab, new_exam, written


@pytest.fixture
def quiz(folder):
    return new_exam(folder, text="questions: [{text: First., points: 4, label: one}]\n")


def asked(own):
    return replace(own.question(1, "zh"), fingerprint="")


def png():
    Image.new("RGB", (40, 20), "red").save(file := BytesIO(), "PNG")
    return file.getvalue()


def test_a_question_with_parts_is_written_reordered_and_made(teacher, quiz, examgen):
    tab = Tab(teacher, "own").type(text="Read <b>this</b>.", code="begin\r\nend.", language="pascal", minutes="７")
    tab.drop("upload", png(), "../../tree.PNG").press("add:rubric")
    tab.type({"answer": "Yes.", "rubric.0.text": "The verdict", "rubric.0.points": "2"}).press("add:parts")
    tab.type({"parts.0.text": "Is it?", "parts.0.points": "2.5"}).press("add:parts").press("add:parts")
    tab.type({"parts.1.text": "Spare.", "parts.2.text": "Why?", "parts.2.points": "4", "parts.2.lines": "3"})
    tab.press("remove:parts.1").press("up:parts.1").press("add:parts.0.rubric")
    assert tab.text("preview").startswith("Question 2 (6.5 points) Read <b>this</b>.")
    assert len(tab.page.xpath("//*[@id='preview']//div[@class='room ruled'][1]/i")) == 3
    (picture,) = (quiz / "pictures").iterdir()
    assert tab.press("save").label == written(quiz)["questions"][1]["label"]
    assert written(quiz)["questions"][1] == {
        "text": "Read <b>this</b>.",
        "code": "begin\nend.",
        "language": "pascal",
        "picture": f"pictures/{picture.name}",
        "minutes": "7",
        "parts": [
            {"text": "Why?", "points": "4", "lines": "3"},
            {"text": "Is it?", "points": "2.5", "answer": "Yes.", "rubric": [{"points": "2", "text": "The verdict"}]},
        ],
        "label": tab.label,
    }
    assert "Why?" in examgen("make", "quiz/blueprint.yaml").output
    assert Tab(teacher, "own").fields["text"] == ""


def test_each_own_question_of_a_ready_exam_is_saved_unchanged(teacher, folder):
    exam = new_exam(folder, text=(FOLDER / "final-zh.yaml").read_text("utf-8"))
    place = Workspace(folder), ExamFolder("quiz", exam)
    before = read(*place).blueprint().questions
    labels = [entry.label for entry in before if entry.own]
    assert labels and [Tab(teacher, f"own/{label}").press("save").label for label in labels] == labels
    after = read(*place).blueprint().questions
    assert [asked(each.own) for each in after if each.own] == [asked(each.own) for each in before if each.own]


def test_a_bilingual_paper_has_both_languages(teacher, folder):
    exam = new_exam(folder, text="lang: both\nquestions: [{text: 为什么？, label: one}]\n")
    tab = Tab(teacher, "own/one").type({"text.en": "Why?"})
    assert "Why? 为什么？" in tab.text("preview")
    tab.press("save")
    assert written(exam)["questions"][0]["text"] == {"en": "Why?", "zh": "为什么？"}


@pytest.mark.parametrize(
    "field, typed, fault",
    [
        ("points", "many", "“Points” must be a number from 0.5 to 1000"),
        ("points", "2.3", "go in halves"),
        ("lines", "101", "“Lines to answer on” must be a whole number from 0 to 100"),
        ("text", "", "Write the question first."),
        ("picture", "../../secret.png", "outside the desk's folder"),
    ],
)
def test_a_fault_stands_by_its_field_and_nothing_is_saved(teacher, quiz, field, typed, fault):
    tab = Tab(teacher, "own/one").type({"answer": "Mine.", field: typed})
    assert fault in tab.text(f"{field}-fault")
    assert fault in tab.press("save").text(f"{field}-fault") and tab.fields["answer"] == "Mine."
    assert written(quiz)["questions"] == [{"text": "First.", "points": "4", "label": "one"}]


def test_a_fault_in_chinese_names_the_field_as_the_form_does(teacher, quiz):
    tab = Tab(teacher, "own/one", lang="zh").type(lines="many").drop("upload", b"words", "a.png")
    assert tab.text("lines-fault").startswith("“答题行数”必须是")
    assert tab.type(lines="").text("picture-fault").startswith("这")


def test_a_parts_fault_stands_in_that_part(teacher, quiz):
    tab = Tab(teacher, "own").press("add:parts").press("add:parts")
    tab.type({"parts.0.text": "One.", "parts.1.text": "Two.", "parts.1.points": "2.3"})
    assert "go in halves" in tab.text("parts.1.points-fault")
    assert "“Question” is missing" in tab.type({"parts.0.text": "", "parts.1.points": "2"}).text("parts.0.text-fault")


def test_saving_goes_to_the_first_of_several_faults(teacher, quiz):
    tab = Tab(teacher, "own").press("add:parts").press("add:parts")
    tab.type({"parts.0.text": "One.", "parts.0.points": "1.3", "parts.1.text": "Two.", "parts.1.points": "2.3"})
    assert tab.press("save").response.history[0].location.endswith("#parts.0.points-fault")


def test_a_file_that_is_no_picture_is_kept_and_refused(teacher, quiz):
    tab = Tab(teacher, "own/one").drop("upload", b"words", "notes.exe")
    assert tab.text("picture-fault") == "This is no picture, or is damaged. Save it as PNG or JPEG."
    assert [(path.suffix, path.read_bytes()) for path in (quiz / "pictures").iterdir()] == [("", b"words")]


def test_no_picture_is_written_through_a_link_that_leads_out(teacher, quiz, tmp_path_factory):
    (quiz / "pictures").symlink_to(outside := tmp_path_factory.mktemp("outside"))
    assert "outside the desk's folder" in Tab(teacher, "own").drop("upload", png(), "a.png").text()
    assert not list(outside.iterdir())


def test_typing_and_parts_outlast_the_page_until_they_are_discarded(teacher, quiz):
    Tab(teacher, "own/one").press("add:parts").type({"parts.0.text": "Half a thou"})
    again = Tab(teacher, "own/one")
    assert again.fields["parts.0.text"] == "Half a thou" and "not yet saved" in again.text()
    assert "parts.0.text" not in again.press("discard").fields


def test_a_stale_tab_saves_only_what_it_changed_and_asks_before_it_overwrites(teacher, quiz):
    first, second, third = (Tab(teacher, "own/one") for _ in range(3))
    first.type(points="6").press("save")
    second.type(text="Second.").press("save")
    assert "changed elsewhere" in third.type(text="Third.").press("save").text()
    assert written(quiz)["questions"] == [{"text": "Second.", "points": "6", "label": "one"}]
    third.press("save")
    assert written(quiz)["questions"] == [{"text": "Third.", "points": "6", "label": "one"}]


def test_a_question_that_was_removed_meanwhile_lands_on_no_other(teacher, quiz):
    tab = Tab(teacher, "own/one").type(text="Changed.")
    (quiz / "blueprint.yaml").write_text("questions: [{text: Other.}]\n")
    assert "added again" in tab.press("save").text()
    assert [each["text"] for each in written(quiz)["questions"]] == ["Other.", "Changed."]


def test_a_form_that_is_sent_twice_adds_one_question(teacher, quiz):
    for tab in [Tab(teacher, "own").type(text="Once.") for _ in range(2)]:
        tab.press("save")
    assert len(written(quiz)["questions"]) == 2


def test_a_rubric_that_does_not_add_up_is_warned_of(teacher, quiz, examgen):
    warning = "rubric's lines add up to 7 points, not 10."
    tab = Tab(teacher, "own").type(text="Why?").press("add:rubric").press("add:rubric")
    assert tab.type({"rubric.0.text": "One", "rubric.0.points": "4", "rubric.1.text": "Two"}).text("rubric-sum") == ""
    assert tab.type({"rubric.1.points": "6"}).text("rubric-sum") == ""
    assert warning in tab.type({"rubric.1.points": "3"}).text("rubric-sum")
    assert warning in tab.press("save").text()
    assert f"in question 2, the {warning}" in examgen("check", "quiz/blueprint.yaml").stderr
