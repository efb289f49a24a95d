"""A hierarchy with overrides, and calls on its objects."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from examgen.generator.kind import Setting, Unfit
from examgen.generator.topics.object_layout.classes import relatives, youngest_first
from examgen.generator.topics.object_layout.families import FAMILIES
from examgen.model.native.objects import DECAF, Class, Method, Runtime

CALLS = 4


class Call(NamedTuple):
    variable: str
    declared: Class
    actual: Class
    method: str

    def __str__(self) -> str:
        return f"{self.variable}.{self.method}()"

    def runs(self, rules: Runtime = DECAF) -> list[Method]:
        return rules.run(self.declared, self.actual, self.method)


class Problem(NamedTuple):
    classes: tuple[Class, ...]
    listed: Class
    """The class whose vtable is written out."""
    measured: Class
    """The class whose slots' offsets are asked for."""
    calls: tuple[Call, ...]
    seen: tuple[Method, ...]
    """What some calls ran, on an object whose class is to be inferred."""
    indirect: Call | None = None
    """A call of a method that calls another on `this`."""

    @property
    def names(self) -> list[str]:
        return sorted(DECAF.slots(self.measured))

    def suspects(self, rules: Runtime = DECAF) -> list[str]:
        """The classes of the objects on which calls would run what was seen."""
        return [each.name for each in self.classes if set(self.seen) <= set(rules.vtable(each))]


def draw_classes(random: Random, setting: Setting) -> list[Class]:
    """Each subclass overrides something and adds a method. At the hard level, one method of the root calls another."""
    root, *others = relatives(random, random.choice(FAMILIES), 4, 2 if setting.difficulty == "easy" else 3)
    count = 4 if setting.difficulty == "hard" else random.randint(3, 4 - setting.short)
    methods = [Method(root.name, name) for name in random.sample(root.methods, count)]
    if setting.difficulty == "hard":
        caller, callee = random.sample(range(len(methods)), 2)
        methods[caller] = methods[caller]._replace(calls=methods[callee].name)
    classes: dict[str | None, Class] = {root.name: Class(root.name, None, methods=tuple(methods))}
    for name, parent, _, new in others:
        inherited = [method.name for method in DECAF.vtable(classes[parent]) if not method.calls]
        overridden = random.sample(inherited, 1 if setting.short else random.randint(1, min(2, len(inherited) - 1)))
        own = [*overridden, *random.sample(new, 1 if setting.short else random.randint(1, 2))]
        random.shuffle(own)
        classes[name] = Class(name, classes[parent], methods=tuple([Method(name, each) for each in own]))
    return list(classes.values())


def draw_calls(random: Random, objects: Sequence[Class]) -> tuple[tuple[Call, ...], Call | None]:
    """Calls on an object of each of two classes, and perhaps one that leads to a call on `this`."""
    possible = []
    for variable, actual in zip("pq", random.sample(objects, 2), strict=True):
        declared = random.choice(actual.lineage()[:-1])
        possible += [Call(variable, declared, actual, name) for name in DECAF.slots(declared)]
    direct = [call for call in possible if len(call.runs()) == 1]
    indirect = None
    if nested := [call for call in possible if call not in direct]:
        if not (overridden := [call for call in nested if len({each.owner for each in call.runs()}) > 1]):
            raise Unfit("the method that is called on this is not overridden")
        indirect = random.choice(overridden)
        # To ask for the inner call directly as well would give its answer away.
        direct.remove(indirect._replace(method=indirect.runs()[-1].name))
    if len(direct) < CALLS:
        raise Unfit("there are too few calls to ask about")
    calls = tuple(random.sample(direct, CALLS))
    if len({call.variable for call in calls}) < 2:
        raise Unfit("a variable plays no part")
    owners = [call.runs()[0].owner for call in calls]
    if max(map(owners.count, owners)) > CALLS // 2:
        raise Unfit("most of the calls have one answer")
    if owners == [call.actual.name for call in calls]:
        raise Unfit("no call reaches an inherited method")
    return calls, indirect


def draw(random: Random, setting: Setting) -> Problem:
    """The calls are on other classes than the one whose vtable is written out, which would give their answers."""
    root, *heirs = classes = draw_classes(random, setting)
    listed, *others = youngest_first(random, heirs)
    measured = random.choice([each for each in others if each not in listed.lineage()])
    calls, indirect = draw_calls(random, others)
    shared = [each for each in DECAF.vtable(random.choice(heirs))[: len(root.methods)] if not each.calls]
    problem = Problem(tuple(classes), listed, measured, calls, tuple(random.sample(shared, 2)), indirect)
    if len(problem.suspects()) == len(classes):
        raise Unfit("what was seen rules out no class")
    return problem
