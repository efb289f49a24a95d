"""What the kinds share: running a program, choosing the frames and calls to ask about, and naming them."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from examgen.document import Block, Paragraph, Text, Value, code, join
from examgen.exam import Form, Stop, needs_no_reading
from examgen.generator.kind import Setting, Unfit
from examgen.generator.running import Run, observe
from examgen.generator.topics.display import beliefs
from examgen.model.language.resolver import Use
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.links import StaticChain
from examgen.model.stack.memory import Frame
from examgen.model.stack.rules import Rules
from examgen.views.convention import depth_rule
from examgen.views.display import entry_name
from examgen.views.stack import frames_table
from examgen.wording import Wording


def run_to_stop(source: Source, stop: Stop | None, setting: Setting, links: type[StaticChain]) -> Run:
    if not stop:
        raise Unfit("the question needs a stop")
    run = observe(source, setting.convention.linked(), stop, Rules(links=links))
    if any(parameter.mode == "name" for routine in run.program.layouts for parameter in routine.parameters):
        raise Unfit("a parameter is passed by name, and courses differ on what its use does to the display")
    return run


def pick_earlier(run: Run, random: Random) -> Frame:
    """A frame under the top one, if possible one whose display cannot be guessed and has since been overwritten."""

    def merit(frame: Frame) -> tuple[bool, bool, int]:
        display = beliefs.true_display(run, frame)
        overwritten = display != beliefs.not_restored(run, frame)
        return overwritten, not needs_no_reading(list(map(str, display))), min(frame.layout.depth, 2)

    frames = run.state.frames[1:-1]
    if not frames:
        raise Unfit("fewer than two calls are in progress at the stop")
    return max(random.sample(frames, len(frames)), key=merit)


def pick_calls(run: Run, random: Random) -> list[Called]:
    """Two calls in progress, each alone on its line: one that steps outward, and one to another depth if it can."""
    line, made = run.source.line, run.events(Called)
    on_line = Counter(map(line, {event.call for event in made[1:]}))
    direct = [event for event in made if event.frame in run.state.frames and event.hops is not None]
    direct = [event for event in direct if on_line[line(event.call)] == 1]
    if not direct:
        raise Unfit("no call that names its routine and has a line to itself is in progress at the stop")
    random.shuffle(direct)
    first = max(direct, key=lambda event: min(event.hops or 0, 2))
    others = [each for each in direct if line(each.call) != line(first.call)]
    others.sort(key=lambda each: (each.frame.layout.depth == first.frame.layout.depth, each.hops == first.hops))
    return sorted([first, *others[:1]], key=lambda event: line(event.call))


def rules(run: Run, setting: Setting, words: Wording, *more: Text) -> Paragraph:
    return words.prose(words("rules.static-scope"), depth_rule(run.convention, words) if setting.given else (), *more)


def passed_frames(run: Run) -> list[Frame]:
    """The frames on the stack whose routines were called through a parameter."""
    return [event.frame for event in run.events(Called) if event.hops is None and event.frame in run.state.frames[1:]]


def moment(run: Run, words: Wording) -> list[Block]:
    assert run.stop
    return [words.paragraph("moment", line=run.stop.line, hit=run.stop.hit), frames_table(run.state.frames, words)]


def depths(run: Run, words: Wording) -> Block:
    each = [join(" ", (routine.name, run.depth(routine))) for routine in run.program.layouts]
    return words.paragraph("depths", depths=words.commas(each))


def entry(run: Run, depth: int) -> Text:
    """The name of the entry for a depth that is counted from 0."""
    return code(entry_name(run.convention, depth))


def display_form(run: Run, frame: Frame) -> Form:
    return Form("number", "sequence", tuple([entry(run, depth) for depth in range(frame.layout.depth + 1)]))


def frame_facts(run: Run, frame: Frame) -> dict[str, Value]:
    return {
        "number": frame.number,
        "routine": frame.name,
        "depth": run.depth(frame.layout.routine),
        "first": entry(run, 0),
        "last": entry(run, frame.layout.depth),
        "count": frame.layout.depth + 1,
    }


def entry_facts(run: Run, frame: Frame, depth: int) -> dict[str, Value]:
    """For feedback on one entry of the display that a frame runs with."""
    target = frame.chain()[-1 - depth].layout.routine
    return {**frame_facts(run, frame), "target": target.name, "level": run.depth(target)}


def call_facts(run: Run, event: Called) -> dict[str, Value]:
    assert event.frame.caller
    caller, callee = event.frame.caller.layout.routine, event.frame.layout.routine
    return {
        "line": run.source.line(event.call),
        "caller": caller.name,
        "callee": callee.name,
        "na": run.depth(caller),
        "nb": run.depth(callee),
        "links": event.hops or 0,
        "copied": event.frame.layout.depth,
    }


def use_facts(run: Run, use: Use) -> dict[str, Value]:
    return {
        "name": code(use.node.name),
        "line": run.source.line(use.node),
        "user": use.user.name,
        "owner": use.owner.name,
        "n": run.depth(use.user),
        "m": run.depth(use.owner),
        "links": use.hops,
        "entry": entry(run, run.program.resolution.depth[use.owner]),
    }


def numbers(values: Sequence[int]) -> str:
    return " ".join(map(str, values))
