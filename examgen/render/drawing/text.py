"""A figure in ASCII. Box-drawing characters are not used, since Chinese terminals disagree on their width."""

from itertools import pairwise

from examgen.columns import width
from examgen.document import Box, Figure, Line

Grid = list[list[str]]
HEADS = {(1, 0): ">", (-1, 0): "<", (0, 1): "v", (0, -1): "^"}


def draw_text(figure: Figure) -> str:
    grid = [[" "] * figure.columns for _ in range(figure.rows)]
    for line in figure.lines:
        _horizontals(grid, line)
    for line in figure.lines:
        _verticals(grid, line)
    for box in figure.boxes:
        _edges(grid, box)
    for box in figure.boxes:
        for row in (grid[box.top], grid[box.bottom]):
            row[box.left] = row[box.right] = "+"
    for line in figure.lines:
        _joints(grid, line)
    for label in figure.labels:
        columns = width(label.text)
        grid[label.row][label.column : label.column + columns] = [label.text, *[""] * (columns - 1)][:columns]
    return "\n".join(["".join(row).rstrip() for row in grid])


def _horizontals(grid: Grid, line: Line) -> None:
    for (x1, y1), (x2, y2) in pairwise(line.points):
        if y1 == y2:
            grid[y1][min(x1, x2) : max(x1, x2) + 1] = ("." if line.dashed else "-") * (abs(x2 - x1) + 1)


def _verticals(grid: Grid, line: Line) -> None:
    stroke = ":" if line.dashed else "|"
    for (x1, y1), (x2, y2) in pairwise(line.points):
        if x1 == x2:
            for row in grid[min(y1, y2) : max(y1, y2) + 1]:
                row[x1] = stroke


def _edges(grid: Grid, box: Box) -> None:
    for row in (grid[box.top], grid[box.bottom]):
        row[box.left : box.right] = "-" * (box.right - box.left)
    for row in grid[box.top + 1 : box.bottom]:
        row[box.left] = row[box.right] = "|"


def _joints(grid: Grid, line: Line) -> None:
    """The corners, and the head in the cell before the last, so that it touches what it points at."""
    for (x1, y1), (x, y), (x2, y2) in zip(line.points, line.points[1:], line.points[2:], strict=False):
        if x1 != x2 and y1 != y2:
            grid[y][x] = "+"
    if line.arrow:
        (x1, y1), (x, y) = line.points[-2:]
        dx, dy = (x > x1) - (x < x1), (y > y1) - (y < y1)
        grid[y - dy][x - dx] = HEADS[dx, dy]
