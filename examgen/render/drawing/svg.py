"""A figure in SVG, in the colour of the text around it."""

from collections import defaultdict
from functools import lru_cache
from html import escape

from examgen.document import Figure, plain
from examgen.render.drawing.geometry import COLUMN, EM, Geometry, Position

PIXELS = 14
"""The size of the font, as it is shown."""
FONTS = "'DejaVu Sans Mono', Menlo, 'Courier New', 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', monospace"
ON_SCREEN = {
    "shade": 'fill="currentColor" fill-opacity=".1"',
    "hair": 'stroke="currentColor" stroke-width="14.3" stroke-opacity=".2"',
    "solid": 'stroke="currentColor" stroke-width="14.3"',
    "dashed": 'stroke="currentColor" stroke-width="14.3" stroke-dasharray="57 43"',
    "head": 'fill="currentColor"',
}
"""The pens, in the order in which they draw. A stroke is a pixel wide."""
IN_PRINT = {
    "shade": 'fill="#e6e6e6"',
    "hair": 'stroke="#bebebe" stroke-width="7"',
    "solid": 'stroke="#000" stroke-width="13"',
    "dashed": 'stroke="#000" stroke-width="13" stroke-dasharray="56.5 42.4"',
    "head": 'fill="#000"',
}
"""They are finer, and opaque."""


def svg_file(figure: Figure) -> str:
    """A file for slides. It names its colour and its fonts, since it has no page to take them from."""
    drawn = draw_svg(figure, FONTS).replace('="currentColor"', '="#000"')
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{drawn}\n'


def draw_svg(figure: Figure, fonts: str = "monospace") -> str:
    geometry = Geometry(figure)
    texts = []
    for label in figure.labels:
        x, y = geometry.baseline(label)
        texts.append(f'<text x="{x}" y="{y}"{_rest_of_text(label.text, label.strong)}')
    across, down = geometry.size(PIXELS)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(plain(figure.caption))}" '
        f'width="{across:g}" height="{down:g}" viewBox="0 0 {geometry.width} {geometry.height}">'
        f"{_strokes(figure, geometry, ON_SCREEN)}"
        f'<g fill="currentColor" font-family="{fonts}" font-size="{EM}">{"".join(texts)}</g></svg>'
    )


def printed_strokes(figure: Figure, geometry: Geometry) -> str:
    """The figure without its labels. Typst draws this faster than curves of its own."""
    box = f"0 0 {geometry.width} {geometry.height}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{_strokes(figure, geometry, IN_PRINT)}</svg>'


def _strokes(figure: Figure, geometry: Geometry, pens: dict[str, str]) -> str:
    """One path for each pen."""
    steps: dict[str, list[str]] = defaultdict(list)
    for box in figure.boxes:
        (left, top), (right, bottom) = geometry.corners(box)
        steps["solid"].append(edge := f"M{left} {top}H{right}V{bottom}H{left}Z")
        if box.shaded:
            steps["shade"].append(edge)
        steps["hair"] += [f"M{left} {y}H{right}" for y in geometry.hairlines(box)]
    for line in figure.lines:
        steps["dashed" if line.dashed else "solid"].append(_through(geometry.path(line.points)))
        if line.arrow:
            steps["head"].append(_through(geometry.head(line)))
    paths = "".join(f'<path d="{"".join(steps[pen])}" {style}/>' for pen, style in pens.items() if steps[pen])
    return f'<g fill="none">{paths}</g>'


def _through(positions: list[Position]) -> str:
    return "M" + "L".join([f"{x} {y}" for x, y in positions])


@lru_cache(maxsize=4_096)
def _rest_of_text(text: str, is_strong: bool) -> str:
    """The length is fixed, so that the grid holds in whatever monospaced font the reader has."""
    length = f' textLength="{len(text) * COLUMN}"' * text.isascii()
    weight = ' font-weight="bold"' * is_strong
    return f"{length}{weight}>{escape(text).replace(' ', '&#160;')}</text>"
