"""One hand of poker, from the antes to the payout.

Players are listed from the button's left, so the button is last. Until the payout, their
stacks and the pot add up to the chips they started with.
"""

from collections.abc import Sequence
from itertools import chain
from typing import cast

from table.errors import Refused
from table.games.actions import FREE, RUN_ONCE, RUN_TWICE, Action, Legal, check_action
from table.games.cards import Card
from table.games.interface import Hand, PrivateHand
from table.games.log import BlindKind, Event, PokerKind, Street, write_log
from table.games.poker.engine.betting import CHECK, FOLD, Betting
from table.games.poker.engine.boards import Boards
from table.games.poker.engine.forced_bets import post, post_dead
from table.games.poker.engine.limits import FixedLimit, PotLimit
from table.games.poker.engine.player import Player
from table.games.poker.engine.pots import make_pots
from table.games.poker.engine.showdown import Award, award, is_beaten, yet_to_show
from table.games.poker.shapes import PublicPokerHand, Terms
from table.games.poker.variants import betting_of, game_keys, variant_of
from table.games.poker.view import HoldemView

AFTER_BET_MS = 900
AFTER_SHOW_MS = 800
RUN_OUT_MS = 1800
AFTER_FOLDS_MS = 2500
AFTER_SHOWDOWN_MS = 4000
# For a second board's result, or for choosing a card to show.
LONGER_MS = 2000


class PokerHand(Hand):
    """One hand of any variant. `runouts` has the board's cards, and those of a second if there may be one."""

    def __init__(
        self,
        players: list[Player],
        runouts: Sequence[Sequence[Card]],
        blinds: Sequence[tuple[int, BlindKind, int]],
        antes: Sequence[int],
        min_bet: int,
        terms: Terms,
    ) -> None:
        self.players = players
        self.live = players[:]
        self.blinds = blinds
        self.min_bet = min_bet
        self.terms, self.variant, self.limit = terms, variant_of(terms), betting_of(terms)
        self.street: Street = "preflop"
        self.boards = Boards(runouts, 2 if terms.get("double_board") else 1)
        self.awards: list[Award] = []
        self.over = False
        self.pause_ms = AFTER_BET_MS
        self.by_seat = {player.seat: player for player in players}
        self._started = tuple((player.seat, player.started) for player in players)
        self._aggressor: Player | None = None
        self._mucks: list[Player] = []
        self._collected = self._is_hunted = False
        self._may_run_twice = terms.get("run_it_twice", False) and not terms.get("double_board")
        # The seats that have yet to agree to that.
        self._undecided: tuple[int, ...] = ()

        self.log, first, price, full_raise, self.dead, short = post(players, blinds, antes, min_bet)
        if "missed_blinds" in terms:
            self.dead += terms.get("cash_drop", 0) + post_dead(players, terms["missed_blinds"], self.log)
        # TDA 54: before the flop, a pot-sized raise counts short and dead blinds in full.
        self.betting = self._open_betting(first, price, full_raise, short + terms.get("dead_blind", 0))
        if "bomb_pot" in terms:
            self.betting.skip()
            self.pause_ms = RUN_OUT_MS

    @property
    def board(self) -> tuple[Card, ...]:
        """The first board, where there are two."""
        return self.boards.dealt[0]

    @property
    def pot(self) -> int:
        return self.dead + sum(player.paid for player in self.players)

    # What players decide

    def _open_betting(self, first: int, price: int, full_raise: int, missing: int = 0) -> Betting:
        if self.limit == "no-limit":
            return Betting(self.live, first, price, full_raise)
        if self.limit == "pot-limit":
            return PotLimit(self.live, first, price, full_raise, self.pot + missing)
        is_late = self.street in ("turn", "river")
        bet = self.terms.get("big_bet", 2 * self.min_bet) if is_late else self.min_bet
        return FixedLimit(self.live, first, price, bet, self.terms.get("always_capped", False))

    @property
    def waiting(self) -> tuple[int, ...]:
        return (self.betting.actor.seat,) if self.betting.actor else self._undecided

    def legal(self, seat: int) -> Legal:
        if actor := self.betting.actor:
            return self.betting.legal if actor.seat == seat else {}
        return {RUN_ONCE.kind: FREE, RUN_TWICE.kind: FREE} if seat in self._undecided else {}

    def default(self, seat: int) -> Action:
        return RUN_ONCE if self._undecided else CHECK if "check" in self.legal(seat) else FOLD

    def apply(self, seat: int, action: Action) -> None:
        amount = check_action(action, self.legal(seat))
        player = self.by_seat[seat]
        match action.kind:
            case "fold":
                self._note(player, "fold")
                self.betting.fold(player)
            case "check" | "call":
                self._bet_to(player, player.bet + amount)
            case "run_once" | "run_twice":
                self._answer(player, agrees=action.kind == RUN_TWICE.kind)
            case _:
                self._bet_to(player, amount)

    def _bet_to(self, player: Player, total: int) -> None:
        """An all-in is logged as the call, bet or raise that it is."""
        if total > self.betting.price:
            self._note(player, "raise" if self.betting.price else "bet", total)
            self._aggressor = player
        else:
            self._note(player, "call" if total > player.bet else "check", total - player.bet)
        self.betting.bet_to(player, total)

    def _ask_to_run_twice(self) -> None:
        self._may_run_twice, self.question = False, "run_it_twice"
        self._undecided = tuple(player.seat for player in self.live)

    def _answer(self, player: Player, agrees: bool) -> None:
        """One no settles it."""
        self._note(player, "run_twice" if agrees else "run_once")
        self._undecided = tuple(seat for seat in self._undecided if seat != player.seat and agrees)
        if not self._undecided:
            self.question = None
            if agrees:
                self.boards.run_twice()

    # The dealer's steps

    def advance(self) -> None:
        assert not self.waiting and not self.over
        can_still_bet = len([player for player in self.live if player.stack]) > 1
        if not self._collected:
            if not can_still_bet:
                self._return_uncalled()
            self._sweep_bets()
        more_cards = not self.boards.are_complete
        if len(self.live) == 1:
            self._award()
        elif more_cards and can_still_bet:
            self._deal_street()
        elif face_down := yet_to_show(self.live, self._aggressor):
            self._show_down(face_down)
        elif more_cards and self._may_run_twice:
            self._ask_to_run_twice()
        elif more_cards:
            self._deal_street()
        else:
            self._award()

    def _return_uncalled(self) -> None:
        *_, second, top = sorted(self.players, key=lambda player: player.paid)
        if (uncalled := top.paid - second.paid) and not top.folded:
            top.put_in(-uncalled)
            self._note(top, "uncalled", uncalled)

    def _sweep_bets(self) -> None:
        for player in self.players:
            player.bet, player.acted_at = 0, None
        self._collected = True

    def _deal_street(self) -> None:
        self.log += self.boards.deal()
        self.street = self.boards.street
        self._aggressor, self._collected = None, False
        self.betting = self._open_betting(first=0, price=0, full_raise=self.min_bet)
        self.pause_ms = AFTER_BET_MS if self.betting.actor else RUN_OUT_MS

    def _show_down(self, face_down: list[Player]) -> None:
        if any(not player.stack for player in self.live):
            # TDA 16: with a player all-in, every hand is turned up once no more betting is possible.
            for player in face_down:
                self._turn_up(player)
            if self._may_run_twice and not self.boards.are_complete:
                self._ask_to_run_twice()
            self.pause_ms = RUN_OUT_MS
            return
        player = face_down[0]
        if is_beaten(player, self.live, self.variant, self.boards.dealt) and not self.terms.get("show_all"):
            self.muck(player.seat)
        else:
            self._turn_up(player)
        self.pause_ms = AFTER_SHOW_MS

    def _turn_up(self, player: Player) -> None:
        player.shown = True
        self._note(player, "show", cards=player.cards)

    def muck(self, seat: int) -> None:
        """Give up a hand unseen. The dealer mucks only beaten hands, but a history may muck any."""
        player = self.by_seat[seat]
        player.mucked = True
        self._mucks.append(player)
        self._note(player, "muck")

    def concede(self, seat: int) -> None:
        """Fold with nothing to call and nobody left to bet against, as a history may."""
        self._return_uncalled()
        self._note(self.by_seat[seat], "fold")
        self.betting.fold(self.by_seat[seat])

    def _award(self) -> None:
        is_contested = len(self.live) > 1
        boards = self.boards.dealt if is_contested else [self.board]
        for pot in make_pots(self.players, self.dead):
            self.awards.append(award(pot, self.variant, boards, self._mucks))
            for winner in self.awards[-1].winners:
                self.by_seat[winner["seat"]].stack += winner["chips"]
                self._note(self.by_seat[winner["seat"]], "win", winner["chips"])
        self.over = True
        if is_contested:
            self.pause_ms = AFTER_SHOWDOWN_MS + LONGER_MS * (len(boards) > 1)
        else:
            has_encore = self.terms.get("show_one_card", False) or self.terms.get("rabbit_hunt", False)
            self.pause_ms = AFTER_FOLDS_MS + LONGER_MS * has_encore

    def _note(self, player: Player, kind: PokerKind, amount: int = 0, cards: tuple[Card, ...] = ()) -> None:
        self.log.append(Event(self.street, player.seat, kind, amount, cards))

    # After the payout

    def show(self, seat: int, card: Card | None = None) -> None:
        player = self.by_seat[seat]
        if not self.over:
            raise Refused("illegal_action", "Show your cards once the hand is over.")
        if player.shown:
            raise Refused("illegal_action", "Your cards are already face up.")
        if card is None:
            self._turn_up(player)
            return
        if not self.terms.get("show_one_card"):
            raise Refused("illegal_action", "At this table you show all your cards, or none.")
        if card not in player.cards or card in player.exposed:
            raise Refused("illegal_action", "Name one of your own cards that is still face down.")
        if len(player.exposed) + 1 < len(player.cards):
            self.expose(seat, card)
        else:
            self._turn_up(player)

    def expose(self, seat: int, card: Card) -> None:
        """With no check, since a history may not know the rest of the hand."""
        self.by_seat[seat].exposed += (card,)
        self._note(self.by_seat[seat], "show_card", cards=(card,))

    def rabbit_hunt(self, seat: int) -> None:
        if not self.terms.get("rabbit_hunt"):
            raise Refused("illegal_action", "This table does not allow rabbit hunting.")
        if not self.over:
            raise Refused("illegal_action", "Hunt the rabbit once the hand is over.")
        if self.boards.are_complete or self._is_hunted:
            raise Refused("illegal_action", "There are no more cards to see.")
        self._is_hunted = True
        self._note(self.by_seat[seat], "rabbit", cards=tuple(chain(*self.boards.to_come())))

    # What can be seen

    def stacks(self) -> dict[int, int]:
        return {player.seat: player.stack for player in self.players}

    def at_stake(self, seat: int) -> bool:
        return not self.over and not self.by_seat[seat].folded

    def result(self) -> dict[int, int]:
        return {player.seat: player.stack - player.started for player in self.players}

    def private(self, seat: int) -> PrivateHand:
        return {"cards": list(self.by_seat[seat].cards)}

    def view(self, seat: int) -> HoldemView:
        return HoldemView(
            seat, self.by_seat[seat].cards, self.board, self.street, self.min_bet, dict(self.legal(seat)),
            self._started, tuple(self.log), self.variant.name, self.limit,
        )  # fmt: skip

    def public(self) -> PublicPokerHand:
        awards = self.awards or [Award(pot, []) for pot in make_pots(self.players, self.dead)]
        blinds = {kind: self.players[place].seat for place, kind, _ in self.blinds}
        public: PublicPokerHand = {
            "street": self.street,
            "board": list(self.board),
            "button": self.players[-1].seat,
            "small_blind": blinds.get("small_blind"),
            "big_blind": blinds.get("big_blind"),
            "min_bet": self.min_bet,
            "price": 0 if self._collected else self.betting.price,
            "pot": self.pot,
            "pots": [each.public() for each in awards],
            "players": [player.public() for player in self.players],
            "log": write_log(self.log),
        }
        public.update(cast(PublicPokerHand, game_keys(self.variant, self.limit)))
        if "bomb_pot" in self.terms:
            public["bomb_pot"] = self.terms["bomb_pot"]
        if len(self.boards.dealt) > 1:
            public["second_board"] = list(self.boards.dealt[1])
        if self._is_hunted:
            public["rabbit"] = list(map(list, self.boards.to_come()))
        return public
