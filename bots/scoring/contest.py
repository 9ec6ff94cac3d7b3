"""What a match asks of a game: the deals of one block, and their scores."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Generic

from typing_extensions import TypeVar

from bots.scoring.plan import Plan
from bots.scoring.results import MatchStyle
from bots.scoring.tally import Tally
from table.games.interface import Deal, Hand
from table.validation import Options

PlayedT = TypeVar("PlayedT", bound=Hand)
# What one bot said of its actions in a sitting: by the hand, from 0, and then the place in its log.
Notes = dict[int, dict[int, str]]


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

    @property
    def recorded(self) -> int:
        """The block's hands so far."""
        return self.sitting * self.hands_a_sitting + self.played

    @abstractmethod
    def deal(self) -> Deal:
        """The next hand, for a dealer to start."""

    def start(self) -> Hand:
        """The same hand, started here."""
        return self.plan.game.start(self.deal())

    @abstractmethod
    def record(self, hand: PlayedT) -> None:
        """Score a finished hand."""

    def end(self, notes: Sequence[Notes]) -> None:
        """The sitting is over, and the bots have handed these in."""

    def history_of(self, hand: PlayedT, number: int, notes: Sequence[Notes]) -> str:
        """As PHH, in a game that has it. `number` is the hand's in the sitting, from 0."""
        raise NotImplementedError

    def tally(self, first_faults: list[str | None]) -> Tally:
        return Tally.of_block(self.units, list(map(dict, self.counts)), first_faults)

    @staticmethod
    def style(tally: Tally, bot: int) -> MatchStyle:
        return {}
