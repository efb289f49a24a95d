"""`activation:exception`: the handler that an exception reaches, the frames that it pops, and what is printed."""

from collections.abc import Sequence

from msgspec.structs import replace

from examgen.document import Listing, Table, Value, table
from examgen.exam import Probe
from examgen.generator.kind import HARD, LEVELS, MEDIUM, NUMBERS, Answers, Ask, Draft, Facts, Kind, Mistake, Part
from examgen.generator.topics.activation.layers import PASSED, Problem, draw
from examgen.model.unwinding import (
    Activation,
    Body,
    Catch,
    Effect,
    Function,
    Print,
    Run,
    Sum,
    Throw,
    Thrown,
    Try,
    Variables,
)
from examgen.views.piles import piles_figure
from examgen.wording import Wording

AGAIN = Catch((Throw(Sum("e")),))


class ByNesting(Run):
    """If a `try` with a `catch` is written around the `throw`, the innermost such one gets the exception."""

    def catches(self, statement: Try, thrown: Thrown) -> bool:
        written = [each for each in thrown.around if each.catch]
        return not written or statement is written[-1]


class FinallySkipped(Run):
    def unwind(self, statement: Try, variables: Variables, around: tuple[Try, ...]) -> None:
        pass


class ThrowAsReturn(Run):
    """The callers on the way to the handler go on after their call."""

    def abandon(self, rest: Body, variables: Variables) -> None:
        if tuple(self.stack) != self.at(Throw)[-1].stack:
            self.body(rest, variables, ())


def rethrowing(body: Body, changed: object) -> Body:
    """The program if that `catch` only threw its exception again."""
    return tuple(
        replace(each, body=rethrowing(each.body, changed))
        if isinstance(each, Function)
        else replace(each, catch=AGAIN)
        if isinstance(each, Try) and each.catch is changed
        else each
        for each in body
    )


def since_rethrow(problem: Problem, rules: type[Run] = Run) -> list[Effect]:
    """What happens once the last `catch` to run is entered, if it only throws again."""
    effects = rules(rethrowing(problem.program, problem.run.at(Catch)[-1].node)).effects
    return effects[next((at for at, effect in enumerate(effects) if effect.node is AGAIN), len(effects)) :]


def popped(run: Run) -> tuple[Activation, ...]:
    """The calls that end between the first throw and the last catch, newest first."""
    return run.at(Throw)[0].stack[len(run.at(Catch)[-1].stack) :][::-1]


def printed(effects: Sequence[Effect]) -> list[int]:
    return [effect.value for effect in effects if isinstance(effect.node, Print)]


def answers(problem: Problem, rules: type[Run] = Run) -> Answers:
    run = problem.run if rules is Run else rules(problem.program)
    found = {
        "handlers": [problem.text.line[effect.node] for effect in run.at(Catch)],
        "popped": [each.argument for each in popped(run)],
        "output": printed(run.effects),
        "rethrown-output": [] if problem.setting.short else printed(since_rethrow(problem, rules)),
    }
    return {asks: entries for asks, entries in found.items() if entries}


def handler_popped(problem: Problem) -> Answers:
    return {"popped": [each.argument for each in (*popped(problem.run), problem.run.at(Catch)[-1].stack[-1])]}


def which_handler(problem: Problem) -> str:
    return "only" if len(problem.run.at(Catch)) == 1 else "last"


def facts(problem: Problem, words: Wording) -> Facts:
    thrown, caught = problem.run.at(Throw)[0], problem.run.at(Catch)[-1]
    return {
        "thrower": thrown.stack[-1].function.name,
        "throwing": str(thrown.stack[-1]),
        "throw_line": problem.text.line[thrown.node],
        "handling": str(caught.stack[-1]),
        "handler": words(f"handler.{which_handler(problem)}"),
    }


def state(problem: Problem, words: Wording) -> Draft:
    text = str(problem.text)
    opening = words.prose(words("script"), words("passed") if PASSED in text else ())
    return Draft([opening, Listing(text, "javascript", numbered=True)])


def probe(problem: Problem, reads: str) -> Probe:
    return Probe("unwinding", {"program": str(problem.text), "reads": reads})


def effects_table(problem: Problem, effects: Sequence[Effect], words: Wording) -> Table:
    changed = problem.text.line[problem.run.at(Catch)[-1].node]
    rows: list[list[Value]] = [
        [
            str(effect.stack[-1]),
            problem.text.line.get(effect.node, changed),
            words(f"steps.{type(effect.node).__name__.lower()}", value=effect.value),
        ]
        for effect in effects
    ]
    return table([words("trace.frame"), words("trace.line"), words("trace.effect")], *rows)


def ask_handlers(problem: Problem, words: Wording) -> Ask:
    first, *later = (
        words.knowing({"call": str(effect.stack[-1]), "line": problem.text.line[effect.node]})
        for effect in problem.run.at(Catch)
    )
    said = words.prose(first(".first"), *(each(".next") for each in later))
    return Ask(NUMBERS, working=[said], variant=which_handler(problem), probe=probe(problem, "handlers"))


def ask_popped(problem: Problem, words: Wording) -> Ask:
    stack, gone = problem.run.at(Throw)[0].stack, popped(problem.run)
    piles = {words.plain(".thrown"): stack, words.plain(".caught"): stack[: -len(gone)]}
    shaded = range(len(stack) - len(gone), len(stack))
    figure = piles_figure({title: list(map(str, pile)) for title, pile in piles.items()}, words(".caption"), shaded)
    return Ask(NUMBERS, facts={"calls": words.series(map(str, gone))}, working=[figure], probe=probe(problem, "popped"))


def ask_output(problem: Problem, words: Wording) -> Ask:
    return Ask(NUMBERS, working=[effects_table(problem, problem.run.effects, words)], probe=probe(problem, "output"))


def ask_rethrown(problem: Problem, words: Wording) -> Ask:
    working = [effects_table(problem, since_rethrow(problem), words)]
    return Ask(NUMBERS, working=working, probe=probe(problem, "rethrown"))


KIND = Kind(
    draw,
    answers,
    state,
    parts=[
        Part("handlers", 1.5, ask_handlers),
        Part("popped", 2.5, ask_popped, short=LEVELS),
        Part("output", 3.5, ask_output, short=LEVELS),
        Part("rethrown-output", 2.5, ask_rethrown, full=MEDIUM + HARD),
    ],
    mistakes=[
        Mistake("handler-by-nesting", lambda problem: answers(problem, ByNesting), MEDIUM + HARD),
        Mistake("finally-skipped", lambda problem: answers(problem, FinallySkipped), LEVELS),
        Mistake("throw-as-return", lambda problem: answers(problem, ThrowAsReturn), LEVELS, LEVELS),
        Mistake("handler-popped", handler_popped, LEVELS, LEVELS),
    ],
    facts=facts,
    identity=lambda problem: str(problem.text),
)
