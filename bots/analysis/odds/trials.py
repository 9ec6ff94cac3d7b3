"""One hand's share of the pot from a few hundred deals, where a call to numpy costs more than its work."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

import numpy as np

from bots.analysis.holes import HOLES, Array
from bots.analysis.odds.sampling import ANY_HOLE, Pool, deal, pools_to_come
from bots.analysis.starting_hands import top
from bots.analysis.strengths import Cards, added_up, strengths
from table.games.cards import Card
from table.games.poker.card_ids import card_ids
from table.games.poker.variants import BOARD_SIZE

_MOST_AT_ONCE = 2000
# After so many rounds in which no deal fits, the ranges are taken to have none.
_MOST_EMPTY_ROUNDS = 5
_BEST_FIRST = Cards.of(top(1))


class Known:
    """The cards that a player can see."""

    def __init__(self, hole: Sequence[Card], board: Sequence[Card], dead: Sequence[Card] = ()) -> None:
        ids = card_ids([*hole, *board, *dead])
        self.hole_key, self.hole_bits = added_up(ids[:2])
        self.board_key, self.board_bits = added_up(ids[2 : 2 + len(board)])
        self.seen = added_up(ids)[1] if dead else self.hole_bits | self.board_bits
        self.to_come = BOARD_SIZE - len(board)
        if self.seen.bit_count() < len(ids):
            raise ValueError("The same card is given twice.")


@cache
def best_holes(count: int) -> Pool:
    return ANY_HOLE if count == len(HOLES) else Pool(_BEST_FIRST.at(slice(count)))


def share_against(known: Known, pools: Sequence[Pool], trials: int, random: Random) -> float | None:
    """From at least so many deals, unless they are very scarce. None if there seem to be none."""
    tries, spare = (1, 1.8) if len(pools) == 1 else (2 + len(pools) // 2, 1.3)
    hole = Cards(*np.array([known.hole_key, known.hole_bits]))
    dealt = Cards(*np.array([known.board_key, known.board_bits]))
    won = weight = 0.0
    left, empty_rounds = trials, 0
    while left > 0 and empty_rounds < _MOST_EMPTY_ROUNDS:
        count = min(_MOST_AT_ONCE, int(spare * left) + 30)
        holes, board, weights = deal(pools, dealt, known.seen, count, tries, random)
        own, rivals = strengths(board.plus(hole)), strengths(board.plus(holes))
        won += (own >= rivals.max(0)) / (1 + (own == rivals).sum(0)) @ weights
        weight += weights.sum()
        kept = int(np.count_nonzero(weights))
        left, empty_rounds = left - kept, empty_rounds + (not kept)
        if kept < count / 5:
            tries = min(4 * tries, 64)
    return float(won / weight) if weight else None


class _Shuffled:
    """A pool, shuffled again and again and laid end to end. A slice from a random place is a fair draw."""

    def __init__(self, pool: Pool, seed: str) -> None:
        size = len(pool.cards.bits)
        shuffles = -(-2 * _MOST_AT_ONCE // size)
        numbers = np.frombuffer(Random(seed).randbytes(8 * shuffles * size), "<u8")
        order = numbers.reshape(shuffles, size).argsort().ravel()
        self._starts = len(order)
        self._key, self._bits = pool.cards.at(np.concatenate([order, order[:_MOST_AT_ONCE]]))

    def draw(self, count: int, random: Random) -> tuple[Array, Array]:
        start = int(random.random() * self._starts)
        return self._key[start : start + count], self._bits[start : start + count]


@lru_cache(128)
def _rivals(best: int) -> _Shuffled:
    return _Shuffled(best_holes(best), "rival")


@cache
def _runouts(to_come: int) -> list[_Shuffled]:
    return [_Shuffled(pool, f"board {part}") for part, pool in enumerate(pools_to_come(to_come))]


def share_against_one(known: Known, best: int, trials: int, random: Random) -> float | None:
    """The same, against one of so many best holes, in half as many calls. Most decisions are heads-up."""
    lead = kept = empty_rounds = 0
    while kept < trials and empty_rounds < _MOST_EMPTY_ROUNDS:
        # So that one round is usually enough, when the deals that clash have been thrown out.
        count = min(_MOST_AT_ONCE, int((trials - kept) * (1.45 + 0.16 * known.to_come)) + 10)
        rival_key, rival_bits = _rivals(best).draw(count, random)
        # The first row is the player's hands, and the second the rival's.
        key, bits = np.empty((2, count), np.int64), np.empty((2, count), np.int64)
        key[0], key[1] = known.board_key + known.hole_key, known.board_key + rival_key
        bits[0], bits[1] = known.board_bits | known.hole_bits, known.board_bits | rival_bits
        seen, clashes = known.seen | rival_bits, known.seen & rival_bits
        for pool in _runouts(known.to_come):
            more_key, more_bits = pool.draw(count, random)
            clashes |= seen & more_bits
            seen |= more_bits
            key += more_key
            bits |= more_bits
        ranked = strengths(Cards(key, bits))
        ahead = (ranked[0] - ranked[1])[np.logical_not(clashes)]
        lead += 2 * int(np.count_nonzero(ahead > 0)) - int(np.count_nonzero(ahead))
        kept, empty_rounds = kept + len(ahead), empty_rounds + (not len(ahead))
    return 0.5 + lead / (2 * kept) if kept else None
