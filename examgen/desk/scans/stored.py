"""This exam's scans, as they are stored at present. Nothing is graded for them, so that a key press is quick."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import abort, current_app

from examgen.checker.grading.confirming import Worklist
from examgen.checker.grading.register import Register
from examgen.checker.grading.stored import Stamp, stamp
from examgen.desk.pages import desk, this_exam
from examgen.desk.standing import opened
from examgen.files.cut_outs import CutOut
from examgen.files.layouts import LAYOUT
from examgen.files.scanned_sheets import Scans
from examgen.files.scans import DECISIONS, PAGES, PICTURES, UPLOADS, Decision, deciding
from examgen.files.store import INDEX

PREFIX = "/exams/<exam>/grading/scans"


def folder() -> Path:
    """That of the exam, which has answer sheets."""
    path = this_exam().path
    for name in (INDEX, LAYOUT, PAGES, DECISIONS, PICTURES, UPLOADS):
        desk().workspace.inside(path / name)
    return path if this_exam().is_made and (path / LAYOUT).exists() else abort(404)


def register() -> Register:
    kept: dict[str, tuple[Stamp, Register]] = current_app.extensions.setdefault("registers", {})
    name, now = this_exam().name, stamp(folder() / INDEX)
    if name not in kept or kept[name][0] != now:
        kept[name] = now, Register(opened(desk().workspace, this_exam()))
    return kept[name][1]


def worklist() -> Worklist:
    return Worklist(Scans(folder()), register())


@contextmanager
def deciding_on() -> Iterator[tuple[Worklist, list[Decision]]]:
    """What there is to decide, which no other tab can change until the block ends, and the steps to add to."""
    known = register()
    with deciding(path := folder()) as steps:
        yield Worklist(Scans(path), known), steps


def inline(cut_out: CutOut) -> str:
    """As the source of an image. A screenful then comes whole, and no key confirms a picture that has not loaded."""
    desk().workspace.inside(Path(cut_out.file))
    return f"data:image/jpeg;base64,{b64encode(cut_out.jpeg()).decode()}"
