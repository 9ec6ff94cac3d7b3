"""A block of hold'em: duplicate deals, all-in adjustment, and how each bot played."""

from collections import Counter
from itertools import chain
from math import floor
from operator import itemgetter

from bots.arena.plan import Plan
from bots.arena.scoring.contest import Contest
from table.bot_names import is_acpc
from table.games.cards import DECK, Card
from table.games.interface import Line, Plain
from table.games.poker.equity import board_when_turned_up, showdown_shares
from table.games.poker.hand import HoldemHand
from table.histories.phh.write import write_phh

# Every turn or river is tried. Flops are sampled, which adds a little noise and no bias.
MOST_BOARDS = 150
_AFTER_THE_FLOP = {"bet": "bold", "raise": "bold", "call": "meek", "fold": "meek"}
_WHO_DID_WHAT = itemgetter(0, 1, 2)


class HoldemContest(Contest):
    """A unit is one hand from every position: the same deal each time, or with `raw`, a new one."""

    unit = "big blinds"
    block_hands = 1000

    def __init__(self, plan: Plan, block: int, hands: int) -> None:
        super().__init__(plan, block, hands)
        count, rules = len(plan.bots), plan.game.rules
        self._count, self._big_blind = count, rules["big_blind"]
        self.stack = plan.depth * self._big_blind
        self.sittings = 1 if plan.raw else count
        self.hands_a_sitting = hands // self.sittings
        self.units = [[0.0] * count + [count] for _ in range(hands // count)]
        small, big = (1, 0) if count == 2 else (0, 1)
        self._fixed: Plain = {
            "stacks": [self.stack] * count,
            "blinds": [[small, "small_blind", rules["small_blind"]], [big, "big_blind", self._big_blind]],
            "antes": [rules["ante"] + rules["big_blind_ante"] * (place == big) for place in range(count)],
            "min_bet": self._big_blind,
            "carry": {},
            # That protocol has no mucking.
            "show_all": any(map(is_acpc, plan.bots)),
        }

    @staticmethod
    def whole(hands: int, bots: int) -> int:
        return -(-hands // bots) * bots

    def begin(self, sitting: int) -> None:
        super().begin(sitting)
        # The same for every sitting, which is what makes the deals duplicates.
        self._cards = self.plan.random("cards", self.block)
        self._boards = self.plan.random("boards", self.block)
        self._order = list(range(1, self._count + 1))
        self._logs: list[list[Line]] = []

    def deal(self) -> Plain:
        if self._count > 2 and not self.played % self._count:
            # Nobody keeps a good seat beside a weak player.
            self._cards.shuffle(self._order)
        turn = (self.played + self.sitting) % self._count
        return {**self._fixed, "seats": self._order[turn:] + self._order[:turn], "deck": self._top_of_deck()}

    def _top_of_deck(self) -> list[Card]:
        """Only as much of a shuffle as the hand can reach."""
        draw, roll = list(DECK).pop, self._cards.random
        return [draw(floor(roll() * left)) for left in range(52, 44 - 2 * self._count, -1)]

    def record(self, hand: HoldemHand) -> None:
        raw = self.plan.raw
        unit = self.units[self.played // self._count if raw else self.played]
        for player in hand.players:
            unit[player.seat - 1] += (player.stack - player.started) / self._big_blind
        if not raw and len(hand.live) > 1:
            self._remove_luck(hand, unit)
        self._logs.append(hand.log)
        if self.plan.keep_hands:
            names = dict(enumerate(self.plan.names, start=1))
            holes = {player.seat: player.cards for player in hand.players}
            self.histories.append(write_phh(hand.public(), self.plan.game.rules, names, holes))
        self.played += 1
        if self.played == self.hands_a_sitting:
            self._count_actions()

    def _remove_luck(self, hand: HoldemHand, unit: list[float]) -> None:
        """Where all-in hands were turned up with cards to come, pay each its share and not the run-out."""
        if (board := board_when_turned_up(hand.log)) is None:
            return
        for pot, shares in hand.awards:
            # Folded cards are out too. Leaving them in would bias the shares, since folds depend on cards.
            dead = [card for player in hand.players if player not in pot.rivals for card in player.cards]
            holes = [player.cards for player in pot.rivals]
            fair = showdown_shares(holes, board, 1000 if board else MOST_BOARDS, self._boards, dead)
            for player, share in zip(pot.rivals, fair, strict=True):
                unit[player.seat - 1] += (share * pot.chips - shares.get(player.seat, 0)) / self._big_blind

    def _count_actions(self) -> None:
        """A sitting's logs at once, which lets Counter do the counting."""
        kinds = Counter(map(_WHO_DID_WHAT, chain.from_iterable(self._logs)))
        for (street, seat, kind), times in kinds.items():
            if street != "preflop" and kind in _AFTER_THE_FLOP:
                self.counts[seat - 1][_AFTER_THE_FLOP[kind]] += times
        entries: list[tuple[int, bool]] = []
        for log in self._logs:
            raised_by: dict[int, bool] = {}
            for street, seat, kind, _, _ in log:
                if street != "preflop":
                    break
                if kind == "raise" or (kind == "call" and seat not in raised_by):
                    raised_by[seat] = kind == "raise"
            entries += raised_by.items()
        for (seat, raised), times in Counter(entries).items():
            self.counts[seat - 1].update(entered=times, raised=times * raised)

    @staticmethod
    def style(counts: Plain, hands: int) -> dict[str, float | None]:
        bold, meek = counts.get("bold", 0), counts.get("meek", 0)
        return {
            "vpip": counts.get("entered", 0) / hands,
            "pfr": counts.get("raised", 0) / hands,
            "aggression": bold / (bold + meek) if bold + meek else None,
        }
