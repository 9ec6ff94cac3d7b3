"""Blackjack rounds from a known order of cards."""

from table.blackjack.rules import POINT_RANKS, rules_of
from table.game import Action, Entrant
from table.settings import read_settings


def game_with(**rules):
    return read_settings({"game": "blackjack", **rules}).game


def rules_with(**rules):
    return rules_of(game_with(**rules).rules)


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
