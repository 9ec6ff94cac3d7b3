"""What a table asks of its format. The table deals the same way whichever it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from table.games.cards import Shuffle
from table.games.interface import AnyGame, BuyIn, Carry, Deal, Entrant
from table.protocol.news import NewsKind
from table.protocol.tournaments import TournamentState
from table.room.books.till import Till
from table.room.journal import Renaming, TournamentMark
from table.room.settings import Settings
from table.room.tables.seats import Seat, Seats


class Format(ABC):
    """A cash game or a tournament. Every chip that comes to a stack or leaves it does so through here."""

    # Whether someone sitting out is still dealt in.
    deals_in_the_absent = False

    def __init__(self, till: Till) -> None:
        self.till = till

    @property
    def is_under_way(self) -> bool:
        """Whether the players are bound to their seats until it is over."""
        return False

    @property
    def has_choice_of_seat(self) -> bool:
        return True

    def rename(self, change: Renaming) -> None:
        self.till.rename(change)

    # Coming and going

    @abstractmethod
    def price(self, name: str, settings: Settings) -> BuyIn:
        """What it would cost this player to sit down."""

    @abstractmethod
    def admit(self, seats: Seats, seat: Seat, buy_in: int | None, settings: Settings) -> None:
        """Give a newcomer their seat and chips, or refuse."""

    @abstractmethod
    def sell(self, seat: Seat, chips: int | None, holding: int, settings: Settings) -> NewsKind:
        """Put more chips on order, or refuse. Returns what kind of purchase it is."""

    @abstractmethod
    def deliver(self, seat: Seat, settings: Settings) -> None:
        """Hand over the chips on order."""

    @abstractmethod
    def cash_out(self, seats: Seats, seat: Seat, settings: Settings) -> None:
        """Someone has left a seat that is not kept, and is in no hand."""

    @abstractmethod
    def is_kept(self, seat: Seat) -> bool:
        """Whether the seat is still its player's to come back to."""

    # Each hand

    @abstractmethod
    def game(self, settings: Settings) -> AnyGame:
        """At the stakes for the next deal."""

    @property
    def level(self) -> int | None:
        """The next deal's, counting from 1, where the blinds rise."""
        return None

    @abstractmethod
    def is_ready(self, seat: Seat, game: AnyGame) -> bool:
        """Whether to deal the seat in."""

    @abstractmethod
    def is_idle(self, seat: Seat, game: AnyGame) -> bool:
        """Whether its player is taking no part, and would have to do something to come back."""

    def deal(self, game: AnyGame, entrants: Sequence[Entrant], carry: Carry, shuffle: Shuffle) -> Deal:
        deal: Deal = game.deal(entrants, carry, shuffle)
        return deal

    @abstractmethod
    def pay(self, seats: Seats, result: Mapping[int, int]) -> None:
        """`result` is what each seat won or lost in a finished hand."""

    # What is published with the table, and recorded with its hands

    def standings(self, now: int) -> TournamentState | None:
        return None

    @property
    def mark(self) -> TournamentMark | None:
        return None
