"""Programs for `data`: two small services, each with a global and a static local, and the messages that they print."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from examgen.generator.kind import Setting, Unfit
from examgen.generator.programs import c_programs as c
from examgen.generator.programs.building import assign, binary, call, element
from examgen.generator.programs.c_programs import CHAR, DOUBLE, FLOAT, INT, SHORT, Declared, Item
from examgen.model.language import syntax as s
from examgen.model.native.c_file import CFile

TITLES = ("Shop", "Ledger", "Demo 2", "Toolkit", "Lab", "Scores v1")
MESSAGES = ("ok", "go", "busy", "done", "wait", "next", "ready", "saved", "again", "called", "working")
COUNTS, INDICES = (CHAR, SHORT, INT), (SHORT, INT)


class Held(NamedTuple):
    """A variable, with the types that suit it or its elements."""

    name: str
    types: Sequence[s.Type]
    is_array: bool = False


class Service(NamedTuple):
    """A function of `n`."""

    name: str
    shared: Held
    own: Held
    body: Callable[[], list[Item]]


def _square() -> list[Item]:
    missed = assign(element("memo", "n"), binary("n", "*", "n")), c.increment("misses")
    return [s.If(binary(element("memo", "n"), "=", 0), missed), c.returns(element("memo", "n"))]


SERVICES = (
    Service(
        "new_order",
        Held("items", COUNTS),
        Held("next_id", COUNTS),
        lambda: [c.update("items", "+", "n"), c.returns(c.increment("next_id"))],
    ),
    Service(
        "push",
        Held("pile", COUNTS, is_array=True),
        Held("top", INDICES),
        lambda: [assign(element("pile", c.increment("top")), "n"), c.returns("top")],
    ),
    Service(
        "deposit",
        Held("balance", (FLOAT, DOUBLE, DOUBLE)),
        Held("receipt", COUNTS),
        lambda: [c.update("balance", "+", "n"), c.returns(c.increment("receipt"))],
    ),
    Service(
        "add_score",
        Held("best", COUNTS),
        Held("games", COUNTS),
        lambda: [assign("best", c.choice(binary("n", ">", "best"), "n", "best")), c.returns(c.increment("games"))],
    ),
    Service("square", Held("misses", COUNTS), Held("memo", COUNTS, is_array=True), _square),
)


def _declared(held: Held, random: Random, is_easy: bool, static: bool = False) -> Declared:
    """It may have an initialiser, which is never all zeros."""
    type_ = INT if is_easy else random.choice(held.types)
    first: s.Expression = s.Number(random.randint(1, 2))
    if held.is_array:
        type_, first = c.array_of(type_, random.randint(5, 9)), s.Listed((s.Number(0), s.Number(1)))
    return c.declare(held.name, type_, random.choice((first, None)), static)


def _is_mixed(order: Sequence[Declared]) -> bool:
    """Whether some variable has no initialiser, and some global follows a static local in its section."""
    sorts = [(each.variable.static, bool(each.value or each.variable.initial)) for each in order]
    follows = any(static and (False, is_set) in sorts[at:] for at, (static, is_set) in enumerate(sorts))
    return follows and not all(is_set for _, is_set in sorts)


def program_with_services(random: Random, setting: Setting) -> CFile:
    """A short one prints only its title. A hard one has a prototype, and escapes in its messages."""
    is_easy, is_hard = setting.difficulty == "easy", setting.difficulty == "hard"
    texts = random.sample(MESSAGES, 3)
    texts.insert(random.randint(2, 3), random.choice(texts[:2]))
    says: list[list[Item]] = [
        [] if setting.short else [s.Write((s.String(text + "\n" * is_hard),), newline=not is_hard)] for text in texts
    ]
    title = c.declare(random.choice(("banner", "heading", "name", "title")), c.STRING, s.String(random.choice(TITLES)))
    places: list[list[Declared]] = [[], [], []]
    """The globals that stand before each function."""
    random.choice(places).append(title)
    functions, statics = [], []
    for index, service in enumerate(random.sample(SERVICES, 2)):
        place = places[random.randint(0, index)]
        place.insert(random.randint(0, len(place)), _declared(service.shared, random, is_easy))
        statics.append(_declared(service.own, random, is_easy, static=True))
        body = statics[-1], *says[index], *service.body()
        functions.append(c.function(service.name, (s.Parameter("n"),), body, INT))
    first, second = functions
    order = [*places[0], statics[0], *places[1], statics[1], *places[2]]
    if not _is_mixed(order):
        raise Unfit("the variables are not mixed enough")
    calls = [call(each.name, random.randint(2, 4)) for each in functions]
    main = c.main(c.puts(title.variable.name), calls[0], *says[2], calls[1], *says[3])
    prototype = [s.Forward(second.name)] if is_hard else []
    ending: list[Item] = [*places[2], main, second] if is_hard else [second, *places[2], main]
    return c.fitting(*places[0], *prototype, first, *places[1], *ending, headers=["stdio"], compact=setting.short)
