"""A figure in SVG, in the colour of the text around it."""

from functools import lru_cache
from html import escape

from examgen.document import Figure, plain
from examgen.render.drawing.geometry import COLUMN, EM, Geometry, Position

PIXELS = 14
"""The size of the font, as it is shown."""
PIXEL = round(EM / PIXELS, 2)
DASHES = f' stroke-dasharray="{4 * PIXEL:g} {3 * PIXEL:g}"'
FONTS = "'DejaVu Sans Mono', Menlo, 'Courier New', 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', monospace"


def svg_file(figure: Figure) -> str:
    """A file for slides. It names its colour and its fonts, since it has no page to take them from."""
    drawn = draw_svg(figure, FONTS).replace('="currentColor"', '="#000"')
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{drawn}\n'


def draw_svg(figure: Figure, fonts: str = "monospace") -> str:
    geometry = Geometry(figure)
    strokes = []
    for box in sorted(figure.boxes, key=lambda box: not box.shaded):
        (left, top), (right, bottom) = geometry.corners(box)
        fill = ' fill="currentColor" fill-opacity=".1"' * box.shaded
        strokes.append(f'<path d="M{left} {top}H{right}V{bottom}H{left}Z"{fill}/>')
        if hairlines := "".join([f"M{left} {y}H{right}" for y in geometry.hairlines(box)]):
            strokes.append(f'<path d="{hairlines}" stroke-opacity=".2"/>')
    for line in figure.lines:
        strokes.append(f'<polyline points="{_points(geometry.path(line.points))}"{DASHES * line.dashed}/>')
        if line.arrow:
            strokes.append(f'<polygon points="{_points(geometry.head(line))}" fill="currentColor" stroke="none"/>')
    texts = []
    for label in figure.labels:
        x, y = geometry.baseline(label)
        texts.append(f'<text x="{x}" y="{y}"{_rest_of_text(label.text, label.strong)}')
    across, down = geometry.size(PIXELS)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(plain(figure.caption))}" '
        f'width="{across:g}" height="{down:g}" viewBox="0 0 {geometry.width} {geometry.height}">'
        f'<g fill="none" stroke="currentColor" stroke-width="{PIXEL}">{"".join(strokes)}</g>'
        f'<g fill="currentColor" font-family="{fonts}" font-size="{EM}">{"".join(texts)}</g></svg>'
    )


def _points(positions: list[Position]) -> str:
    return " ".join([f"{x},{y}" for x, y in positions])


@lru_cache(maxsize=4_096)
def _rest_of_text(text: str, is_strong: bool) -> str:
    """The length is fixed, so that the grid holds in whatever monospaced font the reader has."""
    length = f' textLength="{len(text) * COLUMN}"' * text.isascii()
    weight = ' font-weight="bold"' * is_strong
    return f"{length}{weight}>{escape(text).replace(' ', '&#160;')}</text>"
