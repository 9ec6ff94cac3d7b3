"""Playing cards, in three sizes."""

from typing import NamedTuple

from table.games.cards import UNKNOWN, Card
from tui.felt.canvas import Canvas


class CardSize(NamedTuple):
    """The size of a card, in cells."""

    width: int
    height: int

    def span(self, cards: int) -> int:
        """The width of a row of cards with a column between each."""
        return cards * (self.width + 1) - 1


TINY, SMALL, LARGE = CardSize(3, 1), CardSize(5, 3), CardSize(7, 5)

_BIG_RANKS = {
    "2": ("╺━┓", "┏━┛", "┗━╸"),
    "3": ("╺━┓", " ━┫", "╺━┛"),
    "4": ("╻ ╻", "┗━┫", "  ╹"),
    "5": ("┏━╸", "┗━┓", "╺━┛"),
    "6": ("┏━╸", "┣━┓", "┗━┛"),
    "7": ("╺━┓", "  ┃", "  ╹"),
    "8": ("┏━┓", "┣━┫", "┗━┛"),
    "9": ("┏━┓", "┗━┫", "╺━┛"),
    "T": ("╺┓┏━┓", " ┃┃ ┃", " ╹┗━┛"),
    "J": ("  ╻", "  ┃", "┗━┛"),
    "Q": ("┏━┓", "┃ ┃", "┗╋┛"),
    "K": ("╻┏╸", "┣┻┓", "╹ ╹"),
    "A": ("┏━┓", "┣━┫", "╹ ╹"),
}


# The colours of ink, as they read on a dark background.
_ON_DARK = {"ink": "text", "red": "bad", "blue": "chip_blue", "green": "good"}


def draw_index(canvas: Canvas, x: int, y: int, card: Card) -> None:
    """Only the rank and suit, for lists, where rows of white cards would run together."""
    canvas.put(x, y, canvas.look.card(card).rjust(3), _ON_DARK[canvas.look.suit_colour(card)], bold=True)


def draw_card(canvas: Canvas, x: int, y: int, card: Card | None, size: CardSize, face: str = "card") -> None:
    """None is face down. `face` is `card`, `card_dim` or `card_won`."""
    width, height = size
    if card is None or card == UNKNOWN:
        for line in range(y, y + height):
            canvas.put(x, line, "░" * width, "back_lines", "back")
        return
    look = canvas.look
    ink, index = look.suit_colour(card), look.card(card)
    canvas.fill(x, y, width, height, face)
    if size == TINY:
        canvas.right(x + width, y, index.ljust(width), ink, bold=True)
        return
    canvas.put(x, y, index, ink, bold=True)
    if size == LARGE and not look.ascii:
        for line, strokes in enumerate(_BIG_RANKS[card[0]], start=y + 1):
            canvas.centre(x + width // 2, line, strokes, ink)
        canvas.right(x + width, y + height - 1, look.suit(card), ink)
    else:
        canvas.centre(x + width // 2, y + height // 2, look.suit(card), ink)
        canvas.right(x + width, y + height - 1, look.rank(card), ink, bold=True)


def draw_slot(canvas: Canvas, x: int, y: int, size: CardSize) -> None:
    """The place on the felt where a card will go."""
    if canvas.look.colours == "truecolor":
        canvas.fill(x, y, *size, "felt_slot")
    else:
        canvas.outline(x, y, *size, "felt_slot" if canvas.look.colours == "256" else "felt_dim")


def draw_covered_card(canvas: Canvas, x: int, y: int, card: Card, showing: CardSize) -> None:
    """The part of a card that the next one in a fan leaves in view."""
    canvas.fill(x, y, *showing, "card")
    for line in range(y, y + showing.height):
        canvas.put(x + showing.width - 1, line, "▕", "faint")
    canvas.put(x, y, canvas.look.card(card), canvas.look.suit_colour(card), bold=True)
