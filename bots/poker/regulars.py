"""Three regulars who play like people: the same reasoning, with different nerve.

Before the flop they play a range that widens with position. After it they estimate their
equity against what the betting suggests, and weigh it against the price.
"""

from collections import defaultdict
from collections.abc import Sequence

from bots.analysis.starting_hands import percentile
from bots.poker.base import PokerBot
from table import Action, HoldemView
from table.games.log import Event
from table.games.poker.odds.draws import draws
from table.games.poker.variants import VARIANTS
from table.games.poker.walk import DECISIONS, RAISES

TRIALS = 120
# The share of hands opened, by the number of players still to act.
OPENING = {0: 0.25, 1: 0.5, 2: 0.42, 3: 0.27, 4: 0.2, 5: 0.16}
EARLY_OPENING = 0.12
HEADS_UP_OPENING = 0.75
SHORT_STACK_BLINDS = 12


class Regular(PokerBot):
    """A player who goes by ranges before the flop, and by equity and pot odds after it."""

    # Multiplies every range.
    looseness: float
    # How often to bet without a hand, given a fair chance.
    bluffs: float
    # The equity wanted beyond the pot odds.
    caution: float
    # Bets, as a fraction of the pot.
    sizing: float

    def __init__(self) -> None:
        # Imported here, so that numpy is loaded neither to list the bots nor on a decision's clock.
        from bots.analysis.odds.estimate import equity_against_top

        self._estimate = equity_against_top
        # The last spot weighed, and its equity. After a check, the same one often comes round again.
        self._weighed: tuple[object, float] = (None, 0)
        self._decisions: dict[int, int] = defaultdict(int)
        self._raises: dict[int, int] = defaultdict(int)

    def act(self, view: HoldemView) -> Action:
        return self._before_the_flop(view) if view.street == "preflop" else self._after_the_flop(view)

    def hand_finished(self, view: HoldemView) -> None:
        for _, seat, kind, _, _ in view.actions:
            if kind in DECISIONS:
                self._decisions[seat] += 1
                self._raises[seat] += kind in RAISES

    def _before_the_flop(self, view: HoldemView) -> Action:
        rank = percentile(view.cards) / self.looseness
        raises = [event for event in view.actions if event.kind == "raise"]
        if not raises:
            return self._open(view, rank)
        price, range_faced = raises[-1].amount, self._range_of(view, raises[-1].seat)
        if view.to_call > view.stacks[view.seat] / 3 or price > 25 * view.big_blind:
            # Too dear to see a flop and give up, so it is a matter of equity.
            edge = self._equity(view) - _pot_odds(view) - self.caution
            return view.raise_to(_all(view)) if edge > 0.12 else _call_if(view, edge > 0)
        if rank < max(0.015, range_faced / 6) or (rank < range_faced and self._dares(0.3)):
            return _raise(view, price * (3 if len(raises) == 1 else 2.3))
        discount = 1.8 if _pot_odds(view) < 0.31 else 1.1 if view.position < 2 else 0.75
        return _call_if(view, rank < range_faced * discount * 0.6)

    def _open(self, view: HoldemView, rank: float) -> Action:
        limpers = [event.kind for event in view.actions].count("call")
        share = _opening_share(view, view.seat)
        if rank < share / (1 + limpers / 2):
            short = _all(view) <= SHORT_STACK_BLINDS * view.big_blind
            # A straddle is the blind to raise over.
            blind = max(
                [view.big_blind, *(event.amount for event in view.actions if event.kind == "straddle")]
            )
            return _raise(view, _all(view) if short else blind * (2.5 + limpers))
        return _call_if(view, limpers > 0 and rank < 1.3 * share)

    def _after_the_flop(self, view: HoldemView) -> Action:
        drawing = draws(VARIANTS[view.game], view.cards, view.board) not in ([], ["gutshot"])
        bets = [event for event in view.actions if event.kind in RAISES]
        if not view.to_call:
            live = view.live
            rivals, last_to_act = len(live) - 1, view.seat == live[-1]
            led = bool(bets) and bets[-1].seat == view.seat
            chance = (1.5 * drawing + 1.2 * led + 0.6 * last_to_act + 0.2) / rivals
            # Whoever would bet anyway need not work out their equity.
            if self._dares(chance) or self._worth(view, bets) > 0.66 - 0.05 * min(rivals, 3) + self.caution:
                return _raise(view, view.pot_raise(self.sizing * self.random.uniform(0.8, 1.2)))
            return view.check_or_call()
        equity, cheap_draw = self._worth(view, bets), drawing and view.to_call < view.stacks[view.seat] / 8
        if (equity > 0.8 and self.random.random() < 0.75) or (cheap_draw and self._dares(0.7)):
            return _raise(view, view.pot_raise(self.sizing))
        return _call_if(view, equity + 0.1 * drawing > _pot_odds(view) + self.caution)

    def _worth(self, view: HoldemView, bets: Sequence[Event]) -> float:
        """Each bet says that a hand is better than its range, the less so the more that player bets."""
        power = 1.0
        for bet in bets:
            if bet.street != "preflop" and bet.seat != view.seat:
                power += 0.9 * max(0, 1 - 1.2 * self._aggression(bet.seat))
        return float(self._equity(view) ** power)

    def _dares(self, chance: float) -> bool:
        return self.random.random() < chance * self.bluffs

    def _aggression(self, seat: int) -> float:
        """The share of a player's decisions that were raises, starting from a guess of one in five."""
        return (self._raises[seat] + 2) / (self._decisions[seat] + 10)

    def _range_of(self, view: HoldemView, seat: int) -> float:
        """The share of starting hands that a player would have played this way."""
        share, raises = 1.0, 0
        for street, actor, kind, amount, _ in view.actions:
            if street != "preflop":
                break
            raises += kind == "raise"
            if actor == seat and kind in ("raise", "call"):
                first = _opening_share(view, seat) if kind == "raise" else 0.6
                large = kind == "raise" and amount > 15 * view.big_blind
                share = max(0.04, first * 0.35 ** max(raises - 1, large))
        # Someone who raises nearly every time can hold anything.
        return min(1, max(share, 2 * (self._aggression(seat) - 0.45)))

    def _equity(self, view: HoldemView) -> float:
        rivals = [seat for seat in view.live if seat != view.seat]
        if view.street == "preflop":
            rivals = [seat for seat in rivals if view.bets[seat] > view.big_blind] or rivals
        ranges = [self._range_of(view, seat) for seat in rivals]
        if (spot := (view.cards, view.boards, ranges)) != self._weighed[0]:
            self._weighed = spot, self._estimate(VARIANTS[view.game], *spot, TRIALS, self.random)
        return self._weighed[1]


def _opening_share(view: HoldemView, seat: int) -> float:
    seats = view.seats
    place, count = seats.index(seat), len(seats)
    if count == 2:
        return HEADS_UP_OPENING if place else 0.3
    return OPENING.get((1 - place) % count, EARLY_OPENING)


def _pot_odds(view: HoldemView) -> float:
    # What a rival has bet beyond this stack cannot be won.
    bets, to_call = view.bets, view.to_call
    most = bets[view.seat] + to_call
    beyond = sum([bet - most for bet in bets.values() if bet > most])
    return to_call / (view.pot - beyond + to_call)


def _all(view: HoldemView) -> int:
    """What going all-in would bet on this street."""
    if "all_in" in view.legal:
        return view.legal["all_in"][0]
    return view.stacks[view.seat] + view.bets[view.seat]


def _raise(view: HoldemView, total: float) -> Action:
    """People bet round amounts, and do not leave a sliver behind."""
    step, everything = max(1, view.big_blind // 2), _all(view)
    return view.raise_to(everything if total > 0.7 * everything else round(total / step) * step)


def _call_if(view: HoldemView, worthwhile: bool) -> Action:
    return view.check_or_call() if worthwhile else view.check_or_fold()


class Tag(Regular):
    """Tight and aggressive."""

    looseness, bluffs, caution, sizing = 1.0, 0.33, 0.02, 0.65


class Lag(Regular):
    """Loose and aggressive."""

    looseness, bluffs, caution, sizing = 1.7, 0.55, -0.02, 0.8
    straddles = True


class Rock(Regular):
    """Waits for a hand, and means it."""

    looseness, bluffs, caution, sizing = 0.55, 0.06, 0.07, 0.55
