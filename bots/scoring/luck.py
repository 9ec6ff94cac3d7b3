"""How much of a hand's result was the luck of its board, given everybody's cards.

A street's luck is the chips riding on each pot, times the change that its cards made to a player's share of
that pot. Before they are dealt it averages zero, whatever anyone has done, so taking it out of a result adds
no bias. That holds for a sampled share too. The hole cards have no such term: a duplicate set gives each bot
every hand, so theirs would add up to nothing.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bots.analysis.odds.known_hands import known_shares
from table.games.poker.card_ids import card_ids
from table.games.poker.engine.hand import PokerHand
from table.games.poker.engine.pots import Pot
from table.games.poker.walk import RAISES, ChipCount

# Boards to sample, where a share is not exact. An all-in has many more chips riding on it.
SAMPLES, ALL_IN_SAMPLES = 150, 1000
# Once a bet has been called, more tend to follow, and to go the way of the cards. By the cards on the board:
# how many more chips are then counted on, for each in the pot. Any figures would be unbiased.
BETS_TO_COME = {3: 1.0, 4: 0.75, 5: 0.4}


class Luck(NamedTuple):
    """In chips, by seat."""

    # Of the streets that were dealt with betting still to come.
    streets: dict[int, float]
    # Of those dealt with the hands face up: what was won beyond a fair share.
    all_in: dict[int, float]


class LuckMeter:
    """It measures the hands of one block, and remembers their shares for when a deal is played again."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._known: dict[object, list[float]] = {}

    def measure(self, hand: PokerHand) -> Luck:
        luck = Luck(defaultdict(float), defaultdict(float))
        if not hand.board:
            return luck
        chips, dealt = ChipCount((player.seat, player.started) for player in hand.players), 0
        is_raised = False
        for event in hand.log:
            chips.follow(event)
            if event.kind in RAISES:
                is_raised = True
            elif event.kind == "board":
                before, dealt = dealt, dealt + len(event.cards)
                for pot in chips.pots():
                    riding = _chips_riding(pot, BETS_TO_COME[dealt] if is_raised else 0)
                    for seat, change in self._changes(hand, pot, before, dealt):
                        luck.streets[seat] += riding * change
                if dealt == len(hand.board):
                    break
            elif event.kind == "show":
                self._add_all_in(luck.all_in, hand, dealt)
                break
        return luck

    def _changes(self, hand: PokerHand, pot: Pot, before: int, after: int) -> list[tuple[int, float]]:
        seats = [rival.seat for rival in pot.rivals]
        was, now = self._shares(hand, seats, before, SAMPLES), self._shares(hand, seats, after, SAMPLES)
        return [(seat, new - old) for seat, old, new in zip(seats, was, now, strict=True)]

    def _add_all_in(self, luck: dict[int, float], hand: PokerHand, dealt: int) -> None:
        for pot, winners in hand.awards:
            seats = [rival.seat for rival in pot.rivals]
            for seat, share in zip(seats, self._shares(hand, seats, dealt, ALL_IN_SAMPLES), strict=True):
                luck[seat] -= share * pot.chips
            for winner in winners:
                luck[winner["seat"]] += winner["chips"]

    def _shares(self, hand: PokerHand, seats: Sequence[int], dealt: int, samples: int) -> list[float]:
        """Of a pot that these seats can win, when each board had so many cards."""
        # A second run is no board of its own until the hands are face up.
        boards = [board[:dealt] for board in hand.boards.dealt[: 2 if hand.terms.get("double_board") else 1]]
        holes = [hand.by_seat[seat].cards for seat in seats]
        # Folds depend on cards, so leaving the folded ones in the deck would bias the shares.
        others = [player.cards for player in hand.players if player.seat not in seats]
        key = (*holes, samples, *boards, *others)
        if key not in self._known:
            seen = card_ids([card for cards in (*holes, *boards, *others) for card in cards])
            ids = list(map(card_ids, holes))
            by_board = [
                known_shares(hand.variant, ids, card_ids(board), seen, samples, self._random)
                for board in boards
            ]
            self._known[key] = [sum(shares) / len(boards) for shares in zip(*by_board, strict=True)]
        return self._known[key]


def _chips_riding(pot: Pot, bets_to_come: float) -> float:
    return pot.chips + min(bets_to_come * pot.chips, 2 * min([rival.stack for rival in pot.rivals]))
