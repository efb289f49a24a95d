"""Steps of familiar algorithms, called with an element and its subscript."""

from collections.abc import Sequence
from random import Random

from examgen.generator.programs.building import Operand, assign, binary, element, writeln
from examgen.generator.topics.parameter_passing.job import Job
from examgen.model.language import syntax as s


def draw(random: Random, indices: range) -> Job:
    """The subscript moves once, and stays in bounds under every mode."""
    return random.choice((_swap, _carry, _operation, _fold, _spill))(random, indices)


def _swap(random: Random, indices: range) -> Job:
    """The swap that passing by name cannot do."""
    start, other = random.sample(indices, 2)
    cells = _filled(random, indices, range(8, 30)) | {start: other}
    body = (assign("kept", "x"), assign("x", "y"), assign("y", "kept"), writeln(element("link", "i")))
    return Job("Swap", {"x": "i", "y": element("link", "i")}, body, {"i": start}, ["i"], "link", cells, "kept")


def _carry(random: Random, indices: range) -> Job:
    """Long addition or multiplication carries into the next digit."""
    (start, move), carried = _step(random, indices), random.randint(1, 3)
    cells = _filled(random, indices, range(1, 7)) | {start: 10 * carried + random.randint(1, 9)}
    body: list[s.Statement] = [move, _update("digits", "+", carried), writeln("digit")]
    body.insert(random.randint(0, 2), assign("digit", binary("digit", "-", 10 * carried)))
    return _job("Carry", "digit", body, start, "digits", cells)


def _operation(random: Random, indices: range) -> Job:
    """A stack machine combines its two top values, and clears the cell that it pops."""
    name, operator = random.choice((("Add", "+"), ("Multiply", "*")))
    pop = assign("place", binary("place", "-", 1))
    body = (pop, _update("stack", operator, "top"), assign("top", 0), writeln(element("stack", "i")))
    cells = _filled(random, indices, range(3, 13))
    return _job(name, "top", body, random.choice(indices[1:]), "stack", cells)


def _fold(random: Random, indices: range) -> Job:
    """A multiple of the total so far is added to the next coefficient."""
    start, move = _step(random, indices)
    body = (move, _update("terms", "+", binary(random.randint(2, 5), "*", "total")), writeln("total"))
    return _job("Fold", "total", body, start, "terms", _filled(random, indices, range(2, 10)))


def _spill(random: Random, indices: range) -> Job:
    """Half of a tank runs into its neighbour."""
    start, move = _step(random, indices)
    body = (assign("tank", binary("tank", "div", 2)), move, _update("level", "+", "tank"), writeln("tank"))
    return _job("Spill", "tank", body, start, "level", _filled(random, indices, range(6, 42, 2)))


def _filled(random: Random, indices: range, values: range) -> dict[int, int]:
    return dict(zip(indices, random.sample(values, len(indices)), strict=True))


def _step(random: Random, indices: range) -> tuple[int, s.Assign]:
    """Where the subscript starts, and the statement that moves it to a neighbour."""
    operator, starts = random.choice((("+", indices[:-1]), ("-", indices[1:])))
    return random.choice(starts), assign("place", binary("place", operator, 1))


def _update(name: str, operator: str, operand: Operand) -> s.Assign:
    return assign(element(name, "i"), binary(element(name, "i"), operator, operand))


def _job(procedure: str, item: str, body: Sequence[s.Statement], start: int, name: str, cells: dict[int, int]) -> Job:
    return Job(procedure, {item: element(name, "i"), "place": "i"}, body, {"i": start}, ["i"], name, cells)
