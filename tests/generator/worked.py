"""Questions on problems that were worked through by hand, and their answers in a form that a test can spell out."""

from random import Random

from msgspec.structs import replace

from examgen.exam import Stop
from examgen.generator import engine
from examgen.generator.kind import Setting
from examgen.generator.presenting import present
from examgen.generator.topics import kinds_named, load_kind
from examgen.model.language.notations import read_program
from examgen.model.native.c_file import CFile
from examgen.verify.report import verify_papers
from examgen.verify.tools.running import run_tool, scratch
from tests.support import on_paper, part, statuses

MEDIUM = Setting()


def asked(kind, problem, setting=None, targets=()):
    """The question that `TOPIC:KIND` asks about a problem, by default under the problem's own setting."""
    (name,) = kinds_named(kind)
    return present(engine.solve(name, setting or getattr(problem, "setting", MEDIUM), problem, targets))


def studied(kind, program, line=None, setting=MEDIUM, seed=0):
    """The problem that a program poses, stopped at the line if there is one. The program is a text or a `Source`."""
    (name,) = kinds_named(kind)
    source = read_program(program) if isinstance(program, str) else program
    return load_kind(name).study(source, line and Stop(line), setting, Random(seed))


def asked_about(kind, program, line=None, setting=MEDIUM, seed=0, targets=()):
    """The question on that problem."""
    return asked(kind, studied(kind, program, line, setting, seed), setting, targets)


def c_file(text):
    return CFile(read_program(text, notation="c"))


def solved_by(module, problem, mistake):
    """The entries of each answer, as a kind's module gives them under a mistake, or truly under None."""
    solvers = {None: module.KIND.solve} | {each.name: each.solve for each in module.KIND.mistakes}
    return solvers[mistake](problem)


def keys(question):
    return {each.asks: each.key for each in question.parts}


def wrong_answers(question, asks):
    return {wrong.name: " ".join(wrong.answer) for wrong in part(question, asks).mistakes}


def answers(question, asks):
    """The part's key, and what each mistake answers."""
    return {"key": part(question, asks).key} | wrong_answers(question, asks)


def verdicts(question):
    """What `verify` says of each part."""
    return {each.part.asks: each.status for each in verify_papers([on_paper(question)])}


def statuses_of_mistakes(question, asks):
    """What `verify` says when each mistake's answer stands in for the part's key."""
    right = part(question, asks)
    parts = tuple(replace(right, accept=(mistake.answer,)) for mistake in right.mistakes)
    return statuses([on_paper(replace(question, parts=parts))])


def compile_strictly(programs, *options):
    """What gcc prints for programs in standard C. Any warning raises `ToolFailed`."""
    files = {f"{index}.c": program for index, program in enumerate(programs)}
    command = ["gcc", "-std=c11", "-pedantic", "-Wall", "-Werror", *options, "-fsyntax-only", *files]
    with scratch(files) as folder:
        return run_tool(command, folder)
