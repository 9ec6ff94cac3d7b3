"""How often each player in a file of hands opens, three-bets, continues, raises and check-raises."""

from collections import Counter, defaultdict

from table.games.poker.walk import DECISIONS
from table.histories.files.find import hands_in
from table.histories.files.formats import read_hand
from table.histories.recorded.replay import Replay

RAISES = ("bet", "raise")
MOVES = (
    "Opens", "Three-bets", "Continuation bets", "Raises a bet", "Check-raises",
    "Plays", "Folds to a three-bet", "Other bets", "Folds to a bet",
)  # fmt: skip


class Rates:
    """One player's chances to make each move, and how many were taken."""

    def __init__(self):
        self.hands, self.chances, self.taken = 0, Counter(), Counter()

    def __getitem__(self, move):
        return 100 * self.taken[move] / self.chances[move]


def rates_in(path, player_of=str):
    """By player. Names that `player_of` makes the same are counted together."""
    rates = defaultdict(Rates)
    for entry in hands_in(path):
        replay = Replay(read_hand(entry))
        for _ in replay.steps():
            pass
        players = [rates[player_of(name)] for name in replay.history.names]
        for player in players:
            player.hands += 1
        for seat, move, taken in chances_in(replay.hand.log):
            players[seat - 1].chances[move] += 1
            players[seat - 1].taken[move] += taken
    return rates


def chances_in(log):
    """Each chance that a seat had to make one of the moves, and whether it was taken."""
    decisions = [event for event in log if event.kind in DECISIONS]
    before_the_flop = [event for event in decisions if event.street == "preflop"]
    raisers = [event.seat for event in before_the_flop if event.kind == "raise"]
    for seat in {event.seat for event in before_the_flop}:
        yield seat, "Plays", any(e.seat == seat and e.kind in ("call", "raise") for e in before_the_flop)
    for place, (street, seat, kind, _, _) in enumerate(decisions):
        earlier = [event for event in decisions[:place] if event.street == street]
        bets, raised = sum(event.kind in RAISES for event in earlier), kind in RAISES
        if street == "preflop":
            if all(event.kind == "fold" for event in earlier):
                yield seat, "Opens", raised
            elif bets == 1:
                yield seat, "Three-bets", raised
            elif bets == 2 and seat == raisers[0]:
                yield seat, "Folds to a three-bet", kind == "fold"
        elif street == "flop" and not bets and [seat] == raisers[-1:]:
            yield seat, "Continuation bets", raised
        elif not bets:
            yield seat, "Other bets", raised
        elif bets == 1:
            yield seat, "Raises a bet", raised
            yield seat, "Folds to a bet", kind == "fold"
            if any(event.seat == seat for event in earlier):
                yield seat, "Check-raises", raised
