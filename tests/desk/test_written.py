"""The blueprint as data that forms edit."""

from pathlib import Path

import pytest

from examgen.desk.setting.written import Gone, blueprint_and_seed, create, editing, read
from examgen.desk.workspace import Workspace
from examgen.errors import ExamgenError
from examgen.generator.blueprint_file import FOLDER, load_blueprint
from examgen.generator.dealer import make_exam

BY_HAND = "# Agreed at the meeting\nTitle: Quiz\nquestions:\n  - scope:output  # an old favourite\n  - scope:output\n"


@pytest.fixture
def place(folder):
    workspace = Workspace(folder)
    return workspace, workspace.new_exam("quiz")


def write(place, text):
    (path := place[1].path / "blueprint.yaml").write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("ready", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_a_ready_blueprint_means_the_same_after_it_is_written_back(place, ready):
    path = write(place, ready.read_text("utf-8"))
    with editing(*place) as written:
        written.particulars["page"] = "a4"
    before, after = (list(load_blueprint(str(each)).slots()) for each in (ready, path))
    assert [slot._replace(label="") for slot in after] == before


@pytest.mark.parametrize("text", ["no", "a: b", "# x", " x ", "", "[1]", "一\n\t二 \n", "*a", "x\u2028y", "'", "\x07"])
def test_any_text_comes_back_as_it_was_typed(place, text):
    create(*place, {"title": text, "questions": [{"text": text}]})
    with editing(*place) as written:
        assert (written.particulars["title"], written.questions[0]["text"]) == (text, text)
        written.particulars["time"] = 5
    assert not written.kept


def test_a_file_written_by_hand_is_kept_once_and_only_when_it_is_changed(place):
    path = write(place, BY_HAND)
    with editing(*place):
        assert path.read_text() == BY_HAND
    for time in (20, 30):
        with editing(*place) as written:
            written.particulars["time"] = time
    assert [each.read_text() for each in path.parent.glob("kept-by-examgen/*/*")] == [BY_HAND]
    assert path.read_text().startswith("format: 1\ntitle: Quiz\ntime: 30\nquestions:\n  - {topic: ")


def test_a_label_follows_its_question_and_no_other(place):
    write(place, BY_HAND)
    first, second = (each["label"] for each in read(*place).questions)
    with editing(*place) as written:
        written.question(second)["points"] = 4
        del written.questions[written.index(first)]
    assert read(*place).question(second)["points"] == "4"
    with pytest.raises(Gone):
        read(*place).question(first)


def test_a_wrong_value_is_saved_and_its_fault_is_at_its_field(place):
    own = {"parts": [{"text": "Why?", "points": 2}, {"answer": "So."}], "label": "own"}
    create(*place, {"first-question": "x", "questions": [{"topic": "scope", "points": "many", "label": "a"}, own]})
    written = read(*place)
    assert written.questions[0]["points"] == "many"
    assert set(written.faults()) == {
        ("first-question",),
        ("questions", 0, "points"),
        ("questions", 1, "parts", 1),
    }
    assert set(written.faults("a")) == {("points",)}


@pytest.mark.parametrize(
    "data",
    [
        {"convention": "../../c.yaml", "questions": ["scope"]},
        {"avoid": ["../quiz", "../.."], "questions": ["scope"]},
        {"questions": [{"bank": "../../c.yaml"}]},
        {"questions": [{"bank": "link.yaml"}]},
        {"questions": [{"bank": "bank.yaml"}]},
        {"questions": [{"parts": [{"Picture": "../../c.png"}]}]},
    ],
)
def test_a_path_that_leads_out_is_refused_unread(tmp_path, monkeypatch, data):
    (tmp_path / "desk").mkdir()
    (tmp_path / "c.yaml").write_text("name: mine")
    exam = (workspace := Workspace(tmp_path / "desk")).new_exam("quiz")
    (exam.path / "link.yaml").symlink_to(tmp_path / "c.yaml")
    (exam.path / "bank.yaml").write_text("programs: [{id: a, file: ../../c.yaml, ask: [scope]}]")
    create(workspace, exam, data)
    opened, really_open = [], Path.open
    monkeypatch.setattr(
        Path, "open", lambda path, *more, **named: opened.append(path) or really_open(path, *more, **named)
    )
    with pytest.raises(ExamgenError, match="outside the desk's folder"):
        read(workspace, exam).blueprint()
    assert {path.name for path in opened if path.is_relative_to(tmp_path)} in (
        {"blueprint.yaml"},
        {"blueprint.yaml", "bank.yaml"},
    )


def test_moving_keeps_every_draw_and_a_variant_changes_only_its_own(place):
    def drawn():
        return [each.fingerprint for each in make_exam(*blueprint_and_seed(*place)).papers[0].questions]

    create(*place, {"questions": ["access-link:stack", "frame-layout:offsets"]})
    first, second = drawn()
    with editing(*place) as written:
        written.questions.reverse()
    assert drawn() == [second, first]
    with editing(*place) as written:
        written.questions[1]["variant"] = 2
    assert drawn()[0] == second and drawn()[1] != first


def test_a_bank_is_read_again_when_one_of_its_programs_changes(place):
    create(*place, {"questions": [{"bank": "bank.yaml"}]})
    (place[1].path / "bank.yaml").write_text("programs: [{id: a, file: a.c, ask: [struct-layout:offsets]}]")
    for member in ("int", "short"):
        (place[1].path / "a.c").write_text(f"struct s {{ char a; {member} b; char c; double d; }};\nint main() {{}}")
        assert f"{member} b;" in read(*place).blueprint().questions[0].exercise.text
