"""What a table asks of a game. Nothing outside a game's own folder knows which one is being played."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from table.errors import Refused
from table.games.cards import Card, Shuffle
from table.text import either
from table.validation import Field

# Maps, lists, strings and numbers only: fit for the wire and the store.
Plain = Mapping[str, Any]
# Each kind of action on offer, with its least and greatest amount.
Legal = Mapping[str, tuple[int, int]]
FREE = (0, 0)


class Action(NamedTuple):
    """A player's decision. `amount` is needed only where there is a choice of amounts."""

    kind: str
    amount: int = 0


class Event(NamedTuple):
    """A line in a hand's log. Seat 0 is the dealer."""

    street: str
    seat: int
    kind: str
    amount: int = 0
    cards: tuple[Card, ...] = ()


# An event's five fields, as a plain tuple.
Line = tuple[str, int, str, int, tuple[Card, ...]]

# From one tuple of all the fields, at a third of the usual cost.
new_event: Callable[[Line], Event] = partial(tuple.__new__, Event)

new_action: Callable[[tuple[str, int]], Action] = partial(tuple.__new__, Action)


class Entrant(NamedTuple):
    """A seated player at the moment of the deal."""

    seat: int
    name: str
    stack: int
    ready: bool


class BuyIn(NamedTuple):
    least: int
    usual: int
    most: int


class Measures(NamedTuple):
    pot: int
    # The big blind or the least bet, in which win rates are told.
    unit: int
    # By seat: the chips won beyond what an all-in hand was worth, and what the player did.
    luck: Mapping[int, float]
    counts: Mapping[int, Counter[str]]


class Hand(ABC):
    """One hand, from the deal to the payout. It reads no clock and draws no random number.

    Until it is `over`, it is either `waiting` for some seats to `apply` an action,
    or ready to `advance` by one step that the table can see.
    """

    __slots__ = ()

    waiting: tuple[int, ...]
    over: bool
    # How long people need to take in the step just made.
    pause_ms: int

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

    def run(self) -> None:
        """With nobody watching: advance until someone is waited for, or the hand is over."""
        while not self.waiting and not self.over:
            self.advance()

    def show(self, seat: int) -> None:
        """Turn a seat's hidden cards up by choice."""
        raise Refused("illegal_action", "You have no hidden cards to show.")

    @abstractmethod
    def stacks(self) -> dict[int, int]:
        """The chips behind, for each seat dealt in."""

    @abstractmethod
    def at_stake(self, seat: int) -> bool:
        """Whether the seat can still win or lose anything in this hand."""

    @abstractmethod
    def public(self) -> Plain:
        """What everyone may see."""

    def private(self, seat: int) -> Plain:
        """What only this seat may see. It is fixed at the deal."""
        return {}

    @abstractmethod
    def view(self, seat: int) -> Any:
        """What `Game.view` would make of the public and private views, without the detour."""

    @abstractmethod
    def result(self) -> dict[int, int]:
        """Once over, the chips won or lost by each seat that played. The house takes the other side."""


class Game(ABC):
    """A game under one choice of rules."""

    name: ClassVar[str]
    title: ClassVar[str]
    fewest_players: ClassVar[int]
    most_seats: ClassVar[int]
    # Whether players win from the house, not from each other.
    banked: ClassVar[bool]
    timeouts_to_sit_out: ClassVar[int]
    options: ClassVar[Mapping[str, Field]]
    presets: ClassVar[Mapping[str, Plain]] = {}
    # What a form offers, in words and as options.
    usual_stakes: ClassVar[Mapping[str, Plain]]

    # Every option with its value.
    rules: Plain
    stakes: str
    buy_in: BuyIn
    # With fewer chips than this, a player is dealt out.
    least_stack: int

    @abstractmethod
    def __init__(self, rules: Plain) -> None:
        """Take checked `options`, and refuse any that do not go together."""

    @abstractmethod
    def deal(self, entrants: Sequence[Entrant], carry: Plain, shuffle: Shuffle) -> Plain:
        """All that decides a hand apart from its actions: players, stakes and the order of the cards."""

    @staticmethod
    @abstractmethod
    def start(deal: Plain) -> Hand: ...

    @staticmethod
    @abstractmethod
    def carry(deal: Plain, hand: Hand | None) -> Plain:
        """What passes to the next deal, such as the button or the shoe. `hand` is None if it was void."""

    @staticmethod
    def overnight(carry: Plain) -> Plain:
        """What passes to the first deal of a new night."""
        return carry

    @staticmethod
    @abstractmethod
    def view(public: Plain, private: Plain, seat: int, legal: Legal) -> Any:
        """What a bot is shown."""

    @staticmethod
    @abstractmethod
    def measure(public: Plain, rules: Plain) -> Measures:
        """What a finished hand adds to the statistics. It is given only what everyone saw."""

    @staticmethod
    @abstractmethod
    def style(counts: Counter[str]) -> Plain:
        """How a player plays, from the sum of their `Measures.counts`."""

    @staticmethod
    @abstractmethod
    def retrace(public: Plain, rules: Plain) -> Iterator[Hand]:
        """A finished hand, played again from its log: at its start, and after each step."""


def check_action(action: Action, legal: Legal) -> int:
    """The amount that a legal action stands for."""
    kind, amount = action
    if kind not in legal:
        if not legal:
            raise Refused("not_your_turn", "It is not your turn.")
        raise Refused("illegal_action", f"You cannot do that now. You may {either(legal)}.")
    least, most = legal[kind]
    if least <= amount <= most:
        return amount
    if least == most and not amount:
        return least
    choice = f"{least:,}" if least == most else f"between {least:,} and {most:,}"
    raise Refused("bad_amount", f"The amount for {kind} must be {choice}.")


def write_log(log: Sequence[Line]) -> list[dict[str, Any]]:
    """A log for the wire, which leaves out what an event does not have."""
    lines = []
    for street, seat, kind, amount, cards in log:
        line: dict[str, Any] = {"street": street, "seat": seat, "kind": kind}
        if amount:
            line["amount"] = amount
        if cards:
            line["cards"] = list(cards)
        lines.append(line)
    return lines


def read_log(lines: Sequence[Plain]) -> tuple[Line, ...]:
    return tuple(
        [
            (line["street"], line["seat"], line["kind"], line.get("amount", 0), tuple(line.get("cards", ())))
            for line in lines
        ]
    )
