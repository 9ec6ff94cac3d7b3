"""Opening ranges: everyone has folded to you. It goes by the chart that the review grades by."""

from random import Random

import numpy as np

from bots.analysis.holes import KINDS
from bots.coach.charts import opening_chart, places
from bots.coach.drills.drill import Mark, RangeExhibit, Spot, WeightedDrill
from bots.coach.drills.poker.dealing import BIG_BLIND, GAME, deal_hand, hole_of, names_at, near_the_edge
from table.games.actions import Action
from table.games.poker.engine.betting import FOLD

# By the players behind: how often that seat is dealt. Only a full ring has more than five.
_SEATS = {1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 0.25, 7: 0.25, 8: 0.25}
_RAISE = Action("raise", 3 * BIG_BLIND)
# As a share of the hands that the seat opens.
_NEAR = 0.3


class OpeningDrill(WeightedDrill):
    """A key is the players behind and a kind of hand, such as 3/KTo."""

    game = GAME.name

    def weigh(self) -> dict[str, float]:
        weights: dict[str, float] = {}
        for behind, often in _SEATS.items():
            chart = opening_chart(behind)
            distance = np.abs(places() - chart.share) / (_NEAR * chart.share)
            hands = near_the_edge(str(behind), chart.opens, chart.close, distance)
            weights |= {key: often * weight for key, weight in hands.items()}
        return weights

    def spot(self, key: str, random: Random) -> Spot:
        players_behind, name = key.split("/")
        behind, kind = int(players_behind), KINDS.index(name)
        chart, seats = opening_chart(behind), 6 if behind < 6 else 9
        # The blinds are seats 1 and 2, and act last.
        mine = 1 if behind == 1 else seats + 2 - behind
        hand = deal_hand([100 * BIG_BLIND] * seats, {mine: hole_of(kind, random)})
        while mine not in hand.waiting:
            hand.apply(hand.waiting[0], FOLD)

        def judge(action: Action) -> Mark:
            opens, is_close = bool(chart.opens[kind]), bool(chart.close[kind])
            rule = f"with {behind} to act, the chart raises {chart.share:.0%} of hands"
            if is_close:
                words = f"{name} from {chart.seat} may raise or fold: {rule}, and this one is on the edge."
            else:
                play, place = ("Raise", "is among them") if opens else ("Fold", "is not among them")
                words = f"{play} {name} from {chart.seat}: {rule}, and this one {place}."
            title = f"Raise from {chart.seat}: {chart.share:.0%} of hands"
            exhibit = RangeExhibit(title, chart.opens.tolist(), chart.close.tolist(), kind)
            return Mark(is_close or opens == (action != FOLD), words, exhibit)

        question = f"{name} from {chart.seat}, with nobody in and {behind} still to act. Raise or fold?"
        return Spot(key, GAME, hand, names_at(seats, mine), judge, question, (FOLD, _RAISE))
