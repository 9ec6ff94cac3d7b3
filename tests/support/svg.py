"""A screen as a small SVG. Textual's own export leaves seams between half blocks."""

import re
from html import escape

from rich.cells import cell_len

CELL_WIDTH, CELL_HEIGHT = 10, 20
_FONT = 'font-family="Menlo, DejaVu Sans Mono, Consolas, monospace" font-size="16.6"'


def svg_of(strips):
    rows = [_row(strip, y * CELL_HEIGHT) for y, strip in enumerate(strips)]
    size = f'viewBox="0 0 {strips[0].cell_length * CELL_WIDTH} {len(strips) * CELL_HEIGHT}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {_FONT} shape-rendering="crispEdges">'
    return "\n".join(
        [opening, *(boxes for boxes, _ in rows), *(words for _, words in rows if words), "</svg>\n"]
    )


def _row(strip, top):
    """Its backgrounds and half blocks, and its text."""
    backs, halves, words, x = [], [], [], 0
    for text, style, _ in strip:
        ink, paper = (_hex(colour) for colour in (style.color, style.bgcolor))
        ink, paper = (paper, ink) if style.reverse else (ink, paper)
        if backs and backs[-1][2] == paper:
            backs[-1][1] += cell_len(text)
        else:
            backs.append([x, cell_len(text), paper])
        for run in re.finditer("▀+|▄+|[^▀▄ ]+( [^▀▄ ]+)*", text):
            start, half = x + cell_len(text[: run.start()]), CELL_HEIGHT // 2
            if run[0][0] in "▀▄":
                halves.append(_box(start, len(run[0]), ink, top + half * (run[0][0] == "▄"), half))
            else:
                words.append(_text(start, top, run[0], ink, style.bold and run[0] < "─"))
        x += cell_len(text)
    return "".join([*(_box(*back, top, CELL_HEIGHT) for back in backs), *halves]), "".join(words)


def _hex(colour):
    return colour.get_truecolor().hex if colour else "none"


def _box(x, cells, colour, top, height):
    return (
        f'<path d="M{x * CELL_WIDTH} {top}h{cells * CELL_WIDTH}v{height}H{x * CELL_WIDTH}" fill="{colour}"/>'
    )


def _text(x, top, text, colour, bold):
    look = f'fill="{colour}"' + ' font-weight="bold"' * bool(bold)
    place = f'x="{x * CELL_WIDTH}" y="{top + 15}" textLength="{cell_len(text) * CELL_WIDTH}"'
    return f"<text {place} {look}>{escape(text)}</text>"
