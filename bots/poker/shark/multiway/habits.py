"""How often each rival folds, calls and raises in each kind of spot: a guess at first, then what was seen."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from table import HoldemView
from table.games.log import Event
from table.games.poker.walk import ChipCount

FOLDS, CALLS, RAISES, OVERBETS = range(4)
# A raise of more pots than this is counted as an overbet too, since it is made with fewer hands.
USUAL_MOST = 3
_MOVES = {"fold": FOLDS, "check": CALLS, "call": CALLS, "bet": RAISES, "raise": RAISES}

# A sound player's shares of folds, calls and raises. An unopened pot goes by how many are still to act.
USUAL = {
    "open 0": (0, 0.8, 0.2),
    "open 1": (0.45, 0.1, 0.45),
    "open 2": (0.55, 0.03, 0.42),
    "open 3": (0.7, 0.03, 0.27),
    "open 4": (0.77, 0.03, 0.2),
    "open 5": (0.82, 0.03, 0.15),
    "raised": (0.81, 0.12, 0.07),
    "raised, in the big blind": (0.57, 0.35, 0.08),
    "reraised": (0.5, 0.37, 0.13),
    "reraised, cold": (0.95, 0.03, 0.02),
    "unbet": (0, 0.7, 0.3),
    "unbet, with the lead": (0, 0.45, 0.55),
    "bet into": (0.45, 0.45, 0.1),
    "bet raised": (0.4, 0.45, 0.15),
}
# The guess counts as this many decisions.
GUESS = 8
# The share of the final pot that a call usually costs.
USUAL_PRICE = 0.31


class Situation(NamedTuple):
    """The kind of spot that a player was in, and its price."""

    kind: str
    # A call, as a share of the pot once it is made.
    price: float
    # The raise that was made here, if one was, in pots.
    raised: float = 0


class HandSoFar:
    """A hand so far, as the spot that each seat would be in."""

    def __init__(self, started: Sequence[tuple[int, int]]) -> None:
        self.chips = ChipCount(started)
        self._street, self._raises, self._leader = "preflop", 0, 0
        self._entered: set[int] = set()

    def follow(self, events: Sequence[Event]) -> Iterator[tuple[Event, Situation, int]]:
        """Each decision, with the spot that it was made in and the move made."""
        for event in events:
            if event.kind == "board":
                self._street, self._raises = event.street, 0
            elif event.kind in _MOVES:
                raised = (
                    self.chips.size_of_raise(event.seat, event.amount) if _MOVES[event.kind] == RAISES else 0
                )
                yield event, self.spot(event.seat)._replace(raised=raised), _MOVES[event.kind]
                self._entered.add(event.seat)
                if _MOVES[event.kind] == RAISES:
                    self._raises, self._leader = self._raises + 1, event.seat
            self.chips.follow(event)

    def spot(self, seat: int, total: int = 0, added: int = 0) -> Situation:
        """With `total`, as it would be once someone had added `added` chips to raise to that."""
        players, raises = self.chips.players, self._raises + bool(total)
        price = total or self.chips.price()
        call = min(players[seat].stack, price - players[seat].bet)
        place = list(players).index(seat)
        behind = place if len(players) == 2 else (1 - place) % len(players)
        if self._street != "preflop":
            kind = ("unbet, with the lead" if seat == self._leader else "unbet", "bet into", "bet raised")[
                min(raises, 2)
            ]
        elif not raises:
            kind = f"open {min(behind, 5)}"
        elif raises == 1:
            kind = "raised" if behind else "raised, in the big blind"
        else:
            kind = "reraised" if seat in self._entered else "reraised, cold"
        return Situation(kind, call / (self.chips.pot() + added + call) if raises else 0)


class Habits:
    """What each rival has done in each kind of spot."""

    def __init__(self) -> None:
        self._seen: defaultdict[tuple[int, str], Counter[int]] = defaultdict(Counter)

    def learn(self, view: HoldemView) -> None:
        for event, spot, move in HandSoFar(view.started).follow(view.actions):
            self._seen[event.seat, spot.kind][move] += 1
            self._seen[event.seat, spot.kind][OVERBETS] += spot.raised > USUAL_MOST

    def shares(self, seat: int, spot: Situation) -> tuple[float, float]:
        """The shares of their hands that this player folds, and raises."""
        seen = self._seen[seat, spot.kind]
        folds, calls, raises = (GUESS * usual + seen[move] for move, usual in enumerate(USUAL[spot.kind]))
        if spot.price:
            folds *= (spot.price / USUAL_PRICE) ** (1.5 if spot.kind.startswith("bet") else 1)
        total = folds + calls + raises
        if spot.raised > USUAL_MOST:
            raises = GUESS * USUAL[spot.kind][RAISES] * USUAL_MOST / spot.raised + seen[OVERBETS]
        return folds / total, raises / total
