"""Following the chips through a hand's log. No rule is applied, so it reads any hand that was ever dealt.

Statistics, luck, narration and exports all `walk` a hand. Bots ask a `ChipCount` where things stand.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from table.games.cards import Card
from table.games.log import Event, Forced, read_log
from table.games.poker.engine.boards import CARDS_BEFORE
from table.games.poker.engine.player import Player
from table.games.poker.engine.pots import Pot, make_pots
from table.games.poker.shapes import PublicPokerHand

RAISES = ("bet", "raise")
DECISIONS = ("fold", "check", "call", *RAISES)

# Each seat and the chips that it began the hand with, from the button's left.
Started = tuple[tuple[int, int], ...]


class ChipCount:
    """Where every chip is, after the events that it has followed."""

    def __init__(self, started: Iterable[tuple[int, int]], log: Iterable[Event] = ()) -> None:
        self.players = {seat: Player(seat, stack, ()) for seat, stack in started}
        self.boards: list[tuple[Card, ...]] = [()]
        self.dead = 0
        self._paid_out: list[Pot] | None = None
        for event in log:
            self.follow(event)

    def follow(self, event: Event) -> None:
        _, seat, kind, amount, _ = event
        match kind:
            case "check":
                pass
            case "call" | "bet" | "small_blind" | "big_blind" | "straddle" | "post":
                self.players[seat].put_in(amount)
            case "raise":
                self.players[seat].put_in(amount - self.players[seat].bet)
            case "fold":
                self.players[seat].folded = True
            case "ante":
                self._ante(self.players[seat], amount)
            case _:
                self._after_betting(event)

    def _ante(self, player: Player, chips: int) -> None:
        player.stack -= chips
        # One that follows the blinds is dead money.
        if self.price():
            self.dead += chips
        else:
            player.paid += chips

    def _after_betting(self, event: Event) -> None:
        """By the time that any of these is logged, the bets have been swept into the middle."""
        street, seat, kind, amount, cards = event
        if kind == "uncalled":
            self.players[seat].put_in(-amount)
        for player in self.players.values():
            player.bet = 0
        if kind == "board":
            self.boards[0] += cards
        elif kind == "second_board":
            if len(self.boards) == 1:
                self.boards.append(self.boards[0][: CARDS_BEFORE[street]])
            self.boards[1] += cards
        elif kind == "show":
            self.players[seat].cards, self.players[seat].shown = cards, True
        elif kind == "muck":
            self.players[seat].mucked = True
        elif kind == "win":
            self._paid_out = self.pots()
            self.players[seat].stack += amount

    def price(self) -> int:
        """The largest bet on this street."""
        return max(player.bet for player in self.players.values())

    def pot(self) -> int:
        return self.dead + sum(player.paid for player in self.players.values())

    def pots(self) -> list[Pot]:
        return self._paid_out or make_pots(list(self.players.values()), self.dead)

    def could_raise(self, seat: int) -> bool:
        """Whether the seat has the chips to raise, and a rival the chips to answer."""
        price = self.price()
        deep = [each.seat for each in self.players.values() if not each.folded and each.most > price]
        return seat in deep and len(deep) > 1

    def size_of_raise(self, seat: int, total: int) -> float:
        """As a fraction of the pot after a call, counting only what some rival could match."""
        rivals = [each for each in self.players.values() if each.seat != seat and not each.folded]
        price, reach = max(each.bet for each in rivals), max(each.most for each in rivals)
        call = max(0, price - self.players[seat].bet)
        return (min(total, reach) - self.players[seat].bet - call) / (self.pot() + call)


class Step(NamedTuple):
    """An event, with how things stood just before it and whether it put a player all-in."""

    event: Event
    forced: Forced | None
    boards: tuple[tuple[Card, ...], ...]
    price: int
    could_raise: bool
    all_in: bool

    @property
    def board(self) -> tuple[Card, ...]:
        return self.boards[0]


def walk(public: PublicPokerHand) -> Iterator[Step]:
    chips = ChipCount(started_with(public))
    for line, event in zip(public["log"], read_log(public["log"]), strict=True):
        before = tuple(chips.boards), chips.price(), chips.could_raise(event.seat)
        chips.follow(event)
        all_in = event.amount > 0 and not chips.players[event.seat].stack
        yield Step(event, line.get("forced"), *before, all_in)


def started_with(public: PublicPokerHand) -> Started:
    return tuple((player["seat"], player["started"]) for player in public["players"])


def is_double_board(public: PublicPokerHand) -> bool:
    """Whether it had two boards from the start, and was not run twice."""
    return "second_board" in public and all(line["kind"] != "run_twice" for line in public["log"])


def winnings(public: PublicPokerHand) -> Counter[int]:
    """By seat: the chips taken from the pots."""
    won: Counter[int] = Counter()
    for pot in public["pots"]:
        for winner in pot["winners"]:
            won[winner["seat"]] += winner["chips"]
    return won
