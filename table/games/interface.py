"""What a table asks of a game. The room, the store and the bus never know which one is being played."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypedDict

from typing_extensions import ReadOnly, TypeVar

from table.errors import Refused
from table.games.actions import Action, Legal
from table.games.cards import Card, Shuffle
from table.games.log import LogLine
from table.games.outline import Outline
from table.games.stats import HandStats, Style
from table.validation import Field, Options

# Each game declares its own shape for these. The room only keeps them, and hands them back to that game.
Rules = Mapping[str, object]
Deal = Mapping[str, object]
Carry = Mapping[str, object]

# What a seat takes part in only if its player says so.
OptIn = Literal["straddle", "run_it_twice"]


class PublicPlayer(TypedDict):
    """What every game shows of a player in a hand."""

    seat: int
    started: int
    stack: int


class PublicHand(TypedDict):
    """What every game shows of a hand. Each adds fields of its own."""

    players: ReadOnly[Sequence[PublicPlayer]]
    log: list[LogLine]


class PrivateHand(TypedDict, total=False):
    """What only one seat may see. It is fixed at the deal."""

    cards: list[Card]


class Entrant(NamedTuple):
    """A seated player at the moment of the deal."""

    seat: int
    name: str
    stack: int
    ready: bool
    straddles: bool = False


class BuyIn(NamedTuple):
    """The chips that a player may bring."""

    least: int
    usual: int
    most: int


class Hand(ABC):
    """One hand, from the deal to the payout. It reads no clock and draws no random number.

    Until it is `over`, it is either `waiting` for some seats to `apply` an action,
    or ready to `advance` by one step that the table can see.
    """

    over: bool
    # How long people need to take in the step just made.
    pause_ms: int
    # While it waits on a question that is put only to those who have opted in.
    question: OptIn | None = None

    @property
    @abstractmethod
    def waiting(self) -> tuple[int, ...]:
        """The seats that must act."""

    @abstractmethod
    def legal(self, seat: int) -> Legal:
        """What the seat may do now; empty unless it is waited for."""

    @abstractmethod
    def default(self, seat: int) -> Action:
        """What happens when the seat does not answer."""

    @abstractmethod
    def apply(self, seat: int, action: Action) -> None:
        """Play an action, or raise `Refused` with nothing changed."""

    @abstractmethod
    def advance(self) -> None: ...

    def show(self, seat: int, card: Card | None = None) -> None:
        """Turn a seat's hidden cards up by choice, or just that one."""
        raise Refused("illegal_action", "You have no hidden cards to show.")

    def rabbit_hunt(self, seat: int) -> None:
        """Turn up the cards that would have come, had the hand gone on."""
        raise Refused("illegal_action", "There are no more cards to see.")

    @abstractmethod
    def stacks(self) -> dict[int, int]:
        """The chips behind, for each seat dealt in."""

    @abstractmethod
    def at_stake(self, seat: int) -> bool:
        """Whether the seat can still win or lose anything in this hand."""

    @abstractmethod
    def public(self) -> PublicHand:
        """What everyone may see."""

    def private(self, seat: int) -> PrivateHand:
        return {}

    @abstractmethod
    def view(self, seat: int) -> object:
        """What `Game.view` would make of the public and private views, without the detour."""

    @abstractmethod
    def result(self) -> dict[int, int]:
        """Once over, the chips won or lost by each seat that played. The house takes the other side.

        A banked game may be asked sooner, to learn who has bet.
        """


RulesT = TypeVar("RulesT", bound=Rules)
DealT = TypeVar("DealT", bound=Deal)
CarryT = TypeVar("CarryT", bound=Carry)
PublicT = TypeVar("PublicT", bound=PublicHand)


class Game(ABC, Generic[RulesT, DealT, CarryT, PublicT]):
    """A game under one choice of rules."""

    name: ClassVar[str]
    title: ClassVar[str]
    short_title: ClassVar[str]
    fewest_players: ClassVar[int]
    most_seats: ClassVar[int]
    # Whether players win from the house, not from each other.
    banked: ClassVar[bool]
    has_blinds: ClassVar[bool]
    # Whether its statistics hold luck and a `Style`, and not only chips won.
    measures_style: ClassVar[bool]
    timeouts_to_sit_out: ClassVar[int]
    options: ClassVar[Mapping[str, Field]]
    # Those that a tournament may not turn on.
    cash_options: ClassVar[Sequence[str]] = ()
    presets: ClassVar[Mapping[str, Options]] = {}
    # What a form offers, in words and as options.
    usual_stakes: ClassVar[Mapping[str, Options]]

    # Every option with its value.
    every_rule: RulesT
    # As they are published and stored. One that the first release lacked is left out until it is turned on.
    rules: Rules
    stakes: str
    big_blind: int | None = None
    buy_in: BuyIn
    # With fewer chips than this, a player is dealt out.
    least_stack: int
    # A few rules differ there.
    is_tournament = False

    @abstractmethod
    def __init__(self, rules: RulesT) -> None:
        """Take checked `options`, and refuse any that do not go together."""

    @property
    def names(self) -> list[str]:
        """Of every game that it deals, which is more than one in a rotation."""
        return [self.name]

    def check_seats(self, seats: int) -> None:
        """Refuse a table that the cards could not cover."""

    def as_dealt(self, deal: DealT) -> "AnyGame":
        """The game that this deal is a hand of."""
        return self

    @abstractmethod
    def deal(self, entrants: Sequence[Entrant], carry: CarryT, shuffle: Shuffle) -> DealT:
        """All that decides a hand apart from its actions: players, stakes and the order of the cards."""

    @staticmethod
    @abstractmethod
    def start(deal: DealT) -> Hand: ...

    @staticmethod
    @abstractmethod
    def carry(deal: DealT, hand: Hand | None) -> CarryT:
        """What passes to the next deal, such as the button or the shoe. `hand` is None if it was void."""

    @staticmethod
    def overnight(carry: CarryT) -> CarryT:
        """What passes to the first deal of a new night."""
        return carry

    @staticmethod
    def renamed(carry: CarryT, old: str, new: str) -> CarryT:
        """The same, after a player has changed their name."""
        return carry

    @staticmethod
    @abstractmethod
    def view(public: PublicT, private: PrivateHand, seat: int, legal: Legal) -> object:
        """What a bot is shown."""

    @staticmethod
    @abstractmethod
    def measure(public: PublicT, rules: RulesT) -> HandStats:
        """What a finished hand adds to the statistics. It is given only what everyone saw."""

    @staticmethod
    @abstractmethod
    def outline(public: PublicT) -> Outline: ...

    @staticmethod
    def style(counts: Counter[str]) -> Style:
        """From the sum of a player's `HandStats.counts`."""
        return {}

    @staticmethod
    @abstractmethod
    def retrace(public: PublicT, rules: RulesT) -> Iterator[Hand]:
        """A finished hand, played again from its log: at its start, and after each step."""


# Whichever game a table happens to play.
AnyGame = Game[Any, Any, Any, Any]
