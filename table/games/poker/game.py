"""Hold'em at a table: its stakes, and the deal."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from table.errors import Refused
from table.games.cards import DECK, Shuffle
from table.games.interface import BuyIn, Entrant, Game, Hand, Plain
from table.games.poker.button import forgive_blinds, move_button
from table.games.poker.hand import HoldemHand
from table.games.poker.player import Player
from table.games.poker.review.retrace import retrace
from table.games.poker.review.stats import measure, style
from table.games.poker.view import view_of
from table.validation import Field, chips

HIGHEST_STAKE = 1_000_000


class Holdem(Game):
    name = "holdem"
    title = "No-limit hold'em"
    fewest_players = 2
    most_seats = 9
    banked = False
    timeouts_to_sit_out = 2
    least_stack = 1
    options: ClassVar[Mapping[str, Field]] = {
        "small_blind": chips(1, HIGHEST_STAKE, default=5),
        "big_blind": chips(1, HIGHEST_STAKE, default=10),
        "ante": chips(0, HIGHEST_STAKE, default=0),
        "big_blind_ante": chips(0, HIGHEST_STAKE, default=0),
    }
    usual_stakes: ClassVar[Mapping[str, Plain]] = {
        f"{small}/{2 * small}": {"small_blind": small, "big_blind": 2 * small} for small in (5, 10, 25, 50, 1)
    }
    view = staticmethod(view_of)
    measure = staticmethod(measure)
    style = staticmethod(style)
    retrace = staticmethod(retrace)
    overnight = staticmethod(forgive_blinds)

    def __init__(self, rules: Plain) -> None:
        small, big = rules["small_blind"], rules["big_blind"]
        if small > big:
            raise Refused("bad_option", f"'small_blind' must be at most the big blind, {big:,}.")
        if rules["ante"] and rules["big_blind_ante"]:
            raise Refused("bad_option", "Set 'ante' or 'big_blind_ante', not both.")
        self.rules = rules
        self.buy_in = BuyIn(least=20 * big, usual=100 * big, most=200 * big)
        self.stakes = f"{small:,}/{big:,}"
        if ante := rules["ante"] or rules["big_blind_ante"]:
            self.stakes += f" {'ante' if rules['ante'] else 'BB ante'} {ante:,}"

    def deal(self, entrants: Sequence[Entrant], carry: Plain, shuffle: Shuffle) -> Plain:
        order, small, big, posting, carry = move_button(entrants, carry)
        rules = self.rules
        blinds = [[order.index(small), "small_blind", rules["small_blind"]]] if small else []
        blinds.append([order.index(big), "big_blind", rules["big_blind"]])
        blinds += [[order.index(each), "post", rules["big_blind"]] for each in posting]
        deck = list(DECK)
        shuffle(deck)
        return {
            "seats": [each.seat for each in order],
            "stacks": [each.stack for each in order],
            "blinds": blinds,
            "antes": [rules["ante"] + rules["big_blind_ante"] * (each == big) for each in order],
            "min_bet": rules["big_blind"],
            "deck": deck,
            "carry": carry,
        }

    @staticmethod
    def start(deal: Plain) -> HoldemHand:
        deck, count = deal["deck"], len(deal["seats"])
        # A card each from the button's left, twice round; then a burn before each street.
        players = [
            Player(seat, stack, (deck[place], deck[count + place]))
            for place, (seat, stack) in enumerate(zip(deal["seats"], deal["stacks"], strict=True))
        ]
        board = [deck[2 * count + offset] for offset in (1, 2, 3, 5, 7)]
        return HoldemHand(
            players, board, deal["blinds"], deal["antes"], deal["min_bet"], deal.get("show_all", False)
        )

    @staticmethod
    def carry(deal: Plain, hand: Hand | None) -> Plain:
        return dict(deal["carry"])
