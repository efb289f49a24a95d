"""A tree drawn from the top down: the nesting of routines, or a run's activations."""

from collections.abc import Sequence
from typing import NamedTuple

from examgen.columns import width
from examgen.document import Box, Figure, Label, Line, Text
from examgen.model.language.syntax import Routine

GAP = 2


class Tree(NamedTuple):
    label: str
    children: Sequence["Tree"] = ()
    shaded: bool = False
    note: str = ""
    """A second line, under the label."""


def nesting_tree(routine: Routine) -> Tree:
    return Tree(routine.name, [nesting_tree(inner) for inner in routine.routines])


def tree_figure(tree: Tree, caption: Text = ()) -> Figure:
    boxes: list[Box] = []
    labels: list[Label] = []
    lines: list[Line] = []
    height, breadths = 3 if _has_notes(tree) else 2, dict[int, int]()

    def breadth(node: Tree) -> int:
        if id(node) not in breadths:
            breadths[id(node)] = max(2 * _half(node) + 1, breadth_below(node))
        return breadths[id(node)]

    def breadth_below(node: Tree) -> int:
        return sum([breadth(child) + GAP for child in node.children]) - GAP

    def place(node: Tree, left: int, top: int) -> int:
        """Lays out a subtree from the given column on, and gives the column of its root's middle."""
        start = left + (breadth(node) - breadth_below(node)) // 2
        middles = []
        for child in node.children:
            middles.append(place(child, start, top + height + GAP))
            start += breadth(child) + GAP
        half = _half(node)
        middle = (middles[0] + middles[-1]) // 2 if middles else left + half
        middle = min(max(middle, left + half), left + breadth(node) - half - 1)
        boxes.append(Box(middle - half, top, middle + half, top + height, node.shaded))
        labels.append(Label(middle - width(node.label) // 2, top + 1, node.label))
        if node.note:
            labels.append(Label(middle - width(node.note) // 2, top + 2, node.note))
        fork = top + height + 1
        for below in middles:
            lines.append(Line(((middle, fork - 1), (middle, fork), (below, fork), (below, fork + 1)), arrow=False))
        return middle

    place(tree, 0, 0)
    rows = max(box.bottom for box in boxes) + 1
    return Figure(breadth(tree), rows, tuple(boxes), tuple(labels), tuple(lines), caption)


def _has_notes(node: Tree) -> bool:
    return bool(node.note) or any(map(_has_notes, node.children))


def _half(node: Tree) -> int:
    return max(width(node.label), width(node.note)) // 2 + 2
