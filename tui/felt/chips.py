"""Amounts of chips, in words and on the felt."""

from tui.felt.canvas import Canvas

# Above any real amount: a stack that a hand history does not know.
_BOTTOMLESS = 10**20


def amount(chips: int) -> str:
    return "∞" if chips > _BOTTOMLESS else f"{chips:,}"


def signed(chips: int) -> str:
    return f"{chips:+,}" if chips else "0"


def ordinal(place: int) -> str:
    """Up to the twentieth."""
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def tone(chips: float) -> str:
    return "good" if chips > 0 else "bad" if chips < 0 else "dim"


def brief(chips: int) -> str:
    """At most six cells."""
    for unit, size in (("T", 10**12), ("B", 10**9), ("M", 10**6), ("k", 1000)):
        if chips >= max(size, 100_000):
            return f"{chips / size:.3g}{unit}" if chips < 999 * size else f"{chips // size}{unit}"
    return amount(chips)


def draw_chips(canvas: Canvas, x: int, y: int, chips: int, unit: int, align: int = 0) -> None:
    """A pile and its worth. It starts at `x`, is centred on it or ends at it, as `align` is -1, 0 or 1."""
    piles = ["chip_white", "chip_red", "chip_blue"][: 1 + (chips >= 3 * unit) + (chips >= 15 * unit)]
    label = f" {brief(chips)}"
    piles = piles[-(8 - len(label)) :]
    x -= (len(piles) + len(label)) * (align + 1) // 2
    for colour in piles:
        x = canvas.put(x, y, "●", colour)
    canvas.put(x, y, label, "felt_text", bold=True)
