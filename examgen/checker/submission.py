"""What a student handed in, and what can be wrong with it."""

from msgspec import Struct


class Typed(Struct):
    text: str
    line: int


class Submission(Struct):
    file: str
    line: int
    code: str = ""
    student: str = ""
    answers: dict[str, Typed] = {}
    """Under each part's id."""


class Problem(Struct, frozen=True):
    """Something that the teacher should look at. `docs/grading.md` lists the codes."""

    code: str
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}"
