"""The books: what each player bought, cashed and won at the tables that count, night by night.

A night accounts for its own chips alone. A stack that was on the table before it is carried in, as if
bought, when it is first played. One that is still there at the end is carried out, as if cashed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from table.protocol.books import NightPayment
from table.room.books.ledger import LONG_BREAK_S
from table.room.journal import ChipMovement, Renaming

# A night that the host starts in the morning is still there in the evening.
AWAITS_PLAYERS_S = 24 * 3600


@dataclass
class OpenNight:
    """The night that is going on. They count from 1, and dates are in seconds since 1970."""

    number: int
    began: float
    # Empty if it goes by its date.
    title: str = ""
    # Whether the host started it or a hand has been played in it. Until then it is only some buy-ins.
    is_under_way: bool = False
    last_played: float | None = None
    # The host has ended it, and it is waiting for the hands in play.
    is_ending: bool = False
    # By table, and then by name.
    on_tables: dict[str, dict[str, int]] = field(default_factory=dict)


class BookLine(NamedTuple):
    """A movement in one night's books."""

    night: int
    date: float
    table: str
    movement: ChipMovement


@dataclass
class Bookwork:
    """What has been written in the books, and has yet to be stored. The maps are by night."""

    nights: dict[int, OpenNight] = field(default_factory=dict)
    ended: dict[int, float] = field(default_factory=dict)
    titles: dict[int, str] = field(default_factory=dict)
    payments: dict[int, list[NightPayment]] = field(default_factory=dict)
    lines: list[BookLine] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any(vars(self).values())


class Books:
    """The open page of the books. Past nights are only in the store."""

    def __init__(self, has_account: Callable[[str], bool]) -> None:
        self.date = 0.0
        self.night: OpenNight | None = None
        # The number of the open night, or else of the last.
        self.latest = 0
        self._has_account = has_account
        self._work = Bookwork()

    def take_work(self) -> Bookwork:
        work, self._work = self._work, Bookwork()
        return work

    # Nights

    def open(self) -> OpenNight:
        """The night that is going on, to be changed. If there is none, one begins."""
        if not self.night:
            self.latest += 1
            self.night = OpenNight(self.latest, self.date)
        self._work.nights[self.night.number] = self.night
        return self.night

    @property
    def has_lapsed(self) -> bool:
        """Whether the open night has been left for so long that it is over."""
        if not self.night:
            return False
        if self.night.last_played is None:
            return self.date - self.night.began > AWAITS_PLAYERS_S
        return self.date - self.night.last_played > LONG_BREAK_S

    def close(self) -> None:
        night = self.open()
        ended = (night.last_played or night.began) if self.has_lapsed else self.date
        for table in list(night.on_tables):
            self.carry_out(table, ended)
        self._work.ended[night.number], self.night = ended, None

    def set_title(self, night: int, title: str) -> None:
        if self.night and self.night.number == night:
            self.open().title = title
        self._work.titles[night] = title

    def set_payments(self, night: int, payments: list[NightPayment]) -> None:
        self._work.payments[night] = payments

    # Chips

    def enter(self, table: str, movements: Sequence[ChipMovement]) -> None:
        """Ones that happen together at a table that counts, such as the results of a hand."""
        house_won, is_entered = 0, False
        for each in movements:
            if each.name is None or not self._has_account(each.name):
                house_won += each.won
            else:
                is_entered |= self._enter_for(each.name, table, each)
        if is_entered and house_won:
            self._write(table, ChipMovement(None, "hand", won=house_won))

    def _enter_for(self, name: str, table: str, movement: ChipMovement) -> bool:
        is_new = not self.night or name not in self.night.on_tables.get(table, ())
        if is_new and movement.kind in ("cash_out", "refund"):
            # A stack from an earlier night, taken away unplayed.
            return False
        night = self.open()
        night.last_played = self.date
        night.is_under_way |= movement.kind in ("hand", "prize")
        if is_new and movement.held:
            self._write(table, ChipMovement(name, "carried_in", bought=movement.held))
        self._write(table, movement)
        stacks = night.on_tables.setdefault(table, {})
        stacks[name] = movement.held + movement.bought + movement.won - movement.cashed
        if not stacks[name]:
            del stacks[name]
        return True

    def carry_out(self, table: str, date: float) -> None:
        """The stacks at a table are no longer this night's."""
        if self.night and table in self.night.on_tables:
            for name, chips in self.open().on_tables.pop(table).items():
                movement = ChipMovement(name, "carried_out", cashed=chips)
                self._work.lines.append(BookLine(self.night.number, date, table, movement))

    def correct_result(self, night: int, name: str, other: str | None, chips: int, reason: str) -> None:
        """No chip moves, so the ledger knows nothing of it."""
        for whose, whose_other, won in ((name, other, chips), (other, name, -chips)):
            movement = ChipMovement(whose, "result", won=won, other=whose_other, reason=reason)
            self._work.lines.append(BookLine(night, self.date, "", movement))

    def rename(self, change: Renaming) -> None:
        """For a merge, only one of the two may have chips at any table."""
        if not self.night:
            return
        for stacks in self.open().on_tables.values():
            if change.old in stacks:
                stacks[change.new] = stacks.pop(change.old)

    def _write(self, table: str, movement: ChipMovement) -> None:
        self._work.lines.append(BookLine(self.latest, self.date, table, movement))
