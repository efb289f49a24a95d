"""An exam with the journal of an `examgen add` that was killed at its last step. It never changes."""

import shutil
from pathlib import Path

from examgen.files.store import load_exam


def test_the_command_that_was_cut_short_is_undone(tmp_path):
    shutil.copytree(Path(__file__).with_name("interrupted"), tmp_path, dirs_exist_ok=True)
    assert [paper.student.name for paper in load_exam(tmp_path).papers] == ["Fourth Student"]
    assert not [*tmp_path.rglob("*Q8X5B8*"), *tmp_path.rglob("journal.json")]
    assert (tmp_path / "private/marks.csv").read_text("utf-8").count("Student") == 1
