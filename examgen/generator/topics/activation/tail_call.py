"""`activation:tail-call`: which calls are tail calls, and how deep the stack gets if they reuse a frame."""

from collections.abc import Callable

from examgen.document import Bullets, Text, Value, arrows, code, table
from examgen.exam import Form, Probe
from examgen.generator.kind import (
    HARD,
    LEVELS,
    MEDIUM,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Facts,
    Kind,
    Mistake,
    Part,
)
from examgen.generator.programs.telling import order_rules
from examgen.generator.topics.activation.recursions import Path
from examgen.generator.topics.activation.sites import Problem, Site, draw
from examgen.model.language import syntax as s
from examgen.model.language.braces.printer import BracesPrinter
from examgen.model.language.pascal.printer import PascalPrinter
from examgen.views.activations import activation_label
from examgen.views.piles import piles_figure
from examgen.wording import Wording

Belief = Callable[[Site], bool]
"""Which calls are tail calls."""


def is_tail(site: Site) -> bool:
    return site.position == "tail"


def stacks(problem: Problem, belief: Belief = is_tail) -> list[Path]:
    return problem.stacks(list(filter(belief, problem.sites)))


def deepest(after_calls: list[Path]) -> Path:
    return max(after_calls, key=len)


def answers(problem: Problem, belief: Belief = is_tail) -> Answers:
    reused = stacks(problem, belief)
    watched = [each for each in reused[problem.base_case] if each.frame.layout.routine is problem.watched]
    return {
        "tail-calls": [site.letter for site in problem.sites if belief(site)],
        "reused-stack": [each.arguments[problem.parameter] for each in watched],
        "peak-frames": [len(deepest(problem.stacks(()))), len(deepest(reused))],
    }


def operand_as_tail(problem: Problem) -> Answers:
    return answers(problem, lambda site: site.position in ("tail", "operand"))


def argument_as_tail(problem: Problem) -> Answers:
    return answers(problem, lambda site: site.position in ("tail", "argument"))


def only_self_calls(problem: Problem) -> Answers:
    return answers(problem, lambda site: is_tail(site) and s.name_of(site.call) == site.caller.name)


def all_or_nothing(problem: Problem) -> Answers:
    """A function that is not tail-recursive throughout is thought to reuse no frame."""
    spoiled = {site.caller for site in problem.sites if not is_tail(site) and s.name_of(site.call) == site.caller.name}
    return answers(problem, lambda site: is_tail(site) and site.caller not in spoiled)


def facts(problem: Problem, words: Wording) -> Facts:
    return {"routine": problem.watched.name, "name": code(problem.watched.parameters[problem.parameter].name)}


def state(problem: Problem, words: Wording) -> Draft:
    run = problem.run
    rule = words.rule("tail-calls", words("rules.tail-call") if problem.setting.given else (), words("rules.reuse"))
    order = order_rules(run, words, (site.call for site in problem.sites if site.position == "operand"))
    return Draft([rule, *order, run.listing()], (), run.source.text, switches=run.switches)


def probe(problem: Problem, reads: str) -> Probe:
    asked = {"reads": reads, "routine": problem.watched.name, "parameter": problem.parameter}
    return Probe("tail-calls", {"notation": problem.run.source.notation, **asked})


def quoted(site: Site, problem: Problem) -> Text:
    printer = PascalPrinter() if problem.run.source.notation == "pascal" else BracesPrinter()
    return code(printer.expression(site.call))


def ask_sites(problem: Problem, words: Wording) -> Ask:
    known: list[Facts] = [
        {"letter": site.letter, "call": quoted(site, problem), "line": problem.run.source.line(site.call)}
        for site in problem.sites
    ]
    reasons = (words(f".why.{site.position}", **each) for site, each in zip(problem.sites, known, strict=True))
    return Ask(
        Form("name", "set", names=tuple(site.letter for site in problem.sites)),
        working=[Bullets(tuple(reasons))],
        shows=[Bullets(tuple(words(".site", **each) for each in known))],
        probe=probe(problem, "sites"),
    )


def ask_stack(problem: Problem, words: Wording) -> Ask:
    plain, reused = problem.stacks(())[problem.base_case], stacks(problem)[problem.base_case]
    own = [each for each in plain if each.frame.layout.routine is problem.watched]
    gone = [activation_label(each) for each in own if each not in reused]
    known: Facts = {
        "calls": arrows(map(activation_label, own)),
        "gone": words.series(gone) if gone else "",
        "count": len(gone),
    }
    return Ask(NUMBERS, facts=known, variant="" if gone else "none", probe=probe(problem, "stack"))


def ask_peaks(problem: Problem, words: Wording) -> Ask:
    runs = {words.plain(".without"): problem.stacks(()), words.plain(".with"): stacks(problem)}
    tail_calls = {site.call for site in problem.sites if is_tail(site)}
    rows: list[list[Value]] = [
        [
            activation_label(plain[-1]),
            words(".reused" if plain[-1].call in tail_calls else ".new"),
            len(plain),
            len(reused),
        ]
        for plain, reused in list(zip(*runs.values(), strict=True))[1:]
    ]
    peaks = {title: [activation_label(call) for call in deepest(each)] for title, each in runs.items()}
    return Ask(
        NUMBERS,
        [Blank(label=title) for title in runs],
        working=[table([words(".call"), words(".frame"), *runs], *rows), piles_figure(peaks, words(".caption"))],
        probe=probe(problem, "peaks"),
    )


KIND = Kind(
    draw,
    answers,
    state,
    parts=[
        Part("tail-calls", 2.5, ask_sites, short=LEVELS),
        Part("reused-stack", 3.5, ask_stack, full=MEDIUM + HARD, short=LEVELS, regular=True),
        Part("peak-frames", 4, ask_peaks),
    ],
    mistakes=[
        Mistake("operand-as-tail", operand_as_tail, LEVELS, LEVELS),
        Mistake("argument-as-tail", argument_as_tail, HARD),
        Mistake("only-self-calls", only_self_calls),
        Mistake("all-or-nothing", all_or_nothing, MEDIUM + HARD, LEVELS),
    ],
    facts=facts,
    identity=lambda problem: problem.run.identity,
)
