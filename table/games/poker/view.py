"""Poker as a bot sees it, in any variant."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from table.games.actions import Action, Legal
from table.games.cards import Card
from table.games.interface import PrivateHand
from table.games.log import Event, Street, read_log
from table.games.poker.engine.betting import CALL, CHECK, FOLD
from table.games.poker.ranking import HandRank
from table.games.poker.shapes import PublicPokerHand
from table.games.poker.variants import HOLDEM, VARIANTS, BettingName, betting_of, variant_of
from table.games.poker.walk import ChipCount, Started, started_with


@dataclass
class HoldemView:
    """One seat's picture of the hand. It is a copy: changing it changes nothing at the table."""

    seat: int
    cards: tuple[Card, ...]
    board: tuple[Card, ...]
    street: Street
    big_blind: int
    legal: Legal
    # Internal.
    started: Started
    # The hand so far.
    actions: tuple[Event, ...]
    game: str = HOLDEM.name
    betting: BettingName = "no-limit"
    # By seat.
    names: Mapping[int, str] = field(default_factory=dict)

    @cached_property
    def _chips(self) -> ChipCount:
        return ChipCount(self.started, self.actions)

    @property
    def rank(self) -> HandRank:
        """What the seat's cards make with the board so far."""
        made = VARIANTS[self.game].made_hand(self.cards, self.board)
        return HandRank(made.order, made.category, made.name)

    @property
    def boards(self) -> tuple[tuple[Card, ...], ...]:
        """`board`, and any second one."""
        if "second_board" in [event.kind for event in self.actions]:
            return tuple(self._chips.boards)
        return (self.board,)

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats dealt in, from the button's left. The button is last."""
        return tuple([seat for seat, _ in self.started])

    @property
    def live(self) -> tuple[int, ...]:
        """Those that have not folded."""
        folded = [event.seat for event in self.actions if event.kind == "fold"]
        return tuple([seat for seat, _ in self.started if seat not in folded])

    @property
    def stacks(self) -> Mapping[int, int]:
        """By seat: the chips behind."""
        return {seat: player.stack for seat, player in self._chips.players.items()}

    @property
    def bets(self) -> Mapping[int, int]:
        """By seat: the chips in front on this street."""
        return {seat: player.bet for seat, player in self._chips.players.items()}

    @property
    def shown(self) -> Mapping[int, tuple[Card, ...]]:
        """By seat: the cards turned up."""
        return {seat: player.cards for seat, player in self._chips.players.items() if player.shown}

    @property
    def pot(self) -> int:
        """Every chip played so far, bets on this street included."""
        return self._chips.pot()

    @property
    def pots(self) -> tuple[tuple[int, tuple[int, ...]], ...]:
        """The main pot, then side pots, without this street's bets: the chips and who can win them."""
        return tuple((chips, tuple(each.seat for each in rivals)) for chips, rivals in self._chips.pots())

    @property
    def net(self) -> int:
        """The seat's stack, less what it started the hand with."""
        player = self._chips.players[self.seat]
        return player.stack - player.started

    @property
    def position(self) -> int:
        """How many seats act after this one from the flop on, folded or not. The button is 0."""
        return len(self.seats) - 1 - self.seats.index(self.seat)

    @property
    def to_call(self) -> int:
        return self.legal["call"][0] if "call" in self.legal else 0

    @property
    def raise_range(self) -> tuple[int, int] | None:
        """The least and greatest total to bet or raise to, or None if raising is closed."""
        return self.legal.get("raise") or self.legal.get("bet")

    def pot_raise(self, fraction: float = 1) -> int:
        """The total that calls, then raises by this fraction of the pot."""
        chips, to_call = self._chips, self.to_call
        return chips.players[self.seat].bet + to_call + int((chips.pot() + to_call) * fraction)

    def check_or_fold(self) -> Action:
        return CHECK if "check" in self.legal else FOLD

    def check_or_call(self) -> Action:
        return CHECK if "check" in self.legal else CALL

    def raise_to(self, total: float) -> Action:
        """Bet or raise to the nearest legal total. If raising is closed, check or call."""
        kind = "bet" if "bet" in self.legal else "raise"
        if kind not in self.legal:
            return self.check_or_call()
        least, most = self.legal[kind]
        return Action(kind, int(min(max(total, least), most)))


def view_of(public: PublicPokerHand, private: PrivateHand, seat: int, legal: Legal) -> HoldemView:
    return HoldemView(
        seat,
        tuple(private.get("cards", ())),
        tuple(public["board"]),
        public["street"],
        public["min_bet"],
        {kind: (least, most) for kind, (least, most) in legal.items()},
        started_with(public),
        read_log(public["log"]),
        variant_of(public).name,
        betting_of(public),
    )
