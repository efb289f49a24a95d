"""A figure in TikZ."""

from collections.abc import Callable

from examgen.document import Figure
from examgen.render.drawing.geometry import EM, Geometry, Position


def draw_tikz(figure: Figure, escape: Callable[[str], str]) -> str:
    geometry = Geometry(figure)
    commands = [rf"\path (0,0) rectangle {_at((geometry.width, geometry.height))};"]
    for box in sorted(figure.boxes, key=lambda box: not box.shaded):
        (left, _), (right, _) = start, end = geometry.corners(box)
        commands.append(rf"\draw[{'fill=black!10' if box.shaded else ''}] {_at(start)} rectangle {_at(end)};")
        for y in geometry.hairlines(box):
            commands.append(rf"\draw[black!25, very thin] {_at((left, y))} -- {_at((right, y))};")
    for line in figure.lines:
        options = ["-stealth"] * line.arrow + ["rounded corners=2pt"] * line.arrow + ["densely dashed"] * line.dashed
        commands.append(rf"\draw[{', '.join(options)}] {' -- '.join(map(_at, geometry.path(line.points)))};")
    for label in figure.labels:
        style = "title" if label.strong else "words"
        commands.append(rf"\node[examgen {style}] at {_at(geometry.baseline(label))} {{{escape(label.text)}}};")
    return "\n".join([r"\begin{tikzpicture}[examgen figure]", *commands, r"\end{tikzpicture}"])


def _at(position: Position) -> str:
    """In ems."""
    x, y = position
    return f"({x / EM:g},{y / EM:g})"
