"""An exercise's address, which is all that it takes to make its question again."""

import re
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from examgen.errors import ExamgenError
from examgen.exam import Difficulty, Language, Question
from examgen.generator.engine import draw, present
from examgen.generator.kind import Setting
from examgen.generator.topics import KindName, kinds_named, load_kind
from examgen.model.stack.convention import Convention

ADDRESS = re.compile(r"([\w-]+)/([\w-]+)/(\w+)/(\w{1,32})(?:/([\w-]+))?", re.ASCII)


class Exercise(NamedTuple):
    name: KindName
    level: Difficulty
    seed: str
    target: str = ""
    """A mistake that the question should tell from the truth."""

    def __str__(self) -> str:
        return "/".join(filter(None, [*self.name, self.level, self.seed, self.target]))


def exercise_at(address: str) -> Exercise:
    if found := ADDRESS.fullmatch(address):
        (name,) = kinds_named(f"{found[1]}:{found[2]}")
        kind, target = load_kind(name), found[5] or ""
        for level in kind.targets:
            if level == found[3] and target in ("", *(mistake.name for mistake in kind.mistakes)):
                return Exercise(name, level, found[4], target)
    raise ExamgenError("there is no exercise at this address.")


@lru_cache(maxsize=1_000)
def question_of(exercise: Exercise, convention: Convention, lang: Language) -> Question:
    """Its randomness is apart from any exam's, so that no address leads to an exam's question."""
    name, level, seed, target = exercise
    setting = Setting(level, convention)
    if target:
        with suppress(ExamgenError):
            return present(draw(name, setting, Random(f"practice {seed}"), [target], patience=60), lang)
    return present(draw(name, setting, Random(f"practice {seed}")), lang)
