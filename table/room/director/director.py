"""Running tournaments from the first entry to the last prize.

A table plays its own hands. After each, `direct` does all that follows for the tournament as a whole, in the
same commit: places, moves, the bubble, and which tables may deal.
"""

from random import Random

from table.errors import Refused
from table.room.director.chop import follow_chop
from table.room.director.entries import check_entry, hindrance_to_start
from table.room.director.places import finish, place_busts
from table.room.director.seat_plan import SeatPlan
from table.room.floor import Floor
from table.room.formats.tournament import Tournament
from table.room.formats.tournament_table import tournament_at
from table.room.tables.seating import join, leave
from table.room.tables.seats import Seat
from table.room.tables.table import Table
from table.text import quoted

MOST_ADDED_S = 3600


class Director:
    """Whoever runs the room's tournaments. `draw` chooses the seats."""

    def __init__(self, floor: Floor, draw: Random) -> None:
        self._floor, self._draw = floor, draw

    def _seat_plan(self, tournament: Tournament) -> SeatPlan:
        return SeatPlan(tournament, self._floor, self._draw)

    # Entering and starting

    def enter(self, tournament: Tournament, seat: Seat, wanted: int | None, now: int, by_host: bool) -> None:
        """It gives the seat its table and number. Only in a sit-and-go is the `wanted` one heeded."""
        if tournament.is_sit_and_go:
            table = self._floor.table(tournament.name)
            seat.number = table.seats.free_number(wanted, tournament.settings.seats)
            check_entry(tournament, seat.name, by_host)
        else:
            check_entry(tournament, seat.name, by_host)
            table, seat.number = self._seat_plan(tournament).place_for_entrant(now)
        join(table, seat, None, now)
        is_full = tournament.results.entrants >= tournament.terms.most_entrants
        waits = tournament.settings.wait_for_start or tournament.terms.start_at is not None
        if is_full and not waits and not hindrance_to_start(tournament):
            self.start(tournament, now)

    def start(self, tournament: Tournament, now: int) -> None:
        if hindrance := hindrance_to_start(tournament):
            raise Refused("bad_command", hindrance)
        tournament.state = "running"
        if not tournament.is_sit_and_go:
            self._seat_plan(tournament).draw_afresh(now)
            self._floor.announce("drawn", tournament)
        for table in tournament.tables:
            table.wake(now)

    # The host's commands

    def remove(self, tournament: Tournament, name: str, now: int) -> None:
        """Before the start it is a refund. Later they lose their chips, once out of their hand."""
        table = tournament.table_of(name)
        assert table
        if not tournament.is_still_in(seat := table.seats.of(name)):
            raise Refused("bad_command", f"{quoted(name)} is out already.")
        if tournament.is_under_way and name not in tournament.results.to_remove:
            tournament.results.to_remove.append(name)
        self._floor.table(table.name).tell("removed", name=name)
        leave(table, seat, now)

    def add_time(self, tournament: Tournament, seconds: int, now: int) -> None:
        self._check_clock(tournament, now)
        if not 0 < seconds <= MOST_ADDED_S:
            raise Refused("bad_command", f"Add from a second to {MOST_ADDED_S // 60} minutes at a time.")
        tournament.clock.add(1000 * seconds, now)
        self._floor.announce("time_added", tournament, seconds=seconds)

    def skip_level(self, tournament: Tournament, now: int) -> None:
        self._check_clock(tournament, now)
        tournament.clock.skip(now)
        self._announce_period(tournament)

    def _check_clock(self, tournament: Tournament, now: int) -> None:
        if not tournament.is_under_way:
            raise Refused("bad_command", "The clock runs only while the tournament does.")
        if tournament.clock.ms_left(now) is None:
            raise Refused("bad_command", "This is the last level, and it never ends.")

    def close(self, tournament: Tournament, now: int) -> None:
        """Everyone checks or folds, and those still in are paid by their chips."""
        for table in (tables := self._floor.tables_of(tournament)):
            for seat in table.seats:
                seat.leaving = True
            table.play_out(now)
        if tournament.is_under_way:
            finish(tournament, self._floor, "closing")
        for table in reversed(tables):
            self._floor.close(table.name, now)

    # Time

    def due(self, tournament: Tournament) -> int | None:
        times = [tournament.clock.due(), tournament.chop_deadline, *tournament.rebuy_deadlines.values()]
        if tournament.clock.is_running:
            times.append(tournament.first_table.pace.levels_stop_at)
        return min((time for time in times if time is not None), default=None)

    def tick(self, tournament: Tournament, now: int, date: float) -> None:
        start_at = tournament.terms.start_at
        if start_at is not None and start_at <= date and not hindrance_to_start(tournament):
            self.start(tournament, now)
        if (due := self.due(tournament)) is not None and due <= now:
            self.direct(tournament, now)
        self.keep_time(tournament, now)

    def keep_time(self, tournament: Tournament, now: int) -> None:
        period, is_talking = tournament.clock.period, bool(tournament.chop and tournament.chop["shares"])
        is_stopped = tournament.is_paused or is_talking or tournament.first_table.is_deserted
        is_stopped |= tournament.first_table.pace.stops_levels(now)
        is_running = tournament.is_under_way and not is_stopped and not self._waits_for_a_bot(tournament)
        if tournament.clock.keep(now, running=is_running):
            self._floor.changes.note_tournament(tournament)
        if tournament.clock.period != period:
            self._announce_period(tournament)

    def _waits_for_a_bot(self, tournament: Tournament) -> bool:
        loading = self._floor.notices.loading
        return any(loading & table.seats.house_bots for table in tournament.tables)

    def resume(self, tournament: Tournament, now: int) -> None:
        tournament.rebuy_deadlines, tournament.chop_deadline = {}, None
        tournament.clock.forget_gap()
        self.keep_time(tournament, now)

    def _announce_period(self, tournament: Tournament) -> None:
        terms, period = tournament.terms, tournament.clock.period
        if not period.is_break:
            self._floor.announce("level", tournament, text=terms.levels[period.level - 1].stakes)
        elif tournament.is_add_on_break:
            self._floor.announce("add_on_break", tournament, chips=terms.add_on)
        else:
            self._floor.announce("break", tournament)

    # After each change

    def follow_play(self, now: int) -> None:
        """Most changes are moves in the middle of a hand, which concern only their own table."""
        due: dict[Tournament, None] = {}
        for table in self._floor.changes.noted:
            tournament = tournament_at(table)
            if tournament and (tournament.results.is_unsettled or not table.hands.in_play):
                due[tournament] = None
        for tournament in due:
            self.direct(tournament, now)

    def direct(self, tournament: Tournament, now: int) -> None:
        if not tournament.is_under_way:
            return
        self._floor.changes.note_tournament(tournament)
        self.keep_time(tournament, now)
        place_busts(tournament, self._floor, now)
        if tournament.results.left == 1:
            finish(tournament, self._floor, "play")
        elif tournament.chop or tournament.chop_deadline is not None:
            follow_chop(tournament, self._floor, now)
        if tournament.is_under_way:
            self._deal_on(tournament, now)
        elif not tournament.is_sit_and_go:
            self._pack_up(tournament, now)
        self.keep_time(tournament, now)

    def _deal_on(self, tournament: Tournament, now: int) -> None:
        """Move whoever must move, and then let each table deal or hold it."""
        waiting: list[Table] = []
        if not (tournament.hand_for_hand and any(table.hands.current for table in tournament.tables)):
            waiting = self._seat_plan(tournament).even_out(now)
        self._watch_the_bubble(tournament)
        is_stopped = tournament.clock.period.is_break or tournament.chop is not None
        is_stopped |= self._waits_for_a_bot(tournament)
        if tournament.hand_for_hand and not (is_stopped or tournament.is_paused):
            self._deal_together(tournament, now)
        for table in tournament.tables:
            table.on_hold = is_stopped or tournament.hand_for_hand or table in waiting
            if not table.hands.current and table.can_deal:
                table.wake(now)

    def _watch_the_bubble(self, tournament: Tournament) -> None:
        """Hand for hand begins with the hands in play, when the next one out is the last with no prize."""
        if tournament.is_in_a_round:
            return
        left, paid = tournament.results.left, tournament.places_paid
        is_bubble = left == paid + 1 and len(tournament.tables) > 1
        if is_bubble and not tournament.hand_for_hand:
            self._floor.announce("hand_for_hand", tournament)
        elif tournament.hand_for_hand and left <= paid:
            self._floor.announce("in_the_money", tournament)
        if tournament.hand_for_hand and not is_bubble:
            tournament.results.round += 1
        tournament.hand_for_hand = is_bubble

    def _deal_together(self, tournament: Tournament, now: int) -> None:
        if any(table.hands.current for table in tournament.tables):
            return
        for table in self._floor.tables_of(tournament):
            table.on_hold = False
            table.step(now)
        if tournament.is_in_a_round:
            tournament.results.round += 1

    def _pack_up(self, tournament: Tournament, now: int) -> None:
        """Its result is stored, so the last table stays only while someone is there to look."""
        for table in reversed(tournament.tables[1:]):
            self._floor.close(table.name, now)
        tournament.first_table.lifetime.linger(now)
