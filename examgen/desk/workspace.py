"""The folder that the desk was opened on. Each exam has a folder in it, and nothing outside it is touched."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from examgen.errors import ExamgenError, Message
from examgen.files.store import INDEX
from examgen.files.transaction import place_to_keep, write_alone

BLUEPRINT, RESULTS = "blueprint.yaml", "results"
ITSELF = "~"
"""The name of the desk's own folder, where that is an exam's."""
LONGEST_NAME = 40
RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
"""Windows keeps these names for devices."""


class ExamFolder(NamedTuple):
    """It has a blueprint, or the papers that were made, or both."""

    name: str
    path: Path

    @property
    def has_blueprint(self) -> bool:
        return (self.path / BLUEPRINT).is_file()

    @property
    def is_made(self) -> bool:
        return (self.path / INDEX).is_file()


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def exams(self) -> list[ExamFolder]:
        return [each for each in self._folders() if each.has_blueprint or each.is_made]

    def exam(self, name: str) -> ExamFolder | None:
        return next((each for each in self.exams() if each.name == name), None)

    def new_exam(self, title: str) -> ExamFolder:
        """An empty folder, named after the title."""
        stem = re.sub(r"\W+", "-", title.lower())[:LONGEST_NAME].strip("-")
        stem = stem if stem and not RESERVED.fullmatch(stem) else "exam"
        for number in count(1):
            name = stem if number == 1 else f"{stem}-{number}"
            try:
                (self.root / name).mkdir()
            except FileExistsError:
                continue
            break
        return ExamFolder(name, self.root / name)

    def inside(self, path: Path) -> Path:
        """The path, unless it or a link on the way leads out of the folder."""
        if not path.resolve().is_relative_to(self.root):
            raise ExamgenError(Message("{name} lies outside the desk's folder. Copy it in first.", name=path.name))
        return path

    def keep_copy(self, exam: ExamFolder, path: Path) -> str:
        """Copies a file aside before it is changed, and says where to."""
        copy = self.inside(exam.path / place_to_keep(exam.path) / path.name)
        write_alone(copy, self.inside(path).read_bytes())
        return copy.relative_to(self.root).as_posix()

    def _folders(self) -> Iterator[ExamFolder]:
        yield ExamFolder(ITSELF, self.root)
        for path in sorted(self.root.iterdir()):
            if path.is_dir() and not path.is_symlink() and not path.name.startswith((".", ITSELF)):
                yield ExamFolder(path.name, path)
