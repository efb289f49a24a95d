"""`c-memory:pointers`: what a program prints when it passes pointers, and pointers to pointers."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from examgen.document import code, table
from examgen.errors import ExamgenError, Message
from examgen.exam import Probe, Stop
from examgen.generator.kind import (
    EASY,
    HARD,
    LEVELS,
    MEDIUM,
    NUMBER,
    NUMBERS,
    Answers,
    Ask,
    Blank,
    Draft,
    Entries,
    Kind,
    Mistake,
    Part,
    Setting,
    Unfit,
)
from examgen.generator.programs.c_programs import listing
from examgen.generator.programs.own_c import own_file, probe, require_main
from examgen.generator.topics.c_memory import pointer_beliefs as beliefs
from examgen.generator.topics.c_memory.pointer_programs import ARRAY, POINTERS, program_with_pointers
from examgen.generator.topics.c_memory.pointer_views import Narrator, Row, array_figure, rows_of
from examgen.generator.topics.c_memory.rehearsal import Rehearsal, Strayed, first_values
from examgen.generator.topics.c_memory.runs import require_askable, watched_run
from examgen.model.language import syntax as s
from examgen.model.language.source import Source
from examgen.model.native.c_file import TARGET, CFile
from examgen.model.stack.compiler import compile_program
from examgen.model.stack.events import Assigned, Called, Event
from examgen.model.stack.machine import Machine
from examgen.model.stack.rules import USUAL, Rules
from examgen.wording import Wording

INT_BYTES = 4


class Restart(Struct, frozen=True):
    """Another first element for a pointer, which can be told from the last line that is printed."""

    pointer: str
    index: int
    last_lines: dict[int, list[int]]
    """For each first element with which the run stays inside the array."""


class Problem(Struct, frozen=True, dict=True):
    file: CFile
    machine: Machine
    """At the end of the true run."""
    events: list[Event]
    base: int | None = None
    """The address of the array, unless a teacher wrote the program."""
    restart: Restart | None = None

    @cached_property
    def rows(self) -> list[Row]:
        return rows_of(self.file, self.events)

    @property
    def last_line(self) -> int:
        """That of the `return` in `main`."""
        return self.file.line(self.file.functions["main"].body[-1])

    @property
    def restarted_line(self) -> int | None:
        """Where the pointer that has another start is declared."""
        body = self.file.functions["main"].body
        return self.file.line(body[1 + POINTERS.index(self.restart.pointer)]) if self.restart else None


def posed(file: CFile, base: int | None = None, rules: Rules = USUAL) -> Problem:
    return Problem(file, *watched_run(file, rules), base)


def draw(random: Random, setting: Setting) -> Problem:
    file = program_with_pointers(random, setting)
    restart = None if setting.short or setting.difficulty == "easy" else _restart(file, random)
    return replace(posed(file, random.randrange(1000, 3000, 20)), restart=restart)


def _restart(file: CFile, random: Random) -> Restart:
    true, first = Rehearsal(file.functions).output[-2:], first_values(file.functions["main"])
    for pointer in random.sample(POINTERS, len(POINTERS)):
        lines = last_lines(file, pointer)
        told = list(lines.values())
        if telling := [at for at, line in lines.items() if told.count(line) == 1 and not {*line} & {*true, first[at]}]:
            return Restart(pointer, random.choice(telling), lines)
    raise Unfit("no other start can be told from the last line")


def last_lines(file: CFile, pointer: str) -> dict[int, list[int]]:
    lines = {}
    for index in range(len(first_values(file.functions["main"]))):
        with suppress(Strayed):
            lines[index] = Rehearsal(file.functions, **{pointer: index}).output[-2:]
    return lines


def _cell(problem: Problem, name: str) -> int:
    """Where a variable of `main` lies. It stays there when the run has ended."""
    main = next(each.frame for each in problem.events if each.frame.name == "main")
    return main.base + next(slot.offset for slot in main.layout.variables if slot.name == name)


def _array(problem: Problem) -> list[int]:
    """Its values at the end."""
    first, *stores = [each for each in problem.events if type(each) is Assigned and each.place.name == ARRAY]
    values = list(first.value)
    for store in stores:
        values[store.place.subscripts[0]] = store.value
    return values


def study(source: Source, stop: Stop | None, setting: Setting, random: Random) -> Problem:
    file = own_file(source)
    require_main(file)
    problem = posed(file)
    called = (each.frame.layout.routine for each in problem.events if type(each) is Called)
    if not any(file.is_pointer(each) for routine in called if routine.name != "main" for each in routine.parameters):
        raise Unfit(Message("no function that runs has a pointer among its parameters"))
    output = problem.machine.output
    require_askable(
        problem.machine,
        bool(output),
        posed(file, rules=Rules(target=TARGET)).machine.output == output,
        len(problem.rows),
    )
    return problem


def _answers(output: Entries, ends: Iterable[int], base: int | None, bytes_a_step: int = INT_BYTES) -> Answers:
    answers: dict[str, Entries] = {"output": output} if output else {}
    if base is not None:
        answers["pointer-values"] = [base + bytes_a_step * index for index in ends]
    return answers


def solve(problem: Problem, bytes_a_step: int = INT_BYTES) -> Answers:
    ends = (problem.machine.D[_cell(problem, name)].offset // INT_BYTES for name in POINTERS)
    answers = _answers(problem.machine.output, ends, problem.base, bytes_a_step)
    return {**answers, "other-start": [problem.restart.index]} if problem.restart else answers


def believing(belief: beliefs.Belief, problem: Problem) -> Answers:
    """A mistaken run that fails gives no answers. A teacher's program may use all of C, so it needs the machine."""
    source = problem.file.source
    true = source.program.declarations
    believed = tuple([belief(each) if type(each) is s.Routine and each.name != "main" else each for each in true])
    if believed == true:
        return {}
    program = replace(source.program, declarations=believed)
    with suppress(ExamgenError, Strayed):
        if problem.base is not None:
            run = Rehearsal({each.name: each for each in program.routines})
            return _answers(run.output, run.ends, problem.base)
        machine = Machine(compile_program(replace(source, program=program)), None, problem.machine.twice_over())
        machine.run()
        return _answers(machine.output, (), None)
    return {}


def state(problem: Problem, words: Wording) -> Draft:
    text = problem.file.source.text
    return Draft([words.paragraph("static-local.intro"), listing(text)], program=text)


def _probe(problem: Problem, reads: str, **told: str) -> Probe:
    lines = {"line": problem.last_line, "restarted": problem.restarted_line}
    return Probe("pointers", {"reads": reads, "base": problem.base, **lines, **told})


def ask_output(problem: Problem, words: Wording) -> Ask:
    file = problem.file
    steps = Narrator(file, problem.machine, words.within("pointers")).table(problem.rows)
    checked = probe(file, "typed-c") if problem.base is None else _probe(problem, "output")
    return Ask(NUMBERS, working=[words.paragraph("pointers.why"), steps], probe=checked)


def ask_values(problem: Problem, words: Wording) -> Ask:
    assert problem.base is not None
    ends = dict(zip(POINTERS, map(int, solve(problem)["pointer-values"]), strict=True))
    cells = {problem.base + INT_BYTES * index: value for index, value in enumerate(_array(problem))}
    sums = [
        words(".sum", name=name, base=problem.base, index=list(cells).index(at), at=at) for name, at in ends.items()
    ]
    names = [f"{ARRAY}[{index}]" for index in range(len(cells))]
    return Ask(
        NUMBERS,
        [Blank(name, code(name)) for name in POINTERS],
        {"base": problem.base, "line": problem.last_line},
        [words.prose(*sums), array_figure(cells, ends, names, words(".caption"))],
        builds_on=["output"],
        probe=_probe(problem, "values"),
    )


def ask_start(problem: Problem, words: Wording) -> Ask:
    assert problem.restart and problem.restarted_line
    pointer, index, lines = problem.restart.pointer, problem.restart.index, problem.restart.last_lines
    said = {at: " ".join(map(str, printed)) for at, printed in lines.items()}
    tried = table([code("k"), *said], [words(".last"), *said.values()])
    return Ask(
        NUMBER,
        facts={"line": problem.restarted_line, "pointer": pointer, "told": said[index]},
        working=[tried],
        probe=_probe(problem, "start", told=said[index]),
    )


KIND = Kind(
    draw,
    solve,
    state,
    parts=[
        Part("output", 6, ask_output, short=MEDIUM),
        Part("pointer-values", 2, ask_values, short=MEDIUM),
        Part("other-start", 2, ask_start, full=MEDIUM + HARD),
    ],
    mistakes=[
        Mistake("pointer-copy-shared", partial(believing, beliefs.pointer_shared), LEVELS, MEDIUM),
        Mistake("number-copy-shared", partial(believing, beliefs.number_shared), EASY + MEDIUM),
        Mistake("pointer-out-of-reach", partial(believing, beliefs.pointer_out_of_reach), MEDIUM + HARD, MEDIUM),
        Mistake("target-incremented", partial(believing, beliefs.target_incremented), HARD),
        Mistake("arithmetic-in-bytes", partial(solve, bytes_a_step=1), LEVELS, MEDIUM),
    ],
    study=study,
)
