"""Who sits at which of a tournament's tables: the draw, balancing and breaking, by TDA rules 8 to 11.

Only a table with no hand on it gives up players, so a move never splits a hand. Any table may take them.
"""

from itertools import count
from random import Random
from typing import Literal, cast

from table.games.poker.button import by_next_big_blind
from table.games.poker.shapes import PokerCarry
from table.room.floor import Floor
from table.room.formats.tournament import Tournament
from table.room.tables.seats import Seat
from table.room.tables.table import Table


class SeatPlan:
    """The seats of one tournament. `draw` makes every random choice."""

    def __init__(self, tournament: Tournament, floor: Floor, draw: Random) -> None:
        self._tournament, self._floor, self._draw = tournament, floor, draw
        self._size = tournament.settings.seats

    @property
    def _tables_needed(self) -> int:
        return max(1, -(-self._tournament.results.left // self._size))

    def place_for_entrant(self, now: int) -> tuple[Table, int]:
        """Before the start they wait together. Later they draw a seat at the shortest table."""
        tables = [table for table in self._tournament.tables if table.seats.free(self._size)]
        if not tables:
            return self._open_table(now), 1
        if not self._tournament.is_under_way:
            return self._floor.table(tables[0].name), tables[0].seats.free(self._size)[0]
        table = self._floor.table(min(tables, key=self._count).name)
        return table, self._draw.choice(table.seats.free(self._size))

    def draw_afresh(self, now: int) -> None:
        """Everyone, at as few tables as will hold them. No hand may be on any."""
        tables, needed = self._floor.tables_of(self._tournament), self._tables_needed
        seats = list(self._tournament.seats())
        for table in tables:
            table.hands.carry = _without_button(cast(PokerCarry, table.hands.carry))
            for seat in table.seats:
                table.seats.remove(seat)
        self._draw.shuffle(seats)
        for place, table in enumerate(tables[:needed]):
            drawn = seats[place::needed]
            numbers = self._draw.sample(range(1, self._size + 1), len(drawn))
            for (before, seat), number in zip(drawn, numbers, strict=True):
                _seat_anew(seat, before, table, number)
        for table in tables[needed:]:
            self._close(table, now)

    def even_out(self, now: int) -> list[Table]:
        """Make every move that can be made now. Returns the tables that must not deal until more are."""
        tables, needed = list(self._tournament.tables), self._tables_needed
        if needed == 1 < len(tables):
            if any(table.hands.current for table in tables):
                return tables
            self.draw_afresh(now)
            self._floor.announce("final_table", self._tournament)
            return []
        counts = {table: self._count(table) for table in tables}
        kept = tables[:needed]
        waiting = []
        for table in reversed(tables):
            if table.hands.current:
                continue
            while _has_one_to_give(table, kept, counts) and self._give_one(table, kept, counts):
                pass
            if _has_one_to_give(table, kept, counts):
                waiting.append(table)
            elif table not in kept:
                self._close(table, now)
        return waiting

    def _count(self, table: Table) -> int:
        return len(self._tournament.players_at(table))

    def _give_one(self, table: Table, kept: list[Table], counts: dict[Table, int]) -> bool:
        """Returns False if the shortest tables' empty seats still show those who have just gone out."""
        fewest = min(counts[each] for each in kept)
        shortest = [each for each in kept if counts[each] == fewest and each.seats.free(self._size)]
        if not shortest:
            return False
        to = self._draw.choice(shortest)
        free = to.seats.free(self._size)
        if table in kept:
            # The player due the big blind, to the seat that is due it soonest.
            playing = [seat.number for seat in table.seats if seat.stack]
            due = by_next_big_blind(playing or (seat.number for seat in table.seats), _blinds_at(table))[0]
            self._move(table.seats[due], table, to, by_next_big_blind(free, _blinds_at(to))[0], "moved_in")
        else:
            self._move(self._draw.choice(list(table.seats)), table, to, self._draw.choice(free), "broken_in")
        counts[table] -= 1
        counts[to] += 1
        return True

    def _move(
        self, seat: Seat, table: Table, to: Table, number: int, why: Literal["moved_in", "broken_in"]
    ) -> None:
        self._floor.table(table.name).seats.remove(seat)
        _seat_anew(seat, table, self._floor.table(to.name), number)
        table.tell("moved_out", name=seat.name, other=to.name)
        to.tell(why, name=seat.name, other=table.name, seat=number)

    def _open_table(self, now: int) -> Table:
        names = (f"{self._tournament.name}-{number}" for number in count(2))
        name = next(name for name in names if name not in self._floor.tables)
        self._floor.add(table := self._floor.new_table_in(self._tournament, name), now)
        return table

    def _close(self, table: Table, now: int) -> None:
        self._floor.close(table.name, now)
        # Its spectators are on their way to another.
        table.lifetime.expect_people(now)


def _seat_anew(seat: Seat, before: Table, table: Table, number: int) -> None:
    if seat.connected and table is not before:
        # Nothing is known until their client comes to the new table.
        seat.connected = None
    seat.number = number
    table.seats.add(seat)


def _has_one_to_give(table: Table, kept: list[Table], counts: dict[Table, int]) -> bool:
    """Whether a player must leave it, for each kept table to have `fewest` or `most`, which differ by one.

    A table that has `most` gives one too if those with more, and those that are breaking, have too few to
    fill the short ones. None waits to see what others give, so all are even once each has finished a hand.
    """
    if table not in kept:
        return counts[table] > 0
    fewest, odd = divmod(sum(counts.values()), len(kept))
    most = fewest + bool(odd)
    if counts[table] > most:
        return True
    seats_to_fill = sum(max(0, fewest - counts[each]) for each in kept)
    must_move = sum(max(0, players - most) if each in kept else players for each, players in counts.items())
    return counts[table] > fewest and seats_to_fill > must_move


def _blinds_at(table: Table) -> PokerCarry:
    """As they stand after its latest deal."""
    hand = table.hands.current
    return cast(PokerCarry, hand.game.carry(hand.deal, None) if hand else table.hands.carry)


def _without_button(carry: PokerCarry) -> PokerCarry:
    kept = carry.copy()
    kept.pop("big_blind", None)
    kept.pop("big_blind_seat", None)
    kept.pop("small_blind_seat", None)
    return kept
