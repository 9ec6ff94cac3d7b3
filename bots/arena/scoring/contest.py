"""What a match asks of a game: the deals of one block, and their scores."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import Any, ClassVar

from bots.arena.plan import Plan
from table.games.interface import Hand, Plain


class Contest(ABC):
    """One block. Bot `i` always has seat `i + 1`."""

    # What win rates are counted in.
    unit: ClassVar[str]
    block_hands: ClassVar[int]

    # Every sitting is played by new instances of the bots.
    sittings = 1
    hands_a_sitting: int
    stack: int

    def __init__(self, plan: Plan, block: int, hands: int) -> None:
        self.plan, self.block = plan, block
        self.counts: list[Counter[str]] = [Counter() for _ in plan.bots]
        # Each bot's winnings, and then the hands.
        self.units: list[list[float]] = []
        self.histories: list[str] = []

    @staticmethod
    def whole(hands: int, bots: int) -> int:
        """The number of hands, rounded up to what can be played fairly."""
        return hands

    def begin(self, sitting: int) -> None:
        self.sitting, self.played = sitting, 0

    @abstractmethod
    def deal(self) -> Plain:
        """The next hand, for a dealer to start."""

    def start(self) -> Hand:
        """The same hand, started here."""
        return self.plan.game.start(self.deal())

    @abstractmethod
    def record(self, hand: Any) -> None: ...

    @staticmethod
    def style(counts: Plain, hands: int) -> dict[str, float | None]:
        """How a bot played, as fractions."""
        return {}
