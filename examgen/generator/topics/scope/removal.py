"""What a program prints under static scope once one of its declarations is taken out."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from examgen.document import code
from examgen.exam import Probe
from examgen.generator.kind import NUMBERS, Ask, Facts, Unfit
from examgen.generator.programs.running import Run, observe
from examgen.model.language import syntax as s
from examgen.model.stack.rules import USUAL
from examgen.views.trace import trace_table
from examgen.wording import Wording

LARGEST = 200


class Removal(NamedTuple):
    variable: s.Variable
    owner: s.Routine
    before: tuple[int, ...]
    """What the program prints with the declaration."""
    run: Run
    """Without it. Every other line keeps its number."""


def draw_removal(run: Run, random: Random) -> Removal:
    """A variable that only its own routine uses, and whose removal changes the output. It must hide a global."""
    before, (main, *routines) = run.output_under(USUAL), run.program.resolution.depth
    shared = {use.declaration for use in run.program.resolution.uses.values() if use.hops}
    local = [(variable, owner) for owner in routines for variable in owner.variables if variable not in shared]
    for variable, owner in random.sample(local, len(local)):
        changed = observe(replace(run.source, program=without(variable, main)), run.convention)
        if before and changed.output != before and max(changed.output) <= LARGEST:
            return Removal(variable, owner, before, changed)
    raise Unfit("no declaration matters to the output")


def without(variable: s.Variable, routine: s.Routine) -> s.Routine:
    kept = [each for each in routine.declarations if each is not variable]
    return replace(routine, declarations=tuple([without(variable, x) if type(x) is s.Routine else x for x in kept]))


def ask_removal(removal: Removal, words: Wording) -> Ask:
    source, name = removal.run.source, removal.variable.name
    uses = removal.run.program.resolution.uses.values()
    use = next(each for each in uses if each.user.name == removal.owner.name and each.node.name == name)
    facts: Facts = {
        "name": code(name),
        "owner": removal.owner.name,
        "declared": source.line(removal.variable),
        "line": source.line(use.node),
        "heir": use.owner.name,
    }
    return Ask(
        NUMBERS,
        facts=facts,
        working=[words.paragraph("tables"), trace_table(source, removal.run.trace, words)],
        probe=Probe("removal", {"notation": source.notation, "routine": removal.owner.name, "variable": name}),
    )
