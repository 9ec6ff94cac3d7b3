"""The moves that two players may make, when only a few bet sizes are allowed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from math import floor, inf
from typing import Literal, NamedTuple

from table.games.poker.variants import BOARD_SIZE

# As a size: whatever is left.
ALL_IN = inf
# What the two are called.
PLAYERS = ("First", "Second")


class Sizes(NamedTuple):
    """What may be bet on one street, in percent of the pot. For a raise, that is the pot after a call."""

    bets: tuple[float, ...]
    raises: tuple[float, ...] = ()
    # After so many raises, only all-in is left of them.
    most_raises: int = 3
    # The least bet, in chips.
    least: int = 1
    # A bet of more than this share of what is left is all-in.
    commits: float = 1


class Move(NamedTuple):
    """`total` is all that the player then has in on this street."""

    kind: Literal["fold", "check", "call", "bet", "raise"]
    total: int


class Betting(NamedTuple):
    """How a street stands. Player 0 is out of position, and acts first on each."""

    board_size: int
    # As the street began.
    pot: int
    stack: int
    bets: tuple[int, int] = (0, 0)
    actor: int = 0
    # Since the street's first bet.
    raises: int = 0

    def moves(self, sizes: Sizes) -> list[Move]:
        mine, price = self.bets[self.actor], max(self.bets)
        if not price:
            return [Move("check", 0), *(Move("bet", total) for total in self._totals(sizes.bets, sizes))]
        percents = [each for each in sizes.raises if self.raises < sizes.most_raises or each == ALL_IN]
        raises = [Move("raise", total) for total in self._totals(percents, sizes)]
        return [Move("fold", mine), Move("call", price), *raises]

    def _totals(self, percents: Iterable[float], sizes: Sizes) -> list[int]:
        price = max(self.bets)
        pot, least, most = self.pot + 2 * price, max(sizes.least, price - min(self.bets)), self.stack - price
        rises = {floor(min(most, max(least, pot * percent / 100)) + 0.5) for percent in percents}
        return sorted({price + (most if rise > sizes.commits * most else rise) for rise in rises if rise})

    def after(self, move: Move) -> "Betting":
        bets = (move.total, self.bets[1]) if self.actor == 0 else (self.bets[0], move.total)
        return self._replace(bets=bets, actor=1 - self.actor, raises=self.raises + (move.kind == "raise"))

    def is_closed_by(self, move: Move) -> bool:
        return move.kind == "call" or (move.kind == "check" and self.actor == 1)

    def next_street(self) -> "Betting":
        return Betting(self.board_size + 1, self.pot + sum(self.bets), self.stack - self.bets[0])

    def stake(self, player: int) -> float:
        """What a player has to lose. The pot is taken to have come from both alike."""
        return self.pot / 2 + self.bets[player]


@dataclass(eq=False, slots=True)
class Node:
    """A point in the hand, whatever the cards. After a fold, the actor is the player who wins."""

    kind: Literal["decision", "deal", "fold", "showdown"]
    betting: Betting
    moves: list[Move] = field(default_factory=list)
    # One for each move. A deal has one.
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        """It and all that follow, each before its children."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)


class TreeTooLarge(Exception):
    """It has more than `MOST_DECISIONS`."""


MOST_DECISIONS = 50_000
# Two bets are much the same if one is no more than so many times the other.
ALIKE = 1.25


def grow(
    start: Betting, sizes: Mapping[int, Sizes], made: Move | None = None, tried: Move | None = None
) -> Node:
    """`sizes` are by board size. A move that has been `made` at the start replaces the others of its kind.

    One that is `tried` after that, or else at the start, joins the usual ones.
    """
    decisions = 0

    def decide(betting: Betting, made: Move | None = None, tried: Move | None = None) -> Node:
        nonlocal decisions
        if (decisions := decisions + 1) > MOST_DECISIONS:
            raise TreeTooLarge
        moves = betting.moves(sizes[betting.board_size])
        if made:
            moves = _in_order([*(move for move in moves if move.kind != made.kind), made])
        elif tried:
            moves = _in_order([*(move for move in moves if not _is_like(move, tried)), tried])
        children = [follow(betting, move, tried if move == made else None) for move in moves]
        return Node("decision", betting, moves, children)

    def follow(betting: Betting, move: Move, tried: Move | None) -> Node:
        if move.kind == "fold":
            return Node("fold", betting.after(move))
        after = betting.after(move)
        return close(after) if betting.is_closed_by(move) else decide(after, tried=tried)

    def close(betting: Betting) -> Node:
        if betting.board_size == BOARD_SIZE:
            return Node("showdown", betting)
        later = betting.next_street()
        return Node("deal", betting, [], [decide(later) if later.stack else close(later)])

    return decide(start, made, tried)


def _in_order(moves: Iterable[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: move.total)


def _is_like(move: Move, other: Move) -> bool:
    smaller, larger = sorted((move.total, other.total))
    return move.kind == other.kind and larger <= ALIKE * smaller
