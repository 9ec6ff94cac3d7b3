"""Sorting spots into buckets of hands that play alike.

A river spot is described by how it fares at a showdown. An earlier one is described by how it is spread over
the next card, so a draw lands apart from a middling pair of the same equity.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations, starmap

import numpy as np
from numpy.random import Generator
from scipy.cluster.vq import kmeans2, vq

from bots.analysis.holes import HOLES, Array, clear_of
from bots.analysis.starting_hands import top
from bots.poker.shark.spots import count_spots, rank_pattern, spots
from table.games.poker.ranking import place_of_seven

SAMPLE = 150_000
# Traits that every street has: equity against any hand, against a good start, and two measures of the nuts.
SHARED = 4
QUANTILES = 5
_GOOD_STARTS = np.isin(HOLES @ (52, 1), np.array(top(0.2)) @ (52, 1))

Describe = Callable[[Array, Array], Array]


def make_buckets(counts: dict[int, int], random: Generator) -> Iterator[tuple[int, Array, Array]]:
    """River first: a board size, each spot's bucket, and each bucket's equity and the most it may soon be."""
    describe: Describe = _at_showdown
    for size in (5, 4, 3):
        traits, weights = _average_traits(size, describe)
        yield size, *cluster(traits, weights, counts[size], random)
        describe = partial(_over_the_next_card, traits[:, :SHARED].copy())


def distinct_boards(size: int) -> tuple[Array, Array]:
    """One board of each kind that differs by more than the names of suits, and how many it stands for."""
    boards = np.fromiter(chain.from_iterable(combinations(range(52), size)), np.int16).reshape(-1, size)
    suits = []
    for suit in range(4):
        held = boards % 4 == suit
        # A suit too short for anyone's flush is as good as any other.
        suits.append((held << (boards // 4)).sum(1) * (held.sum(1) >= size - 2))
    kinds = np.sort(np.stack(suits, 1))[:, 1:] @ (1, 2**13, 2**26) + (rank_pattern(boards) << 39)
    _, first, copies = np.unique(kinds, return_index=True, return_counts=True)
    return boards[first].astype(int), copies


def _average_traits(size: int, describe: Describe) -> tuple[Array, Array]:
    weights = np.zeros(count_spots(size), np.float32)
    sums = np.zeros((len(weights), SHARED if size == 5 else SHARED + QUANTILES), np.float32)
    for board, copies in zip(*distinct_boards(size), strict=True):
        possible = clear_of(board)
        here = spots(board, HOLES[possible])
        np.add.at(sums, here, (copies * describe(board, possible)).astype(np.float32))
        np.add.at(weights, here, np.float32(copies))
    return sums / np.maximum(weights, 1)[:, None], weights


def _at_showdown(board: Array, possible: Array) -> Array:
    place = partial(place_of_seven, *board.tolist())
    places = np.fromiter(starmap(place, HOLES[possible].tolist()), int)
    beaten, level = shares_beaten(places, np.ones(len(places)))
    good_beaten, good_level = shares_beaten(places, _GOOD_STARTS[possible])
    # The last few hands in a hundred decide the big pots, so the top of the scale is stretched.
    safe = beaten + level
    return np.stack(
        [beaten + level / 2, 0.6 * (good_beaten + good_level / 2), 0.7 * safe**6, 0.5 * safe**40], 1
    )


def _over_the_next_card(later: Array, board: Array, possible: Array) -> Array:
    cards = np.setdiff1d(np.arange(52), board)
    boards = np.column_stack([np.tile(board, (len(cards), 1)), cards])
    holes = HOLES[possible]
    dealable = clear_of(cards[:, None])[:, possible].T
    futures = later[spots(boards, holes[:, None])[dealable].reshape(len(holes), -1)]
    equities = np.array_split(np.sort(futures[..., 0]), QUANTILES, axis=1)
    return np.column_stack([futures.mean(1), *(0.6 * part.mean(1) for part in equities)])


def cluster(traits: Array, weights: Array, count: int, random: Generator) -> tuple[Array, Array]:
    """Buckets are numbered from the least equity to the most."""
    chances = weights.astype(float) / weights.sum(dtype=float)
    sample = traits[random.choice(len(traits), SAMPLE, p=chances)]
    centres, _ = kmeans2(sample, count, iter=40, minit="++", seed=random)
    centres = centres[np.argsort(centres[:, 0])]
    buckets = np.concatenate([vq(part, centres)[0] for part in np.array_split(traits, 40)]).astype(np.uint8)
    # A spot that cannot be dealt copies the one before, which compresses best.
    buckets = buckets[np.maximum.accumulate(np.arange(len(buckets)) * (weights > 0))]
    best_case = centres[:, -1] / 0.6 if traits.shape[1] > SHARED else centres[:, 0]
    return buckets, np.column_stack([centres[:, 0], best_case])


def shares_beaten(places: Array, weights: Array) -> tuple[Array, Array]:
    """For each hand, the weighted share of all these hands that it beats, and that it ties."""
    _, order = np.unique(-places, return_inverse=True)
    level = np.bincount(order, weights) / weights.sum()
    return (np.cumsum(level) - level)[order], level[order]
