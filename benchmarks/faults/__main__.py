"""Plants small faults in the code that computes keys, one at a time, and sees whether the tests catch them.

Usage: python -m benchmarks.faults [--each 10] [--seed 1] [--sample 40] [--at TEXT] [TOPIC]...

For each topic, faults are planted in turn in its own code and in the model, on lines that its questions run, until
enough have changed a key. A fault does that if a question of a fixed sample prints the same and has another answer.
Then the tests of that topic and of the model run until one fails. None of those compares with stored output of
examgen's own. It all happens in a copy of the tree, on one core.
"""

import gc
import os
import resource
import shutil
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from functools import cache
from hashlib import sha256
from importlib import import_module
from io import StringIO
from itertools import chain, zip_longest
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pytest

from benchmarks.faults.mutations import Fault, faults_in, planted

ROOT = Path(__file__).parents[2]
LIBRARIES = ("hypothesis", "jinja2", "lark", "msgspec", "yaml")
"""These are loaded once, for all the children."""
SECONDS, MEMORY = 300, 2 << 30
LEAST_RATE = 40
"""In questions a second. Under a fault that makes them more slowly, something never ends."""


def apart(job: Callable, *arguments: object, seconds: int = SECONDS):
    """What the job gives in a child, which imports examgen afresh. Raises `BrokenProcessPool` if its time runs out."""
    with ProcessPoolExecutor(1, get_context("fork"), confine, (seconds,)) as child:
        return child.submit(job, *arguments).result()


def confine(seconds: int) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def sampling(function: str, *arguments: object):
    """Only here is memory limited, since some tests run programs that reserve a great deal."""
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    return getattr(import_module("benchmarks.faults.sample"), function)(*arguments)


def computed_topics() -> list[str]:
    return [topic for topic in import_module("examgen.generator.topics").TOPICS if topic != "concepts"]


def first_failure(kind: str, tests: tuple[str, ...]) -> str | None:
    """The id of the first test that fails."""
    failed = []

    class Listener:
        def pytest_runtest_logreport(self, report) -> None:
            failed.extend([report.nodeid] * report.failed)

        pytest_collectreport = pytest_runtest_logreport

    os.environ.update(EXAMGEN_TOPIC=kind, EXAMGEN_NO_SKIPS="1")
    with redirect_stdout(StringIO()):
        status = pytest.main(["-x", "--tb=no", "--assert=plain", *tests], [Listener()])
    if status and not failed:
        raise click.ClickException(f"pytest could not run {tests}")
    return failed[0] if failed else None


def tests_near(fault: Fault, kind: str) -> Iterator[tuple[str, ...]]:
    """In groups, the likeliest to catch it first."""
    package = kind.split(":")[0].replace("-", "_")
    yield ("tests/verify/test_every_kind.py",)
    files = sorted(Path("tests/generator/topics").glob("test_*.py"))
    yield tuple(str(file) for file in files if package in file.name or f"topics.{package}" in file.read_text("utf-8"))
    if (folder := Path("tests", *Path(fault.path).parts[1:3])).is_dir() and "model" in folder.parts:
        yield (str(folder),)
    yield ("tests/generator/test_every_kind.py",)


@contextmanager
def in_place(fault: Fault) -> Iterator[None]:
    """Python would take a file that changed within the second for the same, so its bytecode goes too."""

    def write(text: str) -> None:
        path.write_text(text, "utf-8")
        for bytecode in path.parent.glob(f"__pycache__/{path.stem}.*"):
            bytecode.unlink()

    path = Path(fault.path)
    text = path.read_text("utf-8")
    write(planted(fault, text))
    try:
        yield
    finally:
        write(text)


@cache
def passes_without_a_fault(kind: str, test: str) -> bool:
    return not apart(first_failure, kind, (test,))


def outcome(fault: Fault, sample: dict) -> tuple[str, str]:
    """What came of the fault, and the test or the question that shows it."""
    with in_place(fault):
        try:
            effect, drawn = apart(sampling, "effect", sample, seconds=1 + len(sample) // LEAST_RATE)
        except Exception:  # It never ends, or its file cannot be imported.
            return "crashes", ""
        if effect != "changes a key":
            return effect, ""
        failures = (apart(first_failure, drawn[0], tests) for tests in tests_near(fault, drawn[0]))
        try:
            test = next(filter(None, failures), None)
        except BrokenProcessPool:
            return "survives", "a test never ends"
    if test and not passes_without_a_fault(drawn[0], test):
        raise click.ClickException(f"{test} fails without any fault")
    return ("caught", test) if test else ("survives", " ".join(drawn))


def candidates(topic: str, seed: str, size: int, at: str) -> Iterator[tuple[Fault, dict]]:
    """Each fault with some questions that run its line. Their order does not depend on the rest of the code."""
    surveyed, running = apart(sampling, "survey", topic, seed, size), defaultdict(list)
    for drawn, (_, lines) in surveyed.items():
        for line in lines:
            running[line].append(drawn)
    own, model = [], []
    for path in {path for path, _ in running}:
        text = Path(path).read_text("utf-8")
        for fault in faults_in(path, text):
            line = text.split("\n")[fault.line - 1].strip()
            if (path, fault.line) in running and at in f"{path}:{fault.line}: {line}":
                rank = sha256(repr((seed, topic, line, fault.right, fault.wrong)).encode()).digest()
                (model if "/model/" in path else own).append((rank, fault))
    for _, fault in filter(None, chain.from_iterable(zip_longest(sorted(own), sorted(model)))):
        questions = running[fault.path, fault.line]
        spread = questions[:: -(-2 * len(questions) // size)]
        yield fault, {drawn: surveyed[drawn][0] for drawn in spread}


@contextmanager
def in_a_copy() -> Iterator[None]:
    with TemporaryDirectory(prefix="examgen-faults-") as folder:
        for name in ("examgen", "tests"):
            shutil.copytree(ROOT / name, Path(folder, name))
        shutil.copy(ROOT / "pyproject.toml", folder)
        os.chdir(folder)
        sys.path.insert(0, folder)
        sys.dont_write_bytecode = False
        yield


@click.command(help=__doc__)
@click.argument("topics", nargs=-1)
@click.option("--each", default=10, help="How many faults must change a key in each topic.")
@click.option("--seed", default="1")
@click.option("--sample", "sample_size", default=40, help="Questions of each kind. Half as many are tried on a fault.")
@click.option("--at", default="", help="Only lines that have this text, as FILE:NUMBER: CODE.")
def main(topics: tuple[str, ...], each: int, seed: str, sample_size: int, at: str) -> None:
    total, seen = Counter(), set()
    for library in LIBRARIES:
        import_module(library)
    gc.freeze()
    with in_a_copy():
        for topic in topics or apart(computed_topics):
            tally = Counter()
            for fault, sample in candidates(topic, seed, sample_size, at):
                if tally["caught"] + tally["survives"] == each:
                    break
                if fault not in seen:
                    result, evidence = outcome(fault, sample)
                    tally[result] += 1
                    if result in ("caught", "survives"):
                        seen.add(fault)
                        print(f"  {result}: {fault}\n      {evidence}", flush=True)
            print(f"{topic}: {summary(tally)}", flush=True)
            total += tally
    print(f"In all: {summary(total)}")
    sys.exit(bool(total["survives"]))


def summary(tally: Counter[str]) -> str:
    return f"{tally.total()} planted; " + ", ".join(f"{what}: {number}" for what, number in sorted(tally.items()))


if __name__ == "__main__":
    main()
