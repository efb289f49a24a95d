"""A figure's grid measured for graphics, from its top left corner."""

from collections.abc import Iterator
from itertools import accumulate

from examgen.document import Box, Figure, Label, Line, Point

# In ems of the figure's font.
COLUMN = 0.6
ROW, EDGE_ROW = 1.35, 0.3
HEAD_LENGTH, HEAD_WIDTH = 0.55, 0.22
Position = tuple[float, float]


class Geometry:
    """A row that holds only the edges of boxes needs no room for text, so it is thin."""

    def __init__(self, figure: Figure, em: float = 1) -> None:
        self.em = em
        edges = {row for box in figure.boxes for row in (box.top, box.bottom)} - {each.row for each in figure.labels}
        self.tops = list(accumulate((EDGE_ROW if row in edges else ROW for row in range(figure.rows)), initial=0.0))
        self.width, self.height = self._scaled(figure.columns * COLUMN, self.tops[-1])

    def middle(self, point: Point) -> Position:
        column, row = point
        return self._scaled((column + 0.5) * COLUMN, self._level(row))

    def corners(self, box: Box) -> tuple[float, float, float, float]:
        return *self.middle((box.left, box.top)), *self.middle((box.right, box.bottom))

    def hairlines(self, box: Box) -> Iterator[float]:
        """The height of each rule between the rows of a ruled box."""
        if box.ruled:
            yield from (round(top * self.em, 2) for top in self.tops[box.top + 2 : box.bottom])

    def baseline(self, label: Label) -> Position:
        """Where the label's text starts."""
        return self._scaled(label.column * COLUMN, self._level(label.row) + 0.33)

    def head(self, line: Line) -> list[Position]:
        """The corners of an arrow's head."""
        (before, above), (column, row) = line.points[-2:]
        dx, dy = (column > before) - (column < before), (row > above) - (row < above)
        x, y = (column + 0.5) * COLUMN, self._level(row)
        corners = (0, 0), (HEAD_LENGTH, HEAD_WIDTH), (HEAD_LENGTH, -HEAD_WIDTH)
        return [self._scaled(x - back * dx + aside * dy, y - back * dy + aside * dx) for back, aside in corners]

    def _level(self, row: int) -> float:
        return (self.tops[row] + self.tops[row + 1]) / 2

    def _scaled(self, x: float, y: float) -> Position:
        return round(x * self.em, 2), round(y * self.em, 2)
