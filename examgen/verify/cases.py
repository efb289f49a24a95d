"""What a check is given, and what it gives back.

A check is a module with a function `confirm(cases: Sequence[Case]) -> Iterable[Finding]`, which answers its cases in
order. It gets all of them at once, so that it can compile them together.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from examgen.errors import Message
from examgen.exam import Question

T = TypeVar("T")


class Case(NamedTuple):
    question: Question
    input: dict[str, Any]

    @property
    def program(self) -> str:
        """The probe's own program, or else the question's."""
        return str(self.input.get("program") or self.question.program)

    @property
    def is_typed(self) -> bool:
        """Whether the probe says that a teacher wrote the program."""
        return bool(self.input.get("typed"))


class Sample(NamedTuple):
    """The value that a formula must have at one point. An array or a function is given as a table."""

    at: Mapping[str, int | Mapping[int, int]]
    value: int


class Answered(NamedTuple):
    """A second answer to the part. The check never sees the key."""

    tool: str
    answer: Sequence[int | str]
    real: bool = True
    """Whether the rule that the part asks about is a real compiler's or interpreter's own."""
    others: Sequence[Sequence[int | str]] | None = None
    """All the other right answers, if the check finds every one. The part must then accept just those."""
    samples: Sequence[Sequence[Sample]] = ()
    """In place of an answer, some for each of its formulas. Every answer that the part accepts must fit them."""
    translated: bool = False

    def of_translation(self) -> "Answered":
        """The same, for a tool that was given examgen's reading of the program and not its text."""
        return self._replace(translated=True)

    @property
    def who(self) -> str:
        return Message("{tool} (on a translation)", tool=self.tool) if self.real and self.translated else self.tool


def worked_out(answer: Sequence[int | str], tool: str = "") -> Answered:
    """The answer of a check that implements the stated rule itself, in Python or in a program that the tool runs."""
    who = (
        Message("a separate implementation, run by {tool}", tool=tool) if tool else Message("a separate implementation")
    )
    return Answered(who, answer, real=False)


class Unchecked(NamedTuple):
    why: Message


NOT_STOPPED = Unchecked(Message("the program did not come to its stop"))


class Misread(NamedTuple):
    """The key was worked out from something other than the program that the question shows."""

    why: Message


class Tried(NamedTuple):
    """What came of running the key of a part that is marked by running. Such a check gets it as its input `answer`."""

    tool: str
    instead: str = ""
    """What the run gave, if that is not what the question asks for."""
    real: bool = True


Finding = Answered | Unchecked


def answering(
    cases: Sequence[Case], results: Iterable[T | Unchecked], answer: Callable[[Case, T], Finding]
) -> list[Finding]:
    """The answer to each case from what a tool gave for it. Where the tool gave nothing, the case stays unchecked."""
    paired = zip(cases, results, strict=True)
    return [result if isinstance(result, Unchecked) else answer(case, result) for case, result in paired]
