"""The program of each kind. Those that are looked at in mid-run come with the statement to stop at."""

from random import Random

from examgen.generator import building as b
from examgen.generator.kind import Setting
from examgen.generator.topics.frame_layout.units import MODES, Role, Style, Unit
from examgen.model.language import syntax as s


def for_offsets(random: Random, setting: Setting) -> tuple[s.Routine, s.Statement]:
    """Main calls P, which calls Q. Medium adds references and a function, and hard a matrix and two-cell numbers."""
    style, easy = Style(random, setting.syntax, longest=12), setting.difficulty == "easy"
    extra: list[Role] = ["value", "scalar", "array"]
    rich: list[Role] = ["value", "array", "scalar"]
    if easy:
        rich += random.sample(extra, 2)
    elif setting.difficulty == "medium":
        rich += ["shared", *random.sample([*extra, "reference"], 2)]
    else:
        # A C programmer would not expect an array to be copied.
        third: Role = "reference" if setting.syntax == "c" or random.random() < 0.4 else "copied"
        rich = ["value", "shared", third, "matrix", "wide", "scalar"]
    plain = _ordered(style, "value", "scalar", *random.sample(extra, random.randint(0, 1)))
    first, second = random.sample([_ordered(style, *rich), plain], 2)
    main = Unit(style, "Main", style.mixed("scalar", "array" if easy else "vector", *_maybe(random, "scalar")))
    outer, inner = Unit(style, "P", first), Unit(style, "Q" if easy else "F", second, is_function=not easy)
    _nest(main, outer, inner, setting)
    for caller, callee in ((main, outer), (outer, inner)):
        caller.open()
        caller.body.append(caller.call(callee))
        caller.close()
    inner.open()
    stop = inner.close()
    return main.routine(), stop


def for_memory(random: Random, setting: Setting) -> tuple[s.Routine, s.Statement]:
    """Main calls P, which calls Q. Medium adds references and a call that has returned, and hard recursion."""
    style, easy = Style(random, setting.syntax, longest=4), setting.difficulty == "easy"
    first: list[Role] = ["value", "scalar", *_maybe(random, "value")]
    second: list[Role] = ["value", "scalar", *_maybe(random, "scalar") * easy]
    random.choice((first, second)).append("array" if easy else "shared")
    if not easy:
        second.append("reference")
    main = Unit(style, "Main", style.mixed("scalar", "scalar" if easy else "vector"))
    outer, inner = Unit(style, "P", _ordered(style, *first)), Unit(style, "Q", _ordered(style, *second))
    recursive = random.choice((outer, inner)) if setting.difficulty == "hard" else None
    helper = Unit(style, "F", ["value", *_maybe(random, "scalar")], is_function=True)
    detour = None if easy else random.choice((main, outer) if recursive is not outer else (main,))
    if detour:
        main.inner.append(helper)
        _write_leaf(helper)
    _nest(main, outer, inner, setting)

    for unit, callee in ((main, outer), (outer, inner), (inner, None)):
        unit.open()
        if unit is detour:
            unit.body.append(unit.call(helper))
        onward = (unit.call(callee, 2 if callee is recursive else None),) if callee else ()
        if unit is recursive:
            onward = (s.If(b.binary("n", ">", 1), (unit.call(unit, b.binary("n", "-", 1)),), onward),)
        unit.body += onward
        stop = unit.close()
    return main.routine(), stop


def for_growth(random: Random, setting: Setting) -> s.Routine:
    """P calls itself, once if easy and else twice, and a routine with an array. In hard, that array is large."""
    style, level = Style(random, setting.syntax, longest=6), setting.difficulty
    shared: list[Role] = [] if level == "easy" else ["shared"]
    main = Unit(style, "Main", style.mixed("scalar", *(["vector"] if shared else _maybe(random, "array"))))
    recursive = Unit(style, "P", _ordered(style, "value", *shared, *_maybe(random, "scalar")))
    helper = Unit(style, random.choice("QF"), ["value", *_maybe(random, "scalar")])
    helper.is_function = helper.name == "F"
    helper.declare("array", random.randint(12, 18) if level == "hard" else None)
    main.inner += helper, recursive
    _write_leaf(helper)

    recursive.open()
    smaller = [b.binary("n", "-", 1)]
    if level != "easy":
        smaller.append(random.choice((b.binary("n", "-", 2), b.binary("n", "div", 2), b.binary("n", "-", 3))))
    steps = [recursive.call(recursive, count) for count in random.sample(smaller, len(smaller))]
    aside, floor = recursive.call(helper, "n"), random.randint(0, 2)
    places = {"easy": ("before",), "medium": ("base", "base", "among"), "hard": ("guarded",)}[level]
    place = random.choice(places)
    if place == "guarded":
        aside = s.If(b.binary("n", *random.choice((("=", floor + 2), (">", floor + 1)))), (aside,))
    if place != "base":
        steps.insert(0 if place == "before" else random.randint(0, len(steps)), aside)
    recursive.body.append(s.If(b.binary("n", ">", floor), tuple(steps), (aside,) if place == "base" else ()))
    if recursive.unread:
        recursive.close()
    levels = {"base": (2, 3), "among": (3,)}.get(place, (3, 3, 4))
    main.open(i=floor + random.choice(levels))
    main.body.append(main.call(recursive, "i"))
    if main.unread:
        main.close()
    return main.routine()


def for_static(random: Random, setting: Setting) -> s.Routine:
    """P calls itself, and then reads its own variables. Medium makes it a function, and in hard Q makes the call."""
    style, level = Style(random, setting.syntax), setting.difficulty
    easy = level == "easy"
    main = Unit(style, "Main", style.mixed("scalar", "array" if easy else "vector"))
    helper = Unit(style, "R", _ordered(style, "value", "array" if easy else "shared", *_maybe(random, "scalar")))
    roles = _ordered(style, "value", "scalar", *_maybe(random, random.choice(("value", "scalar", "array"))))
    recursive = Unit(style, "F" if level == "medium" else "P", roles, is_function=level == "medium")
    main.inner += random.sample([helper, recursive], 2)
    _write_leaf(helper)

    recursive.open()
    own, fewer = recursive.having("scalar")[0], b.binary("n", "-", 1)
    if level == "hard":
        between = Unit(style, "Q", ["value", "scalar"])
        between.open()
        between.body.append(between.call(recursive, fewer))
        between.unread = between.having("scalar")
        between.close()
        recursive.inner.append(between)
        again: list[s.Statement] = [recursive.call(between, "n")]
    elif level == "medium":
        recursive.declare("scalar")
        got = recursive.having("scalar")[-1]
        arguments = [fewer, *(recursive.argument() for _ in recursive.parameters[1:])]
        again = [got.set(b.call("F", *arguments)), own.set(b.binary(own.node(), "+", got.node()))]
    else:
        again = [recursive.call(recursive, fewer)]
    recursive.body.append(s.If(b.binary("n", ">", 1), tuple(again)))
    recursive.unread = list(dict.fromkeys([*recursive.having("value")[:1], own, *recursive.unread]))
    if recursive.is_function:
        recursive.body.append(b.writeln(own.node()))
    recursive.close()

    main.open(i=3)
    main.body += [main.call(each, "i" if each is recursive else None) for each in main.inner]
    if main.unread:
        main.close()
    return main.routine()


def _maybe(random: Random, role: Role) -> list[Role]:
    return [role] * random.randint(0, 1)


def _ordered(style: Style, *roles: Role) -> list[Role]:
    """The roles in any order that has the parameters first."""
    return sorted(style.mixed(*roles), key=lambda role: role not in MODES)


def _write_leaf(unit: Unit) -> None:
    unit.open()
    unit.close()


def _nest(main: Unit, outer: Unit, inner: Unit, setting: Setting) -> None:
    """Declares `inner` beside `outer` or, where the convention has nesting, perhaps inside it."""
    nested = main.random.random() < 0.6 and setting.convention.has_static_link
    (outer if nested else main).inner.append(inner)
    main.inner.append(outer)
