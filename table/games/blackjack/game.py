"""Blackjack at a table: its limits, and the shoe that passes from round to round."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import ClassVar

from table.games.blackjack.retrace import retrace
from table.games.blackjack.round import Round
from table.games.blackjack.rules import OPTIONS, PRESETS, rules_of
from table.games.blackjack.shoe import Shoe
from table.games.blackjack.view import view_of
from table.games.cards import Shuffle
from table.games.interface import BuyIn, Entrant, Game, Hand, Measures, Plain


class Blackjack(Game):
    name = "blackjack"
    title = "Blackjack"
    fewest_players = 1
    most_seats = 5
    banked = True
    # Everyone bets on one clock, so one absence would hold up every round.
    timeouts_to_sit_out = 1
    options = OPTIONS
    presets = PRESETS
    usual_stakes: ClassVar[Mapping[str, Plain]] = {
        **{f"10–500, {name}": rules for name, rules in PRESETS.items()},
        "100–5,000, standard": {"min_bet": 100, "max_bet": 5000},
    }
    view = staticmethod(view_of)
    retrace = staticmethod(retrace)

    def __init__(self, rules: Plain) -> None:
        self.rules = rules
        self.house_rules = rules_of(rules)
        self.house_rules.check()
        least, most = self.house_rules.min_bet, self.house_rules.max_bet
        self.stakes = f"{least:,}–{most:,}"
        self.least_stack = least
        self.buy_in = BuyIn(least=least, usual=100 * least, most=max(200 * least, 20 * most))

    def deal(self, entrants: Sequence[Entrant], carry: Plain, shuffle: Shuffle) -> Plain:
        ready = [each for each in entrants if each.ready]
        shoe = Shoe(carry)
        shoe.prepare(self.house_rules, len(ready), shuffle)
        return {
            "rules": self.rules,
            "seats": [each.seat for each in ready],
            "stacks": [each.stack for each in ready],
            "shoe": shoe.save(),
        }

    @staticmethod
    def start(deal: Plain) -> Round:
        stacks = zip(deal["seats"], deal["stacks"], strict=True)
        return Round(rules_of(deal["rules"]), stacks, Shoe(deal["shoe"]))

    @staticmethod
    def carry(deal: Plain, hand: Hand | None) -> Plain:
        # A void round has shown cards that would come round again, so its shoe is not kept.
        return hand.shoe.leftover() if isinstance(hand, Round) else {"number": deal["shoe"]["number"]}

    @staticmethod
    def measure(public: Plain, rules: Plain) -> Measures:
        staked = sum(hand["bet"] for spot in public["players"] for hand in spot["hands"])
        return Measures(staked, rules["min_bet"], {}, {})

    @staticmethod
    def style(counts: Counter[str]) -> Plain:
        return {}
