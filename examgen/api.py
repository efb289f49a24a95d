"""The public Python API. Each function gives the JSON of the command of the same name, as dictionaries and lists."""

import json
from collections.abc import Iterable
from datetime import datetime
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from examgen.checker.gradebooks.results import results_json
from examgen.checker.grading.deadlines import Keep
from examgen.checker.grading.pile import grade_folder
from examgen.errors import Message, unknown
from examgen.exam import Difficulty, Language, Size, Stop, json_text
from examgen.files.store import creating
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam, new_seed
from examgen.model.language.notations import read_program
from examgen.model.stack.convention import load_convention
from examgen.model.stack.execute import execute
from examgen.model.stack.rules import USUAL
from examgen.publishing import Publisher
from examgen.render.formats import whole_exam
from examgen.views.data import snapshot_data

Json = dict[str, Any]


def make(
    topics: str | Iterable[str],
    *,
    n: int = 1,
    difficulty: Difficulty = "medium",
    papers: int = 1,
    seed: str | int | None = None,
    lang: Language = "en",
    convention: str = "standard",
    folder: str | PathLike[str] | None = None,
    size: Size = "full",
) -> Json:
    """Makes an exam, and stores it with its Markdown handouts if a folder is given."""
    for what, given, known in (
        (Message("difficulty"), difficulty, get_args(Difficulty)),
        (Message("size"), size, get_args(Size)),
        (Message("language"), lang, get_args(Language)),
    ):
        if given not in known:
            raise unknown(what, str(given), known)
    named = [topics] if isinstance(topics, str) else topics
    entries = tuple(Entry(topic, difficulty, n, size=size) for topic in named)
    blueprint = Blueprint(entries, lang, load_convention(convention))
    deal = partial(make_exam, blueprint, new_seed() if seed is None else str(seed), papers)
    if folder is None:
        exam = deal()
    else:
        with creating(Path(folder)) as (shelf, change):
            Publisher(change).publish(exam := deal(shelf=shelf), ["markdown"])
    return dict(json.loads(whole_exam(exam, "json")))


def grade(
    folder: str | PathLike[str],
    *submissions: str | PathLike[str],
    also: Iterable[str | PathLike[str]] = (),
    due: str | datetime | None = None,
    keep: Keep | None = None,
) -> Json:
    """Grades what an exam's folder has stored and the submissions that are named. `also` has other sittings."""
    if keep is not None and keep not in get_args(Keep):
        raise unknown(Message("submission to keep"), keep, get_args(Keep))
    due = due.isoformat(timespec="seconds") if isinstance(due, datetime) else due
    others = [also] if isinstance(also, str | PathLike) else also
    results = grade_folder(Path(folder), list(map(Path, submissions)), list(map(Path, others)), due=due, keep=keep)
    return dict(json.loads("".join(results_json(results))))


def run(program: str, *, stop: tuple[int, int] | None = None, convention: str = "standard") -> Json:
    """Runs a program's text to its end, or until a (line, hit) is about to run."""
    course = load_convention(convention)
    machine = execute(read_program(program), course, USUAL.under(course), stop and Stop(*stop))
    return dict(json.loads(json_text(snapshot_data(machine))))
