"""Quicksort of four numbers, whose helpers reach the array, the pivot and the bounds as non-local variables."""

from random import Random

from examgen.generator.algorithms.nesting import nest, outermost, procedure
from examgen.generator.programs.building import array, assign, binary, call, element, expression, writeln
from examgen.model.language import syntax as s

LENGTH = 4


def nested_quicksort(random: Random, reference: bool = False) -> s.Routine:
    """With a `reference`, `Partition` takes the bounds as parameters, and gives the split back through one."""
    data = [s.Variable("a", array((1, LENGTH))), s.Variable("swaps")]
    filling = [assign(element("a", at), number) for at, number in enumerate(random.sample(range(1, 30), LENGTH), 1)]
    work = assign("swaps", 0), call("Quicksort", 1, LENGTH), writeln("swaps")
    outer = outermost(random, "Sort", data, *filling, *work)
    bounds = ("first", "last", "split") if reference else ()
    halves = call("Quicksort", "first", binary("split", "-", 1)), call("Quicksort", binary("split", "+", 1), "last")
    divide = s.If(binary("first", "<", "last"), (call("Partition", *bounds), *halves))
    quicksort = procedure("Quicksort", "first last", ["split"], divide)
    return nest(random, [*outer, quicksort, *_partition(random, reference), _exchange()])


def _partition(random: Random, reference: bool) -> list[s.Routine]:
    """The test of one element is a routine of its own, or stands in the loop."""
    place = s.If(
        binary(element("a", "i"), "<", "pivot"),
        (assign("split", binary("split", "+", 1)), call("Exchange", "split", "i")),
    )
    helpers = [procedure("Place", "i", [], place)] if random.random() < 0.6 else []
    partition = procedure(
        "Partition",
        "first last &split" if reference else "",
        random.sample(["pivot", "i"], 2),
        assign("pivot", element("a", "first")),
        assign("split", "first"),
        s.For(s.Name("i"), binary("first", "+", 1), expression("last"), (call("Place", "i") if helpers else place,)),
        call("Exchange", "first", "split"),
    )
    return [partition, *helpers]


def _exchange() -> s.Routine:
    return procedure(
        "Exchange",
        "i j",
        ["old"],
        assign("old", element("a", "i")),
        assign(element("a", "i"), element("a", "j")),
        assign(element("a", "j"), "old"),
        assign("swaps", binary("swaps", "+", 1)),
    )
