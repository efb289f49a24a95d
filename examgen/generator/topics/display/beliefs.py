"""What the display holds while a frame runs: the truth, and what students believe, applied to the true run."""

from collections.abc import Callable

from examgen.generator.programs.running import Run
from examgen.model.stack.events import Called
from examgen.model.stack.memory import Frame

DisplayRule = Callable[[Run, Frame], list[int]]
"""Gives frame numbers, from the outermost depth to that of the frame."""


def true_display(run: Run, frame: Frame) -> list[int]:
    return [each.number for each in reversed(frame.chain())]


def indexed_by_call_depth(run: Run, frame: Frame) -> list[int]:
    return list(range(frame.layout.depth + 1))


def oldest_frame(run: Run, frame: Frame) -> list[int]:
    oldest = {each.layout: each.number for each in reversed(run.state.frames)}
    return [*(oldest[each.layout] for each in reversed(frame.chain()[1:])), frame.number]


def not_rebuilt(run: Run, frame: Frame) -> list[int]:
    """Even the call of a passed routine sets only the entry of its own depth."""
    return _last_at_each_depth(list(run.state.frames[: frame.number + 1]), frame)


def not_restored(run: Run, frame: Frame) -> list[int]:
    """The entries stay as the calls before the stop have left them."""
    return _last_at_each_depth([each for event in run.events(Called, True) for each in event.frame.chain()], frame)


def _last_at_each_depth(setters: list[Frame], frame: Frame) -> list[int]:
    last = {each.layout.depth: each.number for each in setters}
    return [last[depth] for depth in range(frame.layout.depth + 1)]
