"""An object that points at its vtable."""

from collections.abc import Sequence

from examgen.columns import width
from examgen.document import Box, Figure, Label, Line
from examgen.model.native.objects import CELL, DECAF, Class
from examgen.wording import Wording

ARROW = 8
FIRST_ROW = 2


def object_figure(class_: Class, words: Wording) -> Figure:
    """Both have offset 0 at the top."""
    owners = {field: each.name for each in class_.lineage() for field in each.fields}
    fields = [words.plain("figure.field", name=field.name, owner=owners[field]) for field in DECAF.fields(class_)]
    parent = words.plain("figure.parent", name=class_.parent.name) if class_.parent else words.plain("figure.root")
    slots = [parent, words.plain("figure.name", name=class_.name), *map(str, DECAF.vtable(class_))]

    left, left_labels = _cells(
        0, words.plain("figure.object", name=class_.name), [words.plain("figure.pointer"), *fields]
    )
    right, right_labels = _cells(left.right + ARROW, words.plain("figure.vtable", name=class_.name), slots)
    return Figure(
        right.right + 1,
        max(left.bottom, right.bottom) + 1,
        (left, right),
        (*left_labels, *right_labels),
        (Line(((left.right, FIRST_ROW), (right.left, FIRST_ROW))),),
        words("figure.caption", name=class_.name),
    )


def _cells(left: int, title: str, cells: Sequence[str]) -> tuple[Box, list[Label]]:
    """A box with a row for each cell, behind its offset."""
    labels = [Label(left + 2, FIRST_ROW - 1, title, strong=True)]
    for index, holds in enumerate(cells):
        offset, row = str(index * CELL), FIRST_ROW + index
        labels += Label(left + 4 - len(offset), row, offset), Label(left + 6, row, holds)
    right = max(label.column + width(label.text) for label in labels) + 1
    return Box(left, 0, right, FIRST_ROW + len(cells), ruled=True), labels
