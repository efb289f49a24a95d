"""The stack as a teacher sketches it: a box for each frame, with both chains of links."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from examgen.columns import width
from examgen.document import Box, Figure, Label, Table, Text, table
from examgen.model.stack.memory import Frame, number_of
from examgen.model.stack.state import State
from examgen.views.lanes import Lanes
from examgen.views.values import show
from examgen.wording import Wording

PITCH = 3
"""A frame takes two rows, and shares its edges."""
NARROWEST, WIDEST = 18, 56


class Card(NamedTuple):
    """One box of the figure. Its links are positions in the list of cards."""

    title: str
    contents: str = ""
    dynamic_link: int | None = None
    static_link: int | None = None


def stack_figure(state: State, words: Wording, describe: Callable[[Frame], str] | None = None) -> Figure:
    """The frames with their variables, or with what `describe` says of each."""
    cards = [
        Card(
            f"{frame.number}  {frame.name}",
            describe(frame) if describe else variables(state, frame),
            number_of(frame.caller),
            number_of(frame.parent),
        )
        for frame in state.frames
    ]
    return cards_figure(cards, words("stack.caption"))


def variables(state: State, frame: Frame) -> str:
    slots = frame.layout.slots
    text = ", ".join([f"{slot.name} = {show(state.value(frame, slot))}" for slot in slots])
    return text if len(text) <= WIDEST else text[: WIDEST - 3] + "..."


def cards_figure(cards: Sequence[Card], caption: Text) -> Figure:
    """The cards from the bottom up. An arrow leaves a card's lower row and points at another's upper row."""
    tops = [PITCH * (len(cards) - 1 - index) for index in range(len(cards))]
    placed = list(zip(tops, cards, strict=True))
    dynamic = Lanes((top + 2, tops[card.dynamic_link] + 1) for top, card in placed if card.dynamic_link is not None)
    static = Lanes((top + 2, tops[card.static_link] + 1) for top, card in placed if card.static_link is not None)
    left = dynamic.width
    right = left + max(NARROWEST, *[max(width(card.title), 3 + width(card.contents)) + 3 for card in cards])

    boxes = tuple([Box(left, top, right, top + PITCH, shaded=top == 0) for top in tops])
    labels = [Label(left + 2, top + 1, card.title, strong=True) for top, card in placed]
    labels += [Label(left + 5, top + 2, card.contents) for top, card in placed if card.contents]
    lines = dynamic.lines(left, -1, dashed=True) + static.lines(right, 1)
    return Figure(right + static.width + 1, PITCH * len(cards) + 1, boxes, tuple(labels), tuple(lines), caption)


def frames_table(frames: Sequence[Frame], words: Wording) -> Table:
    """Each frame's number over its routine's name."""
    return table(
        [words("stack.frame"), *[frame.number for frame in frames]],
        [words("stack.routine"), *[frame.name for frame in frames]],
    )
