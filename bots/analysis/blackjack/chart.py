"""Basic strategy for any rules: the best action for each total, averaged over the ways to hold it."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from bots.analysis.blackjack.cards_left import starting_hands, with_card
from bots.analysis.blackjack.odds import Odds
from table import BlackjackView
from table.games.blackjack.rules import POINTS, HouseRules, best_total
from table.games.blackjack.shapes import BlackjackRules
from table.validation import read_shape

# A row of the chart: "hard" or "soft" and a total, or "pair" and one card's points.
ChartRow = tuple[str, int]
# A row, and the points of the dealer's up card.
ChartCell = tuple[str, int, int]
ROWS: Sequence[ChartRow] = [
    *(("hard", total) for total in range(4, 21)),
    *(("soft", total) for total in range(12, 21)),
    *(("pair", points) for points in (*range(2, 11), 1)),
]
UP_CARDS = (*range(2, 11), 1)
# A chart takes seconds, so the usual rules' is worked out ahead: python -m bots.analysis.blackjack.chart
USUAL_CHART = Path(__file__).with_name("usual_chart.json")
USUAL_RULES = HouseRules(**read_shape({}, BlackjackRules))


class Chart(dict[ChartCell, Sequence[str]]):
    """Basic strategy: by row and up card, the actions, best first. A cell is worked out when asked for."""

    def __init__(self, rules: HouseRules) -> None:
        self._rules = rules

    def __missing__(self, cell: ChartCell) -> Sequence[str]:
        return self.setdefault(cell, ranking(self._rules, cell[:2], cell[2]))


@lru_cache(maxsize=64)
def chart_for(rules: HouseRules) -> Chart:
    chart = Chart(rules)
    # These change no decision.
    alike = {key: getattr(USUAL_RULES, key) for key in ("penetration", "min_bet", "max_bet", "half_chip")}
    if replace(rules, **alike) == USUAL_RULES:
        for kind, number, up, *actions in json.loads(USUAL_CHART.read_text()):
            chart[kind, number, up] = tuple(actions)
    return chart


def cell_of(view: BlackjackView) -> ChartCell:
    """A pair that may not be split is read as its total."""
    if "split" in view.legal:
        return "pair", POINTS[view.cards[0]], POINTS[view.dealer[0]]
    return "soft" if view.soft else "hard", view.total, POINTS[view.dealer[0]]


@lru_cache(maxsize=20)
def full_shoe_odds(rules: HouseRules, up: int) -> Odds:
    return Odds(rules, with_card(rules.full_shoe(), up, -1), up)


def ranking(rules: HouseRules, row: ChartRow, up: int) -> tuple[str, ...]:
    """A cell's actions, best first."""
    kind, number = row
    odds = full_shoe_odds(rules, up)
    values = odds.values((number, number)) if kind == "pair" else total_values(odds, number, kind == "soft")
    return tuple(sorted(values, key=values.__getitem__, reverse=True))


def total_values(odds: Odds, total: int, soft: bool) -> dict[str, float]:
    """Each action's worth, averaged over the two cards that make a total. Empty if the shoe has none."""
    hands = [
        (points, chance)
        for points, chance in starting_hands(odds.shoe)
        if best_total(sum(points), 1 in points) == (total, soft)
    ]
    # Pairs have rows of their own, so they count here only where nothing else makes the total.
    hands = [each for each in hands if each[0][0] != each[0][1]] or hands
    values: dict[str, float] = defaultdict(float)
    for points, chance in hands:
        for action, value in odds.values(points, may_split=False).items():
            values[action] += chance * value
    return {action: value / sum(chance for _, chance in hands) for action, value in values.items()}


def code(actions: Sequence[str]) -> str:
    """H, S or P; or D (double) or R (surrender), then what to do if that is not allowed."""
    letters = {"hit": "H", "stand": "S", "split": "P", "double": "D", "surrender": "R"}
    if actions[0] not in ("double", "surrender"):
        return letters[actions[0]]
    otherwise = next(action for action in actions if action not in ("double", "surrender"))
    return letters[actions[0]] + letters[otherwise].lower()


if __name__ == "__main__":
    cells = ([*row, up, *ranking(USUAL_RULES, row, up)] for row in ROWS for up in UP_CARDS)
    USUAL_CHART.write_text("[\n" + ",\n".join(map(json.dumps, cells)) + "\n]\n")
