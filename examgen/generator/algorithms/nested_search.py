"""A recursive binary search, whose helpers reach the table, the key and the bounds as non-local variables."""

from random import Random

from examgen.generator.algorithms.nesting import nest, procedure
from examgen.generator.programs.building import array, assign, binary, call, element, expression, writeln
from examgen.model.language import syntax as s


def nested_search(random: Random, reference: bool = False) -> s.Routine:
    """The key is in the table. With a `reference`, the probes are counted in a parameter."""
    length, step = random.randint(7, 15), random.randint(2, 9)
    key = step * random.randint(1, length)
    fill = s.For(s.Name("i"), expression(1), expression(length), (assign(element("a", "i"), binary(step, "*", "i")),))
    data: list[str | s.Declaration] = [s.Variable("a", array((1, length))), "i", "place"]
    start = assign("probes", 0), call("Search", 1, length)
    if reference:
        work = call("Find", key, "probes"), writeln("probes"), writeln("place")
        main, find = procedure("Main", "", [*data, "probes"], fill, *work), procedure("Find", "key &probes", [], *start)
    else:
        main = procedure("Main", "", data, fill, call("Find", key), writeln("place"))
        find = procedure("Find", "key", ["probes"], *start, writeln("probes"))

    helpers: list[s.Routine] = []

    def perhaps_apart(name: str, *body: s.Statement) -> s.Body:
        if random.random() < 0.4:
            return body
        helpers.insert(0, procedure(name, "", [], *body))
        return (call(name),)

    lower, upper = call("Search", "first", binary("i", "-", 1)), call("Search", binary("i", "+", 1), "last")
    narrow = perhaps_apart("Narrow", s.If(binary("key", "<", element("a", "i")), (lower,), (upper,)))
    found = perhaps_apart("Found", assign("place", "i"))
    compare = perhaps_apart("Compare", call("Count"), s.If(binary(element("a", "i"), "=", "key"), found, narrow))
    search = procedure(
        "Search", "first last", ["i"], assign("i", binary(binary("first", "+", "last"), "div", 2)), *compare
    )
    count = procedure("Count", "", [], assign("probes", binary("probes", "+", 1)))
    return nest(random, [main, find, search, *helpers, count])
