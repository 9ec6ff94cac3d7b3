"""Each of some hold'em ranges' share of the pot: exact for two, and for more where that is quick."""

from collections.abc import Sequence
from math import comb
from random import Random

import numpy as np

from bots.analysis.holes import HOLES, Array, clear_of, weight_against
from bots.analysis.odds.heads_up import equity_by_hole
from bots.analysis.odds.like_suits import LikeSuits
from bots.analysis.odds.runouts import Progress, showdowns, whole_boards
from bots.analysis.odds.sampling import Deals, Pool, deal
from bots.analysis.odds.shares import Shares, check_deck, pot_split, sampled
from bots.analysis.strengths import HOLE_CARDS, Cards, strengths
from table.errors import Refused
from table.games.poker.variants import BOARD_SIZE
from table.text import ordinal

SAMPLES = 1_000_000
# Each of these limits is about a second's work.
MOST_HANDS_SHOWN, _MOST_PAIRINGS, _MOST_TRIES = 1_200_000_000, 20_000_000, 150_000_000
_MOST_DEALS, _AT_ONCE, _TRIES_AT_ONCE = 2_000_000, 200_000, 50_000


def range_shares(
    ranges: Sequence[Array],
    board: Sequence[int] = (),
    dead: Sequence[int] = (),
    progress: Progress | None = None,
) -> Shares:
    """A deal's chance is in proportion to the product of its holes' weights."""
    check_deck(len(ranges), 2, len(dead))
    ranges = [weights * clear_of([*board, *dead]) for weights in ranges]
    for place, weights in enumerate(ranges, 1):
        if not weights.any():
            advice = f"Every hand in the {ordinal(place)} range needs a card that is on the board or dead."
            raise Refused("bad_card", advice)
    if len(ranges) == 2:
        return _heads_up(ranges[0], ranges[1], board, dead, progress)
    # The narrowest are dealt first, which leaves the fewest dead ends.
    order = np.argsort([np.count_nonzero(weights) for weights in ranges], kind="stable")
    ranges = [ranges[player] for player in order]
    shares = _exact(ranges, board, dead, progress) or _sampled(ranges, board, dead, progress)
    back = order.argsort()
    ci95 = shares.ci95 and [shares.ci95[place] for place in back]
    return Shares([shares.equity[place] for place in back], ci95, shares.samples)


def _clash(how_often: str) -> Refused:
    return Refused(
        "bad_card", f"Those ranges {how_often} be dealt together, as they need the same cards. Widen one."
    )


def _heads_up(
    first: Array, second: Array, board: Sequence[int], dead: Sequence[int], progress: Progress | None
) -> Shares:
    equities = equity_by_hole(second, board, dead, only=first, progress=progress)
    dealt = ~np.isnan(equities)
    if not dealt.any():
        raise _clash("cannot")
    share = float(np.average(equities[dealt], weights=(first * weight_against(second))[dealt]))
    return Shares([share, 1 - share])


def _every_deal(ranges: Sequence[Array]) -> Array | None:
    """By player and deal, the hole. None if there are too many to list."""
    deals, used = np.empty((0, 1), np.int16), np.zeros(1, np.int64)
    for holes in map(np.flatnonzero, ranges):
        if len(used) * len(holes) > _MOST_PAIRINGS:
            return None
        fits = used[:, None] & HOLE_CARDS.bits[holes] == 0
        if np.count_nonzero(fits) > _MOST_DEALS:
            return None
        earlier, latest = fits.nonzero()
        deals = np.vstack([deals[:, earlier], holes[latest]], dtype=np.int16)
        used = used[earlier] | HOLE_CARDS.bits[holes[latest]]
    if not len(used):
        raise _clash("cannot")
    return deals


def _exact(
    ranges: Sequence[Array], board: Sequence[int], dead: Sequence[int], progress: Progress | None
) -> Shares | None:
    if (deals := _every_deal(ranges)) is None:
        return None
    known = [weights.argmax() for weights in ranges if np.count_nonzero(weights) == 1]
    gone, suits = [*dead, *HOLES[known].flat], LikeSuits(ranges, [board, dead])
    runouts = comb(52 - len(board) - len(gone), BOARD_SIZE - len(board))
    if deals.size * runouts / len(suits.renamings) > MOST_HANDS_SHOWN:
        return None
    chances = np.prod([weights[holes] for weights, holes in zip(ranges, deals, strict=True)], axis=0)
    holes, rows = np.unique(deals, return_inverse=True)
    rows, won = rows.reshape(deals.shape), np.zeros(len(ranges))
    boards, at_once = whole_boards(board, gone), max(1, _AT_ONCE // len(holes))
    for count, ranked in showdowns(HOLE_CARDS.at(holes), boards, suits, at_once, progress):
        step = max(1, _AT_ONCE // ranked.shape[1])
        for start in range(0, len(chances), step):
            won += count * _pots_won(ranked[rows[:, start : start + step]]) @ chances[start : start + step]
    return Shares((won / won.sum()).tolist())


def _pots_won(ranked: Array) -> Array:
    """From strengths by player, deal and board, to pots by player and deal."""
    wins = (ranked == ranked.max(0)) & (ranked.min(0) > 0)
    # Any nine players can divide so many parts, and whole numbers are the quicker to add.
    parts = np.uint16(2520) // np.maximum(wins.sum(0, dtype=np.uint8), 1).astype(np.uint16)
    return np.asarray((wins * parts).sum(-1, dtype=np.uint32) / 2520)


def _sampled(
    ranges: Sequence[Array], board: Sequence[int], dead: Sequence[int], progress: Progress | None
) -> Shares:
    pools, dealt, seen = list(map(Pool.of, ranges)), Cards.of(board), int(Cards.of([*board, *dead]).bits)
    # Seeded, so that a question always has the same answer.
    random = Random(0)

    def batch_of(tries: int) -> Deals:
        return deal(pools, dealt, seen, _TRIES_AT_ONCE // tries, tries, random)

    # Batches cost about the same, so it is the one that tells most.
    tries = max((64, 16, 4, 2, 1), key=lambda tries: _worth(batch_of(tries).weights))
    batches = _MOST_TRIES // _TRIES_AT_ONCE // (len(pools) + 3)
    shares, weights, kept = [], [], 0.0
    for batch in range(1, batches + 1):
        deals = batch_of(tries)
        whole = np.flatnonzero(deals.weights)
        ranked = strengths(deals.board.plus(deals.holes))[:, whole]
        shares.append(pot_split(ranked).astype(np.float32))
        weights.append(deals.weights[whole])
        kept += _worth(deals.weights)
        if progress:
            progress(min(1, max(batch / batches, kept / SAMPLES)))
        # At such a rate there would be too few in the end to go by.
        if batch == batches // 4 and kept < 25:
            raise _clash("can seldom or never")
        if kept >= SAMPLES:
            break
    return sampled(np.hstack(shares), np.hstack(weights))


def _worth(weights: Array) -> float:
    """How many deals of equal weight would tell as much."""
    return float(weights.sum() ** 2 / (weights @ weights)) if weights.any() else 0
