"""What a drill is. Each spot has a key, so that a missed one can be dealt again another day."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Generic, NamedTuple, TypeVar

from bots.analysis.blackjack.chart import ChartCell
from table.games.actions import Action
from table.games.blackjack.rules import HouseRules
from table.games.cards import Card
from table.games.interface import AnyGame, Hand

SpotT = TypeVar("SpotT")


class RangeExhibit(NamedTuple):
    """The starting hands that are played in a spot. Each sequence has a truth for each of `KINDS`."""

    title: str
    plays: Sequence[bool]
    # Those that may as well be played as folded.
    close: Sequence[bool]
    marked: int


class ChartExhibit(NamedTuple):
    """Basic strategy."""

    rules: HouseRules
    marked: ChartCell


class ListExhibit(NamedTuple):
    """Short rules to learn by heart."""

    title: str
    lines: Sequence[str]
    marked: int


class CardsExhibit(NamedTuple):
    """Rows of cards, by what each is called."""

    rows: Mapping[str, Sequence[Card]]


Exhibit = RangeExhibit | ChartExhibit | ListExhibit | CardsExhibit


class Mark(NamedTuple):
    """On one answer. Its words name the spot, since the next may be on the table already."""

    is_right: bool
    words: str
    exhibit: Exhibit | None = None


class Spot(NamedTuple):
    """A hand that waits for the person. Their answer is judged, and never played."""

    key: str
    game: AnyGame
    hand: Hand
    # By seat.
    names: Mapping[int, str]
    # It is called in a thread, and may raise `Refused`.
    judge: Callable[[Action], Mark]
    question: str = ""
    # Poker's actions to choose from, with a key each. With none, the table's own controls take any.
    choices: Sequence[Action] = ()
    # Whether the table names the hand and its pot odds.
    aids: bool = False


class Drill(ABC, Generic[SpotT]):
    """A supply of spots. Scores and missed spots are kept under its `kind`."""

    # What is said before a spot that was missed.
    again = "Again: "

    def __init__(self, kind: str, title: str) -> None:
        self.kind, self.title = kind, title

    @property
    def room_for_repeats(self) -> int:
        """How many missed spots may come before the next new one."""
        return 1

    @abstractmethod
    def next_key(self, random: Random) -> str | None:
        """None once it has run out."""

    @abstractmethod
    def has(self, key: str) -> bool:
        """A stored key may be from other rules, or another list."""

    @abstractmethod
    def spot(self, key: str, random: Random) -> SpotT:
        """Whatever the key leaves open, such as the suits, is dealt afresh."""


class TableDrill(Drill[Spot]):
    """One whose spots are hands at a table."""

    game: str
    # Whether even a right answer waits to be read, before the next spot comes.
    lingers = False


class WeightedDrill(TableDrill):
    """One that never runs out, and deals some spots more often than others."""

    @abstractmethod
    def weigh(self) -> Mapping[str, float]:
        """By key."""

    @cached_property
    def weights(self) -> Mapping[str, float]:
        return self.weigh()

    def next_key(self, random: Random) -> str:
        return random.choices(list(self.weights), list(self.weights.values()))[0]

    def has(self, key: str) -> bool:
        return key in self.weights


class ListedDrill(TableDrill):
    """One that deals some given spots in their order. There must be one at least, and all of one game."""

    lingers = True

    def __init__(self, kind: str, title: str, spots: Sequence[Spot]) -> None:
        super().__init__(kind, title)
        self.game = spots[0].game.name
        self._spots = {spot.key: spot for spot in spots}
        self._to_deal = list(self._spots)

    def next_key(self, random: Random) -> str | None:
        return self._to_deal[0] if self._to_deal else None

    def has(self, key: str) -> bool:
        return key in self._spots

    def spot(self, key: str, random: Random) -> Spot:
        self._to_deal = [other for other in self._to_deal if other != key]
        return self._spots[key]
