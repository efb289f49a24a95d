"""A figure in SVG, in the colour of the text around it."""

from html import escape

from examgen.columns import width
from examgen.document import Figure, plain
from examgen.render.drawing.geometry import COLUMN, Geometry

PIXELS = 14
"""The size of the font. Everything is drawn in these units, since browsers lay out very small text badly."""


def draw_svg(figure: Figure) -> str:
    geometry = Geometry(figure, PIXELS)
    strokes, texts = [], []
    for box in sorted(figure.boxes, key=lambda box: not box.shaded):
        left, top, right, bottom = geometry.corners(box)
        fill = ' fill="currentColor" fill-opacity=".1"' * box.shaded
        strokes.append(f'<path d="M{left} {top}H{right}V{bottom}H{left}Z"{fill}/>')
        strokes += [f'<path d="M{left} {y}H{right}" stroke-opacity=".2"/>' for y in geometry.hairlines(box)]
    for line in figure.lines:
        points = " ".join("{},{}".format(*geometry.middle(point)) for point in line.points)
        dashes = ' stroke-dasharray="4 3"' * line.dashed
        strokes.append(f'<polyline points="{points}"{dashes}/>')
        if line.arrow:
            head = " ".join(f"{x},{y}" for x, y in geometry.head(line))
            strokes.append(f'<polygon points="{head}" fill="currentColor" stroke="none"/>')
    for label in figure.labels:
        x, y = geometry.baseline(label)
        # The length is fixed, so that the grid holds in whatever monospaced font the reader has.
        length = f' textLength="{width(label.text) * COLUMN * PIXELS:g}"' * label.text.isascii()
        weight = ' font-weight="bold"' * label.strong
        texts.append(f'<text x="{x}" y="{y}"{length}{weight}>{escape(label.text).replace(" ", "&#160;")}</text>')
    across, down = f"{geometry.width:g}", f"{geometry.height:g}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(plain(figure.caption))}" '
        f'width="{across}" height="{down}" viewBox="0 0 {across} {down}">'
        f'<g fill="none" stroke="currentColor">{"".join(strokes)}</g>'
        f'<g fill="currentColor" font-family="monospace" font-size="{PIXELS}">{"".join(texts)}</g></svg>'
    )
