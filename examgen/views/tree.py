"""A tree drawn from the top down: the nesting of routines, or a run's activations."""

from collections.abc import Sequence
from typing import NamedTuple

from examgen.columns import width
from examgen.document import Box, Figure, Label, Line, Text
from examgen.model.language.syntax import Routine

LEVEL, GAP = 4, 2


class Tree(NamedTuple):
    label: str
    children: Sequence["Tree"] = ()
    shaded: bool = False


def nesting_tree(routine: Routine) -> Tree:
    return Tree(routine.name, [nesting_tree(inner) for inner in routine.routines])


def tree_figure(tree: Tree, caption: Text = ()) -> Figure:
    boxes: list[Box] = []
    labels: list[Label] = []
    lines: list[Line] = []

    def place(node: Tree, left: int, top: int) -> int:
        """Lays out a subtree from the given column on, and gives the column of its root's middle."""
        start = left + (_breadth(node) - _breadth_below(node)) // 2
        middles = []
        for child in node.children:
            middles.append(place(child, start, top + LEVEL))
            start += _breadth(child) + GAP
        half = _half(node)
        middle = (middles[0] + middles[-1]) // 2 if middles else left + half
        middle = min(max(middle, left + half), left + _breadth(node) - half - 1)
        boxes.append(Box(middle - half, top, middle + half, top + 2, node.shaded))
        labels.append(Label(middle - width(node.label) // 2, top + 1, node.label))
        for below in middles:
            lines.append(Line(((middle, top + 2), (middle, top + 3), (below, top + 3), (below, top + 4)), arrow=False))
        return middle

    place(tree, 0, 0)
    rows = max(box.bottom for box in boxes) + 1
    return Figure(_breadth(tree), rows, tuple(boxes), tuple(labels), tuple(lines), caption)


def _half(node: Tree) -> int:
    return width(node.label) // 2 + 2


def _breadth(node: Tree) -> int:
    return max(2 * _half(node) + 1, _breadth_below(node))


def _breadth_below(node: Tree) -> int:
    return sum(_breadth(child) + GAP for child in node.children) - GAP
