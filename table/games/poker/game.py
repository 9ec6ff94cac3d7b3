"""Poker at a table: its stakes and rules, and the deal."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, cast

from table.errors import Refused
from table.games.cards import DECK, Shuffle
from table.games.interface import BuyIn, Entrant, Game, Hand
from table.games.log import BlindKind
from table.games.poker.button import (
    Positions,
    bomb_pot_order,
    forgive_blinds,
    move_button,
    move_tournament_button,
    rename_payer,
)
from table.games.poker.deal import blind_due, cards_needed, deal_out, make_deal
from table.games.poker.review.outline import outline
from table.games.poker.review.retrace import retrace
from table.games.poker.review.stats import measure, style
from table.games.poker.rotation import name_in_rotation, read_rotation, turn_rotation
from table.games.poker.shapes import HomeRules, PokerCarry, PokerDeal, PokerRules, PublicPokerHand, Terms
from table.games.poker.variants import (
    HOLDEM,
    OMAHA,
    GameKeys,
    Variant,
    betting_of,
    game_keys,
    title_of,
    variant_of,
)
from table.games.poker.view import view_of
from table.validation import Options, fields_of, read_shape

_MOST_SEATS = 9
_USUAL_HOME_RULES = read_shape({}, HomeRules)


class Poker(Game[PokerRules, PokerDeal, PokerCarry, PublicPokerHand]):
    """A variant under one choice of rules. In a rotation, it deals the other variants too."""

    variant: ClassVar[Variant]

    fewest_players = 2
    banked = False
    has_blinds = True
    measures_style = True
    timeouts_to_sit_out = 2
    least_stack = 1
    options = fields_of(PokerRules)
    cash_options = ("straddle", "run_it_twice", "bomb_pot_every")
    usual_stakes: ClassVar[Mapping[str, Options]] = {
        f"{small}/{2 * small}": {"small_blind": small, "big_blind": 2 * small} for small in (5, 10, 25, 50, 1)
    }
    start = staticmethod(deal_out)
    view = staticmethod(view_of)
    measure = staticmethod(measure)
    outline = staticmethod(outline)
    style = staticmethod(style)
    retrace = staticmethod(retrace)
    overnight = staticmethod(forgive_blinds)
    renamed = staticmethod(rename_payer)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        variant = cls.variant
        cls.name, cls.title = variant.name, title_of(game_keys(variant, variant.usual_betting))
        cls.short_title = variant.title.capitalize()
        plain = Terms(game=variant.name)
        cls.most_seats = max(
            seats for seats in range(_MOST_SEATS + 1) if cards_needed(plain, seats) <= len(DECK)
        )

    def __init__(self, rules: PokerRules) -> None:
        rules = {**_USUAL_HOME_RULES, **rules}
        small, big = rules["small_blind"], rules["big_blind"]
        if small > big:
            raise Refused("bad_option", f"'small_blind' must be at most the big blind, {big:,}.")
        if rules["ante"] and rules["big_blind_ante"]:
            raise Refused("bad_option", "Set 'ante' or 'big_blind_ante', not both.")
        rotation = read_rotation(rules["rotation"], rules["betting"])
        rules["rotation"] = list(map(name_in_rotation, rotation))
        rules["betting"] = betting = rules["betting"] or self.variant.usual_betting
        rules["bomb_pot_every"] = int(rules["bomb_pot_every"])
        self.every_rule, self.big_blind = rules, big
        self.rotation = rotation or [game_keys(self.variant, betting)]
        unsaid = {**_USUAL_HOME_RULES, "betting": "no-limit" if self.is_plain else None}
        self.rules = {key: each for key, each in rules.items() if each != unsaid.get(key)}
        self.bomb_pot_ante = rules["bomb_pot_ante"] or 2 * big
        self.buy_in = BuyIn(least=20 * big, usual=100 * big, most=200 * big)
        self.stakes = f"{small:,}/{big:,}"
        if ante := rules["ante"] or rules["big_blind_ante"]:
            self.stakes += f" {'ante' if rules['ante'] else 'BB ante'} {ante:,}"

    @property
    def is_plain(self) -> bool:
        """Whether it deals nothing but no-limit hold'em."""
        return all(game == game_keys(HOLDEM, "no-limit") for game in self.rotation)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(variant_of(game).name for game in self.rotation))

    def check_seats(self, seats: int) -> None:
        for game in self.rotation:
            needed = cards_needed(self.terms(game, self.every_rule["bomb_pot_boards"]), seats)
            if needed > len(DECK):
                raise Refused(
                    "bad_option",
                    f"{title_of(game)} for {seats} would take {needed} cards under these rules, and a deck "
                    f"has {len(DECK)}. Choose fewer seats, or one board.",
                )

    def terms(self, game: GameKeys, bomb_pot_boards: int) -> Terms:
        """With 0 boards, the hand is no bomb pot."""
        rules = self.every_rule
        terms = cast(Terms, game.copy())
        for rule in ("run_it_twice", "show_one_card", "rabbit_hunt"):
            if rules[rule]:
                terms[rule] = True
        if bomb_pot_boards:
            terms["bomb_pot"] = self.bomb_pot_ante
            terms["double_board"] = bomb_pot_boards == 2
        return terms

    def deal(self, entrants: Sequence[Entrant], carry: PokerCarry, shuffle: Shuffle) -> PokerDeal:
        carry = carry.copy()
        every, hands = self.every_rule["bomb_pot_every"], carry.pop("hands_since_bomb_pot", 0) + 1
        boards = carry.pop("bomb_pot_called", self.every_rule["bomb_pot_boards"] if 0 < every <= hands else 0)
        posts: dict[int, BlindKind] = {}
        if boards:
            order = bomb_pot_order(entrants, carry.get("bomb_pot_button", 0))
            carry["bomb_pot_button"] = order[-1].seat
        else:
            positions = (move_tournament_button if self.is_tournament else move_button)(entrants, carry)
            order, posts = positions.order, self._posts(positions)
            carry = {**carry, **positions.carry}
            if every:
                carry["hands_since_bomb_pot"] = hands
        # A bomb pot is no part of an orbit, unless every hand is one.
        if len(self.rotation) > 1 and (not boards or every == 1):
            carry.update(turn_rotation(len(self.rotation), len(order), carry))
        game = self.rotation[carry.get("rotation_place", 0) % len(self.rotation)]
        deck = list(DECK)
        shuffle(deck)
        stacks = {each.seat: each.stack for each in order}
        deal = make_deal(self.every_rule, stacks, posts, self.terms(game, boards))
        if self.is_tournament and len(order) > 2 and betting_of(game) == "fixed-limit":
            deal["always_capped"] = True
        return {**deal, "deck": deck, "carry": carry}

    def _posts(self, positions: Positions) -> dict[int, BlindKind]:
        order, small, big, posting, _ = positions
        posts: dict[int, BlindKind] = {small.seat: "small_blind"} if small else {}
        posts[big.seat] = "big_blind"
        if self.every_rule["straddle"] and len(order) > 2:
            under_the_gun = order[order.index(big) + 1]
            can_cover = (
                under_the_gun.stack >= blind_due(self.every_rule, "straddle") + self.every_rule["ante"]
            )
            if under_the_gun.straddles and can_cover:
                posts[under_the_gun.seat] = "straddle"
        for each in posting:
            # A straddle pays for a missed blind.
            posts.setdefault(each.seat, "post")
        return posts

    def as_dealt(self, deal: PokerDeal) -> "Poker":
        if len(self.rotation) == 1:
            return self
        return POKER_GAMES[variant_of(deal).name]({**self.every_rule, "betting": betting_of(deal)})

    @staticmethod
    def carry(deal: PokerDeal, hand: Hand | None) -> PokerCarry:
        return deal["carry"]


class Holdem(Poker):
    """Texas hold'em."""

    variant = HOLDEM


class Omaha(Poker):
    """Omaha, for the high hand."""

    variant = OMAHA


POKER_GAMES: Mapping[str, type[Poker]] = {game.name: game for game in (Holdem, Omaha)}
