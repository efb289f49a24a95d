"""What the topics on the stack machine say alike about a run."""

from collections.abc import Callable, Iterable

from examgen.document import Block, Rule, Value, code
from examgen.generator.kind import NUMBERS, Ask, Facts
from examgen.generator.programs.running import Run
from examgen.model.language import syntax as s
from examgen.model.language.resolver import Use
from examgen.model.stack.events import Called
from examgen.views.stack import frames_table
from examgen.views.trace import trace_table
from examgen.wording import Wording


def moment(run: Run, words: Wording) -> list[Block]:
    """The stop, and the frames that are on the stack then."""
    assert run.stop
    said = words.paragraph("stack.moment", line=run.stop.line, hit=run.stop.hit)
    return [said, frames_table(run.state.frames, words)]


def depths(run: Run, words: Wording) -> Block:
    each = [f"{routine.name} {run.depth(routine)}" for routine in run.program.layouts]
    return words.paragraph("stack.depths", depths=words.commas(each))


def order_rules(run: Run, words: Wording, calls: Iterable[s.Node] | None = None) -> list[Rule]:
    """The order of evaluation, if two of the calls share a line. By default they are all that the run makes."""
    made = {event.call for event in run.events(Called)[1:]} if calls is None else set(calls)
    return [words.rule("left-to-right")] if len(set(map(run.source.line, made))) < len(made) else []


def call_facts(run: Run, entry: Called) -> dict[str, Value]:
    assert entry.frame.caller
    caller, callee = entry.frame.caller.layout.routine, entry.frame.layout.routine
    na, nb = run.depth(caller), run.depth(callee)
    line = run.source.line(entry.call)
    return {"line": line, "caller": caller.name, "callee": callee.name, "na": na, "nb": nb, "d": na - nb + 1}


def use_facts(run: Run, use: Use) -> dict[str, Value]:
    return {
        "name": code(use.node.name),
        "line": run.source.line(use.node),
        "user": use.user.name,
        "owner": use.owner.name,
        "n": run.depth(use.user),
        "m": run.depth(use.owner),
        "links": use.hops,
    }


def ask_output(run: Run, words: Wording, facts: Facts, facts_at: Callable[[int], Facts] | None = None) -> Ask:
    """The part that asks what the whole program prints. After its own sentence, its solution traces the run."""
    return Ask(
        NUMBERS,
        facts=facts,
        shows=[words.paragraph("whole-output")],
        working=[words.paragraph("trace.legend"), trace_table(run.source, run.trace, words)],
        facts_at=facts_at,
        probe=run.output_probe(),
    )
