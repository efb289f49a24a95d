"""A figure's grid measured for graphics, in ems of the figure's font, from its top left corner."""

from collections.abc import Iterator
from itertools import accumulate

from examgen.document import Box, Figure, Label, Point

COLUMN = 0.6
"""The width of a character in a monospaced font."""
ROW, EDGE_ROW = 1.35, 0.3


class Geometry:
    """A row that holds only the edges of boxes needs no room for text, so it is thin."""

    def __init__(self, figure: Figure) -> None:
        edges = {row for box in figure.boxes for row in (box.top, box.bottom)} - {each.row for each in figure.labels}
        self.tops = list(accumulate((EDGE_ROW if row in edges else ROW for row in range(figure.rows)), initial=0.0))
        self.width, self.height = figure.columns * COLUMN, self.tops[-1]

    def middle(self, point: Point) -> tuple[float, float]:
        column, row = point
        return round((column + 0.5) * COLUMN, 2), round((self.tops[row] + self.tops[row + 1]) / 2, 2)

    def corners(self, box: Box) -> tuple[float, float, float, float]:
        return *self.middle((box.left, box.top)), *self.middle((box.right, box.bottom))

    def hairlines(self, box: Box) -> Iterator[float]:
        """The height of each rule between the rows of a ruled box."""
        if box.ruled:
            yield from (round(top, 2) for top in self.tops[box.top + 2 : box.bottom])

    def baseline(self, label: Label) -> tuple[float, float]:
        """Where the label's text starts."""
        return round(label.column * COLUMN, 2), round(self.middle((0, label.row))[1] + 0.33, 2)
