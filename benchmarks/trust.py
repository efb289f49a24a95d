"""Many random questions, spread evenly over all kinds, levels, languages, conventions and notations.

Usage: python -m benchmarks.trust suite|verify COUNT [SEED]

`suite` puts each through the checks of the common test suite, and renders it. `verify` has real compilers answer it.
"""

import os
import sys
import traceback
from collections import Counter
from functools import partial
from itertools import cycle, islice
from random import Random

from examgen.exam import Paper
from examgen.generator.blueprint import Blueprint, Entry
from examgen.generator.dealer import make_exam
from examgen.generator.topics import all_kinds, load_kind
from examgen.parallel import ordered_map
from examgen.render import outline
from examgen.render.formats import document
from examgen.verify.report import verify_papers
from tests.conventions import CONVENTIONS
from tests.generator.checks import CHECKS

BATCH = 500

Options = tuple[str, str, str, str, str, str, bool, str]
"""The kind, level, size, language, convention and syntax, whether the rules are given, and the seed."""


def paper_for(options: Options) -> Paper:
    kind, level, size, lang, convention, syntax, given, seed = options
    blueprint = Blueprint((Entry(kind, level, given=given, size=size),), lang, CONVENTIONS[convention], syntax)
    return make_exam(blueprint, seed).papers[0]


def through_suite(batch: list[Options]) -> Counter[str]:
    tally: Counter[str] = Counter()
    for options in batch:
        try:
            paper = paper_for(options)
            for check in CHECKS:
                check(paper)
            document(outline.whole((paper,)), "markdown")
            tally["passed"] += 1
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            print(f"{options}: {error!r:.200} in {place.name}: {place.line}", flush=True)
            tally["failed"] += 1
    return tally


def through_verify(batch: list[Options]) -> Counter[str]:
    papers = list(map(paper_for, batch))
    options = {id(paper): each for paper, each in zip(papers, batch, strict=True)}
    tally: Counter[str] = Counter()
    for paper, part, status, detail, real in verify_papers(papers):
        if paper.questions[0].topic == "concepts":
            tally["concept items, whose keys are not computed"] += 1
        elif status == "confirmed":
            tally[f"parts confirmed by {'a real tool' if real else 'a separate implementation'}"] += 1
        else:
            tally[f"parts {status}"] += 1
            print(f"{options[id(paper)]} {part.asks} {status}: {detail}", flush=True)
    return tally


def main() -> None:
    work, count = {"suite": through_suite, "verify": through_verify}[sys.argv[1]], int(sys.argv[2])
    random = Random(" ".join(sys.argv[1:]))
    choose = partial(map, random.choice)
    levels = [
        (str(name), level, size)
        for name in all_kinds()
        for size in ("full", "short")
        for level in load_kind(name).levels(size)
    ]
    settings = ("en", "zh"), list(CONVENTIONS), ("pascal", "c"), (True, True, False)
    drawn = sorted((*each, *choose(settings), str(random.getrandbits(48))) for each in islice(cycle(levels), count))
    batches = [drawn[start : start + BATCH] for start in range(0, count, BATCH)]
    total = sum(ordered_map(work, batches, os.cpu_count() or 1), Counter())
    print(f"{count} questions:", ", ".join(f"{number} {what}" for what, number in sorted(total.items())))
    sys.exit(bool(total["failed"] or total["parts differs"]))


if __name__ == "__main__":
    main()
