"""Playing cards, in several sizes."""

from collections.abc import Sequence
from typing import NamedTuple

from table.games.cards import UNKNOWN, Card
from tui.felt.canvas import Canvas
from tui.felt.glyphs import DOT_RANKS, DOT_SUITS, LARGER_DOT_SUITS, LINE_RANKS, draw_dots


class CardSize(NamedTuple):
    """The size of a card, in cells."""

    width: int
    height: int

    def span(self, cards: int) -> int:
        """The width of a row of cards with a column between each."""
        return cards * (self.width + 1) - 1


TINY, SMALL, MEDIUM = CardSize(3, 1), CardSize(5, 3), CardSize(7, 5)
LARGE, HUGE = CardSize(9, 7), CardSize(13, 10)
# For where four cards, or two boards, must fit.
SLIM, SQUAT = CardSize(3, 3), CardSize(5, 2)


def sizes_up_to(largest: CardSize) -> list[CardSize]:
    """The largest first."""
    return [size for size in (HUGE, LARGE, MEDIUM, SMALL, TINY) if size <= largest]


def size_to_fit(largest: CardSize, cards: int, width: int) -> CardSize:
    """The largest, up to that one, at which so many lie side by side in this width."""
    sizes = (size for size in (HUGE, LARGE, MEDIUM, SMALL, SLIM) if size <= largest)
    return next((size for size in sizes if size.span(cards) <= width), TINY)


def draw_card(canvas: Canvas, x: int, y: int, card: Card | None, size: CardSize, face: str = "card") -> None:
    """None is face down. `face` is `card`, `card_dim` or `card_won`."""
    width, height = size
    if card is None or card == UNKNOWN:
        for line in range(y, y + height):
            canvas.put(x, line, "░" * width, "back_lines", "back")
        return
    look, middle = canvas.look, x + width // 2
    ink, index, (rank, suit) = look.suit_colour(card), look.card(card), (card[0], card[1])
    canvas.fill(x, y, width, height, face)
    canvas.put(x, y, index, ink, bold=True)
    if height == 1:
        return
    if height == 2:
        canvas.right(x + width, y + 1, look.suit(card), ink)
    elif size < MEDIUM or look.ascii:
        canvas.centre(middle, y + height // 2, look.suit(card), ink)
        canvas.right(x + width, y + height - 1, look.rank(card), ink, bold=True)
    elif size == MEDIUM:
        _draw_lines(canvas, middle, y + 1, LINE_RANKS[rank], ink)
        canvas.centre(middle, y + height - 1, " ".join(look.suit(card) * 3), ink)
    elif size == LARGE:
        # A ten stands clear of the index in the corner.
        _draw_lines(canvas, middle + (rank == "T"), y, LINE_RANKS[rank], ink)
        draw_dots(canvas, middle, y + 3, DOT_SUITS[suit].split(), ink)
    else:
        draw_dots(canvas, middle, y + 1, DOT_RANKS[rank].split(), ink)
        draw_dots(canvas, middle, y + 5, LARGER_DOT_SUITS[suit].split(), ink)


def _draw_lines(canvas: Canvas, middle: int, top: int, rows: Sequence[str], ink: str) -> None:
    for y, strokes in enumerate(rows, start=top):
        canvas.centre(middle, y, strokes, ink, bold=True)


def draw_slot(canvas: Canvas, x: int, y: int, size: CardSize) -> None:
    """The place on the felt where a card will go."""
    if canvas.look.colours == "truecolor":
        canvas.fill(x, y, *size, "felt_slot")
    elif size.height == 1:
        canvas.put(x, y, "─" * size.width, "felt_dim")
    else:
        canvas.outline(x, y, *size, "felt_slot" if canvas.look.colours == "256" else "felt_dim")


def draw_covered_card(canvas: Canvas, x: int, y: int, card: Card, showing: CardSize) -> None:
    """The part of a card that the next one in a fan leaves in view."""
    canvas.fill(x, y, *showing, "card")
    for line in range(y, y + showing.height):
        canvas.put(x + showing.width - 1, line, "▕", "faint")
    canvas.put(x, y, canvas.look.card(card), canvas.look.suit_colour(card), bold=True)
