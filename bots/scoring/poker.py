"""A block of poker: duplicate deals, the luck of the cards, and how each bot played."""

from collections import Counter
from collections.abc import Sequence
from math import floor

from bots.scoring.contest import Contest, Notes
from bots.scoring.leaks import Leaks, breakdown
from bots.scoring.plan import Plan
from bots.scoring.results import MatchStyle
from bots.scoring.tally import Tally
from table.bot_names import is_acpc
from table.errors import Refused
from table.games.cards import DECK, Card
from table.games.poker.deal import ante_due, cards_needed, make_deal, usual_posts
from table.games.poker.engine.hand import PokerHand
from table.games.poker.game import Poker
from table.games.poker.review.stats import count_decisions, style
from table.games.poker.shapes import HIGHEST_STAKE, PokerDeal
from table.games.poker.variants import GameKeys
from table.histories.phh.write import write_phh
from table.room.settings import read_settings
from table.validation import Options


class PokerContest(Contest[PokerHand]):
    """A block of poker. A unit is one hand from every position: the same deal, or with `raw`, a new one."""

    unit = "big blinds"
    block_hands = 1000

    def __init__(self, plan: Plan, block: int, hands: int) -> None:
        super().__init__(plan, block, hands)
        count = self._count = len(plan.bots)
        assert isinstance(plan.game, Poker)
        self._game, self._rules = plan.game, plan.game.every_rule
        self._big_blind = self._rules["big_blind"]
        self.stack = plan.depth * self._big_blind
        self.sittings = 1 if plan.raw else count
        self.hands_a_sitting = hands // self.sittings
        self.units = [[0.0] * count + [count] for _ in range(hands // count)]
        self._counts_by_seat = dict(enumerate(self.counts, start=1))
        self._leaks = Leaks(count)
        self._luck = None
        if not plan.raw:
            # Imported here, so that listing the games does not load numpy.
            from bots.scoring.luck import LuckMeter

            self._luck = LuckMeter(plan.random("boards", block))
        # The sitting's hands, if they are to be kept.
        self._finished: list[PokerHand] = []
        # Every deal is one of these, with other cards and the bots in other places.
        self._usual_deals = [self._bare_deal(game, 0) for game in self._game.rotation]
        self._bomb_pots = [
            self._bare_deal(game, self._rules["bomb_pot_boards"]) for game in self._game.rotation
        ]

    def _bare_deal(self, game: GameKeys, bomb_pot_boards: int) -> PokerDeal:
        # Every bot is under the gun in turn, so it is fair for all to straddle.
        posts = usual_posts(self._count, self._rules["straddle"])
        terms = self._game.terms(game, bomb_pot_boards)
        # That protocol has no mucking.
        terms["show_all"] = any(map(is_acpc, self.plan.bots))
        stacks = dict.fromkeys(range(1, self._count + 1), self.stack)
        return make_deal(self._rules, stacks, {} if bomb_pot_boards else posts, terms)

    @staticmethod
    def usual_stakes(options: Options) -> Options:
        """50/100, or where only one blind is given, the other in the same proportion."""
        if "big_blind" in options and "small_blind" not in options:
            big = read_settings({**options, "small_blind": 1}).game.every_rule["big_blind"]
            return {"small_blind": max(1, big // 2)}
        if "small_blind" in options and "big_blind" not in options:
            small = read_settings({**options, "big_blind": HIGHEST_STAKE}).game.every_rule["small_blind"]
            return {"big_blind": min(2 * small, HIGHEST_STAKE)}
        return {"small_blind": 50, "big_blind": 100}

    @staticmethod
    def check(plan: Plan, has_depth: bool) -> None:
        game = plan.game
        assert isinstance(game, Poker)
        if not any(map(is_acpc, plan.bots)):
            return
        if not game.is_plain or game.every_rule["straddle"] or game.every_rule["bomb_pot_every"]:
            raise Refused("bad_usage", "An ACPC program can play only plain no-limit hold'em here.")
        if ante_due(game.every_rule, is_big_blind=True):
            raise Refused(
                "bad_usage", "ACPC has no antes, so a program would misread every raise. Leave them out."
            )

    @staticmethod
    def whole(hands: int, bots: int) -> int:
        return -(-hands // bots) * bots

    def begin(self, sitting: int) -> None:
        super().begin(sitting)
        # The same for every sitting, which is what makes the deals duplicates.
        self._cards = self.plan.cards(self.block)
        self._order = list(range(1, self._count + 1))

    def deal(self) -> PokerDeal:
        if self._count > 2 and not self.played % self._count:
            # Nobody keeps a good seat beside a weak player.
            self._cards.shuffle(self._order)
        turn = (self.played + self.sitting) % self._count
        seats = self._order[turn:] + self._order[:turn]
        # All the hands of a unit are of one kind.
        every, unit = self._rules["bomb_pot_every"], self._unit
        deals = self._bomb_pots if every and not (unit + 1) % every else self._usual_deals
        # As at a table, bomb pots are no part of an orbit.
        counted = unit - unit // every if every > 1 else unit
        deal = deals[(counted if self.plan.raw else counted // self._count) % len(deals)]
        return {**deal, "seats": seats, "deck": self._top_of_deck(cards_needed(deal, self._count))}

    @property
    def _unit(self) -> int:
        return self.played // self._count if self.plan.raw else self.played

    def _top_of_deck(self, cards: int) -> list[Card]:
        """Only as much of a shuffle as the hand can reach."""
        deck, random = list(DECK), self._cards.random
        return [deck.pop(floor(random() * len(deck))) for _ in range(cards)]

    def record(self, hand: PokerHand) -> None:
        unit = self.units[self._unit]
        streets, all_in = self._luck.measure(hand) if self._luck else ({}, {})
        won = {seat: (chips - all_in.get(seat, 0)) / self._big_blind for seat, chips in hand.result().items()}
        luck = {seat: chips / self._big_blind for seat, chips in streets.items()}
        for seat, blinds in won.items():
            unit[seat - 1] += blinds - luck.get(seat, 0)
        self.played += 1
        self._leaks.record(self.recorded, hand, won, luck)
        count_decisions(hand.log, self._counts_by_seat)
        if "bomb_pot" in hand.terms:
            for counts in self.counts:
                counts["bomb_pots"] += 1
        if self.plan.keep_hands:
            self._finished.append(hand)

    def end(self, notes: Sequence[Notes]) -> None:
        self.histories += (self.history_of(hand, number, notes) for number, hand in enumerate(self._finished))
        self._finished = []

    def history_of(self, hand: PokerHand, number: int, notes: Sequence[Notes]) -> str:
        names = dict(enumerate(self.plan.names, start=1))
        holes = {player.seat: player.cards for player in hand.players}
        said = {place: note for each in notes for place, note in each.get(number, {}).items()}
        seats = {"seats": [player.seat for player in hand.players]}
        return write_phh(hand.public(), self._rules, names, holes, seats, said)

    def tally(self, first_faults: list[str | None]) -> Tally:
        tally = super().tally(first_faults)
        for bot, counts in enumerate(tally.counts):
            counts.update(self._leaks.counts(bot))
        tally.worst = self._leaks.worst
        return tally

    @staticmethod
    def style(tally: Tally, bot: int) -> MatchStyle:
        counts, hands = tally.counts[bot], tally.hands
        as_stats = style(Counter({key: int(counts.get(key, 0)) for key in ("asked", "entered", "raised")}))
        # A checkpoint from an earlier release has `bold` and `meek` in place of the four actions.
        bold = sum(counts.get(key, 0) for key in ("bet", "raise", "bold"))
        meek = sum(counts.get(key, 0) for key in ("call", "fold", "meek"))
        with_blinds = max(1, hands - counts.get("bomb_pots", 0))
        return {
            "vpip": counts.get("entered", 0) / with_blinds,
            "pfr": counts.get("raised", 0) / with_blinds,
            "stats_vpip": as_stats["vpip"],
            "stats_pfr": as_stats["pfr"],
            "aggression": bold / (bold + meek) if bold + meek else None,
            **breakdown(counts),
            "worst_hands": tally.worst[bot] if tally.worst else [],
        }
