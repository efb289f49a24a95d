"""Programs with two blanks, which students fill so that two rules print two given outputs.

Blank 1 is an assignment, the last statement to run before the variables are printed. Blank 2 is the call that leads to
it, or that call's arguments. A part gives one blank and asks for the other, or asks for both.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct, to_builtins

from examgen.document import Block, Listing, code
from examgen.exam import Answer, Form, Probe, Trial
from examgen.generator.kind import MEDIUM, Answers, Ask, Blank, Facts, Mistake, Setting, Unfit
from examgen.generator.programs.building import Operand, assign, binary, call, printed
from examgen.generator.programs.running import Run, observe
from examgen.judges.blanks import ALIKE, RULES, SWAPPED, VERSION, Hole, Output, RuleName, Task, blank, mistake_in
from examgen.model.language import syntax as s
from examgen.model.language.braces.printer import BracesPrinter
from examgen.model.language.pascal.printer import PascalPrinter
from examgen.model.language.resolver import Resolution
from examgen.model.language.source import Source
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.machine import Machine
from examgen.wording import Wording

ASSIGNMENT, BOTH = "assignment", "both-blanks"
LARGEST, DECOYS = 99, 4
Outputs = tuple[Output, Output]


class Filling(NamedTuple):
    assignment: s.Assign
    call: s.Call


class Puzzle(Struct, frozen=True):
    setting: Setting
    program: Callable[[s.Statement, s.Call], s.Routine]
    """From what stands in its two blanks."""
    holes: tuple[Hole, Hole]
    rules: tuple[RuleName, RuleName]

    def outputs(self, first: s.Statement, second: s.Call) -> Outputs:
        resolution = Resolution(Source(self.program(first, second), "", self.setting.syntax, {}, {}))
        rules = [RULES[rule] for rule in self.rules]
        program = compile_program(resolution, rules=rules[0])
        again = program if rules[0].compiles_like(rules[1]) else compile_program(resolution, rules=rules[1])
        one, other = Machine(program), Machine(again, rules=rules[1])
        one.run()
        other.run()
        return tuple(one.output), tuple(other.output)

    def source(self, first: s.Statement, second: s.Call) -> Source:
        return printed(self.program(first, second), self.setting.syntax, compact=True)

    def runs(self, filling: Filling) -> list[Run]:
        source, convention = self.source(*filling), self.setting.convention.linked()
        return [observe(source, convention, rules=RULES[rule]) for rule in self.rules]

    def text(self) -> str:
        """With both blanks open."""
        hole = self.holes[1]
        second = call(*hole.routines, "blank2") if hole.holds == "arguments" else call("blank2")
        return re.sub(r"blank(\d)(\(\))?", lambda found: blank(int(found[1])), self.source(call("blank1"), second).text)

    def written(self, filling: Filling, number: int) -> str:
        """What it puts into one blank."""
        is_c = self.setting.syntax == "c"
        text = (BracesPrinter if is_c else PascalPrinter)().expression
        if number == 1:
            return f"{text(filling.assignment.target)} {'=' if is_c else ':='} {text(filling.assignment.value)}"
        return ", ".join(map(text, filling.call.arguments if self.holes[1].holds == "arguments" else [filling.call]))


class Challenge(Struct, frozen=True):
    """What one part asks for."""

    blanks: tuple[int, ...]
    key: Filling
    wanted: Outputs
    wrong: dict[Filling, str]
    """Fillings that do not work, each with the name of its mistake if it has one."""
    facts: Facts = {}


class Problem(Struct, frozen=True):
    puzzle: Puzzle
    challenges: dict[str, Challenge]

    def answer(self, asks: str, filling: Filling) -> Answer:
        return tuple(self.puzzle.written(filling, number) for number in self.challenges[asks].blanks)

    @property
    def identity(self) -> str:
        return str([(self.answer(asks, each.key), each.wanted) for asks, each in self.challenges.items()])


def linear(factor: int, name: str, constant: int) -> Operand:
    """As a person would write it."""
    term: Operand = binary(abs(factor), "*", name) if abs(factor) > 1 else name
    if factor < 0:
        return binary(constant, "-", term)
    return binary(term, "+" if constant > 0 else "-", abs(constant)) if constant else term


def which_call(puzzle: Puzzle, given: s.Assign, calls: Sequence[s.Call], random: Random) -> Challenge:
    """The first of the calls that sets the rules apart in a way that no other does."""
    tried = {Filling(given, each): puzzle.outputs(given, each) for each in calls}
    seen = list(tried.values())
    key = next((each for each, (one, other) in tried.items() if one != other and seen.count((one, other)) == 1), None)
    if not key:
        raise Unfit("no call sets the rules apart")
    wanted = _small(tried.pop(key))
    return Challenge((2,), key, wanted, _wrong(random.sample(list(tried.items()), len(tried)), wanted))


def which_assignment(
    puzzle: Puzzle, given: s.Call, target: str, name: str, random: Random, other_calls: Sequence[s.Call] = ()
) -> Challenge:
    """An assignment to the target from a name on which the rules disagree. With other calls, the call is asked too.

    No constant can do, since the assignment has to change one printed number, and to another value under each rule.
    """
    factor = random.choice((1, 2, 2, 3, -1))
    constant = random.randint(1, 9) + (random.choice((20, 30)) if factor < 0 else 0)
    key = Filling(assign(target, linear(factor, name, constant)), given)
    wanted, without = _small(puzzle.outputs(*key)), puzzle.outputs(s.Skip(), given)
    changed = [[at for at, value in enumerate(each) if value != without[0][at]] for each in wanted]
    if without[0] != without[1] or changed[0] != changed[1] or len(changed[0]) != 1 or wanted[0] == wanted[1]:
        raise Unfit("a constant might do")
    values = [each[changed[0][0]] for each in wanted]
    held = [(value - constant) // factor for value in values]
    slips = [linear(-factor, name, sum(values) - constant)]
    for value, holds, slope in zip(values, held, random.sample([n for n in (1, 2, 3) if n != factor], 2), strict=True):
        slips.append(linear(slope, name, value - slope * holds))
    others = [each for each in puzzle.holes[0].variables if each not in (name, target)]
    slips += [linear(factor, each, constant) for each in (target, random.choice(others))]
    fillings = [Filling(assign(target, each), given) for each in slips]
    fillings[2:2] = [
        Filling(each.assignment, other) for each, other in zip((key, *fillings), other_calls, strict=False)
    ]
    facts: Facts = {
        "name": code(name),
        "changed": code(_printed_names(puzzle, given)[changed[0][0]]),
        "without": code(" ".join(map(str, without[0]))),
        **dict(zip(("held_first", "held_second", "value_first", "value_second"), (*held, *values), strict=True)),
    }
    wrong = _wrong(((each, puzzle.outputs(*each)) for each in fillings), wanted)
    return Challenge((1, 2) if other_calls else (1,), key, wanted, wrong, facts)


def _printed_names(puzzle: Puzzle, given: s.Call) -> list[str]:
    return [each.name for each in puzzle.program(s.Skip(), given).variables]


def _small(outputs: Outputs) -> Outputs:
    if not all(0 <= value <= LARGEST for each in outputs for value in each):
        raise Unfit("a number is negative or large")
    return outputs


def _wrong(tried: Iterable[tuple[Filling, Outputs]], wanted: Outputs) -> dict[Filling, str]:
    """One for each mistake, and others to make up a choice."""
    named = {filling: mistake_in(outputs, wanted) for filling, outputs in tried if outputs != wanted}
    examples = {name: filling for filling, name in named.items() if name}
    if ALIKE not in examples or len(named) < DECOYS:
        raise Unfit("too few answers fail")
    return {each: named[each] for each in list(dict.fromkeys([*examples.values(), *named]))[:DECOYS]}


def solve(problem: Problem) -> Answers:
    return {asks: problem.answer(asks, each.key) for asks, each in problem.challenges.items()}


def _mistake(name: str) -> Mistake[Problem]:
    def answers(problem: Problem) -> Answers:
        wrong = ((asks, *each) for asks, challenge in problem.challenges.items() for each in challenge.wrong.items())
        return {asks: problem.answer(asks, filling) for asks, filling, made in wrong if made == name}

    return Mistake(name, answers, MEDIUM, MEDIUM)


MISTAKES = [_mistake(ALIKE), _mistake(SWAPPED)]


def listing(problem: Problem) -> Listing:
    return Listing(problem.puzzle.text(), problem.puzzle.setting.syntax, numbered=True)


def ask_filling(problem: Problem, asks: str, working: Sequence[Block], words: Wording) -> Ask:
    puzzle, challenge = problem.puzzle, problem.challenges[asks]
    holes = tuple(hole for hole in puzzle.holes if hole.number in challenge.blanks)
    first, second = (puzzle.written(challenge.key, hole.number) for hole in puzzle.holes)
    program = puzzle.text()
    for number, text in enumerate((first, second), 1):
        program = program if number in challenge.blanks else program.replace(blank(number), text)
    task = to_builtins(Task(program, puzzle.setting.syntax, holes, puzzle.rules, challenge.wanted))
    wanted = [code(" ".join(map(str, each))) for each in challenge.wanted]
    names = tuple(dict.fromkeys(name for hole in puzzle.holes for name in (*hole.variables, *hole.routines)))
    return Ask(
        Form("code", "sequence" if len(holes) > 1 else "one", names=names),
        [Blank(label=f"({number})") for number in challenge.blanks if len(holes) > 1],
        {"assignment": code(first), "call": code(second), "first": wanted[0], "second": wanted[1], **challenge.facts},
        working,
        probe=Probe("blanks", task),
        trial=Trial("blanks", VERSION, task, tuple(problem.answer(asks, each) for each in challenge.wrong)),
    )
