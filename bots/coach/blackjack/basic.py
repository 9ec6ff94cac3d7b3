"""Basic strategy as a standard: what the chart does with a hand, and what straying from it costs."""

from collections import Counter
from functools import lru_cache

from bots.analysis.blackjack.advice import Advice, advise
from bots.analysis.blackjack.chart import cell_of, chart_for, full_shoe_odds
from table import BlackjackView
from table.games.blackjack.rules import POINT_RANK, POINTS, HouseRules

# Closer than this, in bets, two actions are equally right.
TIE = 1e-9


def chart_play(view: BlackjackView) -> str:
    """For the table's own rules. Basic strategy never takes insurance or even money."""
    if view.phase == "insurance":
        return "decline"
    return next(kind for kind in chart_for(HouseRules(**view.rules))[cell_of(view)] if kind in view.legal)


def chart_advice(view: BlackjackView) -> Advice:
    """The values are for these very cards, out of a full shoe.

    The chart knows only totals, so now and then another action is worth a shade more, as standing is
    on most three-card 16s against a ten. Neither then costs anything.
    """
    if view.phase == "insurance":
        values = advise(view, Counter(POINT_RANK[card] for card in (*view.cards, *view.dealer))).values
    else:
        points = [POINTS[card] for card in view.cards]
        values = _values(
            HouseRules(**view.rules),
            tuple(points),
            POINTS[view.dealer[0]],
            len(view.hands),
            "split" in view.legal,
        )
    play = chart_play(view)
    return Advice(
        {kind: values[kind] for kind in sorted(view.legal, key=lambda kind: (kind != play, -values[kind]))}
    )


def cost_by_chart(view: BlackjackView, action: str) -> float:
    """In bets."""
    return 0.0 if action == chart_play(view) else chart_advice(view).cost_of(action)


@lru_cache(maxsize=4096)
def _values(
    rules: HouseRules, points: tuple[int, ...], up: int, hands: int, may_split: bool
) -> dict[str, float]:
    return full_shoe_odds(rules, up).values(points, hands, may_split)
