"""Which hands to raise with when everyone before has folded. The review and the drills share these."""

from functools import cache
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import HOLES, KIND_OF, KINDS, Array
from bots.analysis.ranges import kind_percentiles, read_range

# For 100 big blinds. Each seat opens what those before it do, and these too. The key is the players behind.
_ADDED = {
    8: "66+,A9s+,KTs+,QTs+,JTs,T9s,A5s,AQo+",
    7: "A8s,AJo,KQo",
    6: "55,A7s,A4s,K9s,ATo",
    5: "44,A6s,A3s,A2s,Q9s,J9s,98s,KJo",
    4: "33,22,K8s,K7s,T8s,87s,76s,KTo,QJo",
    3: "K6s,K5s,Q8s,J8s,97s,65s,A9o,A8o,QTo,JTo",
    2: "K4s-K2s,Q7s-Q3s,J7s-J5s,T7s,T6s,96s,86s,75s,54s,A7o-A3o,K9o,K8o,Q9o,J9o,T9o,98o",
    1: "Q2s,J4s,85s,64s,A2o",
}
_ADDED_HEADS_UP = "J2s+,T2s+,92s+,82s+,72s+,62s+,52s+,42s+,32s,K2o+,Q2o+,J4o+,T6o+,96o+,86o+,75o+,65o,54o"
_SEATS = {5: "the lojack", 4: "the hijack", 3: "the cutoff", 2: "the button", 1: "the small blind"}
# A hand is close if its place is within this share of the chart's edge.
CLOSE = 0.2

SUITED = np.array([kind.endswith("s") for kind in KINDS])
_HOLES_OF_KIND = np.bincount(KIND_OF)


class OpeningChart(NamedTuple):
    """One seat's. The arrays have a truth for each of `KINDS`."""

    # As in "from the button".
    seat: str
    opens: Array
    # Good players differ on these, so neither raising nor folding is wrong.
    close: Array
    # Of all starting hands, those that it opens.
    share: float


@cache
def opening_chart(behind: int, heads_up: bool = False) -> OpeningChart:
    """`behind` is how many are still to act. `heads_up` is for a hand dealt to two."""
    chart = len(_ADDED) if heads_up else max(0, max(_ADDED) - max(1, behind))
    opens = _first_chart() <= chart
    share = float(opens[KIND_OF].mean())
    # Those whom the bots' own order puts on the other side of the edge are disputed too.
    close = (np.abs(places() - share) < CLOSE * min(share, 1 - share)) | (
        opens != (kind_percentiles() <= share)
    )
    # So are the suited hands that the next seat adds.
    close |= SUITED & (_first_chart() == chart + 1)
    # Heads-up, some good players raise everything.
    close |= heads_up & ~opens
    seat = "the button, heads-up" if heads_up else _SEATS.get(behind, "an early seat")
    return OpeningChart(seat, opens, close, share)


@cache
def places() -> Array:
    """By kind: the share of starting hands that the charts play before it."""
    order = np.lexsort((kind_percentiles(), _first_chart()))
    before = np.cumsum(_HOLES_OF_KIND[order]) - _HOLES_OF_KIND[order] / 2
    return np.asarray(before[np.argsort(order)] / len(HOLES))


@cache
def _first_chart() -> Array:
    """By kind: the tightest chart that has it, from 0."""
    added = [read_range(each) for each in (*_ADDED.values(), _ADDED_HEADS_UP, "random")]
    return np.asarray(np.argmax([np.bincount(KIND_OF, weights) > 0 for weights in added], axis=0))
