"""How two routines of a nesting tree are related, which settles whether the one may call the other."""

from itertools import pairwise
from random import Random
from typing import Literal

from examgen.generator.kind import Unfit
from examgen.generator.skeleton import MAX_DEPTH, Unit

Relation = Literal["child", "itself", "sibling", "enclosing", "uncle", "grandchild", "nephew", "cousin", "main"]
"""What the callee is to the caller. An uncle or a grandchild may be any number of levels away."""
Chain = tuple[Unit, ...]
OUTWARD: frozenset[Relation] = frozenset({"enclosing", "uncle"})
VISIBLE: frozenset[Relation] = OUTWARD | {"child", "itself", "sibling"}
CALLS = 4
TRIES = 30


def relation(caller: Unit, callee: Unit) -> Relation:
    if callee.parent is None:
        return "main"
    if callee is caller:
        return "itself"
    if callee.parent is caller:
        return "child"
    if callee.parent is caller.parent:
        return "sibling"
    if callee.parent in caller.ancestors:
        return "enclosing" if callee in caller.ancestors else "uncle"
    if caller in callee.ancestors:
        return "grandchild"
    return "nephew" if caller.parent and callee.parent.parent is caller.parent else "cousin"


def draw_tree(random: Random, main: str, names: str) -> list[Unit]:
    """The main program and a routine for each name, in the order of the text."""
    units = [Unit(None)]
    for _ in names:
        units.append(Unit(random.choice([each for each in units if each.depth < MAX_DEPTH and len(each.children) < 3])))
    units[1:] = units[0].descendants()
    for unit, name in zip(units, (main, *names), strict=True):
        unit.name = name
    return units


def draw_calls(random: Random, units: list[Unit], wanted: Relation) -> Chain:
    """A chain from the main program that has one call of the wanted relation. All its other calls are legal."""
    legal = {unit: [each for each in units if relation(unit, each) in VISIBLE - {"itself"}] for unit in units}
    for _ in range(TRIES):
        chain, place = [units[0]], random.randrange(1, CALLS)
        for step in range(CALLS):
            caller = chain[-1]
            callees = [each for each in units if relation(caller, each) == wanted] if step == place else legal[caller]
            if not callees:
                break
            chain.append(random.choice([each for each in callees if each not in chain] or callees))
        else:
            if len(set(pairwise(chain))) == CALLS:
                return tuple(chain)
    raise Unfit(f"no chain of calls was found that has a call of a {wanted}")
