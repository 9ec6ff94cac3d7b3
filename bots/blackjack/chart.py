"""Basic strategy for any rules: the best action for each total, averaged over the ways to hold it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from bots.blackjack.cards_left import starting_hands, with_card
from bots.blackjack.odds import Odds
from table.blackjack.rules import Rules, best_total

# A row of the chart: "hard" or "soft" and a total, or "pair" and one card's points.
Row = tuple[str, int]
ROWS: Sequence[Row] = [
    *(("hard", total) for total in range(4, 21)),
    *(("soft", total) for total in range(12, 21)),
    *(("pair", points) for points in (*range(2, 11), 1)),
]
UP_CARDS = (*range(2, 11), 1)


@lru_cache(maxsize=20)
def _odds(rules: Rules, up: int) -> Odds:
    return Odds(rules, with_card(rules.full_shoe(), up, -1), up)


@cache
def ranking(rules: Rules, row: Row, up: int) -> tuple[str, ...]:
    """A cell's actions, best first. It is worked out when first asked for."""
    kind, number = row
    odds = _odds(rules, up)
    if kind == "pair":
        values = odds.values((number, number))
    else:
        values = defaultdict(float)
        hands = [
            (points, chance)
            for points, chance in starting_hands(odds.shoe)
            if best_total(sum(points), 1 in points) == (number, kind == "soft")
        ]
        # Pairs have rows of their own, so they count here only where nothing else makes the total.
        for points, chance in [each for each in hands if each[0][0] != each[0][1]] or hands:
            for action, value in odds.values(points, may_split=False).items():
                values[action] += chance * value
    return tuple(sorted(values, key=values.__getitem__, reverse=True))


def code(actions: Sequence[str]) -> str:
    """H, S or P; or D (double) or R (surrender), then what to do if that is not allowed."""
    letters = {"hit": "H", "stand": "S", "split": "P", "double": "D", "surrender": "R"}
    if actions[0] not in ("double", "surrender"):
        return letters[actions[0]]
    otherwise = next(action for action in actions if action not in ("double", "surrender"))
    return letters[actions[0]] + letters[otherwise].lower()
