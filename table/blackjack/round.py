"""One round of blackjack: bets, the deal, insurance, each hand in turn, the dealer, and the payout."""

from collections.abc import Generator, Iterator, Mapping

from table.blackjack.rules import POINTS, Rules
from table.blackjack.shoe import Shoe
from table.blackjack.spot import PlayerHand, Spot
from table.blackjack.view import BlackjackView
from table.cards import Card
from table.game import FREE, Action, Event, Hand, Legal, Plain, check_action, new_event, write_log
from table.refused import Refused

DEAL_MS = 300
STEP_MS = 700
DEALER_MS = 950
PAYOUT_MS = 2800
_NO_HAND = [PlayerHand(0)]


class Round(Hand):
    def __init__(self, rules: Rules, stacks: Mapping[int, int], shoe: Shoe) -> None:
        self.rules, self.shoe = rules, shoe
        self.spots = {seat: Spot(seat, stack) for seat, stack in stacks.items()}
        self.phase = "betting"
        # Face up. The hole card joins them when it is turned.
        self._dealers = PlayerHand(0)
        self.dealer = self._dealers.cards
        self.log: list[Event] = []
        self.over = False
        self.pause_ms = DEAL_MS
        self._hole: Card | None = None
        self._playing: tuple[Spot, PlayerHand] | None = None
        self._offers: dict[int, Legal] = {}
        self._ask({seat: self._bets_open_to(spot) for seat, spot in self.spots.items()})
        self._script = self._deal_round()

    def _bets_open_to(self, spot: Spot) -> Legal:
        most = min(self.rules.max_bet, spot.stack - spot.stack % self.rules.bet_step)
        return {"bet": (self.rules.min_bet, most), "pass": FREE}

    def _ask(self, offers: Mapping[int, Legal]) -> None:
        self._offers = {seat: legal for seat, legal in offers.items() if legal}
        self.waiting = tuple(self._offers)

    # The dealer's part

    def advance(self) -> None:
        assert not self.waiting and not self.over
        self.pause_ms = next(self._script)

    def _deal_round(self) -> Iterator[int]:
        """Each yield is a step that the table sees, and says how long to leave it in view."""
        spots = [spot for spot in self.spots.values() if spot.hands]
        if spots:
            yield from self._deal_cards(spots)
            dealer_blackjack = yield from self._check_for_blackjack(spots)
            if not dealer_blackjack:
                yield from self._play_hands(spots)
            yield from self._play_dealer(spots)
        self.phase, self.over = "over", True
        yield PAYOUT_MS if spots else STEP_MS

    def _deal_cards(self, spots: list[Spot]) -> Iterator[int]:
        self.phase = "deal"
        for last in (False, True):
            for spot in spots:
                self._give(spot, spot.hands[0])
                yield DEAL_MS
            if last:
                self._hole = self._draw()
            else:
                self._dealer_takes(self._draw(), "card")
            yield DEAL_MS

    def _check_for_blackjack(self, spots: list[Spot]) -> Generator[int, None, bool]:
        assert self._hole
        up = POINTS[self.dealer[0]]
        if self.rules.any_21_wins and self._pay_blackjacks(spots):
            yield STEP_MS
        if not self.rules.peek:
            return False
        if up == 1:
            self._ask({spot.seat: spot.insurance_choices(self.rules) for spot in spots})
            if self.waiting:
                self.phase = "insurance"
                yield STEP_MS
        if up in (1, 10):
            self.phase = "peek"
            yield STEP_MS
            blackjack = up + POINTS[self._hole] == 11
            self._settle_insurance(spots, blackjack)
            if blackjack:
                return True
            self._note(0, "no_blackjack")
        if self._pay_blackjacks(spots):
            self.phase = "play"
            yield STEP_MS
        return False

    def _pay_blackjacks(self, spots: list[Spot]) -> bool:
        winners = [spot for spot in spots if spot.hands[0].is_blackjack and not spot.hands[0].outcome]
        for spot in winners:
            self._settle(spot, spot.hands[0], "blackjack")
        return bool(winners)

    def _settle_insurance(self, spots: list[Spot], blackjack: bool) -> None:
        for spot in spots:
            if spot.insurance:
                spot.insurance_won = 2 * spot.insurance if blackjack else -spot.insurance
                spot.stack += spot.insurance + spot.insurance_won
                self._note(
                    spot.seat, "insurance_won" if blackjack else "insurance_lost", abs(spot.insurance_won)
                )

    def _play_hands(self, spots: list[Spot]) -> Iterator[int]:
        self.phase = "play"
        for spot in spots:
            # A split adds to this list as it is being played.
            for hand in spot.hands:
                while not hand.done:
                    self._playing = (spot, hand)
                    # A split hand gets its second card when its turn starts.
                    if len(hand.cards) == 1:
                        self._give(spot, hand)
                    self._offer_play(spot, hand)
                    yield STEP_MS
        self._playing = None

    def _offer_play(self, spot: Spot, hand: PlayerHand) -> None:
        if hand.total > 21:
            self._settle(spot, hand, "bust")
        elif hand.total == 21 and self.rules.any_21_wins:
            self._settle(spot, hand, "win")
        self._ask({spot.seat: {} if hand.done else spot.choices(hand, self.rules)})
        hand.done = not self.waiting

    def _play_dealer(self, spots: list[Spot]) -> Iterator[int]:
        assert self._hole
        self.phase = "dealer"
        self._dealer_takes(self._hole, "reveal")
        self._hole = None
        yield DEALER_MS
        standing = [(spot, hand) for spot in spots for hand in spot.hands if not hand.outcome]
        dealer = self._dealers
        blackjack = dealer.total == 21
        # With every bet settled there is nothing to draw for.
        contested = any(not hand.is_blackjack for _, hand in standing)
        while contested and self.rules.dealer_hits(dealer.total, dealer.soft):
            self._dealer_takes(self._draw(), "card")
            yield DEALER_MS
        total = dealer.total
        for spot, hand in standing:
            if blackjack or hand.is_blackjack:
                self._settle(
                    spot, hand, "lose" if not hand.is_blackjack else "push" if blackjack else "blackjack"
                )
            elif total > 21 or hand.total > total:
                self._settle(spot, hand, "win")
            else:
                self._settle(spot, hand, "push" if hand.total == total else "lose")

    def _settle(self, spot: Spot, hand: PlayerHand, outcome: str) -> None:
        match outcome:
            case "blackjack":
                hand.won = (
                    hand.bet * self.rules.blackjack_odds.numerator // self.rules.blackjack_odds.denominator
                )
            case "win" | "even_money":
                hand.won = hand.bet
            case "surrender":
                hand.won = -hand.bet // 2
            case "lose" | "bust":
                hand.won = -hand.bet
        hand.outcome, hand.done = outcome, True
        spot.stack += hand.bet + hand.won
        self._note(spot.seat, outcome, abs(hand.won))

    def _draw(self) -> Card:
        number, card = self.shoe.number, self.shoe.draw()
        if self.shoe.number != number:
            self._note(0, "reshuffle")
        return card

    def _give(self, spot: Spot, hand: PlayerHand, kind: str = "card", amount: int = 0) -> None:
        hand.take(card := self._draw())
        self.shoe.note_seen(card)
        self.log.append(new_event((self.phase, spot.seat, kind, amount, (card,))))

    def _dealer_takes(self, card: Card, kind: str) -> None:
        self._dealers.take(card)
        self.shoe.note_seen(card)
        self.log.append(new_event((self.phase, 0, kind, 0, (card,))))

    def _note(self, seat: int, kind: str, amount: int = 0) -> None:
        self.log.append(new_event((self.phase, seat, kind, amount, ())))

    # The players' part

    def legal(self, seat: int) -> Legal:
        return self._offers.get(seat, {})

    def default(self, seat: int) -> Action:
        return Action({"betting": "pass", "insurance": "decline"}.get(self.phase, "stand"))

    def apply(self, seat: int, action: Action) -> None:
        amount, kind = check_action(action, self.legal(seat)), action.kind
        if kind == "bet" and amount % self.rules.bet_step:
            raise Refused("bad_amount", f"Bet a multiple of {self.rules.bet_step}.")
        spot = self.spots[seat]
        spot.stack -= amount
        del self._offers[seat]
        self.waiting = tuple(self._offers)
        if self._playing:
            self._play(spot, self._playing[1], kind, amount)
        elif kind == "even_money":
            self._settle(spot, spot.hands[0], kind)
        else:
            self._note(seat, kind, amount)
            if kind == "bet":
                spot.hands.append(PlayerHand(amount))
            elif kind == "insure":
                spot.insurance = amount

    def _play(self, spot: Spot, hand: PlayerHand, kind: str, amount: int) -> None:
        match kind:
            case "hit" | "double":
                self._give(spot, hand, kind, amount)
                hand.bet += amount
                hand.done = hand.doubled = kind == "double"
                self._offer_play(spot, hand)
            case "split":
                self._note(spot.seat, kind, amount)
                other, (first, second) = PlayerHand(amount, split=True), hand.cards
                hand.split, hand.cards, hand.total, hand.soft = True, [], 0, False
                hand.take(first)
                other.take(second)
                spot.hands.insert(spot.hands.index(hand) + 1, other)
            case "surrender":
                self._settle(spot, hand, kind)
            case "stand":
                self._note(spot.seat, kind)
                hand.done = True

    # What can be seen

    def stacks(self) -> dict[int, int]:
        return {seat: spot.stack for seat, spot in self.spots.items()}

    def at_stake(self, seat: int) -> bool:
        return any(not hand.outcome for hand in self.spots[seat].hands)

    def result(self) -> dict[int, int]:
        return {seat: spot.stack - spot.started for seat, spot in self.spots.items() if spot.hands}

    def view(self, seat: int) -> BlackjackView:
        spot = self.spots[seat]
        hand = self._playing[1] if self._playing and self._playing[0] is spot else (spot.hands or _NO_HAND)[0]
        return BlackjackView(
            seat,
            self.phase,
            tuple(hand.cards),
            hand.total,
            hand.soft,
            hand.bet,
            tuple([tuple(each.cards) for each in spot.hands]),
            tuple(self.dealer),
            spot.stack,
            self.rules.options.copy(),
            self.rules.bet_step,
            self.shoe.seen.copy(),
            tuple(self.log),
            {**self.legal(seat)},
            spot.stack - spot.started,
        )

    def public(self) -> Plain:
        total, soft = self._dealers.total, self._dealers.soft
        spot, hand = self._playing or (None, None)
        return {
            "phase": self.phase,
            "rules": self.rules.options.copy(),
            "bet_step": self.rules.bet_step,
            "dealer": {"cards": self.dealer[:], "hole": self._hole is not None, "total": total, "soft": soft},
            "players": [each.public() for each in self.spots.values()],
            "playing": {"seat": spot.seat, "hand": spot.hands.index(hand)} if spot and hand else None,
            "shoe": self.shoe.public(),
            "log": write_log(self.log),
        }
