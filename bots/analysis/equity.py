"""How often a hand wins."""

from collections.abc import Sequence
from contextvars import ContextVar
from itertools import combinations
from random import Random

from table.games.cards import Card
from table.games.poker.equity import Hole, card_ids, unseen
from table.games.poker.ranking import place_of_seven


def equity_against(
    cards: Sequence[Card],
    board: Sequence[Card],
    ranges: Sequence[Sequence[Hole]],
    trials: int,
    random: Random,
) -> float:
    """A hand's sampled share of the pot, when each opponent holds any hand in their range."""
    mine, dealt = card_ids(cards), card_ids(board)
    unseen(mine + dealt)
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
# What `equity` draws from unless it is told. A match sets it for each bot, so that a seed repeats.
usual_random: ContextVar[Random | None] = ContextVar("usual_random", default=None)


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
    return equity_against(
        cards, board, [ANY_TWO] * opponents, trials, random or usual_random.get() or Random()
    )
