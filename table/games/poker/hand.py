"""One hand of hold'em, from the antes to the payout.

Players are listed from the button's left, so the button is last. Until the payout, their
stacks and the pot add up to the chips they started with.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from table.errors import Refused
from table.games.cards import Card
from table.games.interface import Action, Hand, Legal, Line, Plain, check_action, write_log
from table.games.poker.betting import Betting
from table.games.poker.player import Player
from table.games.poker.pots import Pot, best_of, make_pots, split_pot
from table.games.poker.ranking import strength
from table.games.poker.showdown import claimants, showing_order
from table.games.poker.view import HoldemView

# Each street leads to the next, which has this many cards on the board.
NEXT_STREET = {"preflop": ("flop", 3), "flop": ("turn", 4), "turn": ("river", 5)}

AFTER_BET_MS = 900
AFTER_SHOW_MS = 800
RUN_OUT_MS = 1800
AFTER_FOLDS_MS = 2500
AFTER_SHOWDOWN_MS = 4000

_PAID, _STACK = attrgetter("paid"), attrgetter("stack")
_SEAT_AND_STACK = attrgetter("seat", "stack")


class Blind(NamedTuple):
    """A forced live bet: `small_blind`, `big_blind`, `straddle`, or a `post` out of position."""

    place: int
    kind: str
    chips: int


class HoldemHand(Hand):
    def __init__(
        self,
        players: list[Player],
        board: Sequence[Card],
        blinds: Sequence[tuple[int, str, int]],
        antes: Sequence[int],
        min_bet: int,
        show_all: bool = False,
    ) -> None:
        self.players = players
        self.live = players[:]
        self.blinds = blinds
        self.min_bet = min_bet
        self.street = "preflop"
        self.board: tuple[Card, ...] = ()
        self.log: list[Line] = []
        self.dead = 0
        # For each pot once it is paid, the chips that each winning seat took.
        self.awards: list[tuple[Pot, dict[int, int]]] = []
        self.over = False
        self.pause_ms = AFTER_BET_MS
        self.by_seat = {player.seat: player for player in players}
        self._to_come = tuple(board)
        self._aggressor: Player | None = None
        self._mucks: list[Player] = []
        self._collected = False
        self._show_all = show_all
        self._started = tuple(map(_SEAT_AND_STACK, players))
        self._post(blinds, antes)

    # Before the cards

    def _post(self, blinds: Sequence[tuple[int, str, int]], antes: Sequence[int]) -> None:
        # An ante from everyone is matched like a bet. Any other is dead money, paid after the blind.
        matched = all(antes)
        if matched:
            for player, ante in zip(self.players, antes, strict=True):
                player.paid += self._pay_ante(player, ante)
        first, price, full_raise = 0, 0, self.min_bet
        for place, kind, chips in blinds:
            player = self.players[place]
            player.put_in(min(chips, player.stack))
            self._note(player, kind, player.bet)
            price = max(price, chips)
            if kind != "post":
                first, full_raise = place + 1, max(full_raise, chips)
        if not matched and any(antes):
            self.dead = sum(map(self._pay_ante, self.players, antes))
        self._open_betting(first, price, full_raise)

    def _pay_ante(self, player: Player, ante: int) -> int:
        chips = min(ante, player.stack)
        if chips:
            player.stack -= chips
            self._note(player, "ante", chips)
        return chips

    # Betting

    def _open_betting(self, first: int, price: int, full_raise: int) -> None:
        betting = self.betting = Betting(self.live, first, price, full_raise)
        self.waiting = (betting.actor.seat,) if betting.actor else ()

    def legal(self, seat: int) -> Legal:
        return self.betting.legal if seat in self.waiting else {}

    def default(self, seat: int) -> Action:
        return Action("check" if "check" in self.legal(seat) else "fold")

    def apply(self, seat: int, action: Action) -> None:
        betting = self.betting
        amount = check_action(action, betting.legal if seat in self.waiting else {})
        player, kind = self.by_seat[seat], action.kind
        if kind == "all_in":
            kind = "call" if amount <= betting.price else "raise" if betting.price else "bet"
            amount = player.stack if kind == "call" else amount
        if kind == "call" or kind == "check":
            betting.bet_to(player, player.bet + amount)
        elif kind == "fold":
            betting.fold(player)
        else:
            betting.bet_to(player, amount)
            self._aggressor = player
        self.log.append((self.street, seat, kind, amount, ()))
        self.waiting = (betting.actor.seat,) if betting.actor else ()

    # The dealer's steps

    def advance(self) -> None:
        assert not self.waiting and not self.over
        if not self._collected:
            self._collect()
        live, more_cards = self.live, len(self.board) < 5
        if len(live) == 1:
            self._award()
        elif more_cards and self._can_still_bet():
            self._deal_street()
        elif not (face_down := self._face_down()):
            if more_cards:
                self._deal_street()
            else:
                self._award()
        elif all(map(_STACK, live)):
            self._show_or_muck(face_down[0])
        else:
            # TDA 16: with a player all-in, every hand is turned up once no more betting is possible.
            for player in face_down:
                self._turn_up(player)
            self.pause_ms = RUN_OUT_MS

    def _can_still_bet(self) -> bool:
        live = self.live
        return bool(live[0].stack and live[1].stack) or sum(player.stack > 0 for player in live) > 1

    def _collect(self) -> None:
        """Give back what nobody called, and sweep the rest into the middle."""
        # Two live players with chips behind have matched each other.
        if len(self.live) == 1 or not (self.live[0].stack and self.live[1].stack):
            *_, second, top = sorted(self.players, key=_PAID)
            if (uncalled := top.paid - second.paid) and not top.folded:
                top.put_in(-uncalled)
                self._note(top, "uncalled", uncalled)
        for player in self.players:
            player.bet, player.acted_at = 0, None
        self._collected = True

    def _deal_street(self) -> None:
        self.street, size = NEXT_STREET[self.street]
        cards = self._to_come[len(self.board) : size]
        self.board += cards
        self.log.append((self.street, 0, "board", 0, cards))
        self._aggressor, self._collected = None, False
        self._open_betting(0, 0, self.min_bet)
        self.pause_ms = AFTER_BET_MS if self.waiting else RUN_OUT_MS

    def _face_down(self) -> list[Player]:
        """Those who have yet to show or muck, in the order they must."""
        order = showing_order(self.live, self._aggressor) if self._aggressor else self.live
        return [player for player in order if player.cards and not player.shown and not player.mucked]

    def _show_or_muck(self, player: Player) -> None:
        if not self._show_all and self._is_beaten(player):
            self.muck(player.seat)
        else:
            self._turn_up(player)
        self.pause_ms = AFTER_SHOW_MS

    def _is_beaten(self, player: Player) -> bool:
        """Whether a better hand is face up. With nobody all-in there is one pot, so that settles it."""
        mine = self._strength(player)
        for rival in self.live:
            if rival.shown and self._strength(rival) > mine:
                return True
        return False

    def _strength(self, player: Player) -> int:
        if player.strength is None:
            player.strength = strength(player.cards + self.board)
        return player.strength

    def _turn_up(self, player: Player) -> None:
        player.shown = True
        self.log.append((self.street, player.seat, "show", 0, player.cards))

    def muck(self, seat: int) -> None:
        """Give up a hand unseen. The dealer mucks only beaten hands, but a history may muck any."""
        player = self.by_seat[seat]
        player.mucked = True
        self._mucks.append(player)
        self._note(player, "muck")

    def _award(self) -> None:
        strengths = {p.seat: self._strength(p) for p in self.live if p.shown}
        for pot in make_pots(self.players, self.dead):
            rivals = claimants(pot, self._mucks)
            shares = split_pot(pot.chips, best_of(rivals, strengths) if len(rivals) > 1 else rivals)
            self.awards.append((pot, shares))
        for _, shares in self.awards:
            for seat, chips in shares.items():
                self.by_seat[seat].stack += chips
                self._note(self.by_seat[seat], "win", chips)
        self.over = True
        self.pause_ms = AFTER_SHOWDOWN_MS if len(self.live) > 1 else AFTER_FOLDS_MS

    def show(self, seat: int) -> None:
        if not self.over:
            raise Refused("illegal_action", "Show your cards once the hand is over.")
        if self.by_seat[seat].shown:
            raise Refused("illegal_action", "Your cards are already face up.")
        self._turn_up(self.by_seat[seat])

    def _note(self, player: Player, kind: str, amount: int = 0) -> None:
        self.log.append((self.street, player.seat, kind, amount, ()))

    # What can be seen

    def stacks(self) -> dict[int, int]:
        return {player.seat: player.stack for player in self.players}

    def at_stake(self, seat: int) -> bool:
        return not self.over and not self.by_seat[seat].folded

    def result(self) -> dict[int, int]:
        return {player.seat: player.stack - player.started for player in self.players}

    def private(self, seat: int) -> Plain:
        return {"cards": list(self.by_seat[seat].cards)}

    def view(self, seat: int) -> HoldemView:
        legal = {**self.betting.legal} if seat in self.waiting else {}
        cards = self.by_seat[seat].cards
        return HoldemView(
            seat, cards, self.board, self.street, self.min_bet, legal, self._started, tuple(self.log)
        )

    def public(self) -> Plain:
        pots = self.awards or [(pot, {}) for pot in make_pots(self.players, self.dead)]
        blinds = {kind: self.players[place].seat for place, kind, _ in self.blinds}
        return {
            "street": self.street,
            "board": list(self.board),
            "button": self.players[-1].seat,
            "small_blind": blinds.get("small_blind"),
            "big_blind": blinds.get("big_blind"),
            "min_bet": self.min_bet,
            "price": 0 if self._collected else self.betting.price,
            "pot": self.dead + sum(player.paid for player in self.players),
            "pots": [
                {
                    "chips": pot.chips,
                    "seats": [player.seat for player in pot.rivals],
                    "winners": [{"seat": seat, "chips": chips} for seat, chips in shares.items()],
                }
                for pot, shares in pots
            ],
            "players": [
                {
                    "seat": player.seat,
                    "started": player.started,
                    "stack": player.stack,
                    "bet": player.bet,
                    "folded": player.folded,
                    "cards": list(player.cards) if player.shown else [],
                }
                for player in self.players
            ],
            "log": write_log(self.log),
        }
