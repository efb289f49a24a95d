"""Routines that are written side by side, nested at random in one of the ways that keep their meaning."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from examgen.generator.kind import Unfit
from examgen.generator.programs.building import call
from examgen.generator.programs.skeleton import Unit
from examgen.model.language import syntax as s

DEEPEST = 4
Names = Mapping[str, Collection[str]]


def nest(random: Random, routines: Sequence[s.Routine]) -> s.Routine:
    """The main program comes first, and each routine after its callers, unless the call is recursive.

    A name that a routine does not declare means that of the last routine before it which does.
    """
    names = {routine.name for routine in routines}
    callees, owners, owner = dict[str, set[str]](), dict[str, set[str]](), dict[str, str]()
    for routine in routines:
        declared = [each.name for each in routine.parameters] + [each.name for each in routine.variables]
        owner |= dict.fromkeys(declared, routine.name)
        used = {node.name for node in s.walk(routine) if type(node) is s.Name}
        callees[routine.name], owners[routine.name] = used & names, {owner[name] for name in used & owner.keys()}
    return assembled(draw_nesting(random, callees, owners), {routine.name: routine for routine in routines})


def draw_nesting(random: Random, callees: Names, owners: Names) -> Unit:
    """A tree in which each routine lies inside its owners, and sees its callees with no `forward`."""
    order, around = list(callees), dict[str, set[str]]()
    for place, name in reversed(list(enumerate(order))):
        handed_on = (outer for callee in callees[name] for outer in around.get(callee, ()))
        around[name] = {*owners.get(name, ()), *callees[name], *handed_on}.intersection(order[:place])

    main = Unit(None, order[0])
    units = [main]
    for name in order[1:]:
        callers = [unit for unit in units if name in callees[unit.name]]
        homes = [
            home
            for home in callers[0].ancestors
            if home.depth < DEEPEST
            and all(home in caller.ancestors for caller in callers)
            and around[name] <= {outer.name for outer in home.ancestors}
        ]
        if not homes:
            raise Unfit("the routines are nested too deeply")
        units.append(Unit(homes[0] if random.random() < 0.4 else random.choice(homes), name))
    return main


def assembled(unit: Unit, routines: Mapping[str, s.Routine]) -> s.Routine:
    routine = routines[unit.name]
    inner = [assembled(child, routines) for child in unit.children]
    return replace(routine, declarations=(*routine.declarations, *inner))


def procedure(name: str, parameters: str, variables: Sequence[str | s.Declaration], *body: s.Statement) -> s.Routine:
    """A string among the variables is an integer. In `parameters`, `&` marks one that is passed by reference."""
    formal = [s.Parameter(each.lstrip("&"), mode="reference" if "&" in each else None) for each in parameters.split()]
    declared = [s.Variable(each) if isinstance(each, str) else each for each in variables]
    return s.Routine(name, tuple(formal), tuple(declared), body)


def outermost(random: Random, name: str, variables: Sequence[s.Variable], *body: s.Statement) -> list[s.Routine]:
    """A main program that does the work itself, or one that calls a routine for it and shares the variables with it."""
    if random.random() < 0.4:
        return [procedure("Main", "", variables, *body)]
    inner = [variable for variable in variables if random.random() < 0.5]
    outer = [variable for variable in variables if variable not in inner]
    return [procedure("Main", "", outer, call(name)), procedure(name, "", inner, *body)]
