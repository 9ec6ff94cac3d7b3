"""Where a poker bot wins and loses: by position, by street, and in its worst hands."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import get_args

from bots.scoring.results import Ending, LostHand, MatchStyle
from table.games.outline import Position
from table.games.poker.engine.hand import PokerHand
from table.games.poker.review.outline import positions_of

WORST_KEPT = 5


class Leaks:
    """One block's counts, for each bot."""

    def __init__(self, bots: int) -> None:
        small, big = (1, 0) if bots == 2 else (0, 1)
        # From the button's left.
        self._positions = list(positions_of(range(bots), small, big).values())
        # Big blinds won, and hands, by a bot's position and how the hand ended for it.
        self._won: list[dict[tuple[Position, Ending], float]] = [defaultdict(float) for _ in range(bots)]
        self._hands: list[dict[Position, int]] = [defaultdict(int) for _ in range(bots)]
        self.worst: list[list[LostHand]] = [[] for _ in range(bots)]

    def record(
        self, number: int, hand: PokerHand, won: Mapping[int, float], luck: Mapping[int, float]
    ) -> None:
        """`won` has an all-in's luck taken out. `luck` is that of the other streets, which is still in it."""
        folded_on: dict[int, str] = {event.seat: event.street for event in hand.log if event.kind == "fold"}
        last = "showdown" if len(hand.live) > 1 else hand.street
        for position, player in zip(self._positions, hand.players, strict=True):
            bot, blinds = player.seat - 1, won[player.seat]
            self._won[bot][position, _ENDINGS[folded_on.get(player.seat, last)]] += blinds
            if player.seat in luck:
                # It averages zero only over all endings: those who fold on the flop have mostly missed it.
                self._won[bot][position, "showdown"] -= luck[player.seat]
            self._hands[bot][position] += 1
            worst = self.worst[bot]
            if -blinds > (worst[-1]["lost"] if len(worst) == WORST_KEPT else 0):
                lost = LostHand(hand=number, lost=-blinds, cards=list(player.cards), board=list(hand.board))
                self.worst[bot] = worst_of([*worst, lost])

    def counts(self, bot: int) -> dict[str, float]:
        """Flat, so that blocks can be added up."""
        counts: dict[str, float] = defaultdict(float)
        for (position, ending), blinds in self._won[bot].items():
            counts[f"won in {position}"] += blinds
            counts[f"won at {ending}"] += blinds
        return {**counts, **{f"hands in {position}": hands for position, hands in self._hands[bot].items()}}


_ENDINGS: dict[str, Ending] = {ending: ending for ending in get_args(Ending)}


def worst_of(hands: Iterable[LostHand]) -> list[LostHand]:
    return sorted(hands, key=lambda hand: (-hand["lost"], hand["hand"]))[:WORST_KEPT]


def breakdown(counts: Mapping[str, float]) -> MatchStyle:
    dealt = {each: hands for each in get_args(Position) if (hands := counts.get(f"hands in {each}"))}
    hands = max(1, sum(dealt.values()))
    return {
        "by_position": {each: 100 * counts[f"won in {each}"] / dealt[each] for each in dealt},
        "by_street": {each: 100 * counts.get(f"won at {each}", 0) / hands for each in _ENDINGS.values()},
    }
