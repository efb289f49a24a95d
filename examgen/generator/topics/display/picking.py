"""Choosing the frames and calls to ask about."""

from collections.abc import Callable, Hashable, Sequence
from random import Random

from examgen.errors import Message
from examgen.exam import needs_no_reading
from examgen.generator.kind import Unfit
from examgen.generator.programs.running import Run
from examgen.generator.programs.scene import Scene, has_older_twin
from examgen.generator.topics.display import beliefs
from examgen.model.stack.events import Called
from examgen.model.stack.memory import Frame


def pick_earlier(run: Run, random: Random) -> Frame:
    """A frame under the top one, if possible one whose display cannot be guessed and has since been overwritten.

    If it can be, one of the two displays has an entry that passes over an older frame of the same routine.
    """
    top = run.state.running
    is_twin_shown = has_older_twin(top)

    def merit(frame: Frame) -> tuple[bool, bool, bool, bool, int]:
        display = beliefs.true_display(run, frame)
        needs_reading = len(display) > 2 and not needs_no_reading(list(map(str, display)))
        overwritten = display != beliefs.not_restored(run, frame)
        shows_twin = is_twin_shown or has_older_twin(frame)
        return needs_reading, frame not in top.chain(), shows_twin, overwritten, min(len(display), 3)

    frames = run.state.frames[1:-1]
    if not frames:
        raise Unfit(Message("fewer than two calls are in progress at the stop"))
    return max(random.sample(frames, len(frames)), key=merit)


def pick_calls(
    scene: Scene, made: Sequence[Called], answer: Callable[[Called], Hashable], random: Random
) -> list[Called]:
    """Two calls, of which one follows some links if any does."""
    calls = scene.pick_calls(made, len(made), answer, random)
    if not calls:
        raise Unfit(Message("no call that names its routine is in progress at the stop"))
    outward = max(calls, key=lambda call: bool(call.hops))
    others = sorted((call for call in calls if call is not outward), key=lambda call: answer(call) == answer(outward))
    chosen = [outward, *others[:1]]
    return random.sample(chosen, len(chosen))
