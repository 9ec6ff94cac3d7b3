"""Suiting the blueprint to a price that it was not trained on, and to a rival's habits."""

from math import exp

from bots.analysis.holes import Array
from bots.poker.shark.heads_up.opponent import OpponentModel, TurnKind
from bots.poker.shark.heads_up.range_mix import RangeMix
from bots.poker.shark.spots import STREETS

# Folds go down with the price of a call to this power, since a cheap call also buys the cards to come.
FOLDS_WITH_PRICE = 1.5
# Against a tiny bet, which is nearly a check, raises are up to this many times as frequent.
MOST_MORE_RAISES = 2.2
# If a rival bets 10% of their turns too seldom, 15% of the hands that would have gone on fold.
MORE_FOLDS = 1.5
# If they fold 10% too often, 40% of the weak hands start to bluff. If too seldom, as many of the bluffs stop.
BLUFFS = 4
# Where the blueprint mixes moves they are worth about the same, so a good hand can favour one at little risk.
# A rival who strays by one turn in this many changes that move's weight by a factor of e.
PULL = 30


def to_price(mix: RangeMix, dearness: float) -> None:
    """The real price of a call is `dearness` times the blueprint's."""
    if dearness > 1:
        mix.shift(mix.call, mix.fold, (1 - mix.share(mix.fold)) * (1 - 1 / dearness), best=False)
    elif dearness < 1:
        mix.shift(mix.fold, mix.call, mix.share(mix.fold) * (1 - dearness**FOLDS_WITH_PRICE), best=True)
        if _can_raise_small(mix):
            more = min(MOST_MORE_RAISES, dearness**-0.5) - 1
            mix.shift(mix.call, mix.raises[0], more * mix.share(*mix.raises), best=True)


def to_habits(mix: RangeMix, good: Array, rival: OpponentModel, here: TurnKind, faces_small: bool) -> None:
    """`good` rows would be glad of a call. `faces_small` is whether a bet is the blueprint's smallest."""
    # From the turn on, a rival's extra bets may as well be thin value, and it is dear to be wrong about that.
    is_early = here.street < STREETS.index("turn")
    if here.raises:
        too_many = rival.habit(here.rivals(-1)).raises_like(faces_small)
        _against_bets(mix, too_many if is_early else min(0, too_many))
    if mix.raises:
        _against_folds(mix, good, rival.habit(here.rivals(+1)).folds, has_board=here.street > 0)
    if is_early and here.opens_the_street:
        # A good hand can leave the betting to someone who does too much of it.
        mix.favour(good, range(mix.call, mix.call + 1), exp(PULL * rival.habit(here.rivals(0)).raises))


def _against_bets(mix: RangeMix, too_many: float) -> None:
    """Bets beyond the blueprint's have to be weak ones. Those that are missing are most likely its bluffs."""
    if too_many > 0:
        mix.shift(mix.fold, mix.call, mix.share(mix.fold) * too_many, best=True)
    elif too_many < 0:
        share = min(0.5, -MORE_FOLDS * too_many)
        mix.shift(mix.call, mix.fold, (1 - mix.share(mix.fold)) * share, best=False)


def _against_folds(mix: RangeMix, good: Array, too_many: float, has_board: bool) -> None:
    """Good hands bet into someone who folds too seldom, and weak ones into someone who folds too often."""
    mix.favour(good, mix.raises, exp(-PULL * too_many))
    if too_many > 0 and _can_raise_small(mix):
        for quiet in range(mix.raises.start):
            # A hand that could call a bet has less to gain.
            mix.spill(quiet, mix.raises[0], ~good * min(1, BLUFFS * too_many) * (0.5 if quiet else 1))
    elif too_many < 0 and has_board:
        for move in mix.raises:
            mix.spill(move, mix.call, ~good * min(1, -BLUFFS * too_many))


def _can_raise_small(mix: RangeMix) -> bool:
    """The last raise is all-in."""
    return len(mix.raises) > 1
