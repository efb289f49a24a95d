"""Running outside programs."""

import re
import shutil
import subprocess
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from examgen.errors import Message
from examgen.files.text import why_failed
from examgen.verify.cases import Answered, Finding, Unchecked
from examgen.verify.tools.trials import TRIALS

T = TypeVar("T")
R = TypeVar("R")
SECONDS = 120
BATCH = 250

END = "examgen: end of program"
"""Printed after each program of a batch."""


class ToolError(Exception):
    def __init__(self, why: Message) -> None:
        super().__init__(why)
        self.why = why


class ToolFailed(ToolError):
    """A tool ran, and refused or crashed."""


class ToolMissing(ToolError):
    """A tool is not installed, or is of no use as it is installed."""


def run_tool(command: Sequence[str | Path], folder: Path, given: str = "", seconds: int = SECONDS) -> str:
    """What the command prints, when it is run in the folder."""
    if isinstance(command[0], str) and (why := why_unusable(command[0])):
        raise ToolMissing(why)
    return _run(command, folder, given, seconds)


def why_unusable(tool: str) -> Message | None:
    """Why the tool cannot do its job on this machine, or nothing if it can."""
    path = shutil.which(tool)
    return _failure(tool, path) if path else Message("{tool} is not installed", tool=tool)


@cache
def _failure(tool: str, path: str) -> Message | None:
    if trial := TRIALS.get(tool):
        try:
            with scratch({trial.file: trial.source}) as folder:
                _run([path, *trial.options, trial.file], folder, "", SECONDS)
        except ToolFailed as error:
            return Message(
                "{tool} is installed, but cannot {job} ({reason})", tool=tool, job=trial.job, reason=error.why
            )
    return None


def _run(command: Sequence[str | Path], folder: Path, given: str, seconds: int) -> str:
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command, cwd=folder, input=given, capture_output=True, encoding="utf-8", errors="replace", timeout=seconds
        )
    except subprocess.TimeoutExpired:
        raise ToolFailed(Message("{tool} did not finish in {seconds} s", tool=name, seconds=seconds)) from None
    except OSError as error:
        raise ToolFailed(
            Message("{tool} could not be started: {reason}", tool=name, reason=why_failed(error))
        ) from None
    if done.returncode:
        lines = [line.strip() for line in (done.stderr + done.stdout).strip().splitlines()]
        last = lines[-1] if lines else Message("status {status}", status=done.returncode)
        said = next((line for line in lines if "error" in line.lower()), last)
        raise ToolFailed(Message("{tool} failed: {said}", tool=name, said=said))
    return done.stdout


@contextmanager
def scratch(files: dict[str, str]) -> Iterator[Path]:
    """A temporary folder that holds the files."""
    with TemporaryDirectory(prefix="examgen-") as name:
        for file, text in files.items():
            Path(name, file).write_text(text, "utf-8")
        yield Path(name)


def build_and_run(command: Sequence[str], file: str, source: str) -> str:
    """What the source prints, once the command has compiled it to a program called `batch`."""
    with scratch({file: source}) as folder:
        run_tool([*command, file], folder)
        return run_tool([folder / "batch"], folder)


def each_output(printed: str) -> list[str]:
    """What each program of a batch printed."""
    return printed.split(END)[:-1]


def in_batches(run: Callable[[Sequence[T]], Sequence[R]], items: Sequence[T], size: int = BATCH) -> list[R | Unchecked]:
    """A result for each item. A batch that fails is halved, so that one bad program does not spoil the rest."""
    results: list[R | Unchecked] = []
    for start in range(0, len(items), size):
        batch = items[start : start + size]
        try:
            if len(answers := run(batch)) != len(batch):
                raise ToolFailed(Message("the program did not run to its end"))
            results += answers
        except ToolMissing as error:
            results += [Unchecked(error.why)] * len(batch)
        except ToolFailed as error:
            results += in_batches(run, batch, (len(batch) + 1) // 2) if len(batch) > 1 else [Unchecked(error.why)]
    return results


def once_each(run: Callable[[Sequence[T]], Sequence[R]], items: Sequence[T], size: int = BATCH) -> list[R | Unchecked]:
    """A result for each item, as from `in_batches`, but equal items share theirs."""
    distinct = list(dict.fromkeys(items))
    results = dict(zip(distinct, in_batches(run, distinct, size), strict=True))
    return [results[item] for item in items]


def in_groups(run: Callable[[str, list[T]], Sequence[R]], items: Sequence[T], group: Callable[[T], str]) -> list[R]:
    """A result for each item, in order, from one run for each group, such as the items for one machine."""
    names = list(map(group, items))
    results = {
        name: iter(run(name, [item for item, its in zip(items, names, strict=True) if its == name]))
        for name in dict.fromkeys(names)
    }
    return [next(results[name]) for name in names]


def values_in(output: str) -> list[str]:
    """The numbers and truth values that a program printed."""
    return re.findall(r"-?\d+|\btrue\b|\bfalse\b", output.lower())


def findings(
    tool: str,
    outputs: Iterable[str | Unchecked],
    read: Callable[[str], list[str]] = values_in,
    translated: bool = False,
) -> list[Finding]:
    """The answer that each output holds."""
    return [
        each if isinstance(each, Unchecked) else Answered(tool, read(each), translated=translated) for each in outputs
    ]
