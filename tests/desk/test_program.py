import json
import re
from urllib.parse import parse_qsl

import pytest

from examgen.generator.banks.suiting import kinds_taking_programs
from examgen.titles import Titles
from tests.desk.authoring import Tab, new_exam, written

ALIAS = """program Main(output);
var g: integer;
  procedure Grow(x: integer);
  begin
    x := x + 3;
    g := g * 2
  end;
begin
  g := 4;
  Grow(g);
  Grow(g);
  writeln(g)
end."""
ENDLESS = "program Main(output);\nvar i: integer;\nbegin\n  while true do\n    i := 1\nend."
STRUCTS = "struct a { char c; long n; char d; };\nstruct b { int x; int y; };"
PASSING, LINKS = "parameter-passing:output", "access-link:stack"


@pytest.fixture
def quiz(folder):
    return new_exam(folder)


def suited(tab):
    return tab.page.xpath("//input[@type='radio'][@name='kind']/@value")


def keys(examgen):
    paper = json.loads(examgen("make", "quiz/blueprint.yaml", "--format", "json").stdout)["papers"][0]
    return [{part["asks"]: part["answer"] for part in question["parts"]} for question in paper["questions"]]


def test_a_program_is_run_stopped_and_added_with_the_modes_that_were_ticked(teacher, quiz, examgen):
    tab = Tab(teacher, "program").type(program=ALIAS)
    assert tab.page.find_class("output")[0].text.strip() == "16" and LINKS not in suited(tab)
    assert "Frame 1: Grow" in tab.type(line="6", hit="2").text("run") and LINKS in suited(tab)
    assert tab.page.xpath("//select[@name='hit']/option/@value") == ["1", "2"]
    del tab.fields["modes.4"], tab.fields["modes.5"]
    tab.press(f"add:{PASSING}")
    (program,) = written(quiz, "bank")["programs"]
    assert written(quiz)["questions"] == [{"bank": "bank.yaml", "id": program["id"], "label": tab.label}]
    assert keys(examgen) == [{"value-output": "16", "reference-output": "34"}]
    examgen("check", "quiz/bank.yaml")


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("program", [ALIAS, ENDLESS, STRUCTS], ids=["alias", "endless", "structs"])
def test_every_kind_is_listed_once_by_its_title(teacher, quiz, lang, program):
    tab, titles = Tab(teacher, "program", lang=lang).type(program=program), Titles(lang)
    listed = tab.page.xpath("//div[@class='kind']//span/text() | //*[@id='others']//th/div/text()")
    assert sorted(map(str.strip, listed)) == sorted(titles.kind(*name) for name in kinds_taking_programs())
    assert not re.search(r"--\w|\w:[a-z]", tab.text("others"))


def test_a_fault_marks_its_line(teacher, quiz):
    tab = Tab(teacher, "program", lang="zh").type(program=ALIAS.replace("g * 2", "h * 2"))
    assert [each.text_content().strip() for each in tab.page.find_class("faulty")] == ["6"]
    assert "第 6 行" in tab.text("run") and "声明" in tab.text("run")
    assert "尚未保存" in tab.press("save").text() and not (quiz / "bank.yaml").exists()


def test_a_program_that_never_ends_is_told_so_and_can_still_be_stopped(teacher, quiz):
    tab = Tab(teacher, "program").type(program=ENDLESS)
    assert "Does it loop for ever?" in tab.text("run") and not suited(tab)
    assert "Frame 0: Main" in tab.type(line="5", hit="3").text("run")


def test_a_struct_and_a_machine_are_chosen(teacher, quiz, examgen):
    tab = Tab(teacher, "program").drop("upload", STRUCTS.encode("utf-16"), "../a.c")
    assert "struct-layout:reorder" not in suited(tab)
    assert "struct-layout:reorder" in suited(tab.type(struct="a", target="i386"))
    tab.press("add:struct-layout:offsets")
    assert keys(examgen)[0]["size"] == "12"


def test_a_file_that_is_no_text_is_kept_and_leaves_the_program(teacher, quiz):
    tab = Tab(teacher, "program").type(program=ALIAS).drop("upload", content := b"\x7fELF\0\0\1\0\0\0\xff", "a.out")
    assert "not a text file" in tab.text() and tab.fields["program"] == ALIAS
    assert [path.read_bytes() for path in (quiz / "dropped-programs").iterdir()] == [content]


def test_a_question_is_opened_again_and_changed_in_place(teacher, quiz):
    label = Tab(teacher, "program").type(program=ALIAS, line="6", hit="2", about="Old.").press(f"add:{LINKS}").label
    tab, stale = Tab(teacher, f"program/{label}"), Tab(teacher, f"program/{label}")
    assert [tab.fields[name] for name in ("program", "line", "hit", "kind", "about")] == [
        ALIAS,
        "6",
        "2",
        LINKS,
        "Old.",
    ]
    assert "do not change the answers" in tab.type({"lines.5": "5", "names": "yes"}).text("kinds")
    assert "different sets of answers" in tab.type({"kind": PASSING}).text("kinds")
    assert tab.press("save").label == stale.type(about="New.").press("save").label == label
    (program,) = written(quiz, "bank")["programs"]
    assert (program["about"], program["vary"]) == ("New.", {"names": "true", "lines": ["5"]})
    assert program["ask"][0]["topic"] == PASSING
    assert "already has this very question" in Tab(teacher, f"program/{label}").press("add").text()
    Tab(teacher, f"program/{label}").type(kind=LINKS).press("add")
    assert len(written(quiz)["questions"]) == len(written(quiz, "bank")["programs"]) == 2


def test_a_changed_program_that_no_longer_suits_its_kind_is_not_saved(teacher, quiz):
    label = Tab(teacher, "program").type(program=ALIAS, line="6").press(f"add:{LINKS}").label
    before, tab = written(quiz, "bank"), Tab(teacher, f"program/{label}").press("unstop")
    assert "needs a stop" in tab.text("preview") and "Nothing is saved" in tab.press("save").text()
    assert written(quiz, "bank") == before


def test_a_bank_written_by_hand_keeps_its_programs_and_its_original(teacher, folder, examgen):
    quiz = new_exam(folder, text="questions: [{bank: bank.yaml, id: mine}, {bank: bank.yaml, id: mine, label: two}]")
    (quiz / "a.pas").write_text(ALIAS)
    text = f"# Mine\nprograms: [{{id: mine, file: a.pas, ask: [{{topic: '{LINKS}', stop: 6}}, '{PASSING}']}}]\n"
    (quiz / "bank.yaml").write_text(text)
    first, tab = keys(examgen)[0], Tab(teacher, "program/two")
    assert tab.fields["kind"] == PASSING
    tab.type(program=ALIAS.replace("g := 4", "g := 5")).press("save")
    assert keys(examgen)[0] == first and keys(examgen)[1]["value-output"] == "20"
    assert [path.read_text() for path in quiz.glob("*/*/bank.yaml")] == [text]


def test_a_banks_file_outside_the_folder_is_not_read(teacher, folder, tmp_path_factory):
    (outside := tmp_path_factory.mktemp("outside") / "a.pas").write_text(ALIAS)
    quiz = new_exam(folder, text="questions: [{bank: bank.yaml, id: mine, label: one}]")
    (quiz / "bank.yaml").write_text(f"programs: [{{id: mine, file: '{outside}', ask: ['{PASSING}']}}]")
    text = Tab(teacher, "program/one").text()
    assert "outside the desk's folder" in text and "Grow" not in text


@pytest.mark.needs("chromium")
def test_the_stop_is_chosen_with_the_keyboard(page, address, quiz):
    page.goto(f"{address}exams/quiz/setting/program")
    page.fill("#program", ALIAS)
    page.wait_for_selector("#line-5")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    page.wait_for_selector("text=Stack before line 6")
    page.keyboard.press("ArrowDown")
    page.wait_for_selector("text=Stack before line 9")
    page.reload()
    assert page.input_value("#program") == ALIAS and page.is_checked("#line-9")


@pytest.mark.needs("chromium")
def test_boxes_that_are_unticked_while_a_preview_is_on_its_way_stay_so(page, address, quiz):
    page.goto(f"{address}exams/quiz/setting/program")
    page.fill("#program", ALIAS)
    page.wait_for_selector("#mode-name")
    held = []
    page.route("**/~", lambda route: held.append(route))
    with page.expect_request("**/~"):
        page.get_by_role("radio", name=Titles("en").kind("parameter-passing", "output")).check()
    page.uncheck("#mode-value-result")
    with page.expect_request("**/~"):
        held[0].continue_()
    page.uncheck("#mode-name")
    with page.expect_request("**/~") as last:
        held[1].continue_()
    sent = parse_qsl(last.value.post_data)
    assert [mode for name, mode in sent if name.startswith("modes.")] == ["value", "reference"]


def test_saving_lines_that_vary_no_answer_is_warned_of(teacher, quiz):
    tab = Tab(teacher, "program").type(program=ALIAS, line="6", hit="2").type({"lines.5": "5"})
    assert "every paper has the same key" in tab.press(f"add:{LINKS}").text()
    tab = Tab(teacher, "program").type(program=ALIAS).type({"lines.5": "5"})
    assert "every paper has the same key" not in tab.press(f"add:{PASSING}").text()


def test_modes_are_named_in_chinese(teacher, quiz):
    tab = Tab(teacher, "program", lang="zh").type(program=ALIAS.replace("x := x + 3", "g := 1"))
    assert "参数采用传值和传地址两种方式时" in tab.text("others")
