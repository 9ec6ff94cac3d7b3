"""Chips on the felt, bars, and the colour of a win or a loss."""

from tui.felt.canvas import Canvas
from tui.words.numbers import brief


def tone(chips: float) -> str:
    return "good" if chips > 0 else "bad" if chips < 0 else "dim"


def draw_chips(canvas: Canvas, x: int, y: int, chips: int, unit: int, align: int = 0) -> None:
    """A pile and its worth. It starts at `x`, is centred on it or ends at it, as `align` is -1, 0 or 1."""
    piles = ["chip_white", "chip_red", "chip_blue"][: 1 + (chips >= 3 * unit) + (chips >= 15 * unit)]
    label = f" {brief(chips)}"
    piles = piles[-(8 - len(label)) :]
    x -= (len(piles) + len(label)) * (align + 1) // 2
    for colour in piles:
        x = canvas.put(x, y, "●", colour)
    canvas.put(x, y, label, "felt_text", bold=True)


def draw_bar(canvas: Canvas, x: int, y: int, width: int, share: float, colour: str, rest: str = "▂") -> None:
    """So much of the width. Any share at all shows."""
    full = max(share > 0, round(share * width)) if width > 0 else 0
    block, rest = ("#", rest and "-") if canvas.look.ascii else ("▆", rest)
    canvas.put(canvas.put(x, y, block * full, colour), y, rest * (width - full), "plate")
