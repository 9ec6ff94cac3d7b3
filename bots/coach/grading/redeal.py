"""Dealing a past decision again."""

from random import Random

from bots.analysis.holes import HOLES, clear_of
from bots.coach.grading.known import KnownHand, board_in, set_up
from bots.coach.grading.ranges import likely_ranges
from table.games.cards import DECK
from table.games.poker.card_ids import card_ids
from table.games.poker.engine.hand import PokerHand
from table.games.poker.variants import BOARD_SIZE


def deal_again(known: KnownHand, random: Random) -> PokerHand:
    """For a hand that is waiting for the player. Each rival who is still in gets a hole from their range."""
    seat, board = known["seat"], board_in(known)
    holes, gone = {seat: known["cards"]}, [*known["cards"], *board]
    for rival, weights in likely_ranges(set_up(known, holes, ()).view(seat)).items():
        if rival != seat:
            [hole] = random.choices(HOLES.tolist(), (weights * clear_of(card_ids(gone))).tolist())
            holes[rival] = [DECK[card] for card in hole]
            gone += holes[rival]
    left = [card for card in DECK if card not in gone]
    return set_up(known, holes, random.sample(left, BOARD_SIZE - len(board)))
