"""A spot as a person asks about it: checked, and refused if it is too large to solve."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import Array, clear_of, weight_against
from bots.analysis.solver.betting import ALL_IN, MOST_DECISIONS, PLAYERS, Betting, Sizes, TreeTooLarge, grow
from bots.analysis.solver.spot import Spot
from table.errors import Refused
from table.games.cards import Card
from table.games.poker.card_ids import card_ids
from table.games.poker.variants import BOARD_SIZE


class Question(NamedTuple):
    """The start of a street. The first player is out of position, and both have `stack` behind."""

    board: Sequence[Card]
    ranges: Sequence[Array]
    pot: int
    stack: int
    # For both players, on every street.
    sizes: Sizes

    def spot(self, free_bytes: int, jobs: int) -> Spot:
        self._check_ranges()
        spot = self._grown(self.sizes)
        if spot and spot.bytes_to_solve(jobs) <= free_bytes:
            return spot
        if spot:
            size = f"needs {in_bytes(spot.bytes_to_solve(jobs))}, and {in_bytes(free_bytes)} is free"
        else:
            size = f"has more than {MOST_DECISIONS:,} decisions, before any card is counted"
        raise Refused("too_large", f"That tree {size}. {self._what_to_cut(free_bytes, jobs)}")

    def _check_ranges(self) -> None:
        first, second = held = [np.sign(weights) * clear_of(card_ids(self.board)) for weights in self.ranges]
        for player, holes in zip(PLAYERS, held, strict=True):
            if not holes.any():
                raise Refused("bad_usage", f"{player}'s range has no hand without a card of the board.")
        if not first @ weight_against(second):
            raise Refused("bad_usage", "No hand of one range can be dealt against the other.")

    def _grown(self, sizes: Sizes) -> Spot | None:
        betting = Betting(len(self.board), self.pot, self.stack)
        try:
            root = grow(betting, dict.fromkeys(range(len(self.board), BOARD_SIZE + 1), sizes))
        except TreeTooLarge:
            return None
        # Only their proportions matter, and the kernel's numbers have a narrow range.
        return Spot(card_ids(self.board), [weights / (weights.max() or 1) for weights in self.ranges], root)

    def _what_to_cut(self, free_bytes: int, jobs: int) -> str:
        for sizes in self._smaller_sizes():
            if (spot := self._grown(sizes)) and (size := spot.bytes_to_solve(jobs)) <= free_bytes:
                flags = f"--bets {in_percents(sizes.bets)} --raises {in_percents(sizes.raises)}"
                return f"With {flags} it needs {in_bytes(size)}. Narrower ranges need less too."
        return "Narrow the ranges, allow fewer sizes, or start from a later street."

    def _smaller_sizes(self) -> Iterator[Sizes]:
        bets, raises = self.sizes.bets, (ALL_IN,) if self.sizes.raises else ()
        middle = bets[max(0, (len(bets) - 1) // 2) :]
        yield from (
            Sizes(bets, raises),
            Sizes(middle[:2], raises),
            Sizes(middle[:1], raises),
            Sizes(middle[:1]),
        )


def in_percents(sizes: Sequence[float]) -> str:
    return ",".join("all-in" if size == ALL_IN else f"{size:g}" for size in sizes) or "none"


def in_bytes(count: int) -> str:
    return f"{count / 1e9:,.1f} GB" if count >= 1e9 else f"{max(1, count / 1e6):.0f} MB"
