"""Cards are two-character strings, rank then suit: `As`, `Td`."""

import re
from collections.abc import Callable, Sequence

from table.errors import Refused
from table.text import quoted

Card = str
Shuffle = Callable[[list[Card]], None]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
UNKNOWN: Card = "??"

_AS_PEOPLE_WRITE = str.maketrans({"♣": "c", "♦": "d", "♥": "h", "♠": "s", ",": None, "\ufe0f": None})
_CARDS = re.compile(r"(?:[2-9tjqka?][cdhs?])*")


def in_letters(text: str) -> str:
    """`A♠ 10d` becomes `astd`."""
    return "".join(text.split()).translate(_AS_PEOPLE_WRITE).lower().replace("10", "t")


def read_cards(text: str) -> list[Card]:
    """Cards as people write them: `AsTd`, `AS 10d`, `A♠,T♦`. A `?` marks one nobody saw."""
    letters = in_letters(text)
    if not _CARDS.fullmatch(letters):
        raise Refused("bad_card", f"{quoted(text)} is not a list of cards. Write rank then suit, as in AsTd.")
    cards = (letters[at].upper() + letters[at + 1] for at in range(0, len(letters), 2))
    return [UNKNOWN if "?" in card else card for card in cards]


def check_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) == len(cards):
        return
    seen = set()
    for card in cards:
        if card in seen and card != UNKNOWN:
            raise Refused("bad_card", f"{card} appears twice, and a deck holds only one.")
        seen.add(card)
