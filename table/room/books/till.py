"""A table's till: every chip that comes to the table, moves at it or leaves it is written down here."""

from typing import Literal, NamedTuple

from table.room.books.books import Books
from table.room.journal import ChipMovement, Journal, Renaming

# A table that a guest opened does not count until the host says so. A quick game is practice.
Standing = Literal["counted", "uncounted", "practice"]


class Departure(NamedTuple):
    """The chips that someone left with, and the date."""

    chips: int
    date: float


class Till:
    """It writes to the ledger, and where the table counts to the books too."""

    def __init__(self, table: str, journal: Journal, books: Books) -> None:
        self.standing: Standing = "uncounted"
        # By name, where those who return soon must bring their chips back.
        self.departures: dict[str, Departure] = {}
        self._table, self._journal, self._books = table, journal, books

    @property
    def counts(self) -> bool:
        return self.standing == "counted"

    def set_counted(self, counted: bool) -> None:
        """From now on. What has been played stays where it was written."""
        if not counted:
            self._books.carry_out(self._table, self._books.date)
        self.standing = "counted" if counted else "uncounted"

    def record(self, *movements: ChipMovement) -> None:
        self._journal.chips += movements
        if self.counts:
            self._books.enter(self._table, movements)

    def note_departure(self, name: str, chips: int, kept_for_s: int) -> None:
        self.departures[name] = Departure(chips, self._books.date)
        self.departures = {
            whose: each for whose, each in self.departures.items() if self._is_recent(each, kept_for_s)
        }

    def left_with(self, name: str, within_s: int) -> int:
        departure = self.departures.get(name)
        return departure.chips if departure and self._is_recent(departure, within_s) else 0

    def rename(self, change: Renaming) -> None:
        if change.old in self.departures:
            self.departures[change.new] = self.departures.pop(change.old)

    def _is_recent(self, departure: Departure, seconds: int) -> bool:
        return self._books.date - departure.date < seconds
