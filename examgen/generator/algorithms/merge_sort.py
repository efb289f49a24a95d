"""Merge sort, in which each call has a scratch array for each half, with room for a sentinel."""

from random import Random

from examgen.generator.algorithms.tables import INT64, write_long
from examgen.generator.programs.building import array, assign, binary, call, element
from examgen.model.language import syntax as s

SENTINEL = 999
LENGTHS = range(7, 11)
"""Enough numbers for three calls deep, and few enough for the practice stepper to show the whole run."""
FIRST_HALF = 4
"""The half that is sorted first has at least so many numbers, so that both arrays shrink in the call after it."""


def merge_sort(random: Random) -> tuple[s.Routine, s.Statement]:
    """The program, and the first statement of `Sort`. The first three calls are in progress together."""
    first = random.randint(0, 9)
    last = first + random.choice(LENGTHS) - 1
    arrays = [
        s.Variable("left", array(("first", _next(_middle())), of=INT64)),
        s.Variable("right", array((_next(_middle()), _next("last")), of=INT64)),
    ]
    groups = [[s.Variable("mid")], [s.Variable(name) for name in "ijk"], arrays[:1], arrays[1:]]
    declared = tuple([each for group in random.sample(groups, len(groups)) for each in group])
    halves = [
        s.If(binary("first", "<", "mid"), (call("Sort", "first", "mid"),)),
        s.If(binary(_next("mid"), "<", "last"), (call("Sort", _next("mid"), "last"),)),
    ]
    if (last - first + 1) // 2 >= FIRST_HALF:
        random.shuffle(halves)
    split = assign("mid", _middle())
    body = (split, *halves, *_merge())
    sort = s.Routine("Sort", (s.Parameter("first"), s.Parameter("last")), declared, body)

    unsorted = binary("k", "*", binary(last + random.randint(1, 5), "-", "k"))
    main = (
        s.For(s.Name("k"), s.Number(first), s.Number(last), (assign(element("data", "k"), unsorted),)),
        call("Sort", first, last),
        write_long(element("data", last)),
    )
    data = s.Variable("data", array((first, last + random.randint(0, 10)), of=INT64))
    return s.Routine("Main", (), (s.Variable("k"), data, sort), main), split


def _middle() -> s.Expression:
    return binary(binary("first", "+", "last"), "div", 2)


def _next(index: s.Expression | str) -> s.Expression:
    return binary(index, "+", 1)


def _merge() -> s.Body:
    def copy(half: str) -> s.Body:
        return (assign(element(half, "k"), element("data", "k")),)

    def take(half: str, at: str) -> s.Body:
        return assign(element("data", "k"), element(half, at)), assign(at, _next(at))

    smaller = s.If(binary(element("left", "i"), "<=", element("right", "j")), take("left", "i"), take("right", "j"))
    return (
        s.For(s.Name("k"), s.Name("first"), s.Name("mid"), copy("left")),
        s.For(s.Name("k"), _next("mid"), s.Name("last"), copy("right")),
        assign(element("left", _next("mid")), SENTINEL),
        assign(element("right", _next("last")), SENTINEL),
        assign("i", "first"),
        assign("j", _next("mid")),
        s.For(s.Name("k"), s.Name("first"), s.Name("last"), (smaller,)),
    )
