"""Each command's files appear together or not at all."""

import errno
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from examgen.cli import main
from examgen.errors import ExamgenError
from examgen.files import store
from examgen.files.transaction import hold, is_changing, settle
from tests.cli.exams import MAKE, SEED, contents, stored

MAKE_ONE = (*MAKE, "--difficulty", "easy", "--roster", "class.csv", "--format", "json")
COMMANDS = {
    "make": ("new", (*MAKE_ONE, "--seed", SEED, "-o", "new")),
    "force": ("exam", (*MAKE_ONE, "--seed", "another seed altogether", "-o", "exam", "--force")),
    "add": ("exam", ("add", "exam", "--roster", "late.csv")),
    "swap": ("exam", ("swap", "exam", "1")),
    "grade": ("out", ("grade", "exam", "second.txt", "-o", "out")),
}


class Killed(BaseException):
    pass


@contextmanager
def failing(is_due, kill):
    """Fails the write, rename or unlink that is due. After a kill, nothing more reaches the disk."""
    failed = []

    def guarded(real):
        def operation(path, *arguments, **options):
            if Path(path).name != "lock":
                if kill and failed:
                    raise Killed
                if not failed and is_due(Path(path)):
                    failed.append(path)
                    if real.__name__ == "write_bytes":
                        real(path, arguments[0][:5])
                    raise Killed if kill else OSError(errno.ENOSPC, "No space left on device", str(path))
            return real(path, *arguments, **options)

        return operation

    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        for owner, name in ((Path, "write_bytes"), (os, "replace"), (os, "unlink")):
            patch.setattr(owner, name, guarded(getattr(owner, name)))
        yield failed


def nth(number):
    calls = count()
    return lambda _: next(calls) == number


def state(folder):
    """A workbook holds the time of day, so of it and of its checksum only the presence counts."""
    files = contents(folder).items()
    return {str(p): p.suffix == ".xlsx" or p.name[0] == "." or data for p, data in files if p.parts[0] != ".examgen"}


@pytest.fixture
def course(examgen):
    Path("class.csv").write_text("id,name\n1,A")
    Path("late.csv").write_text("id,name\n2,B")
    examgen(*MAKE_ONE, "-o", "exam")
    (paper,) = stored().papers
    Path("first.txt").write_text(f"paper: {paper.code}\n")
    Path("second.txt").write_text(f"paper: {paper.code}\n1a: {next(iter(paper.parts())).key}")
    examgen("grade", "exam", "first.txt", "-o", "out")
    Path("new").mkdir()


@pytest.mark.usefixtures("course")
@pytest.mark.parametrize("kill", [False, True], ids=["error", "kill"])
@pytest.mark.parametrize("command", COMMANDS)
def test_whichever_write_fails_the_folder_is_whole_and_the_command_then_works(examgen, command, kill):
    folder, line = COMMANDS[command]
    shutil.copytree(folder, "before")
    old = state(folder)
    examgen(*line)
    new, undone = state(folder), 0
    assert new != old
    for number in count():
        shutil.rmtree(folder)
        shutil.copytree("before", folder)
        with failing(nth(number), kill) as failed:
            status = CliRunner().invoke(main, line, catch_exceptions=False).exit_code
        if not failed:
            break
        if not kill:
            assert state(folder) == (old if status else new)
        elif number % 2 or not is_changing(Path(folder)):  # Otherwise the command itself has to recover.
            settle(Path(folder))
            assert state(folder) in (old, new)
        if is_changing(Path(folder)) or state(folder) == old:
            undone += 1
            examgen(*line)
        assert state(folder) == new
    assert undone > 10


def killed_at_the_end(*line):
    with failing(lambda path: path.name == "journal.json", kill=True):
        CliRunner().invoke(main, line, catch_exceptions=False)


@pytest.mark.usefixtures("course")
def test_a_reader_recovers_though_killed_itself_and_keeps_an_edit_made_after_the_kill():
    old = state("exam")
    killed_at_the_end("swap", "exam", "1")
    Path("exam/private/marks.csv").write_bytes(b"an evening's marking")
    shutil.copytree("exam", "before")
    for number in count():
        shutil.rmtree("exam")
        shutil.copytree("before", "exam")
        with failing(nth(number), kill=True) as failed:
            stored()
        assert not stored().retired
        assert state("exam") == old | {str(Path("kept-by-examgen/1/private/marks.csv")): b"an evening's marking"}
        if not failed:
            break


@pytest.mark.usefixtures("course")
def test_a_reader_that_a_writer_overtakes_reads_again(examgen, monkeypatch):
    load = store.read_bytes

    def overtaken(path, limit):
        monkeypatch.setattr(store, "read_bytes", load)
        index = load(path, limit)
        examgen(*COMMANDS["force"][1])
        return index

    monkeypatch.setattr(store, "read_bytes", overtaken)
    assert stored().seed == "another seed altogether"


@pytest.mark.usefixtures("course")
def test_grading_writes_nothing_in_the_exams_folder(examgen):
    shutil.rmtree("exam/.examgen")
    examgen("grade", "exam", "second.txt", "-o", "out")
    assert sorted(path.name for path in Path("exam").iterdir()) == ["handout", "private"]


def test_a_journal_reaches_nothing_outside_its_folder(tmp_path):
    (outside := tmp_path / "notes.txt").write_text("mine")
    (staging := tmp_path / "exam/.examgen/left").mkdir(parents=True)
    for name in ("../notes.txt", str(outside)):
        entry = {"name": name, "existed": False, "digest": None}
        (staging / "journal.json").write_text(json.dumps({"format": 1, "entries": [entry]}))
        with pytest.raises(ExamgenError, match="leads out"), hold(tmp_path / "exam"):
            pass
    assert outside.read_text() == "mine"


@pytest.mark.usefixtures("course")
def test_two_adds_at_once_keep_both_students():
    Path("later.csv").write_text("id,name\n3,C")
    line = [sys.executable, "-m", "examgen", "add", "exam", "--roster"]
    with hold(Path("exam")):
        adds = [subprocess.Popen([*line, roster], stderr=subprocess.PIPE) for roster in ("late.csv", "later.csv")]
        assert all(b"waits" in add.stderr.readline() for add in adds)
    assert [(add.communicate(), add.returncode)[1] for add in adds] == [0, 0]
    assert sorted(paper.student.name for paper in stored().papers) == ["A", "B", "C"]
