"""The kinds of spot that a player can be in, and what a sound player does in each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from table import HoldemView
from table.games.log import Event
from table.games.poker.walk import ChipCount, Started

FOLDS, CALLS, RAISES = range(3)
_MOVES = {"fold": FOLDS, "check": CALLS, "call": CALLS, "bet": RAISES, "raise": RAISES}


class Usual(NamedTuple):
    """A sound player's shares of each move in one kind of spot. A check is a call, and a bet a raise."""

    folds: float
    calls: float
    raises: float
    # The share of the raises that are bluffs.
    bluffs: float = 0
    # What a call usually costs, in pots.
    price: float = 0


# Round figures, near those of strong six-handed players. An unraised pot goes by how many are still to act.
# A player is "defending" with a big blind or a limp in the pot, and "cold" with nothing yet put in by choice.
USUAL = {
    "open 0": Usual(0, 0.75, 0.25, 0.1),
    "open 1": Usual(0.45, 0.15, 0.4),
    "open 2": Usual(0.55, 0.03, 0.42),
    "open 3": Usual(0.69, 0.03, 0.28),
    "open 4": Usual(0.76, 0.03, 0.21),
    "open 5": Usual(0.8, 0.03, 0.17),
    "open 6": Usual(0.84, 0.03, 0.13),
    "open heads-up": Usual(0.17, 0.13, 0.7),
    "raised": Usual(0.84, 0.1, 0.06, 0.1, 0.6),
    "raised late": Usual(0.78, 0.11, 0.11, 0.15, 0.55),
    "defending": Usual(0.55, 0.39, 0.06, 0.1, 0.35),
    "defending late": Usual(0.4, 0.48, 0.12, 0.15, 0.38),
    "reraised": Usual(0.5, 0.39, 0.11, 0.1, 0.5),
    "reraised again": Usual(0.4, 0.38, 0.22, 0.05, 0.45),
    "reraised, cold": Usual(0.95, 0.025, 0.025, 0.03, 0.7),
    "unbet": Usual(0, 0.68, 0.32, 0.33),
    "unbet, with the lead": Usual(0, 0.47, 0.53, 0.37),
    "unbet, before the leader": Usual(0, 0.85, 0.15, 0.25),
    "bet into": Usual(0.48, 0.43, 0.09, 0.15, 0.38),
    "bet into again": Usual(0.42, 0.49, 0.09, 0.1, 0.4),
    "bet raised": Usual(0.45, 0.45, 0.1, 0.05, 0.4),
    "bet raised, cold": Usual(0.85, 0.11, 0.04, 0.03, 0.5),
}
# The odds of a fold grow as the price does, to this power.
PRICE_POWER = 1.7


class Situation(NamedTuple):
    """The spot that one player is in."""

    kind: str
    preflop: bool
    # What a call costs, in pots.
    price: float
    can_raise: bool
    # The raise that was made here, if one was, in pots.
    raised: float = 0

    def usual_shares(self) -> list[float]:
        """Of each move, at this price."""
        folds, calls, raises, _, price = USUAL[self.kind]
        if price and self.price:
            folds *= (self.price / price) ** PRICE_POWER
        return [share / (folds + calls + raises) for share in (folds, calls, raises)]


class HandSoFar:
    """A hand so far, as the spot that each seat would be in."""

    def __init__(self, started: Started) -> None:
        self.chips = ChipCount(started)
        self.preflop = True
        # Who bet or raised last on the street before.
        self.leader: int | None = None
        # On this street: who has bet or raised, who has had a turn, and who has chosen to put chips in.
        self.raisers: list[int] = []
        self.acted: set[int] = set()
        self.entered: set[int] = set()
        # Who has called a bet since the flop.
        self._callers: set[int] = set()

    @classmethod
    def of(cls, view: HoldemView) -> "HandSoFar":
        hand = cls(view.started)
        for event in view.actions:
            hand._step(event)
        return hand

    @property
    def is_unraised(self) -> bool:
        """Whether it is before the flop, with nothing but blinds and limps in the pot."""
        return self.preflop and not self.raisers

    def follow(self, events: Sequence[Event]) -> Iterator[tuple[int, Situation, int]]:
        """Each decision: the seat, the spot that it was in and the move made."""
        for event in events:
            if event.kind in _MOVES:
                spot, move = self.spot(event.seat), _MOVES[event.kind]
                if move == RAISES:
                    spot = spot._replace(raised=self.chips.size_of_raise(event.seat, event.amount))
                yield event.seat, spot, move
            self._step(event)

    def _step(self, event: Event) -> None:
        self.chips.follow(event)
        if event.kind == "board":
            self.preflop, self.leader = False, self.raisers[-1] if self.raisers else None
            self.raisers, self.acted, self.entered = [], set(), set()
        elif event.kind in _MOVES:
            self._note(event)

    def _note(self, event: Event) -> None:
        self.acted.add(event.seat)
        if event.amount:
            self.entered.add(event.seat)
        if _MOVES[event.kind] == RAISES:
            self.raisers.append(event.seat)
        elif event.kind == "call" and not self.preflop:
            self._callers.add(event.seat)

    def yet_to_act(self, seat: int) -> list[int]:
        """The others who have chips, and have had no turn on this street."""
        waiting = (each.seat for each in self.chips.players.values() if each.stack and not each.folded)
        return [each for each in waiting if each != seat and each not in self.acted]

    def spot(self, seat: int) -> Situation:
        return self._spot(seat, self.raisers, self.chips.price(), 0)

    def spot_after(self, seat: int, mover: int, total: int) -> Situation:
        """As it would be once `mover` had called or raised to `total`."""
        price, added = self.chips.price(), total - self.chips.players[mover].bet
        raisers = [*self.raisers, mover] if total > price else self.raisers
        return self._spot(seat, raisers, max(price, total), added)

    def _spot(self, seat: int, raisers: list[int], price: int, added: int) -> Situation:
        players, player = self.chips.players.values(), self.chips.players[seat]
        call = min(player.stack, price - player.bet)
        # What has been bet beyond this stack cannot be won.
        pot = self.chips.pot() + added - max(0, price - player.most)
        deep = [each.seat for each in players if not each.folded and each.most > price]
        kind = self._before_the_flop(seat, raisers) if self.preflop else self._after_the_flop(seat, raisers)
        return Situation(kind, self.preflop, call / max(1, pot), seat in deep and len(deep) > 1)

    def _before_the_flop(self, seat: int, raisers: list[int]) -> str:
        seats = list(self.chips.players)
        if not raisers:
            behind = len(self.yet_to_act(seat))
            return "open heads-up" if behind and len(seats) == 2 else f"open {min(behind, 6)}"
        if len(raisers) == 1:
            big_blind = seats[len(seats) > 2]
            kind = "defending" if seat == big_blind or seat in self.entered else "raised"
            # The button and the small blind raise with far more hands, and are fought for it.
            return f"{kind} late" if raisers[0] in (seats[0], seats[-1]) else kind
        if seat not in self.entered:
            return "reraised, cold"
        return "reraised" if len(raisers) == 2 else "reraised again"

    def _after_the_flop(self, seat: int, raisers: list[int]) -> str:
        if len(raisers) > 1:
            return "bet raised" if seat in self.entered else "bet raised, cold"
        if raisers:
            return "bet into again" if seat in self._callers else "bet into"
        if seat == self.leader:
            return "unbet, with the lead"
        return "unbet, before the leader" if self.leader in self.yet_to_act(seat) else "unbet"
