"""Shares of a pot, for a person to read."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from rich.text import Text

from bots.analysis.holes import HOLES, KIND_OF, Array, clear_of
from bots.analysis.odds.shares import Shares
from table.errors import Refused
from table.games.cards import DECK, Card
from table.games.poker.card_ids import card_ids
from table.text import plain
from tui.cli.card_words import typed_cards
from tui.cli.reports.printing import new_console
from tui.cli.reports.ranges import TitledRange, print_ranges

_LONGEST_NAME = 60


def only_hand(weights: Array) -> list[Card]:
    """Its cards, if a range is one hand."""
    return [DECK[card] for card in HOLES[weights.argmax()][::-1]] if np.count_nonzero(weights) == 1 else []


def print_range_shares(
    texts: Sequence[str], ranges: Sequence[Array], shares: Shares, board: Sequence[Card], dead: Sequence[Card]
) -> None:
    """The figures come last, where grids cannot push them off the screen."""
    names = list(map(_name, texts))
    possible = clear_of(card_ids([*board, *dead]))
    drawn = {
        name: TitledRange(
            _title(name, weights, possible), np.bincount(KIND_OF, weights) / np.bincount(KIND_OF)
        )
        for name, weights in zip(names, ranges, strict=True)
        if not only_hand(weights) and weights.min() < 1
    }
    if drawn:
        print_ranges(new_console(), list(drawn.values()))
    print_shares(names, shares, board, dead)


def _name(text: str) -> str:
    with suppress(Refused):
        if len(cards := typed_cards(text)) == 2:
            return " ".join(cards)
    return plain(text)


def _title(name: str, weights: Array, possible: Array) -> str:
    left = "" if weights @ possible == weights.sum() else f", {weights @ possible:,.5g} left"
    return f"{weights.mean():.1%}, {weights.sum():,.5g} hands{left}: {name}"


def print_shares(names: Sequence[str], shares: Shares, board: Sequence[Card], dead: Sequence[Card]) -> None:
    console = new_console()
    if shares.ci95:
        errors = (max(error, 0.0001) for error in shares.ci95)
        figures = [f"{share:7.2%} ± {error:.2%}" for share, error in zip(shares.equity, errors, strict=True)]
    else:
        figures = [f"{share:8.3%}" for share in shares.equity]
    width = max(5, min(max(map(len, names)), _LONGEST_NAME, console.width - 2 - len(figures[0])))
    for name, figure in zip(names, figures, strict=True):
        line = Text(name)
        line.truncate(width, overflow="ellipsis", pad=True)
        console.print(line.append(f"  {figure}"))
    if notes := [f"{what} {' '.join(cards)}." for what, cards in (("Board", board), ("Dead", dead)) if cards]:
        console.print(" ".join(notes))
    if shares.ci95:
        console.print(f"Sampled from {shares.samples:,} deals. ± is a 95% interval.")
