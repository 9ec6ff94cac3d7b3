"""Starting and ending a night, as the tables see it."""

from table.errors import Refused
from table.room.books.books import Books
from table.room.floor import Floor
from table.room.membership import Membership
from table.room.tables.seating import leave
from table.room.tables.table import Table


class Nights:
    """The host starts and ends them. Otherwise one begins with a buy-in, and ends after a long break."""

    def __init__(self, books: Books, floor: Floor, membership: Membership) -> None:
        self._books, self._floor, self._membership = books, floor, membership

    def restore(self) -> None:
        self._floor.notices.night_is_ending = bool(self._books.night and self._books.night.is_ending)

    def start(self, title: str, now: int) -> None:
        """One that is under way ends first. Play goes on, and the stacks are carried over."""
        books = self._books
        if books.night and (books.night.is_under_way or books.night.is_ending):
            self._close()
        night = books.open()
        night.title, night.is_under_way = title, True
        for table in self._counted_tables():
            if not table.settings.wait_for_start:
                table.last_hand = None
                table.wake(now)
        self._floor.announce("night_started", text=title)

    def end(self, at_once: bool, now: int) -> None:
        if not self._books.night:
            raise Refused("bad_command", "No night is going on. One begins when someone sits down.")
        self._books.open().is_ending = self._floor.new_notices().night_is_ending = True
        for table in filter(_stops_for_the_end, self._counted_tables()):
            table.last_hand = table.hands.dealt
            if at_once:
                table.play_out(now)
            if not table.hands.in_play:
                table.clear()
        if at_once or not self.waits_for():
            self._finish(now)
        else:
            self._floor.announce("night_ending")

    def waits_for(self) -> list[str]:
        """The tables whose hands or tournaments hold up the end of the night."""
        tables, tournaments = self._floor.tables.values(), self._floor.tournaments.values()
        night = self._books.night
        # Those who are out have no seat, but their entries are not settled until the end.
        running = [
            each.name
            for each in tournaments
            if each.is_under_way
            and (any(map(_is_in_the_night, each.tables)) or (night and night.on_tables.get(each.name)))
        ]
        dealing = (table for table in tables if table.hands.current and not table.format.is_under_way)
        return [*(table.name for table in dealing if _is_in_the_night(table)), *running]

    def follow_play(self, now: int) -> None:
        if self._books.night and self._books.night.is_ending:
            # Someone may have sat down at another table since.
            for table in filter(_stops_for_the_end, self._floor.changes.noted):
                table.last_hand = table.hands.dealt
            if not self.waits_for():
                self._finish(now)

    def follow_date(self) -> None:
        if not self._books.has_lapsed:
            return
        self._close()
        self._membership.dismiss_cohosts()
        for table in self._counted_tables():
            # Nobody who is still sitting there is dealt in unasked.
            if table.settings.wait_for_start or not _is_in_the_night(table):
                table.await_start()
                # The date comes without the time. From 0, the next tick sees whether to deal.
                table.wake(now=0)

    def _finish(self, now: int) -> None:
        for table in self._counted_tables():
            table.waiting.clear()
            for seat in table.seats:
                if not seat.house_bot and not table.format.is_under_way:
                    leave(table, seat, now)
            table.await_start()
            table.wake(now)
        self._close()
        self._membership.dismiss_cohosts()
        self._floor.announce("night_ended", night=self._books.latest)

    def _close(self) -> None:
        self._books.close()
        self._floor.new_notices().night_is_ending = False
        for table in self._counted_tables():
            table.hands.new_night = True
            table.format.till.departures.clear()

    def _counted_tables(self) -> list[Table]:
        return [table for table in self._floor.every_table() if table.format.till.counts]


def _is_in_the_night(table: Table) -> bool:
    return table.format.till.counts and any(not seat.house_bot for seat in table.seats)


def _stops_for_the_end(table: Table) -> bool:
    """A tournament is played out."""
    return _is_in_the_night(table) and not table.settings.tournament
