"""Cards as the numbers that the evaluator takes: four times the rank, plus the suit."""

from collections.abc import Iterable, Sequence

from table.games.cards import DECK, Card

CARD_IDS = {card: number for number, card in enumerate(DECK)}

Hole = tuple[int, ...]


def card_ids(cards: Iterable[Card]) -> Hole:
    try:
        return tuple([CARD_IDS[card] for card in cards])
    except KeyError as error:
        raise ValueError(f"{error} is not a card. Write rank then suit, as in 'As' or 'Td'.") from None


def unseen(seen: Sequence[int]) -> list[int]:
    # The evaluator returns nonsense for a repeated card.
    if len(set(seen)) != len(seen):
        raise ValueError("The same card is given twice.")
    return sorted(set(range(52)).difference(seen))
