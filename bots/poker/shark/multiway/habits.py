"""How each player strays from sound play.

A habit is a ratio: the times that a move was made, over the times that a sound player would have made it in
the same spots at the same prices. It is kept for each kind of spot, and for all spots before the flop or
after it. The second is the guess for the first, so a maniac is known in a few hands, even in a new spot.
"""

from collections import defaultdict

from bots.poker.shark.multiway.situations import FOLDS, RAISES, HandSoFar, Situation
from table import HoldemView

# A guess counts for as much as this many of a move.
GUESS = 2
# Each decision fades those before it, so that a player who changes gear is noticed.
FADE = 0.995
# A raise of more pots than this is an overbet, which most players make with fewer hands.
OVERBET = 3
# Beyond this many, the player who was met longest ago is forgotten.
MOST_PLAYERS = 200

_WITH_THE_LEAD = Situation("unbet, with the lead", preflop=False, price=0, can_raise=True)
_UNBET = Situation("unbet", preflop=False, price=0, can_raise=True)
_BET_INTO = Situation("bet into", preflop=False, price=0.4, can_raise=True)


class _Tally:
    """For each move, the times that it was made and the times that a sound player would have made it."""

    def __init__(self) -> None:
        self._made, self._expected = [0.0] * 3, [0.0] * 3

    def add(self, made: int, usual: list[float]) -> None:
        for move, share in enumerate(usual):
            self._made[move] = FADE * self._made[move] + (move == made)
            self._expected[move] = FADE * self._expected[move] + share

    def ratio(self, move: int, guess: float = 1) -> float:
        return (self._made[move] + GUESS * guess) / (self._expected[move] + GUESS)


class Profile:
    """What one player has been seen to do."""

    def __init__(self) -> None:
        self._by_kind: defaultdict[str, _Tally] = defaultdict(_Tally)
        # These three are by whether it was before the flop.
        self._overall = {True: _Tally(), False: _Tally()}
        self._raises = {True: 0.0, False: 0.0}
        self._overbets = {True: 0.0, False: 0.0}

    def note(self, spot: Situation, move: int) -> None:
        usual = spot.usual_shares()
        # Calling an all-in says that a player did not fold, and no more.
        counted = usual if spot.can_raise else usual[: FOLDS + 1]
        self._by_kind[spot.kind].add(move, counted)
        self._overall[spot.preflop].add(move, counted)
        if move == RAISES:
            self._raises[spot.preflop] = FADE * self._raises[spot.preflop] + 1
            self._overbets[spot.preflop] = FADE * self._overbets[spot.preflop] + (spot.raised > OVERBET)

    def shares(self, spot: Situation) -> tuple[float, float]:
        """The shares of their hands that they fold here, and raise."""
        here, overall = self._by_kind[spot.kind], self._overall[spot.preflop]
        folds, calls, raises = (
            usual * here.ratio(move, overall.ratio(move)) for move, usual in enumerate(spot.usual_shares())
        )
        total = folds + calls + raises
        return folds / total, raises / total if spot.can_raise else 0

    def stabs(self) -> float:
        """The share of their hands that they bet once the raiser has checked."""
        return self.shares(_UNBET)[1]

    def eagerness(self) -> float:
        """From 0 for a player who keeps betting no more than is sound, to 1 for one who never lets up."""
        usual = _WITH_THE_LEAD.usual_shares()[RAISES]
        return max(0, (self.shares(_WITH_THE_LEAD)[1] - usual) / (1 - usual))

    def stubbornness(self) -> float:
        """From 0 for a player who folds to a bet at least half as often as is sound, to 1 for never."""
        return max(0, 1 - 2 * self.shares(_BET_INTO)[0] / _BET_INTO.usual_shares()[FOLDS])

    def shoves(self) -> bool:
        """Whether most of their raises before the flop are overbets."""
        return self._overbets[True] > self._raises[True] / 2

    def share_as_large(self, spot: Situation) -> float:
        """The share of their raises that are of the size made here."""
        if spot.raised <= OVERBET:
            return 1
        overbets = self._overbets[spot.preflop] + GUESS * OVERBET / spot.raised
        return overbets / (self._raises[spot.preflop] + GUESS)


class Habits:
    """The profiles of the players met lately, by name. Where a view has no names, a seat stands for one."""

    def __init__(self) -> None:
        self._profiles: dict[str | int, Profile] = {}

    def __len__(self) -> int:
        return len(self._profiles)

    def of(self, view: HoldemView, seat: int) -> Profile:
        return self._profiles.get(view.names.get(seat, seat)) or Profile()

    def learn(self, view: HoldemView) -> None:
        """From a finished hand."""
        for seat in view.seats:
            name = view.names.get(seat, seat)
            self._profiles[name] = self._profiles.pop(name, Profile())
        for seat, spot, move in HandSoFar(view.started).follow(view.actions):
            self.of(view, seat).note(spot, move)
        while len(self._profiles) > MOST_PLAYERS:
            del self._profiles[next(iter(self._profiles))]
