"""What `stack` and `draw` share: the call chain, and the static link of each of its frames."""

from examgen.document import Block, Value, table
from examgen.exam import Form, FromChain
from examgen.generator.kind import NUMBERS, Answers, Ask, Blank
from examgen.generator.programs import telling
from examgen.generator.topics.access_link import beliefs
from examgen.generator.topics.access_link.problem import Problem
from examgen.model.stack.events import Called
from examgen.views.stack import frames_table, stack_figure
from examgen.wording import Wording


def solve_chain(problem: Problem) -> Answers:
    links = {"static-links": beliefs.static_links(problem, beliefs.true_link)}
    return {"frames": [frame.name for frame in problem.frames], **links} if problem.hides_chain else links


def returned_frames_kept(problem: Problem) -> Answers:
    if not problem.hides_chain:
        return {}
    return {"frames": [event.frame.name for event in problem.run.events(Called, before_stop=True)]}


def moment(problem: Problem, words: Wording) -> list[Block]:
    """The stop, and the frames that are on the stack then, unless they are asked for."""
    if problem.hides_chain and (stop := problem.run.stop):
        return [words.paragraph("moment", line=stop.line, hit=stop.hit)]
    return problem.scene.stack(words)


def ask_frames(problem: Problem, words: Wording) -> Ask:
    run, frames = problem.run, problem.frames
    facts: dict[str, Value] = {
        "task": "",
        "main": frames[0].name,
        "lines": words.series([problem.line(entry.call) for entry in problem.entries]),
    }
    working: list[Block] = [frames_table(frames, words)]
    if gone := next((event for event in run.events(Called, before_stop=True) if event.frame not in frames), None):
        facts |= {"routine": gone.frame.name, "line": problem.line(gone.call)}
        working.insert(0, words.paragraph(".returned", **facts))
    return Ask(
        Form("name", "sequence", names=tuple(dict.fromkeys(routine.name for routine in run.program.layouts))),
        [Blank(obvious=frame.number < 2) for frame in frames],
        facts,
        working,
        also=[[frame.name for frame in frames[1:]]],
        probe=problem.scene.probe("frames"),
    )


def link_blanks(problem: Problem, words: Wording) -> list[Blank]:
    """One for each frame from frame 1 up. Both links of frame 1 can only point at frame 0."""
    return [
        Blank(
            label=() if problem.hides_chain else words("frame", number=entry.frame.number),
            facts=_link_facts(problem, entry),
            obvious=entry.frame.number == 1,
        )
        for entry in problem.entries
    ]


def from_chain(problem: Problem) -> FromChain | None:
    parents = {inner.name: outer.name for inner, outer in problem.run.program.resolution.parent.items()}
    return FromChain("frames", parents) if problem.hides_chain else None


def ask_static_links(problem: Problem, words: Wording) -> Ask:
    rows: list[list[Value]] = [[words(f".column.{each}") for each in ("frame", "call", "parent", "link")]]
    for entry in problem.entries:
        parent, caller = beliefs.true_link(problem, entry), beliefs.link_to_caller(problem, entry)
        call = words(".passed" if entry.hops is None else ".call", caller=caller.name, callee=entry.frame.name)
        rows.append([entry.frame.number, call, parent.name, parent.number])
    return Ask(
        NUMBERS,
        link_blanks(problem, words),
        {"task": "", "last": len(problem.entries)},
        [table(*rows), stack_figure(problem.run.state, words, lambda _: "")],
        variant="hidden" if problem.hides_chain else "given",
        follows=from_chain(problem),
        probe=problem.scene.probe("static-links"),
    )


def _link_facts(problem: Problem, entry: Called) -> dict[str, Value]:
    parent = beliefs.true_link(problem, entry)
    return telling.call_facts(problem.run, entry) | {"number": entry.frame.number, "parent": parent.name}
