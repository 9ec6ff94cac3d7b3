"""A room: opening and closing its tables, and keeping its time."""

import hmac
from collections.abc import Collection, Mapping
from random import Random, SystemRandom

from table.errors import Refused
from table.games.cards import Shuffle
from table.protocol.requests import LONGEST_TOURNAMENT_NAME
from table.room.books.books import Books
from table.room.books.ledger import Stretch
from table.room.books.till import Standing, Till
from table.room.changes import Commit
from table.room.director.director import Director
from table.room.floor import Floor
from table.room.formats.cash import Cash
from table.room.formats.tournament import Tournament
from table.room.formats.tournament_table import tournament_at
from table.room.house_bots import HouseBots
from table.room.journal import Journal
from table.room.knocks import Knocks
from table.room.members import Members
from table.room.membership import Membership
from table.room.nights import Nights
from table.room.pacing import keep_pace
from table.room.rate_limit import Guesses
from table.room.saved.tables import Counters, SavedCashTable, SavedTable, restore_setup, restore_table
from table.room.saved.tournaments import SavedTournament, restore_tournament
from table.room.settings import Settings, TableKind, read_settings
from table.room.tables.bulletin import Bulletin
from table.room.tables.table import Table
from table.room.tables.upkeep import keep_up
from table.room.terms.structure import Structure
from table.room.terms.terms import Shorthands
from table.validation import Options, fields_of

MOST_TABLES = 200


class Room:
    """The members, tables, tournaments and nights that one dealer runs.

    To change a table, get it from `table`, which notes it for the next commit. `tables` is for reading.
    """

    def __init__(
        self,
        host_token: str,
        shuffle: Shuffle,
        fast: bool,
        built_in_bots: Mapping[str, Collection[str]],
        seat_draw: Random | None = None,
    ) -> None:
        # What guests are told the host is called.
        self.owner = ""
        self.journal, self.stretch = Journal(), Stretch()
        self.floor, self.members = Floor(self.journal, shuffle, fast), Members(host_token)
        self.tables, self.tournaments = self.floor.tables, self.floor.tournaments
        self.books = Books(self.members.has_account)
        self.director = Director(self.floor, seat_draw or SystemRandom())
        self.house_bots = HouseBots(host_token, self.members, self.director, built_in_bots)
        self.membership = Membership(self.members, self.floor, self.books, self.journal)
        self.nights = Nights(self.books, self.floor, self.membership)
        self.knocks, self.rejoin_guesses = Knocks(self.floor), Guesses()
        self.latest_tournament_id = 0
        self._host_token = host_token

    def is_host(self, token: str | None) -> bool:
        return token is not None and hmac.compare_digest(token, self._host_token)

    def table(self, name: str) -> Table:
        return self.floor.table(name)

    # Opening and closing tables

    def open(self, name: str, settings: Settings, now: int, standing: Standing = "counted") -> Table:
        """A cash game's table, or a tournament's first."""
        self._check_opening(name, settings)
        till = self._till(name)
        till.standing = standing
        if settings.tournament:
            # By the date, so that a tracker can tell it from another room's too.
            self.latest_tournament_id = max(self.latest_tournament_id + 1, int(self.books.date))
            table = self.floor.new_table_in(Tournament(self.latest_tournament_id, name, settings, till), name)
        else:
            table = self.floor.new_table(name, settings, Cash(till))
        self.floor.add(table, now)
        self._follow_settings(table, now)
        for each in self.floor.run_with(table):
            # The bots that it opens with are no news.
            each.bulletin = Bulletin()
        table.await_start()
        return table

    def _check_opening(self, name: str, settings: Settings) -> None:
        if name in self.tables:
            raise Refused("table_exists", f"There is already a table '{name}'. Choose another name.")
        if len(self.tables) - sum(len(each.tables) - 1 for each in self.tournaments.values()) >= MOST_TABLES:
            raise Refused("room_full", f"A room holds at most {MOST_TABLES} tables. Close one first.")
        if settings.format == "tournament" and len(name) > LONGEST_TOURNAMENT_NAME:
            raise Refused("bad_option", f"A tournament's name has at most {LONGEST_TOURNAMENT_NAME} letters.")

    def close(self, name: str, now: int) -> None:
        """In a tournament, every table."""
        if tournament := tournament_at(self.table(name)):
            self.director.close(tournament, now)
        else:
            self.floor.close(name, now)

    def _till(self, name: str) -> Till:
        return Till(name, self.journal, self.books)

    # What was stored

    def reopen_cash_table(self, name: str, saved: SavedCashTable) -> Table:
        """Like those of `reopen_tournament`, it is then to be given to `restore`."""
        table = self.floor.new_table(name, read_settings(saved["options"]), Cash(self._till(name)))
        restore_setup(table, saved)
        return table

    def reopen_tournament(self, id: int, name: str, saved: SavedTournament) -> list[Table]:
        tournament = restore_tournament(id, name, saved, self._till(name))
        restore_setup(self.floor.new_table_in(tournament, name), saved["setup"])
        for other in saved["tables"][1:]:
            self.floor.new_table_in(tournament, other)
        return tournament.tables

    def restore(self, table: Table, saved: SavedTable, counters: Counters, now: int) -> None:
        restore_table(table, saved, counters.hands_dealt, now)
        self.floor.add(table, now, counters)

    # The tables that the host starts the room with

    def settings_for(self, name: str, options: Options) -> Settings:
        """These options, over those of the table if it is already the same kind."""
        table = self.tables.get(name)
        stored = table.settings.options if table and table.format.till.standing != "practice" else {}
        if options.keys() & fields_of(Shorthands):
            stored = {key: value for key, value in stored.items() if key not in Structure.__annotations__}
        same = all(options.get(key, stored.get(key)) == stored.get(key) for key in fields_of(TableKind))
        return read_settings({**stored, **options} if same else options)

    def arrange(self, name: str, settings: Settings, now: int) -> None:
        """Have this table open. New stakes start with the next hand; a new kind needs a new table."""
        if name in self.tables:
            if (tournament := tournament_at(self.tables[name])) and tournament.name != name:
                raise Refused("table_exists", f"'{name}' is a table of the tournament {tournament.name}.")
            if self._take_over(self.table(name), settings, now):
                return
            self.close(name, now)
        self.open(name, settings, now)

    def _take_over(self, table: Table, settings: Settings, now: int) -> bool:
        """Returns whether the table can stay. A quick game that was left open cannot."""
        if not table.settings.is_same_kind(settings) or table.format.till.standing == "practice":
            return False
        # What follows may change all of a tournament's tables, so each must be noted.
        self.floor.run_with(table)
        if table.lifetime.temporary:
            table.format.till.set_counted(True)
        table.lifetime.temporary = False
        table.access.hand_to_host()
        if tournament := tournament_at(table):
            # It keeps the terms that it began on.
            wanted, stored = settings.with_every_rule, table.settings.with_every_rule
            if table.lifetime.has_people and "start_at" in stored:
                # "In an hour" means another time at each reading, and they registered for the first.
                wanted = {**wanted, "start_at": stored["start_at"]}
            unchanged = wanted == stored
            return tournament.state == "running" or (tournament.state == "registering" and unchanged)
        table.change_settings(settings)
        self._follow_settings(table, now)
        table.wake(now)
        keep_up(table, now)
        return True

    def _follow_settings(self, table: Table, now: int) -> None:
        table.access.set_code(table.settings.code, already_in=(seat.name for seat in table.seats))
        self.house_bots.follow_settings(table, now)

    # Time

    def due(self) -> int | None:
        """When `tick` next has something to do."""
        times = [self.knocks.due(), *map(self.director.due, self.tournaments.values())]
        for table in self.tables.values():
            times += (table.due(), table.upkeep_at, self._ends_at(table))
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: int) -> None:
        """Make each step that is due, and end whatever has run its course."""
        self.knocks.forget_the_gone(now)
        for tournament in self.tournaments.values():
            self.director.tick(tournament, now, self.books.date)
        for name, table in list(self.tables.items()):
            if not table.closed and _has_come(table.upkeep_at, now):
                keep_up(self.table(name), now)
            if not table.closed and _has_come(table.due(), now):
                self._step(self.table(name), now)
            if not table.closed and _has_come(self._ends_at(table), now):
                self.close(name, now)
                # The host's is set up again for the next.
                if not table.lifetime.temporary and table.settings.format == "sit-and-go":
                    self.open(name, table.settings, now, table.format.till.standing)
        self.follow_up(now)

    def _step(self, table: Table, now: int) -> None:
        if not table.hands.in_play:
            table.clear()
            # The one moment when a busy table has nobody in a hand.
            self.follow_up(now)
            # Its tournament may have broken it, or dealt every table at once.
            if table.closed or table.hands.current:
                return
        table.step(now)

    def follow_up(self, now: int) -> None:
        """After any change: do whatever was waiting for it."""
        self.membership.hand_over(now)
        self.director.follow_play(now)
        self.nights.follow_play(now)
        for table in self.floor.changes.noted:
            keep_up(table, now)
            keep_pace(table, self.floor, self.director, now)

    def _ends_at(self, table: Table) -> int | None:
        """Once everyone has gone, a temporary table or a finished tournament closes."""
        tournament = tournament_at(table)
        if tournament and table is not tournament.first_table:
            return None
        if tournament and tournament.state == "finished" and not tournament.is_sit_and_go:
            return table.lifetime.unwatched_at()
        if table.lifetime.temporary:
            return table.pace.abandoned_at or table.lifetime.ends_at()
        return 0 if tournament and tournament.is_spent and not table.lifetime.has_people else None

    def start_clocks(self, now: int) -> None:
        """Once every stored table is back."""
        for tournament in self.tournaments.values():
            self.director.resume(tournament, now)
        for table in self.floor.changes.noted:
            keep_pace(table, self.floor, self.director, now)

    def resume(self, now: int) -> None:
        """After a time in which the dealer did not run, and which must cost nobody anything."""
        self.start_clocks(now)
        for table in self.floor.every_table():
            table.restart_clocks(now)
            keep_up(table, now)

    def set_date(self, date: float) -> None:
        """In seconds since 1970. Whatever happens next is written down under it."""
        self.books.date = date
        self.nights.follow_date()

    def take_changes(self) -> Commit:
        """All that has changed since this was last called."""
        date = self.books.date
        if self.journal.chips:
            self._extend_stretch(date)
        changes = self.floor.changes
        return Commit(
            date,
            self.stretch,
            self.members.take_changed(),
            changes.take(date),
            changes.take_tournaments(),
            self.journal.take(),
            self.books.take_work(),
        )

    def _extend_stretch(self, date: float) -> None:
        before, self.stretch = self.stretch, self.stretch.played_at(date)
        if self.stretch.number != before.number:
            for table in self.floor.every_table():
                table.hands.new_night = True


def _has_come(time: int | None, now: int) -> bool:
    return time is not None and time <= now
