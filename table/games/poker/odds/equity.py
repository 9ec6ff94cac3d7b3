"""What known hands are worth with cards to come."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import combinations, repeat, starmap
from math import comb
from operator import add
from random import Random
from typing import NamedTuple

from table.games.cards import DECK, Card
from table.games.poker.card_ids import card_ids, unseen
from table.games.poker.variants import BOARD_SIZE, Variant


class Outs(NamedTuple):
    """The cards that would put a hand in front on the next street, and those that would bring it level."""

    win: list[Card]
    split: list[Card]


def pot_shares(
    variant: Variant,
    hands: Sequence[Sequence[Card]],
    boards: Sequence[Sequence[Card]],
    most_boards: int,
    random: Random,
    dead: Sequence[Card] = (),
) -> list[float]:
    """As `showdown_shares`, for a pot that is divided between its boards."""
    by_board = [
        showdown_shares(variant, hands, board, most_boards, random, [*dead, *elsewhere(boards, board)])
        for board in boards
    ]
    return [sum(shares) / len(boards) for shares in zip(*by_board, strict=True)]


def elsewhere(boards: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[Card]:
    """The cards that cannot come on this board, because another has them."""
    return [card for other in boards for card in other if card not in board]


def showdown_shares(
    variant: Variant,
    hands: Sequence[Sequence[Card]],
    board: Sequence[Card],
    most_boards: int,
    random: Random,
    dead: Sequence[Card] = (),
) -> list[float]:
    """Each known hand's share of the pot: exact if few enough boards remain, else sampled."""
    holes, dealt = [card_ids(hand) for hand in hands], card_ids(board)
    deck = unseen([*dealt, *card_ids(dead), *(card for hole in holes for card in hole)])
    to_come, place_of = BOARD_SIZE - len(dealt), partial(variant.place, *dealt)
    sampled = comb(len(deck), to_come) > most_boards
    samples = [tuple(random.sample(deck, to_come)) for _ in range(most_boards if sampled else 0)]
    # Built from iterators alone, so that no Python runs for each of up to 1.7 million boards.
    places = [
        starmap(place_of, map(add, samples or combinations(deck, to_come), repeat(hole))) for hole in holes
    ]
    endings = Counter(zip(*places, strict=True))
    wins = [0.0] * len(holes)
    for ending, boards in endings.items():
        best = min(ending)
        for player, place in enumerate(ending):
            wins[player] += boards / ending.count(best) if place == best else 0
    return [won / endings.total() for won in wins]


def outs_of(
    variant: Variant, hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card] = ()
) -> list[Outs]:
    """For each hand. Only on the flop and the turn, and never for a hand that is in front by itself."""
    outs = [Outs([], []) for _ in hands]
    if len(board) not in (3, 4):
        return outs
    seen = {*board, *dead, *(card for hand in hands for card in hand)}
    in_front = best_of(variant, hands, board)
    for card in (card for card in reversed(DECK) if card not in seen):
        best = best_of(variant, hands, [*board, card])
        for place in best:
            if len(best) == 1 and best != in_front:
                outs[place].win.append(card)
            elif place not in in_front:
                outs[place].split.append(card)
    return outs


def best_of(variant: Variant, hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[int]:
    """The places of the hands that would win if no more cards came."""
    worth = [variant.strength(hand, board) for hand in hands]
    return [place for place, each in enumerate(worth) if each == max(worth)]
