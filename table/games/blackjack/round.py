"""One round of blackjack: bets, the deal, insurance, each hand in turn, the dealer, and the payout."""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from itertools import filterfalse

from table.errors import Refused
from table.games.blackjack.rules import POINT_RANK, Rules
from table.games.blackjack.shoe import Shoe
from table.games.blackjack.spot import PlayerHand, Spot
from table.games.blackjack.view import BlackjackView
from table.games.cards import Card
from table.games.interface import FREE, Action, Hand, Legal, Line, Plain, check_action, write_log

DEAL_MS = 300
STEP_MS = 700
DEALER_MS = 950
PAYOUT_MS = 2800
# In place of a pause: someone must decide.
ASK = 0

_NO_HAND = PlayerHand(0, 0)
_NOTHING_LEGAL: Legal = {}
_new_view: Callable[[tuple[object, ...]], BlackjackView] = partial(tuple.__new__, BlackjackView)


class Round(Hand):
    __slots__ = (
        "_dealt", "_hole", "_offers", "_playing", "_script", "dealer", "log",
        "over", "pause_ms", "phase", "rules", "shoe", "spots", "waiting",
    )  # fmt: skip

    def __init__(self, rules: Rules, stacks: Iterable[tuple[int, int]], shoe: Shoe) -> None:
        self.rules, self.shoe = rules, shoe
        self.phase = "betting"
        # Face up. The hole card joins them when it is turned.
        self.dealer = PlayerHand(0, 0)
        self.log: list[Line] = []
        self.over = False
        self.pause_ms = DEAL_MS
        self._hole: Card | None = None
        self._playing: PlayerHand | None = None
        self.spots: dict[int, Spot] = {}
        self._offers: dict[int, Legal] = {}
        for seat, stack in stacks:
            self.spots[seat] = Spot(seat, stack)
            most = rules.max_bet if stack >= rules.max_bet else stack - stack % rules.bet_step
            self._offers[seat] = {"bet": (rules.min_bet, most), "pass": FREE}
        self.waiting = tuple(self.spots)
        self._script = self._deal_round()

    # The dealer's part

    def advance(self) -> None:
        assert not self.waiting and not self.over
        self.pause_ms = next(self._script, PAYOUT_MS if self.dealer.cards else STEP_MS) or STEP_MS

    def run(self) -> None:
        if not self.waiting:
            next(filterfalse(None, self._script), None)

    def _deal_round(self) -> Iterator[int]:
        """Each yield is a step that the table sees, and says how long to leave it in view."""
        dealt, dealer = [], self.dealer
        for spot in self.spots.values():
            dealt += spot.hands
        if not dealt:
            self.phase, self.over = "over", True
            return
        self.phase, anyone_has_21 = "deal", False
        for hand in (*dealt, dealer, *dealt):
            self._give(hand)
            yield DEAL_MS
        self._hole = self.shoe.cards.popleft() if self.shoe.cards else self._after_refill()
        yield DEAL_MS

        for hand in dealt:
            anyone_has_21 = anyone_has_21 or hand.count.total == 21
        if not (anyone_has_21 or dealer.count.total >= 10) or not (
            yield from self._check_for_blackjack(dealt)
        ):
            self.phase = "play"
            # A split adds to this list as it is being played.
            self._dealt = dealt
            for hand in dealt:
                while not hand.done:
                    self._playing = hand
                    # A split hand gets its second card when its turn starts.
                    if hand.split:
                        self._give(hand)
                    self._offer_play(hand)
                    yield STEP_MS if hand.done else ASK

        self.phase, self._playing = "dealer", None
        self._give(dealer, "reveal", 0, self._hole)
        self._hole = None
        yield DEALER_MS
        for hand in dealt:
            # Only a bet that still hangs on the dealer's total is worth drawing for.
            if not hand.outcome and (hand.count.total < 21 or not hand.is_blackjack):
                while dealer.count in self.rules.dealer_draws_on:
                    self._give(dealer)
                    yield DEALER_MS
        for hand in dealt:
            if not hand.outcome:
                self._compare(hand, dealer)
        self.phase, self.over = "over", True

    def _check_for_blackjack(self, dealt: list[PlayerHand]) -> Generator[int, None, bool]:
        """Returns whether the dealer has one, which ends the round."""
        rules, up = self.rules, self.dealer.count
        if rules.any_21_wins and self._pay_blackjacks(dealt):
            yield STEP_MS
        if not rules.peek:
            return False
        if up.total >= 10:
            if up.soft and self._offer_insurance(dealt):
                yield ASK
            self.phase = "peek"
            yield STEP_MS
            assert self._hole
            blackjack = up.after[self._hole].total == 21
            if up.soft:
                self._settle_insurance(blackjack)
            if blackjack:
                return True
            self._note(0, "no_blackjack")
        if self._pay_blackjacks(dealt):
            self.phase = "play"
            yield STEP_MS
        return False

    def _pay_blackjacks(self, dealt: list[PlayerHand]) -> bool:
        paid = False
        for hand in dealt:
            if hand.count.total == 21 and not hand.outcome:
                self._settle(hand, "blackjack", self.rules.blackjack_wins(hand.bet))
                paid = True
        return paid

    def _offer_insurance(self, dealt: list[PlayerHand]) -> bool:
        for hand in dealt:
            if choices := self.spots[hand.seat].insurance_choices(self.rules):
                self.phase, self._offers[hand.seat] = "insurance", choices
        self.waiting = tuple(self._offers)
        return bool(self.waiting)

    def _settle_insurance(self, blackjack: bool) -> None:
        for spot in self.spots.values():
            if spot.insurance:
                spot.insurance_won = 2 * spot.insurance if blackjack else -spot.insurance
                spot.stack += spot.insurance + spot.insurance_won
                kind = "insurance_won" if blackjack else "insurance_lost"
                self._note(spot.seat, kind, abs(spot.insurance_won))

    def _offer_play(self, hand: PlayerHand) -> None:
        total = hand.count.total
        if total > 21:
            self._settle(hand, "bust", -hand.bet)
        elif total == 21 and self.rules.any_21_wins:
            self._settle(hand, "win", hand.bet)
        elif total < 21 and not hand.doubled and (choices := self.spots[hand.seat].choices(hand, self.rules)):
            self._offers[hand.seat], self.waiting = choices, (hand.seat,)
        else:
            hand.done = True

    def _compare(self, hand: PlayerHand, dealer: PlayerHand) -> None:
        total, dealers = hand.count.total, dealer.count.total
        if total == 21 and hand.is_blackjack != dealer.is_blackjack:
            if dealer.is_blackjack:
                self._settle(hand, "lose", -hand.bet)
            else:
                self._settle(hand, "blackjack", self.rules.blackjack_wins(hand.bet))
        elif total < dealers <= 21:
            self._settle(hand, "lose", -hand.bet)
        elif total == dealers:
            self._settle(hand, "push", 0)
        else:
            self._settle(hand, "win", hand.bet)

    def _settle(self, hand: PlayerHand, outcome: str, won: int) -> None:
        hand.outcome, hand.won, hand.done = outcome, won, True
        self.spots[hand.seat].stack += hand.bet + won
        self.log.append((self.phase, hand.seat, outcome, abs(won), ()))

    def _give(self, hand: PlayerHand, kind: str = "card", amount: int = 0, card: Card | None = None) -> None:
        """A card face up: the next from the shoe, unless one is named."""
        shoe = self.shoe
        card = card or (shoe.cards.popleft() if shoe.cards else self._after_refill())
        shoe.seen[POINT_RANK[card]] += 1
        hand.cards += (cards := (card,))
        hand.count = hand.count.after[card]
        self.log.append((self.phase, hand.seat, kind, amount, cards))

    def _after_refill(self) -> Card:
        self.shoe.refill()
        self._note(0, "reshuffle")
        return self.shoe.cards.popleft()

    def _note(self, seat: int, kind: str, amount: int = 0) -> None:
        self.log.append((self.phase, seat, kind, amount, ()))

    # The players' part

    def legal(self, seat: int) -> Legal:
        return self._offers.get(seat, _NOTHING_LEGAL)

    def default(self, seat: int) -> Action:
        return Action({"betting": "pass", "insurance": "decline"}.get(self.phase, "stand"))

    def apply(self, seat: int, action: Action) -> None:
        offers, kind = self._offers, action.kind
        amount = check_action(action, offers.get(seat, _NOTHING_LEGAL))
        if kind == "bet" and amount % self.rules.bet_step:
            raise Refused("bad_amount", f"Bet a multiple of {self.rules.bet_step}.")
        spot, hand = self.spots[seat], self._playing
        spot.stack -= amount
        del offers[seat]
        self.waiting = tuple(offers) if offers else ()
        if not hand:
            self._stake(spot, kind, amount)
        elif kind == "stand":
            self.log.append((self.phase, seat, kind, 0, ()))
            hand.done = True
        elif kind == "split":
            self._note(seat, kind, amount)
            other = hand.split_off()
            for hands in (spot.hands, self._dealt):
                hands.insert(hands.index(hand) + 1, other)
        elif kind == "surrender":
            self._settle(hand, kind, -hand.bet // 2)
        else:
            self._give(hand, kind, amount)
            if kind == "double":
                hand.bet, hand.doubled = hand.bet + amount, True
            self._offer_play(hand)

    def _stake(self, spot: Spot, kind: str, amount: int) -> None:
        """An answer on betting or insurance."""
        if kind == "bet":
            spot.hands.append(PlayerHand(spot.seat, amount))
        elif kind == "insure":
            spot.insurance = amount
        elif kind == "even_money":
            self._settle(spot.hands[0], kind, spot.hands[0].bet)
            return
        self.log.append((self.phase, spot.seat, kind, amount, ()))

    # What can be seen

    def stacks(self) -> dict[int, int]:
        return {seat: spot.stack for seat, spot in self.spots.items()}

    def at_stake(self, seat: int) -> bool:
        return any(not hand.outcome for hand in self.spots[seat].hands)

    def result(self) -> dict[int, int]:
        return {seat: spot.stack - spot.started for seat, spot in self.spots.items() if spot.hands}

    def view(self, seat: int) -> BlackjackView:
        spot, hand, rules = self.spots[seat], self._playing, self.rules
        if not hand or hand.seat != seat:
            hand = spot.hands[0] if spot.hands else _NO_HAND
        hands = (hand.cards,) if hand.bet else ()
        return _new_view(
            (
                seat,
                self.phase,
                hand.cards,
                hand.count.total,
                hand.count.soft,
                hand.bet,
                tuple([each.cards for each in spot.hands]) if hand.split else hands,
                self.dealer.cards,
                spot.stack,
                rules.options.copy(),
                rules.bet_step,
                self.shoe.seen.copy(),
                tuple(self.log),
                {**self._offers.get(seat, _NOTHING_LEGAL)},
                spot.stack - spot.started,
            )
        )

    def public(self) -> Plain:
        cards, count, hand = list(self.dealer.cards), self.dealer.count, self._playing
        return {
            "phase": self.phase,
            "rules": self.rules.options.copy(),
            "bet_step": self.rules.bet_step,
            "dealer": {"cards": cards, "hole": bool(self._hole), "total": count.total, "soft": count.soft},
            "players": [each.public() for each in self.spots.values()],
            "playing": hand and {"seat": hand.seat, "hand": self.spots[hand.seat].hands.index(hand)},
            "shoe": self.shoe.public(),
            "log": write_log(self.log),
        }
