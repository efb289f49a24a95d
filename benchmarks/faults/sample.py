"""A fixed sample of a topic's questions: what they print, their keys, and the lines that run to compute those.

Its seeds are not those of any test. It is imported only in a child process, from the copy of the tree that
the faults are planted in.
"""

import ast
import re
import sys
from contextlib import suppress
from functools import cache
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from types import CodeType, FrameType
from typing import NamedTuple

from examgen.generator import engine
from examgen.generator.kind import Setting, Unfit
from examgen.generator.presenting import present
from examgen.generator.topics import KindName, kinds_named, load_kind
from tests.conventions import CONVENTIONS

COMPUTING = re.compile(
    r"examgen/(model/(stack/|native/|unwinding|language/(abi|arithmetic|packing|resolver|types|typecheck))"
    r"|generator/(topics/\w+/|programs/(affine|placing|running|scene)))"
)
Drawn = tuple[str, str, str, str, str, str]
"""The kind, level, size, convention, notation and seed."""
Line = tuple[str, int]


class Made(NamedTuple):
    solved: str
    """What the kind's `solve` gives, which is much quicker to get than the rest."""
    printed: str
    keys: str


def survey(topic: str, seed: str, size: int) -> dict[Drawn, tuple[tuple[str, ...], set[Line]]]:
    """So many questions of each kind, as they are made without a fault, and the lines that compute their keys."""
    surveyed = {}
    for name in kinds_named(topic):
        random = Random(f"{seed} {name}")
        levels = [(level, each) for each in ("full", "short") for level in load_kind(name).levels(each)]
        for number, level in enumerate(islice(cycle(levels), size)):
            setting = str(name), *level, random.choice(list(CONVENTIONS)), random.choice(("pascal", "c"))
            for drawn in ((*setting, f"{seed} {number} {attempt}") for attempt in count()):
                with suppress(Unfit):
                    surveyed[drawn] = tuple(_made(drawn)), _lines(drawn)
                    break
    return surveyed


def effect(sample: dict[Drawn, tuple[str, ...]]) -> tuple[str, Drawn | None]:
    """The worst that a planted fault does to these questions, and one whose key it changes."""
    worst = "changes no key"
    for drawn, right in zip(sample, map(Made._make, sample.values()), strict=True):
        try:
            made = right if _solved(drawn) == right.solved else _made(drawn)
            if made.printed == right.printed and made.keys != right.keys:
                return "changes a key", drawn
        except Unfit:
            continue
        except Exception:
            worst = "crashes"
    return worst, None


def _solved(drawn: Drawn) -> str:
    name, setting, random = _unpacked(drawn)
    kind = load_kind(name)
    return repr({asks: engine.spelled(entries) for asks, entries in kind.solve(kind.draw(random, setting)).items()})


def _made(drawn: Drawn) -> Made:
    """Raises `Unfit` unless the seed's first draw is fit to ask."""
    name, setting, random = _unpacked(drawn)
    kind = load_kind(name)
    question = present(engine.solve(name, setting, kind.draw(random, setting), kind.traps(setting)))
    asked = [(part.prompt, part.form.labels) for part in question.parts]
    keys = [sorted(map(sorted if part.form.shape == "set" else list, part.accept)) for part in question.parts]
    return Made(_solved(drawn), repr((question.statement, asked)), repr(keys))


def _unpacked(drawn: Drawn) -> tuple[KindName, Setting, Random]:
    kind, level, size, convention, syntax, seed = drawn
    return kinds_named(kind)[0], Setting(level, CONVENTIONS[convention], syntax, size=size), Random(seed)


def _lines(drawn: Drawn) -> set[Line]:
    """Those that run as the problem is set up and truly solved, and those of the constants that they name.

    A function that has the random generator is drawing, and is left out.
    """
    lines, names = set(), set()

    def on_call(frame: FrameType, *_: object):
        if _computes(frame.f_code):
            names.update(frame.f_code.co_names)
            return on_line
        return None

    def on_line(frame: FrameType, *_: object):
        lines.add((_path(frame.f_code.co_filename), frame.f_lineno))
        return on_line

    sys.settrace(on_call)
    _solved(drawn)
    sys.settrace(None)
    for path in {path for path, _ in lines}:
        lines |= {(path, line) for constant, span in _constants(path) if constant in names for line in span}
    return lines


@cache
def _computes(code: CodeType) -> bool:
    is_drawing = "random" in (*code.co_varnames, *code.co_freevars, *code.co_names)
    return bool(COMPUTING.search(code.co_filename)) and not is_drawing


@cache
def _path(file: str) -> str:
    return Path(file).relative_to(Path.cwd()).as_posix()


@cache
def _constants(path: str) -> list[tuple[str, range]]:
    """What the file and its classes assign, each with its lines."""
    body = ast.parse(Path(path).read_text("utf-8")).body
    statements = [*body, *(each for node in body if isinstance(node, ast.ClassDef) for each in node.body)]
    return [
        (name.id, range(statement.lineno, statement.end_lineno + 1))
        for statement in statements
        if isinstance(statement, ast.Assign | ast.AnnAssign)
        for name in ast.walk(statement)
        if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store) and name.id != "KIND"
    ]
