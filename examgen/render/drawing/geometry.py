"""A figure's grid measured for graphics, from its top left corner.

Lengths are whole numbers of a small unit, since rounding fractions and writing them out would take most of the time.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from examgen.document import Box, Figure, Label, Line, Point

EM = 200
"""The size of the figure's font."""
COLUMN, ROW, EDGE_ROW = 120, 270, 60
BASELINE = 66
"""Below the middle of a row."""
HEAD_LENGTH, HEAD_WIDTH = 110, 44
Position = tuple[int, int]


class Geometry:
    """A row that holds only the edges of boxes needs no room for text, so it is thin."""

    def __init__(self, figure: Figure) -> None:
        edges = {row for box in figure.boxes for row in (box.top, box.bottom)} - {each.row for each in figure.labels}
        self._tops = list(accumulate([EDGE_ROW if row in edges else ROW for row in range(figure.rows)], initial=0))
        self._levels = [(top + bottom) // 2 for top, bottom in pairwise(self._tops)]
        self.width, self.height = figure.columns * COLUMN, self._tops[-1]

    def size(self, em: float) -> tuple[float, float]:
        """With a font of this size, in the same unit."""
        return round(self.width * em / EM, 2), round(self.height * em / EM, 2)

    def path(self, points: Sequence[Point]) -> list[Position]:
        """Through the middle of each of these cells."""
        return [(column * COLUMN + COLUMN // 2, self._levels[row]) for column, row in points]

    def corners(self, box: Box) -> list[Position]:
        """The top left one and the bottom right one."""
        return self.path([(box.left, box.top), (box.right, box.bottom)])

    def hairlines(self, box: Box) -> list[int]:
        """The height of each rule between the rows of a ruled box."""
        return self._tops[box.top + 2 : box.bottom] if box.ruled else []

    def baseline(self, label: Label) -> Position:
        """Where the label's text starts."""
        return label.column * COLUMN, self._levels[label.row] + BASELINE

    def head(self, line: Line) -> list[Position]:
        """The corners of an arrow's head."""
        (before, above), (x, y) = self.path(line.points[-2:])
        dx, dy = (x > before) - (x < before), (y > above) - (y < above)
        corners = (0, 0), (HEAD_LENGTH, HEAD_WIDTH), (HEAD_LENGTH, -HEAD_WIDTH)
        return [(x - back * dx + aside * dy, y - back * dy + aside * dx) for back, aside in corners]
