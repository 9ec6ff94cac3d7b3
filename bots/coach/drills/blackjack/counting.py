"""Counting a shoe with Hi-Lo: the running count after each run of cards, and often the true count too."""

import math
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from bots.analysis.blackjack.hi_lo import tag_of
from bots.coach.blackjack.words import count_words
from bots.coach.drills.drill import Drill, Mark
from table.games.blackjack.rules import HouseRules
from table.games.blackjack.shoe import Shoe
from table.games.cards import DECK, Card

CHOICES = 5
REPEATS_BETWEEN_SHOES = 5
_RUN_LENGTHS = (8, 16)
_RUN = re.compile(r"(first|run)/-?[0-9]{1,3}/([2-9TJQKA][cdhs]){1,16}")
_TRUE = re.compile(r"true/-?[0-9]{1,3}/[1-9][0-9]?")


class CountSpot(NamedTuple):
    """Cards to be shown one by one, if any, and then a question with some numbers to choose from."""

    # What is said while they are shown.
    lead_in: str
    cards: Sequence[Card]
    question: str
    choices: Sequence[int]
    judge: Callable[[int], Mark]


class CountingDrill(Drill[CountSpot]):
    """A key holds its whole question, so a missed one can come back by itself, between two shoes.

    It is run/COUNT/CARDS, first/0/CARDS after a shuffle, or true/COUNT/HALF-DECKS.
    """

    again = "Between shoes, one that you missed. "

    def __init__(self, kind: str, title: str, rules: HouseRules) -> None:
        super().__init__(kind, title)
        self._rules = rules
        self._rest_of_shoe: deque[str] = deque()

    @property
    def room_for_repeats(self) -> int:
        """None during a shoe, whose count the person is keeping in their head."""
        return 0 if self._rest_of_shoe else REPEATS_BETWEEN_SHOES

    def next_key(self, random: Random) -> str:
        if not self._rest_of_shoe:
            self._rest_of_shoe.extend(self._deal_shoe(random))
        return self._rest_of_shoe.popleft()

    def _deal_shoe(self, random: Random) -> Iterator[str]:
        shoe = Shoe({})
        shoe.prepare(self._rules, 0, random.shuffle)
        number, kind, running = shoe.number, "first", 0
        while shoe.number == number:
            cards = [shoe.cards.popleft() for _ in range(min(random.randint(*_RUN_LENGTHS), len(shoe.cards)))]
            yield f"{kind}/{running}/{''.join(cards)}"
            kind, running = "run", running + sum(map(tag_of, cards))
            half_decks = max(1, round(2 * len(shoe.cards) / len(DECK)))
            # A true count of nearly nothing is no test.
            if 2 * abs(running) >= half_decks:
                yield f"true/{running}/{half_decks}"
            shoe.prepare(self._rules, 0, random.shuffle)

    def has(self, key: str) -> bool:
        return bool(_RUN.fullmatch(key) or _TRUE.fullmatch(key))

    def spot(self, key: str, random: Random) -> CountSpot:
        kind, count, rest = key.split("/")
        if kind == "true":
            return _true_count(int(count), int(rest) / 2, random)
        lead_in = (
            "A new shoe: count from 0." if kind == "first" else f"Count on from {count_words(int(count))}."
        )
        return _running_count(lead_in, int(count), re.findall("..", rest), random)


def _running_count(lead_in: str, start: int, cards: Sequence[Card], random: Random) -> CountSpot:
    tags = list(map(tag_of, cards))
    right = start + sum(tags)
    words = (
        f"The running count was {count_words(right)}: from {count_words(start)}, "
        f"with {tags.count(1)} low (2 to 6) and {tags.count(-1)} high (10 to ace)."
    )
    question = "What is the running count now?"
    return CountSpot(
        lead_in, cards, question, _around(right, random), lambda answer: Mark(answer == right, words)
    )


def _true_count(running: int, decks: float, random: Random) -> CountSpot:
    exact, left = running / decks, f"{decks:g} {'deck' if decks == 1 else 'decks'}"
    floored = math.floor(exact)
    # Counters differ on how to round, and any way will do at the table.
    right = {floored, math.trunc(exact), math.floor(exact + 0.5)}
    words = f"The true count was {count_words(floored)}: {count_words(running)} over {left}"
    words += "." if exact == floored else f" is {exact:+.2f}, which is rounded down."
    question = f"The running count is {count_words(running)}, with {left} left. What is the true count?"
    return CountSpot("", (), question, _around(floored, random), lambda answer: Mark(answer in right, words))


def _around(right: int, random: Random) -> range:
    """The right one is as likely to be in any place."""
    least = right - random.randrange(CHOICES)
    return range(least, least + CHOICES)
