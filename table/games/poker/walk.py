"""Following a hand's log, chip by chip. No rule is applied, so it reads any hand that was ever dealt."""

from collections.abc import Iterable

from table.games.cards import Card
from table.games.interface import Line
from table.games.poker.player import Player
from table.games.poker.pots import Pot, make_pots

BLINDS = ("small_blind", "big_blind", "straddle", "post")
_ADDS = frozenset(("call", "bet", *BLINDS))
# By the time any of these is logged, the bets have been swept into the middle.
_AFTER_BETTING = frozenset(("uncalled", "board", "show", "muck", "win"))


class Recount:
    """`started` is each seat and its chips, from the button's left."""

    def __init__(self, started: Iterable[tuple[int, int]], log: Iterable[Line] = ()) -> None:
        self.players = {seat: Player(seat, stack, ()) for seat, stack in started}
        self.board: tuple[Card, ...] = ()
        self.dead = 0
        self._paid_out: list[Pot] | None = None
        self.follow(log)

    def follow(self, log: Iterable[Line]) -> None:
        players = self.players
        for _, seat, kind, amount, cards in log:
            if kind in _ADDS:
                players[seat].put_in(amount)
            elif kind == "raise":
                players[seat].put_in(amount - players[seat].bet)
            elif kind == "fold":
                players[seat].folded = True
            elif kind in _AFTER_BETTING:
                self._after_betting(seat, kind, amount, cards)
            elif kind == "ante":
                players[seat].stack -= amount
                # One that follows the blinds is dead money.
                if any(player.bet for player in players.values()):
                    self.dead += amount
                else:
                    players[seat].paid += amount

    def _after_betting(self, seat: int, kind: str, amount: int, cards: tuple[Card, ...]) -> None:
        if kind == "uncalled":
            self.players[seat].put_in(-amount)
        for player in self.players.values():
            player.bet = 0
        if kind == "board":
            self.board += cards
        elif kind == "show":
            self.players[seat].cards, self.players[seat].shown = cards, True
        elif kind == "muck":
            self.players[seat].mucked = True
        elif kind == "win":
            self._paid_out = self.pots()
            self.players[seat].stack += amount

    def pot(self) -> int:
        return self.dead + sum([player.paid for player in self.players.values()])

    def size_of_raise(self, seat: int, total: int) -> float:
        """As a fraction of the pot after a call, counting only what some rival could match."""
        rivals = [each for each in self.players.values() if each.seat != seat and not each.folded]
        price, reach = max(each.bet for each in rivals), max(each.bet + each.stack for each in rivals)
        call = max(0, price - self.players[seat].bet)
        return (min(total, reach) - self.players[seat].bet - call) / (self.pot() + call)

    def pots(self) -> list[Pot]:
        return self._paid_out or make_pots(list(self.players.values()), self.dead)
