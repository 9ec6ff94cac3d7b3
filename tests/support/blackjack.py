"""Blackjack rounds from a known order of cards."""

from itertools import product

from table.games.actions import Action
from table.games.blackjack.rules import POINT_RANKS, POINTS, PRESETS, HouseRules
from table.games.interface import Entrant
from table.room.settings import read_settings


def game_with(**rules):
    return read_settings({"game": "blackjack", **rules}).game


def rules_with(**rules):
    return HouseRules(**game_with(**rules).rules)


def points(ranks):
    return [POINT_RANKS.index(rank) + 1 for rank in ranks]


def on_top(ranks):
    """A shuffle that puts these ranks first: player, up card, player, hole card, then the draws."""

    def shuffle(shoe):
        for place, rank in enumerate(ranks.replace(" ", "")):
            found = next(at for at in range(place, len(shoe)) if shoe[at][0] == rank)
            shoe.insert(place, shoe.pop(found))

    return shuffle


def run(hand):
    while not hand.waiting and not hand.over:
        hand.advance()
    return hand


def played(ranks, *actions, stack=1000, **rules):
    """One seat bets 10 and takes these actions."""
    game = game_with(**rules)
    hand = game.start(game.deal([Entrant(1, "ann", stack, True)], {}, on_top(ranks)))
    for action in (Action("bet", 10), *map(Action, actions)):
        run(hand).apply(1, action)
    return run(hand)


def slow_total(cards):
    """Counted the slow way: the best total that any choice of 1 or 11 for the aces gives."""
    worths = [(1, 11) if card[0] == "A" else (POINTS[card],) for card in cards]
    totals = sorted({(sum(choice), 11 in choice) for choice in product(*worths)})
    return max((each for each in totals if each[0] <= 21), default=totals[0])


def random_rules(rng):
    if rng.random() < 0.15:
        return PRESETS["simple"]
    rules = {
        key: rng.random() < 0.5
        for key in ("hit_soft_17", "double_after_split", "resplit_aces", "hit_split_aces")
    }
    return rules | {
        "decks": rng.choice([1, 1, 2, 8]),
        "penetration": 0.9,
        "blackjack_pays": rng.choice(["3:2", "6:5"]),
    }
