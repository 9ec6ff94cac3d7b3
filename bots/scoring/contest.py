"""What a match asks of a game: the deals of one block, and their scores."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from typing import ClassVar, Generic

from typing_extensions import TypeVar

from bots.scoring.plan import Plan
from bots.scoring.results import MatchStyle
from table.games.interface import Deal, Hand
from table.validation import Options

PlayedT = TypeVar("PlayedT", bound=Hand)


class Contest(ABC, Generic[PlayedT]):
    """The deals and scores of one block of a match. Bot `i` always has seat `i + 1`."""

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
    def usual_stakes(options: Options) -> Options:
        """What a match plays for, where these options leave it open."""
        return {}

    @staticmethod
    @abstractmethod
    def check(plan: Plan, has_depth: bool) -> None:
        """Refuse what a match of this game cannot do."""

    @staticmethod
    def whole(hands: int, bots: int) -> int:
        """The number of hands, rounded up to what can be played fairly."""
        return hands

    def begin(self, sitting: int) -> None:
        self.sitting, self.played = sitting, 0

    @abstractmethod
    def deal(self) -> Deal:
        """The next hand, for a dealer to start."""

    def start(self) -> Hand:
        """The same hand, started here."""
        return self.plan.game.start(self.deal())

    @abstractmethod
    def record(self, hand: PlayedT) -> None:
        """Score a finished hand."""

    @staticmethod
    def style(counts: Mapping[str, float], hands: int) -> MatchStyle:
        return {}
