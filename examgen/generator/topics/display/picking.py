"""Running a program to its stop, and choosing the frames and calls to ask about."""

from collections import Counter
from random import Random

from examgen.exam import Stop, needs_no_reading
from examgen.generator.kind import Setting, Unfit
from examgen.generator.running import Run, needed, observe
from examgen.generator.topics.display import beliefs
from examgen.model.language.source import Source
from examgen.model.stack.events import Called
from examgen.model.stack.links import StaticChain
from examgen.model.stack.memory import Frame
from examgen.model.stack.rules import Rules


def run_to_stop(source: Source, stop: Stop | None, setting: Setting, links: type[StaticChain]) -> Run:
    run = observe(source, setting.convention.linked(), needed(stop), Rules(links=links))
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
