"""`heap:fit`: the addresses that `malloc` returns under first, best and worst fit, and the free list afterwards."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from examgen.document import Block, Bullets, Listing, Text, code
from examgen.exam import Probe
from examgen.generator.kind import (
    EASY,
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
from examgen.generator.topics.heap.explaining import blocks_table, explain, listed
from examgen.generator.topics.heap.problem import Problem, addresses, draw
from examgen.model.native.heap import CELL, POLICIES, Allocator, Free, Malloc, OutOfMemory, Request, Served, free_list
from examgen.views.heap import heap_figure
from examgen.wording import Wording

FREE_LIST = ("free-starts", "free-sizes")
Rules = Callable[[str, int], Allocator]


def solve(problem: Problem, rules: Rules = Allocator, policies: Iterable[str] = POLICIES) -> Answers:
    """Wrong rules give no answer where they run out of memory."""
    answers: dict[str, Entries] = {}
    for policy in policies:
        allocator = rules(policy, problem.header)
        with suppress(OutOfMemory):
            steps = allocator.run(problem.heap, problem.requests)
            answers[policy] = addresses(allocator, steps)
            if policy == problem.listed:
                left = free_list(allocator.run(steps[-1].after, [problem.last])[0].after)
                answers["free-starts"] = [block.start for block in left]
                answers["free-sizes"] = [block.size for block in left]
    with suppress(OutOfMemory):
        allocator = rules(problem.hidden, problem.header)
        answers["unknown-policy"] = addresses(allocator, allocator.run(problem.heap, problem.trial))[1:]
    return answers


def header_mistake(name: str, rules: Rules, full: Levels) -> Mistake[Problem]:
    """One that bears only on blocks with headers."""
    return Mistake(name, lambda problem: solve(problem, rules) if problem.header else {}, full)


def merging_mistake(name: str, rules: Rules, full: Levels, short: Levels = NEVER) -> Mistake[Problem]:
    """One that bears only on blocks that are freed."""
    return Mistake(name, lambda problem: solve(problem, rules) if problem.frees else {}, full, short)


def instead(policy: str) -> Mistake[Problem]:
    """Uses this policy, whichever is asked for."""

    def wrongly(problem: Problem) -> Answers:
        answers = solve(problem._replace(listed=policy, hidden=policy), policies=[policy])
        return {**answers, **dict.fromkeys(POLICIES, answers[policy])} if policy in answers else answers

    return Mistake(f"{policy}-instead", wrongly, LEVELS, MEDIUM)


def facts(problem: Problem, words: Wording) -> Facts:
    return {"header": problem.header, "smallest": problem.header + CELL, "last": str(problem.last)}


def state(problem: Problem, words: Wording) -> Draft:
    text = "\n".join([f"{request};" for request in problem.requests])
    statement: list[Block | Needed] = [
        *(Needed(words.rule(policy), users(problem, policy)) for policy in POLICIES if problem.given),
        words.rule("list"),
        words.rule("header", words("rules.header" if problem.header else "rules.no-header")),
        *([words.rule("freeing")] if problem.frees else []),
        words.paragraph("heap"),
        blocks_table(problem.heap, words),
        *(Needed(block, [*POLICIES, *FREE_LIST]) for block in (words.paragraph("requests"), Listing(text, "c"))),
    ]
    return Draft(statement, [words.paragraph("notation")], text)


def users(problem: Problem, policy: str) -> list[str]:
    """The parts that need the policy."""
    return [policy, "unknown-policy", *(FREE_LIST if policy == problem.listed else ())]


def worked(allocator: Allocator, steps: Sequence[Served], words: Wording) -> tuple[list[Blank], Bullets]:
    """A blank for each `malloc`, whose `truth` tells a student who went wrong there what really happens."""
    explained = [explain(allocator, step, words) for step in steps]
    blanks = [
        Blank(step.request.name, code(step.request.name), {"truth": truth})
        for step, truth in zip(steps, explained, strict=True)
        if isinstance(step.request, Malloc)
    ]
    return blanks, Bullets(tuple(explained))


def named(policy: str, words: Wording) -> Text:
    return words(f"policy.{policy}")


def probe(problem: Problem, reads: str, calls: Sequence[Request], **told: int | str) -> Probe:
    """It gives what the paper shows."""
    heap = {"start": problem.heap[0].start, "blocks": [[block.size, block.owner] for block in problem.heap]}
    return Probe(
        "free-list", {"reads": reads, **heap, "header": problem.header, "calls": list(map(str, calls)), **told}
    )


def ask_addresses(policy: str, problem: Problem, words: Wording) -> Ask:
    allocator = Allocator(policy, problem.header)
    steps = allocator.run(problem.heap, problem.requests)
    blanks, working = worked(allocator, steps, words)
    run = probe(problem, "addresses", problem.requests, policy=policy)
    return Ask(NUMBERS, blanks, {"policy": named(policy, words)}, [working, heap_figure(steps, words)], probe=run)


def last_step(problem: Problem) -> tuple[Allocator, Served]:
    allocator = Allocator(problem.listed, problem.header)
    return allocator, allocator.run(problem.heap, [*problem.requests, problem.last])[-1]


def ask_free_starts(problem: Problem, words: Wording) -> Ask:
    """Its solution names no size."""
    allocator, step = last_step(problem)
    starts = words.commas(block.start for block in free_list(step.after))
    truth = words(".freed" if isinstance(step.request, Free) else ".taken", starts=starts, name=step.request.name)
    facts = {"policy": named(allocator.policy, words), "truth": truth}
    run = probe(problem, "free-starts", [*problem.requests, problem.last], policy=problem.listed)
    return Ask(NUMBERS, facts=facts, working=[words.prose(truth)], builds_on=[problem.listed], probe=run)


def ask_free_sizes(problem: Problem, words: Wording) -> Ask:
    allocator, step = last_step(problem)
    truth = words(".left", free=listed(free_list(step.after), words))
    facts = {"policy": named(allocator.policy, words), "truth": truth}
    working = [words.prose(explain(allocator, step, words), truth)]
    run = probe(problem, "free-sizes", [*problem.requests, problem.last], policy=problem.listed)
    return Ask(NUMBERS, facts=facts, working=working, builds_on=[problem.listed], probe=run)


def ask_unknown_policy(problem: Problem, words: Wording) -> Ask:
    first, *others = problem.trial
    allocators = {policy: Allocator(policy, problem.header) for policy in POLICIES}
    gives = {policy: each.address(each.malloc(problem.heap, first).block) for policy, each in allocators.items()}
    hidden = allocators[problem.hidden]
    blanks, working = worked(hidden, hidden.run(problem.heap, problem.trial), words)
    facts: Facts = {
        "policy": named(problem.hidden, words),
        "first": str(first),
        "told": gives[problem.hidden],
        "others": words.series(code(str(each)) for each in others),
        "each": words.series(words(".gives", policy=named(policy, words), address=at) for policy, at in gives.items()),
    }
    run = probe(problem, "unknown-policy", problem.trial, told=gives[problem.hidden])
    return Ask(NUMBERS, blanks[1:], facts, [working], probe=run)


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("first-fit", 2, partial(ask_addresses, "first-fit"), short=MEDIUM),
        Part("best-fit", 2, partial(ask_addresses, "best-fit"), short=MEDIUM),
        Part("worst-fit", 2, partial(ask_addresses, "worst-fit"), full=EASY),
        Part("free-starts", 2, ask_free_starts),
        Part("free-sizes", 2, ask_free_sizes),
        Part("unknown-policy", 2, ask_unknown_policy, full=MEDIUM + HARD),
    ],
    mistakes=[
        *map(instead, POLICIES),
        Mistake("no-splitting", partial(solve, rules=beliefs.NoSplitting), EASY),
        merging_mistake("no-coalescing", beliefs.NoCoalescing, MEDIUM + HARD, short=MEDIUM),
        merging_mistake("merged-only-upward", beliefs.MergedOnlyUpward, MEDIUM + HARD),
        header_mistake("header-forgotten", beliefs.NoHeader, HARD),
        header_mistake("header-not-counted", beliefs.HeaderNotCounted, NEVER),
        header_mistake("header-returned", beliefs.HeaderReturned, HARD),
        header_mistake("sliver-kept", beliefs.SliverKept, HARD),
    ],
    facts=facts,
)
