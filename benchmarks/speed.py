"""Questions a second on one core, rendered with their solutions, and the time to the first question.

Usage: python benchmarks/speed.py [TOPIC[:KIND]]...
"""

import subprocess
import sys
from itertools import count

from scale import compile_package, raw_and_scaled

from examgen.exam import Difficulty
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam
from examgen.generator.topics import KindName, all_kinds, kinds_named, load_kind
from examgen.parallel import collect_seldom
from examgen.render.formats import whole_exam

QUESTIONS = 100


def rates(name: KindName, level: Difficulty) -> list[float]:
    """Each run has a seed of its own, so that none gains from what another left in a cache."""
    blueprint, seeds = Blueprint((Entry(str(name), level),)), map(str, count())
    times = raw_and_scaled(lambda: whole_exam(make_exam(blueprint, next(seeds), QUESTIONS), "markdown"), 5)
    return [QUESTIONS / each for each in times]


def first_question() -> tuple[float, float]:
    compile_package()
    command = [sys.executable, "-m", "examgen", "make", "--topic", "access-link"]
    return raw_and_scaled(lambda: subprocess.run(command, capture_output=True, check=True), 9)


def main() -> None:
    collect_seldom()  # as the command does
    print(f"{'':<44}{'raw':>8}{'scaled':>8}")
    print("{:<44}{:>8.2f}{:>8.2f}".format("seconds to the first question", *first_question()))
    for name in [kind for each in sys.argv[1:] for kind in kinds_named(each)] or all_kinds():
        for level in load_kind(name).full:
            print("{!s:<36}{:<8}{:>8.0f}{:>8.0f}".format(name, level, *rates(name, level)), flush=True)


if __name__ == "__main__":
    main()
