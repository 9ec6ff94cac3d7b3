"""How often a hand wins."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import combinations, starmap
from math import comb
from random import Random

from table.cards import Card
from table.holdem.ranking import CARD_IDS, place_of_seven

Hole = tuple[int, ...]


def card_ids(cards: Iterable[Card]) -> Hole:
    try:
        return tuple(CARD_IDS[card] for card in cards)
    except KeyError as error:
        raise ValueError(f"{error} is not a card. Write rank then suit, as in 'As' or 'Td'.") from None


def _unseen(seen: Sequence[int]) -> list[int]:
    # The evaluator returns nonsense for a repeated card.
    if len(set(seen)) != len(seen):
        raise ValueError("The same card is given twice.")
    return sorted(set(range(52)).difference(seen))


def showdown_shares(
    hands: Sequence[Sequence[Card]],
    board: Sequence[Card],
    most_boards: int,
    random: Random,
    dead: Sequence[Card] = (),
) -> list[float]:
    """Each known hand's share of the pot: exact if few enough boards remain, else sampled."""
    holes, dealt = [card_ids(hand) for hand in hands], card_ids(board)
    deck, to_come = (
        _unseen([*dealt, *card_ids(dead), *(card for hole in holes for card in hole)]),
        5 - len(dealt),
    )
    sampled = comb(len(deck), to_come) > most_boards
    samples = [random.sample(deck, to_come) for _ in range(most_boards if sampled else 0)]
    # Built from iterators alone, so that no Python runs for each of up to 1.7 million boards.
    places = [
        starmap(partial(place_of_seven, *hole, *dealt), samples or combinations(deck, to_come))
        for hole in holes
    ]
    endings = Counter(zip(*places, strict=True))
    wins = [0.0] * len(holes)
    for ending, boards in endings.items():
        best = min(ending)
        for player, place in enumerate(ending):
            wins[player] += boards / ending.count(best) if place == best else 0
    return [won / endings.total() for won in wins]


def equity_against(
    cards: Sequence[Card],
    board: Sequence[Card],
    ranges: Sequence[Sequence[Hole]],
    trials: int,
    random: Random,
) -> float:
    """A hand's sampled share of the pot, when each opponent holds any hand in their range."""
    mine, dealt = card_ids(cards), card_ids(board)
    _unseen(mine + dealt)
    roll, won = random.random, 0.0
    for _ in range(trials):
        used, holes = {*mine, *dealt}, []
        for hands in ranges:
            misses = 0
            while not used.isdisjoint(hole := hands[int(roll() * len(hands))]):
                misses += 1
                # Narrow ranges can use up each other's cards.
                hands = hands if misses < 20 else ANY_TWO
            used.update(hole)
            holes.append(hole)
        full = list(dealt)
        while len(full) < 5:
            if (card := int(roll() * 52)) not in used:
                used.add(card)
                full.append(card)
        place, places = place_of_seven(*mine, *full), [place_of_seven(*hole, *full) for hole in holes]
        if place <= min(places):
            won += 1 / (1 + places.count(place))
    return won / trials


ANY_TWO: Sequence[Hole] = list(combinations(range(52), 2))


def equity(
    cards: Sequence[Card],
    board: Sequence[Card] = (),
    opponents: int = 1,
    *,
    trials: int = 500,
    random: Random | None = None,
) -> float:
    """The share of the pot, from 0 to 1, that two cards win against random hands. It is sampled."""
    if len(cards) != 2 or len(board) > 5 or not 1 <= opponents <= 9 or trials < 1:
        raise ValueError(
            "Give two cards, at most five on the board, 1 to 9 opponents and at least one trial."
        )
    return equity_against(cards, board, [ANY_TWO] * opponents, trials, random or Random())
