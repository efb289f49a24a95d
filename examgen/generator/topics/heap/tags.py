"""`heap:tags`: the header and footer words that `malloc` and `free` write."""

from bisect import bisect
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from examgen.document import Block, Bullets, Listing, Text, code, table
from examgen.exam import Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NEVER,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Entries,
    Facts,
    Kind,
    Levels,
    Mistake,
    Needed,
    Part,
)
from examgen.generator.topics.heap import beliefs
from examgen.generator.topics.heap.explaining import written
from examgen.generator.topics.heap.tagged import TRUE, Problem, draw, tagging
from examgen.model.native.heap import Allocator, Free, Malloc, OutOfMemory, Served, block_at, free_list
from examgen.views.heap import tags_figure
from examgen.wording import Wording


def solve(problem: Problem, rules: type[Allocator] = Allocator) -> Answers:
    """Wrong rules give no answer where they run out of memory."""
    allocator, heap = tagging(rules), problem.heap
    answers: dict[str, Entries] = {}
    with suppress(OutOfMemory):
        allocation, release = allocator.run(heap, problem.requests[:2])
        taken, merged = allocation.block, block_at(release.after, release.block.start)
        answers["malloc-tags"] = [allocator.address(taken), allocator.tag(taken), taken.end - allocator.footer]
        answers["free-tags"] = [merged.start, merged.end - allocator.footer, allocator.tag(merged)]
        if problem.requests[2:]:
            answers["final-headers"] = list(map(allocator.tag, allocator.run(heap, problem.requests)[-1].after))
    if problem.sought:
        sizes, limits = range(1, problem.sought.size + 1), (problem.passed_over, problem.sought.size)
        passed, fitted = (bisect(sizes, each, key=lambda size: allocator.needs(Malloc("x", size))) for each in limits)
        answers["request-sizes"] = [sizes[passed], sizes[fitted - 1]]
    return answers


def mistake(name: str, rules: type[Allocator], full: Levels = NEVER, short: Levels = NEVER) -> Mistake[Problem]:
    return Mistake(name, partial(solve, rules=rules), full, short)


def facts(problem: Problem, words: Wording) -> Facts:
    return {"smallest": TRUE.smallest}


def state(problem: Problem, words: Wording) -> Draft:
    heap, text = problem.heap, "\n".join([f"{request};" for request in problem.requests])
    headers = table(
        [words("tags.at"), *(block.start for block in heap)],
        [words("tags.holds"), *map(TRUE.tag, heap)],
    )
    pointers = words.series(code(f"{block.owner} = {TRUE.address(block)}") for block in heap if block.owner)
    calls = (words.paragraph("requests"), Listing(text, "c", numbered=True))
    statement: list[Block | Needed] = [
        words.rule("tags"),
        words.rule("carving"),
        Needed(words.rule("freeing"), ["free-tags", "final-headers"]),
        words.paragraph("tags.heap", pointers=pointers),
        headers,
        *(Needed(block, ["malloc-tags", "free-tags", "final-headers"]) for block in calls),
    ]
    return Draft(statement, [words.paragraph("notation")])


def explain(step: Served, words: Wording) -> Text:
    request, before = step.request, step.before
    if isinstance(request, Free):
        freed = step.block
        below, above = block_at(before, freed.start - 1), block_at(before, freed.end)
        merged = block_at(step.after, freed.start)
        return words(
            "tags.free",
            call=str(request),
            freed=written(freed),
            below=TRUE.tag(below),
            above=TRUE.tag(above),
            merged=written(merged),
            word=TRUE.tag(merged),
        )
    need = TRUE.needs(request)
    chosen, taken = TRUE.choose(before, need), step.block
    outcome = "tags.split" if taken.size < chosen.size else "step.sliver" if chosen.size > need else "step.exact"
    return words.prose(
        words("tags.malloc", call=str(request), size=request.size, need=need, chosen=written(chosen)),
        words(outcome, start=taken.end, rest=chosen.size - need, name=request.name),
        words("tags.taken", size=taken.size, word=TRUE.tag(taken)),
    ).text


def probe(problem: Problem, reads: str, calls: int = 0, **details: Any) -> Probe:
    """It gives what the paper shows."""
    shown = {
        "headers": [[block.start, TRUE.tag(block)] for block in problem.heap],
        "pointers": {block.owner: TRUE.address(block) for block in problem.heap if block.owner},
        "calls": list(map(str, problem.requests[:calls])),
    }
    return Probe("boundary-tags", {"reads": reads, **shown, **details})


def labelled(names: Sequence[str], words: Wording) -> list[Blank]:
    return [Blank(name, words(f".{name}")) for name in names]


def ask_malloc(problem: Problem, words: Wording) -> Ask:
    step = problem.steps[0]
    taken, truth = step.block, explain(step, words)
    places = words(
        ".places",
        name=step.request.name,
        start=taken.start,
        address=TRUE.address(taken),
        footer=taken.end - TRUE.footer,
    )
    return Ask(
        NUMBERS,
        labelled(("returned", "word", "footer-at"), words),
        {"name": step.request.name, "truth": truth},
        [words.prose(truth, places)],
        probe=probe(problem, "taken", 1, name=step.request.name),
    )


def ask_free(problem: Problem, words: Wording) -> Ask:
    step = problem.steps[1]
    merged, truth = block_at(step.after, step.block.start), explain(step, words)
    places = words(".places", start=merged.start, footer=merged.end - TRUE.footer)
    return Ask(
        NUMBERS,
        labelled(("header-at", "footer-at", "word"), words),
        {"name": step.request.name, "truth": truth},
        [words.prose(truth, places), tags_figure(TRUE, problem.steps[:2], words)],
        builds_on=["malloc-tags"],
        probe=probe(problem, "merged", 2, name=step.request.name),
    )


def ask_headers(problem: Problem, words: Wording) -> Ask:
    steps = problem.steps[2:]
    untouched = [Blank(obvious=block in problem.heap) for block in steps[-1].after]
    truth = words(".blocks", blocks=words.commas(map(written, steps[-1].after)))
    return Ask(
        NUMBERS,
        untouched,
        {"line": len(problem.requests), "truth": truth},
        [Bullets(tuple(explain(step, words) for step in steps)), tags_figure(TRUE, steps, words)],
        builds_on=["malloc-tags", "free-tags"],
        probe=probe(problem, "headers", len(problem.requests)),
    )


def ask_sizes(problem: Problem, words: Wording) -> Ask:
    assert problem.sought in free_list(problem.heap)
    least, most = solve(problem)["request-sizes"]
    address = TRUE.address(problem.sought)
    truth = words(".why", block=written(problem.sought), passed=problem.passed_over, least=least, most=most)
    return Ask(
        NUMBERS,
        labelled(("least", "most"), words),
        {"address": address, "truth": truth},
        [words.prose(truth)],
        probe=probe(problem, "sizes", address=address),
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("malloc-tags", 3, ask_malloc, short=MEDIUM),
        Part("free-tags", 3, ask_free, short=MEDIUM),
        Part("final-headers", 2.5, ask_headers, full=MEDIUM + HARD),
        Part("request-sizes", 1.5, ask_sizes, full=MEDIUM + HARD),
    ],
    mistakes=[
        mistake("tags-not-counted", beliefs.HeaderNotCounted, LEVELS, MEDIUM),
        mistake("payload-size-in-tag", beliefs.PayloadSizeInTag, LEVELS, MEDIUM),
        mistake("use-bit-forgotten", beliefs.UseBitForgotten, LEVELS, MEDIUM),
        mistake("size-not-rounded", beliefs.NotRounded, MEDIUM + HARD, MEDIUM),
        mistake("header-returned", beliefs.HeaderReturned),
        mistake("no-coalescing", beliefs.NoCoalescing),
        mistake("merged-only-upward", beliefs.MergedOnlyUpward, LEVELS, MEDIUM),
        mistake("sliver-kept", beliefs.SliverKept, HARD),
    ],
    facts=facts,
)
