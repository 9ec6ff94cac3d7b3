"""Pot odds: a draw against an all-in. The rival's cards are face up, so the answer is exact."""

from itertools import product
from math import comb
from random import Random
from typing import NamedTuple

from bots.coach.drills.drill import CardsExhibit, Mark, Spot, WeightedDrill
from bots.coach.drills.poker.dealing import BIG_BLIND, GAME, deal_hand, names_at
from table.games.actions import Action
from table.games.cards import DECK, Card
from table.games.poker.engine.betting import CALL, CHECK, FOLD
from table.games.poker.engine.hand import PokerHand
from table.games.poker.odds.draws import draws
from table.games.poker.odds.equity import outs_of, showdown_shares
from table.games.poker.odds.outs import drawing_of
from table.games.poker.variants import HOLDEM

_BOARDS = {"flop": 3, "turn": 4}
_DRAWS = {
    "gutshot": ["gutshot"],
    "straight": ["straight draw"],
    "flush": ["flush draw"],
    "both": ["flush draw", "gutshot"],
}
_POTS = (60, 120)
# In sixtieths of the pot: from a tenth of it to three times it.
_BETS = (6, 12, 15, 20, 30, 40, 45, 60, 90, 120, 180)
# The chance of winning is at least this far from what the call needs, so that counting outs can tell.
MARGIN = 0.03
_RIVAL, _MINE = 1, 2
_EVERY_BOARD = comb(45, 2)


class _Draw(NamedTuple):
    """A hand that is behind, and its chances."""

    mine: list[Card]
    theirs: list[Card]
    board: list[Card]
    outs: list[Card]
    equity: float


class PotOddsDrill(WeightedDrill):
    """A key is a street, a draw and the right answer, such as turn/flush/fold."""

    game = GAME.name

    def weigh(self) -> dict[str, float]:
        return {"/".join(parts): 1 for parts in product(_BOARDS, _DRAWS, ("call", "fold"))}

    def spot(self, key: str, random: Random) -> Spot:
        street, kind, answer = key.split("/")
        pot, bets = random.choice(_POTS), list[int]()
        while not bets:
            draw = _deal_draw(_BOARDS[street], _DRAWS[kind], random)
            bets = _closest_bets(pot, draw.equity, is_worth_calling=answer == "call")
        bet, names = random.choice(bets), names_at(2, _MINE)

        def judge(action: Action) -> Mark:
            cards = "in 44 cards" if street == "turn" else "with two cards to come"
            play = f"{'Call with' if answer == 'call' else 'Fold'} the {' and '.join(_DRAWS[kind])}"
            price = f"paying {bet} to win {pot + bet} needs {_needed(pot, bet):.0%}"
            chance = f"you win {draw.equity:.0%} of the time, on {len(draw.outs)} outs {cards}"
            return Mark(action.kind == answer, f"{play}: {price}, and {chance}.", _laid_out(draw))

        question = f"{names[_RIVAL]} is all-in for {bet} into {pot}, with cards face up. Call or fold?"
        return Spot(key, GAME, _played_to_the_bet(draw, pot, bet), names, judge, question, (FOLD, CALL))


def _laid_out(draw: _Draw) -> CardsExhibit:
    """The outs can be far fewer than the draw's name suggests, so those that fail are shown too."""
    completing = drawing_of(HOLDEM, tuple(draw.mine), tuple(draw.board)).cards
    rows = {
        "Your cards": draw.mine,
        "Your rival's": draw.theirs,
        "The board": draw.board,
        f"Your {len(draw.outs)} outs": draw.outs,
        "Hit, still behind": [
            card for card in reversed(DECK) if card in completing - {*draw.outs, *draw.theirs}
        ],
    }
    return CardsExhibit({name: cards for name, cards in rows.items() if cards})


def _needed(pot: int, bet: int) -> float:
    return bet / (pot + 2 * bet)


def _closest_bets(pot: int, equity: float, is_worth_calling: bool) -> list[int]:
    """The two on that side of breaking even, or as many as there are."""
    sign = 1 if is_worth_calling else -1
    edges = {bet: sign * (equity - _needed(pot, bet)) for bet in (pot * part // 60 for part in _BETS)}
    clear = [bet for bet in edges if edges[bet] >= MARGIN and bet >= BIG_BLIND]
    return sorted(clear, key=edges.__getitem__)[:2]


def _deal_draw(board_size: int, wanted: list[str], random: Random) -> _Draw:
    """Against a pair or better that uses a hole card, on a board with no pair. Ties are left out."""
    while True:
        cards = random.sample(DECK, 4 + board_size)
        mine, theirs, board = cards[:2], cards[2:4], cards[4:]
        if draws(HOLDEM, mine, board) != wanted or len({card[0] for card in board}) < board_size:
            continue
        if HOLDEM.made_hand(theirs, board).category == "high card":
            continue
        outs, _ = outs_of(HOLDEM, [mine, theirs], board)
        if (
            len(outs.win) >= 3
            and not outs.split
            and HOLDEM.strength(mine, board) < HOLDEM.strength(theirs, board)
        ):
            equity, _ = showdown_shares(HOLDEM, [mine, theirs], board, _EVERY_BOARD, random)
            return _Draw(mine, theirs, board, outs.win, equity)


def _played_to_the_bet(draw: _Draw, pot: int, bet: int) -> PokerHand:
    hand = deal_hand([pot // 2 + bet, 100 * BIG_BLIND], {_MINE: draw.mine, _RIVAL: draw.theirs}, draw.board)
    hand.apply(_MINE, Action("raise", pot // 2))
    hand.apply(_RIVAL, CALL)
    while len(hand.board) < len(draw.board):
        if hand.waiting:
            hand.apply(hand.waiting[0], CHECK)
        else:
            hand.advance()
    hand.apply(_RIVAL, Action("all_in"))
    hand.by_seat[_RIVAL].shown = True
    return hand
