"""House rules, and how cards are counted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm
from operator import itemgetter
from typing import Any

from table.errors import Refused
from table.games.cards import DECK, Card
from table.games.interface import Plain
from table.validation import Field, chips, flag, one_of, whole

# The ten kinds of card. A card's points are its place here, counting an ace as 1.
POINT_RANKS = "A23456789T"
POINTS = {card: POINT_RANKS.find(card[0]) + 1 or 10 for card in DECK}
POINT_RANK = {card: POINT_RANKS[points - 1] for card, points in POINTS.items()}
HIGHEST_BET = 1_000_000

_DOUBLING_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}

OPTIONS: Mapping[str, Field] = {
    "decks": whole(1, 8, default=6),
    "hit_soft_17": flag(default=False),
    "double_after_split": flag(default=True),
    "double_on": one_of("any", *_DOUBLING_TOTALS, default="any"),
    "max_hands": whole(1, 4, default=4),
    "resplit_aces": flag(default=False),
    "hit_split_aces": flag(default=False),
    "surrender": one_of("late", "none", default="late"),
    "blackjack_pays": one_of("3:2", "6:5", "1:1", default="3:2"),
    "peek": flag(default=True),
    "any_21_wins": flag(default=False),
    "penetration": Field(
        "a fraction of the shoe from 0 (shuffle every round) to 0.9",
        lambda value: type(value) in (int, float) and 0 <= value <= 0.9,
        default=0.75,
    ),
    "min_bet": chips(1, HIGHEST_BET, default=10),
    "max_bet": chips(1, HIGHEST_BET, default=500),
}

PRESETS: Mapping[str, Plain] = {
    "standard": {},
    "h17": {"hit_soft_17": True},
    "single-deck": {
        "decks": 1, "hit_soft_17": True, "double_after_split": False, "surrender": "none", "penetration": 0.6,
    },
    "simple": {
        "decks": 1, "penetration": 0, "double_on": "none", "max_hands": 1, "surrender": "none",
        "blackjack_pays": "1:1", "peek": False, "any_21_wins": True,
    },
}  # fmt: skip


@dataclass(slots=True, eq=False)
class Rules:
    """Make one with `rules_of`. The given fields are in the order of `OPTIONS`."""

    decks: int
    hit_soft_17: bool
    double_after_split: bool
    double_on: str
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    surrender: str
    blackjack_pays: str
    peek: bool
    any_21_wins: bool
    penetration: float
    min_bet: int
    max_bet: int

    options: dict[str, Any] = field(init=False)
    blackjack_odds: Fraction = field(init=False)
    # Bets are multiples of this, so that blackjacks, insurance and surrender all come out whole.
    bet_step: int = field(init=False)
    dealer_draws_on: frozenset["Count"] = field(init=False)

    def __post_init__(self) -> None:
        self.options = {key: getattr(self, key) for key in OPTIONS}
        self.blackjack_odds = Fraction(self.blackjack_pays.replace(":", "/"))
        self.bet_step = lcm(self.blackjack_odds.denominator, 2 if self.peek else 1)
        totals = [(total, soft) for total in range(2, 18) for soft in (False, total > 10)]
        self.dealer_draws_on = frozenset(_count(*each) for each in totals if self.dealer_hits(*each))

    def blackjack_wins(self, bet: int) -> int:
        return bet * self.blackjack_odds.numerator // self.blackjack_odds.denominator

    def full_shoe(self) -> tuple[int, ...]:
        """How many of each of `POINT_RANKS`."""
        return (4 * self.decks,) * 9 + (16 * self.decks,)

    def may_double(self, total: int, soft: bool, after_split: bool) -> bool:
        if after_split and not self.double_after_split:
            return False
        return self.double_on == "any" or (not soft and total in _DOUBLING_TOTALS[self.double_on])

    def most_hands(self, pair_points: int) -> int:
        return min(2, self.max_hands) if pair_points == 1 and not self.resplit_aces else self.max_hands

    def dealer_hits(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.hit_soft_17)

    def check(self) -> None:
        if not self.peek and (self.double_on != "none" or self.max_hands > 1 or self.surrender != "none"):
            raise Refused(
                "bad_option",
                "'peek' can be false only in a game of hit or stand: "
                'double_on = "none", max_hands = 1 and surrender = "none".',
            )
        for key, bet in (("min_bet", self.min_bet), ("max_bet", self.max_bet)):
            if bet % self.bet_step:
                raise Refused(
                    "bad_option", f"'{key}' must be a multiple of {self.bet_step}, so that payouts are whole."
                )
        if self.min_bet > self.max_bet:
            raise Refused("bad_option", f"'min_bet' must be at most 'max_bet', which is {self.max_bet:,}.")


def rules_of(options: Plain) -> Rules:
    """The same object for the same options, so that what it has worked out is kept."""
    return _rules_with(*_IN_ORDER(options))


_IN_ORDER = itemgetter(*OPTIONS)
_rules_with = lru_cache(maxsize=64)(Rules)


def best_total(points: int, has_ace: bool) -> tuple[int, bool]:
    """The total, and whether it is soft: whether an ace is counting as 11."""
    return (points + 10, True) if has_ace and points <= 11 else (points, False)


class Count:
    """What a hand's cards come to. There is one for each total, and `after[card]` leads to the next."""

    __slots__ = ("after", "soft", "total")

    def __init__(self, total: int, soft: bool) -> None:
        self.total, self.soft = total, soft
        self.after: dict[Card, Count] = {}
        if total <= 21:
            counts = [_count(*best_total(total - 10 * soft + n, soft or n == 1)) for n in range(1, 11)]
            self.after = {card: counts[points - 1] for card, points in POINTS.items()}


_count = cache(Count)
NOTHING = _count(0, False)
