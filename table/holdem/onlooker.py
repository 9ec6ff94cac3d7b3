"""Views of a hand for bots in the same process.

A match asks for one at every decision. Between two decisions only one player has usually changed,
so the picture is kept, and brought up to date from the log.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from table.cards import Card
from table.holdem.player import Player
from table.holdem.pots import make_pots
from table.holdem.view import HoldemView

if TYPE_CHECKING:
    from table.holdem.hand import HoldemHand

_BETS = frozenset(("call", "bet", "raise"))
_new_view: Callable[[tuple[object, ...]], HoldemView] = partial(tuple.__new__, HoldemView)


class Onlooker:
    __slots__ = ("bets", "live", "pot", "pots", "read", "seats", "shown", "stacks")

    def __init__(self, hand: "HoldemHand") -> None:
        self.seats = tuple([player.seat for player in hand.players])
        self.stacks: dict[int, int] = {}
        self.bets: dict[int, int] = {}
        self.shown: dict[int, tuple[Card, ...]] = {}
        self._look_at_everything(hand)

    def _look_at_everything(self, hand: "HoldemHand") -> None:
        stacks, bets, pot, middle = self.stacks, self.bets, hand.dead, hand.dead
        for player in hand.players:
            stacks[player.seat], bets[player.seat] = player.stack, player.bet
            pot += player.paid
            middle += player.paid - player.bet
            if player.shown:
                self.shown[player.seat] = player.cards
        self.pot, self.read = pot, len(hand.log)
        self.live = tuple([player.seat for player in hand.live])
        self.pots: tuple[tuple[int, tuple[int, ...]], ...] = ((middle, self.live),) if middle else ()
        if hand.over or 0 in stacks.values():
            pots = [pot for pot, _ in hand.awards] or make_pots(hand.players, hand.dead)
            self.pots = tuple([(chips, tuple([player.seat for player in rivals])) for chips, rivals in pots])

    def view(self, hand: "HoldemHand", player: Player) -> HoldemView:
        log, stacks = hand.log, self.stacks
        while self.read < len(log):
            _, seat, kind, _, _ = log[self.read]
            self.read += 1
            if kind == "check":
                continue
            if kind in _BETS:
                actor = hand.by_seat[seat]
                self.pot += stacks[seat] - actor.stack
                stacks[seat], self.bets[seat] = actor.stack, actor.bet
            elif kind == "fold" and 0 not in stacks.values():
                self.live = tuple([each.seat for each in hand.live])
                self.pots = ((self.pots[0][0], self.live),) if self.pots else ()
            elif kind == "board" and self.read == len(log) and 0 not in stacks.values():
                self.bets = dict.fromkeys(self.seats, 0)
                self.pots = ((self.pot, self.live),)
            else:
                self._look_at_everything(hand)
        betting = hand.betting
        return _new_view(
            (
                player.seat,
                player.cards,
                hand.board,
                hand.street,
                hand.min_bet,
                self.pot,
                self.pots,
                self.seats,
                self.live,
                stacks.copy(),
                self.bets.copy(),
                self.shown.copy(),
                tuple(log),
                {**betting.legal} if player is betting.actor else {},
                player.stack - player.started,
            )
        )
