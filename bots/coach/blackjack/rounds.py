"""How well a finished round was played."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from bots.coach.blackjack.basic import TIE, cost_by_chart
from table import BlackjackView
from table.errors import Refused
from table.games.blackjack.retrace import retrace
from table.games.blackjack.shapes import BlackjackRules, PublicRound
from table.protocol.history import SeenHand


class Decision(NamedTuple):
    """One play, or answer on insurance, judged by basic strategy."""

    view: BlackjackView
    action: str
    cost_bets: float

    @property
    def is_right(self) -> bool:
        return self.cost_bets < TIE

    @property
    def cost_chips(self) -> float:
        return self.cost_bets * self.view.wager


def decisions_in(seen: SeenHand) -> list[Decision]:
    """The viewer's own, in a round of blackjack. A round that today's rules cannot retrace has none."""
    seat = next((each["seat"] for each in seen["players"] if each["name"] == seen["viewer"]), None)
    if seat is None:
        return []
    try:
        choices = list(_choices(cast(PublicRound, seen["hand"]), cast(BlackjackRules, seen["rules"]), seat))
    except (Refused, LookupError):
        return []
    return [Decision(view, action, cost_by_chart(view, action)) for view, action in choices]


def _choices(public: PublicRound, rules: BlackjackRules, seat: int) -> Iterator[tuple[BlackjackView, str]]:
    """A bet is not one, nor is what the dealer did for a player who was away or out of time."""
    log = [line for line in public["log"] if line["kind"] != "pass"]
    for moment in retrace(public, rules):
        if seat in moment.waiting and moment.phase != "betting":
            move = next(line for line in log[len(moment.log) :] if line["seat"])
            if move["seat"] == seat and "forced" not in move:
                yield moment.view(seat), move["kind"]
