"""Questions a second on one core, rendered with their solutions, and the time to the first question.

Usage: python benchmarks/speed.py [TOPIC[:KIND]]...
"""

import subprocess
import sys

from scale import seconds, slowness

from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam
from examgen.generator.topics import KindName, all_kinds, kinds_named
from examgen.render.formats import whole_exam

QUESTIONS = 200


def rate(name: KindName) -> float:
    blueprint = Blueprint((Entry(str(name)),))
    return QUESTIONS / seconds(lambda: whole_exam(make_exam(blueprint, "benchmark", QUESTIONS), "markdown"), 3)


def first_question() -> float:
    command = [sys.executable, "-m", "examgen", "make", "--topic", "access-link"]
    return seconds(lambda: subprocess.run(command, capture_output=True, check=True), 7)


def main() -> None:
    print(f"{'':<32}{'raw':>8}{'scaled':>8}")
    start = first_question()
    print(f"{'seconds to the first question':<32}{start:>8.2f}{start / slowness():>8.2f}")
    for name in [kind for each in sys.argv[1:] for kind in kinds_named(each)] or all_kinds():
        raw = rate(name)
        print(f"{name!s:<32}{raw:>8.0f}{raw * slowness():>8.0f}")


if __name__ == "__main__":
    main()
