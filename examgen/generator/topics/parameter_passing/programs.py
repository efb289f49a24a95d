"""The program of each level, and the hard one, in which every rule of every mode matters at once."""

from random import Random

from examgen.generator.kind import Setting
from examgen.generator.programs.building import Operand, assign, binary, element, printed, writeln
from examgen.generator.topics.parameter_passing import element_jobs, expression_jobs
from examgen.generator.topics.parameter_passing.job import Job
from examgen.model.language import syntax as s
from examgen.model.language.source import Source

CELLS = 3


def draw_program(random: Random, setting: Setting) -> Source:
    lower = 0 if setting.syntax == "c" else random.randint(0, 4)
    if setting.short or setting.difficulty == "easy":
        job = expression_jobs.draw(random)
    else:
        draw = _passed_twice if setting.difficulty == "hard" else element_jobs.draw
        job = draw(random, range(lower, lower + CELLS))
    return printed(job.program(), setting.syntax, compact=setting.short)


def _passed_twice(random: Random, indices: range) -> Job:
    """One element is passed twice, and a local variable has the name of its subscript.

    The last parameter is set before it is read, so it can be passed by result. It is set to more than the others come
    to, so the order of copying back shows. The element is then changed, or read into the parameter that is printed, so
    result and reference differ.
    """
    operator, starts = random.choice((("+", indices[:-1]), ("-", indices[1:])))
    start, hiding = random.sample(starts, 2)
    reads_first = random.random() < 0.5
    body = [
        assign("answer", binary(random.choice(("item", "place", "i")), "+", random.randrange(20, 80, 10))),
        assign("item", binary("item", "+", element("a", start))) if reads_first else _change(random, start),
    ]
    moved = random.randint(0, 2)
    body.insert(moved, assign("place", binary("place", operator, 1)))
    body.insert(random.randint(moved + 1, 3), assign("item", binary("item", "+", "i")))
    shown = "item" if reads_first else random.choice(("item", "answer"))
    passed: list[tuple[str, Operand]] = [("place", "i"), ("item", element("a", "i"))]
    arguments = dict(random.sample(passed, 2)) | {"answer": element("a", "i" if random.random() < 0.5 else start)}
    cells = dict(zip(indices, random.sample(range(2, 10), CELLS), strict=True))
    return Job("Visit", arguments, [assign("i", hiding), *body, writeln(shown)], {"i": start}, ["i"], "a", cells, "i")


def _change(random: Random, at: int) -> s.Assign:
    operator, operand = ("*", random.randint(2, 3)) if random.random() < 0.4 else ("+", random.randint(2, 9))
    return assign(element("a", at), binary(element("a", at), operator, operand))
