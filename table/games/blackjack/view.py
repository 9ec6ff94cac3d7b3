"""Blackjack as a bot sees it."""

from collections.abc import Mapping
from typing import NamedTuple

from table.games.actions import Action, Legal
from table.games.blackjack.shapes import BlackjackRules, PublicRound
from table.games.cards import Card
from table.games.interface import PrivateHand
from table.games.log import Event, Phase, read_log


class BlackjackView(NamedTuple):
    """One seat's picture of the round. It is a copy: changing it changes nothing at the table."""

    seat: int
    # "betting", "insurance" or "play" when there is a decision to make, and "over" at the end.
    phase: Phase
    # The hand being played, its total, whether an ace counts as 11, and the chips on it.
    cards: tuple[Card, ...]
    total: int
    soft: bool
    wager: int
    # All this seat's hands. There are several after a split.
    hands: tuple[tuple[Card, ...], ...]
    # The dealer's face-up cards.
    dealer: tuple[Card, ...]
    stack: int
    rules: BlackjackRules
    bet_step: int
    # How many of each of A23456789T have been shown since the shuffle.
    seen: Mapping[str, int]
    # The round so far.
    actions: tuple[Event, ...]
    legal: Legal
    # The seat's stack, less what it started the round with.
    net: int

    @property
    def unseen(self) -> int:
        """The cards not yet shown, the dealer's hole card among them."""
        return 52 * self.rules["decks"] - sum(self.seen.values())

    def bet(self, chips: float = 0) -> Action:
        """The nearest legal bet that is no larger, or else the table's minimum."""
        least, most = self.legal["bet"]
        if chips <= least:
            return Action("bet", least)
        return Action("bet", int(min(most, chips)) // self.bet_step * self.bet_step)


def view_of(public: PublicRound, private: PrivateHand, seat: int, legal: Legal) -> BlackjackView:
    spot = next(player for player in public["players"] if player["seat"] == seat)
    playing, hands = public["playing"], spot["hands"]
    hand = hands[playing["hand"] if playing and playing["seat"] == seat else 0] if hands else None
    return BlackjackView(
        seat=seat,
        phase=public["phase"],
        cards=tuple(hand["cards"]) if hand else (),
        total=hand["total"] if hand else 0,
        soft=hand["soft"] if hand else False,
        wager=hand["bet"] if hand else 0,
        hands=tuple(tuple(each["cards"]) for each in hands),
        dealer=tuple(public["dealer"]["cards"]),
        stack=spot["stack"],
        rules=public["rules"].copy(),
        bet_step=public["bet_step"],
        seen=dict(public["shoe"]["seen"]),
        actions=read_log(public["log"]),
        legal={kind: (least, most) for kind, (least, most) in legal.items()},
        net=spot["stack"] - spot["started"],
    )
