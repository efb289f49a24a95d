"""Which variables a JavaScript program uses after the call or the block that declared them has ended."""

from collections.abc import Iterator

from examgen.generator.programs.running import Run
from examgen.model.language import syntax as s
from examgen.model.stack.events import Called, Found, Returned
from examgen.model.stack.memory import Frame


def call_of(frame: Frame, run: Run) -> Frame:
    """The frame itself or, for a block's, that of the call in which the block runs."""
    while frame.parent and frame.layout.routine in run.program.resolution.blocks:
        frame = frame.parent
    return frame


def function_of(routine: s.Routine, run: Run) -> s.Routine:
    """The routine itself or, for a block, the function that it stands in."""
    resolution = run.program.resolution
    while routine in resolution.blocks:
        routine = resolution.parent[routine]
    return routine


def late_uses(run: Run) -> Iterator[tuple[Found, bool]]:
    """Each use of a variable whose frame has ended, and whether the whole call has, and not just a block of it."""
    ended: set[Frame] = set()
    for event in run.trace:
        if type(event) is Returned:
            ended.add(event.frame)
        elif type(event) is Found and event.holder in ended:
            yield event, call_of(event.holder, run) in ended


def kept_for_functions(run: Run) -> set[s.Routine]:
    """The functions whose inner functions may name one another after the return.

    Whether that is a use of a local variable is a matter of opinion.
    """
    ended: set[Frame] = set()
    late: set[tuple[s.Routine, s.Routine]] = set()
    for event in run.trace:
        if type(event) is Returned:
            ended.add(event.frame)
        elif type(event) is Called:
            user = event.frame.layout.routine
            late |= {(user, each.layout.routine) for each in event.frame.chain() if call_of(each, run) in ended}
    uses = run.program.resolution.uses.values()
    return {
        function_of(use.owner, run)
        for use in uses
        if _names_function(use.declaration) and (use.user, use.owner) in late
    }


def _names_function(declaration: s.Node) -> bool:
    return isinstance(declaration, s.Routine) or getattr(declaration, "binding", None) == "itself"
