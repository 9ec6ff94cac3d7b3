"""Spots for the solver, written as `holecard solve` takes them."""

import json

from bots.analysis.ranges import read_range
from bots.analysis.solver.betting import ALL_IN, Betting, Sizes, grow
from bots.analysis.solver.spot import Spot
from table.games.cards import read_cards
from table.games.poker.card_ids import card_ids
from tests.support.reference import shared


def spot_of(board, first, second, pot=100, stack=300, bets=(50,), raises=(ALL_IN,)):
    cards = card_ids(read_cards(board))
    root = grow(Betting(len(cards), pot, stack), dict.fromkeys((3, 4, 5), Sizes(tuple(bets), tuple(raises))))
    return Spot(cards, [read_range(first), read_range(second)], root)


def references():
    """The spots that another solver has solved, by name."""
    return {each["name"]: each for each in json.loads(shared("solver/spots.json").read_text())["spots"]}


def reference_spot(solved):
    raises = [ALL_IN] if solved["all_in_raise"] else []
    return spot_of(
        solved["board"], *solved["ranges"], solved["pot"], solved["stack"], solved["bet_percents"], raises
    )
