"""Setting a round of blackjack up, with the player's hand in a given cell of the chart."""

from itertools import product
from random import Random

from bots.analysis.blackjack.cards_left import ALL_POINTS
from bots.analysis.blackjack.chart import ChartCell
from table.games.actions import Action
from table.games.blackjack.round import Round
from table.games.blackjack.rules import POINTS, HouseRules, best_total
from table.games.blackjack.shoe import Shoe
from table.games.cards import DECK

SEAT = 1
NAMES = {SEAT: "Student"}


def deal_round(
    rules: HouseRules, cell: ChartCell, random: Random, cards: int = 2, to_insurance: bool = False
) -> Round:
    """It waits for the play of that hand, or else for the answer on insurance."""
    first, second, *drawn = random.choice(_ways_to_hold(cell, cards))
    # The hole card must not make a blackjack.
    order = [first, cell[2], second, random.randint(7, 9), *drawn]
    shoe = list(DECK) * rules.decks
    random.shuffle(shoe)
    for place, points in enumerate(order):
        found = next(at for at in range(place, len(shoe)) if POINTS[shoe[at]] == points)
        shoe.insert(place, shoe.pop(found))
    round = Round(rules, [(SEAT, 100 * rules.min_bet)], Shoe({"cards": shoe, "decks": rules.decks}))
    round.apply(SEAT, Action("bet", rules.min_bet))
    _to_next_turn(round)
    if round.phase == "insurance" and not to_insurance:
        round.apply(SEAT, Action("decline"))
        _to_next_turn(round)
    for _ in drawn:
        round.apply(SEAT, Action("hit"))
    return round


def _ways_to_hold(cell: ChartCell, cards: int) -> list[tuple[int, ...]]:
    kind, number, _ = cell
    if kind == "pair":
        return [(number, number)]
    ways = [
        points
        for points in product(ALL_POINTS, repeat=cards)
        if best_total(sum(points), 1 in points) == (number, kind == "soft") and set(points[:2]) != {1, 10}
    ]
    # Two alike would be a pair, but three cards may have nothing else to begin with.
    return [points for points in ways if points[0] != points[1]] or ways


def _to_next_turn(round: Round) -> None:
    while not round.waiting:
        round.advance()
