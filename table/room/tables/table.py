"""A table: it deals hand after hand, runs the clocks, and pays each result to the seats.

It does no I/O. Time and the shuffle are handed in, and the room collects what changed.
A seat that was dealt in stays until that hand is cleared away, so a seat number means the
same player for as long as a hand is on show.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from table.errors import Refused
from table.games.cards import Shuffle
from table.games.interface import Action, Entrant, Plain
from table.protocol.requests import topic_of
from table.room.formats.tournament import Tournament
from table.room.settings import USUAL_CLOCK_S, Settings
from table.room.tables.access import Access
from table.room.tables.open_hand import DealtHand, Forced
from table.room.tables.rail import Rail
from table.room.tables.seats import Seat, Seating
from table.room.tables.turns import BANK_REGAINED_MS, Turn

BEFORE_FIRST_DEAL_MS = 600
ABSENT_TURN_MS = 400
AFTER_FAULT_MS = 5000
AWAITS_PEOPLE_MS = 60_000
REMEMBERED_HANDS = 16

log = logging.getLogger(__name__)


class Table:
    # Whether each of the dealer's steps is shown, and not only turns and results.
    shows_every_step = True

    def __init__(self, name: str, settings: Settings, shuffle: Shuffle, fast: bool) -> None:
        self.name = name
        self.settings = settings
        self.fast = fast
        # Opened for a quick game, and closed when the last guest goes.
        self.temporary = False
        self.closed = False
        self.paused = False
        self.access = Access()
        self.rail = Rail()
        self.seating = Tournament(settings.schedule) if settings.schedule else Seating()
        # As they were at the deal: a change waits for the next one.
        self.hand_game, self.clock_ms = self.seating.game(settings), settings.clock_ms
        self.hand_level = self.seating.level
        self.dealt: DealtHand | None = None
        self.carry: Plain = {}
        # A night has begun since the last deal.
        self.new_night = False
        self.turns: dict[int, Turn] = {}
        self.seq = self.hands_dealt = self.hands_finished = self.turns_given = 0
        self.notice = ""
        # A quick table can finish a hand before a player has asked for their cards.
        self.recent_private: dict[int, dict[str, Plain]] = {}
        # For the room to collect.
        self.changed = True
        self.finished: dict[int, Plain] = {}
        self._shuffle = shuffle
        self._next_step: int | None = None
        self._expecting_until = 0

    @property
    def topic(self) -> str:
        return self.access.secret_topic or topic_of(self.name)

    # Coming and going

    def join(self, seat: Seat, buy_in: int | None, now: int) -> None:
        self.seating.admit(seat, buy_in, self.settings)
        self._seat_changed(seat, now)

    def sit_in(self, seat: Seat, now: int) -> None:
        was_absent = seat.absent
        seat.sitting_out = seat.leaving = False
        seat.timeouts = 0
        if was_absent and (turn := self.turns.get(seat.number)):
            self.turns[seat.number] = self.start_turn(turn.number, seat, now, shared=len(self.turns) > 1)
        self._seat_changed(seat, now)

    def sit_out(self, seat: Seat, now: int) -> None:
        seat.sitting_out = True
        self._seat_changed(seat, now)

    def leave(self, seat: Seat, now: int) -> None:
        seat.leaving = True
        self._seat_changed(seat, now)

    def buy(self, seat: Seat, chips: int | None, now: int) -> None:
        self.seating.sell(seat, chips, self.stack_of(seat) + seat.buying, self.settings)
        self._seat_changed(seat, now)

    def close(self, now: int) -> None:
        """Finish the hand as if everyone had walked away, and cash them out."""
        for seat in self.seating:
            seat.leaving = True
        while self.dealt and not self.dealt.hand.over:
            if self.turns:
                self._give_up(min(self.turns), "away", now)
            else:
                self._advance(now)
        self.seating.wind_up()
        self._clear()
        self.closed = self.changed = True

    def expect_people(self, now: int) -> None:
        """A temporary table that has just opened, or is back after a restart, gives them time to arrive."""
        if not self._has_people():
            self._expecting_until = now + AWAITS_PEOPLE_MS

    def stop_expecting(self) -> None:
        self._expecting_until = 0

    def is_deserted(self, now: int) -> bool:
        is_expecting = self.temporary and now < self._expecting_until
        return not is_expecting and not self._has_people()

    def _has_people(self) -> bool:
        return bool(self.rail.watchers) or any(
            not seat.house_bot and not seat.leaving for seat in self.seating
        )

    def is_dealt_in(self, seat: Seat) -> bool:
        return self.dealt is not None and seat.number in self.dealt.names

    def is_playing(self, seat: Seat) -> bool:
        return self.dealt is not None and not self.dealt.hand.over and self.is_dealt_in(seat)

    def stack_of(self, seat: Seat) -> int:
        return self.dealt.stacks[seat.number] if self.dealt and self.is_playing(seat) else seat.stack

    def _seat_changed(self, seat: Seat, now: int) -> None:
        self.changed = True
        if not self.is_playing(seat):
            self.seating.deliver(seat, self.settings.buy_in.most)
        if seat.leaving and not self.is_dealt_in(seat):
            self.seating.cash_out(seat)
        if seat.number in self.turns and self._is_away(seat) and not self.paused:
            self._give_up(seat.number, "away", now)
        self.wake(now)

    def wake(self, now: int) -> None:
        """See whether a hand can be dealt."""
        self.changed = True
        if self._next_step is None and not self.dealt:
            self._wait(BEFORE_FIRST_DEAL_MS, now)

    def _is_away(self, seat: Seat) -> bool:
        """Sitting out starts next hand, unless the seat has nothing at stake in this one."""
        assert self.dealt
        idle = self.seating.blinds_the_absent or seat.number not in self.dealt.at_stake
        return seat.absent or (seat.sitting_out and idle)

    # Playing

    def act(self, seat: Seat, turn_number: int, action: Action, now: int) -> None:
        self._turn(seat, turn_number)
        assert self.dealt
        with self._rules(now):
            self.dealt.act(seat.number, action)
            seat.timeouts = 0
            self.turns.pop(seat.number).end(seat, now)
            self._moved(now)

    def show(self, seat: Seat, hand_number: int, now: int) -> None:
        if not self.dealt or self.dealt.number != hand_number or not self.is_dealt_in(seat):
            raise Refused("stale", "You have no cards on the table from that hand.")
        with self._rules(now):
            self.dealt.show(seat.number)
            self._record(self.dealt)
            self._wait(self.dealt.hand.pause_ms, now)
            self.changed = True

    def use_bank(self, seat: Seat, turn_number: int, now: int) -> None:
        turn = self._turn(seat, turn_number)
        if not turn.bank_on_offer(seat):
            raise Refused("no_time_bank", "There is no more time to add to this turn.")
        turn.start_bank(seat, now)
        self.changed = True

    def _turn(self, seat: Seat, number: int) -> Turn:
        if self.paused:
            raise Refused("paused", "The table is paused. Act when it resumes.")
        if not (turn := self.turns.get(seat.number)):
            raise Refused("not_your_turn", "It is not your turn. Act when your seat is listed in 'turns'.")
        if turn.number != number:
            raise Refused("stale", "The table has moved on from that turn. Answer the current one.")
        return turn

    # Time

    def due(self) -> int | None:
        """When `tick` next has something to do."""
        if self.paused:
            return None
        if not self.turns:
            return self._next_step
        return min((turn.deadline for turn in self.turns.values() if turn.deadline is not None), default=None)

    def tick(self, now: int) -> None:
        """Make one visible step, if one is due."""
        self.changed |= self.seating.keep_time(now, self.paused)
        due = self.due()
        if due is None or due > now:
            return
        if self.turns:
            self._run_out(next(seat for seat, turn in self.turns.items() if turn.deadline == due), now)
        elif self.dealt and not self.dealt.hand.over:
            self._advance(now)
        else:
            self._clear()
            with self._rules(now):
                self._deal(now)

    def _advance(self, now: int) -> None:
        assert self.dealt
        with self._rules(now):
            self.dealt.advance()
            self._moved(now)

    def set_paused(self, paused: bool, now: int) -> None:
        if paused != self.paused:
            self.paused = paused
            self.resume(now)

    def resume(self, now: int) -> None:
        """After a pause or a restart: the same turns on fresh clocks, or a moment to see the table."""
        self.changed = True
        self.seating.keep_time(now, self.paused)
        for number, turn in self.turns.items():
            seat = self.seating[number]
            seat.bank_ms += turn.banked_ms
            self.turns[number] = self.start_turn(turn.number, seat, now, shared=len(self.turns) > 1)
        self._wait(self.dealt.hand.pause_ms if self.dealt else BEFORE_FIRST_DEAL_MS, now)

    def start_turn(self, number: int, seat: Seat, now: int, shared: bool) -> Turn:
        # A dead bot must not hold up even a table without a clock.
        length = self.clock_ms or (1000 * USUAL_CLOCK_S if seat.bot else None)
        if away := self._is_away(seat):
            length = 0 if self.fast else ABSENT_TURN_MS
        # Where several decide at once they share one clock, which nobody may stretch.
        may_bank = length is not None and not (shared or away or seat.bot)
        return Turn(number, None if length is None else now + length, length, may_bank)

    def _run_out(self, number: int, now: int) -> None:
        seat, turn = self.seating[number], self.turns[number]
        if turn.bank_on_offer(seat):
            turn.start_bank(seat, now)
            self.changed = True
            return
        if self._is_away(seat):
            self._give_up(number, "away", now)
            return
        seat.timeouts += 1
        seat.sitting_out |= seat.timeouts >= self.settings.game.timeouts_to_sit_out
        self._give_up(number, "clock", now)

    def _give_up(self, number: int, why: Forced, now: int) -> None:
        assert self.dealt
        with self._rules(now):
            self.turns.pop(number).end(self.seating[number], now)
            self.dealt.act_by_default(number, why)
            self._moved(now)

    def _wait(self, ms: int, now: int) -> None:
        self._next_step = now if self.fast else now + ms

    # One hand after another

    def _deal(self, now: int) -> None:
        game = self.hand_game = self.seating.game(self.settings)
        self.clock_ms, self.hand_level = self.settings.clock_ms, self.seating.level
        entrants = [Entrant(s.number, s.name, s.stack, self.seating.is_ready(s, game)) for s in self.seating]
        if sum(entrant.ready for entrant in entrants) < game.fewest_players:
            self._next_step = None
            return
        self.hands_dealt += 1
        if self.new_night:
            self.carry, self.new_night = game.overnight(self.carry), False
        deal = self.seating.deal(game, entrants, self.carry, self._shuffle)
        names = {entrant.seat: entrant.name for entrant in entrants}
        self.put_out(DealtHand(type(game), self.hands_dealt, deal, names, self.shows_every_step))
        self._moved(now)

    def put_out(self, dealt: DealtHand) -> None:
        self.dealt = dealt
        self.recent_private[dealt.number] = dealt.private
        if len(self.recent_private) > REMEMBERED_HANDS:
            del self.recent_private[min(self.recent_private)]

    def _moved(self, now: int) -> None:
        assert self.dealt
        hand = self.dealt.hand
        self.changed = True
        self.turns = {seat: turn for seat, turn in self.turns.items() if seat in hand.waiting}
        for seat in hand.waiting:
            if seat not in self.turns:
                self.turns_given += 1
                self.turns[seat] = self.start_turn(
                    self.turns_given, self.seating[seat], now, len(hand.waiting) > 1
                )
        self._wait(hand.pause_ms, now)
        if hand.over:
            self._settle(self.dealt)

    def _settle(self, dealt: DealtHand) -> None:
        result = dealt.checked_result({seat.number: seat.stack for seat in self.seating})
        self.carry = dealt.game.carry(dealt.deal, dealt.hand)
        if result:
            self._record(dealt)
            self.hands_finished += 1
        self.seating.pay(result)
        self.notice = ""
        for seat in self.seating:
            seat.bank_ms = min(self.settings.time_bank_ms, seat.bank_ms + BANK_REGAINED_MS)
            self.seating.deliver(seat, self.settings.buy_in.most)

    def _record(self, dealt: DealtHand) -> None:
        """A finished hand as results, so that reading it never needs the rules again."""
        result = dealt.hand.result()
        self.finished[dealt.number] = {
            "game": dealt.game.name,
            "rules": self.hand_game.rules,
            "format": self.settings.options["format"],
            "max_seats": self.settings.seats,
            "level": self.hand_level,
            "began": dealt.began,
            # Who may see it, or None for anyone.
            "admitted": self.access.admitted if self.access.code else None,
            "players": [
                {"seat": seat, "name": name, "won": result[seat], "private": dealt.private[name]}
                for seat, name in dealt.names.items()
                if seat in result
            ],
            "public": dealt.public,
        }

    def _clear(self) -> None:
        self.changed |= self.dealt is not None
        self.dealt, self.turns = None, {}
        for seat in self.seating:
            if seat.leaving:
                self.seating.cash_out(seat)
            else:
                self.seating.deliver(seat, self.settings.buy_in.most)

    @contextmanager
    def _rules(self, now: int) -> Iterator[None]:
        """A fault in the rules costs this table one hand, and the room nothing."""
        try:
            yield
        except Refused:
            raise
        except Exception:
            log.exception("Table %s: hand %d is void.", self.name, self.hands_dealt)
            if self.dealt:
                self.carry = self.dealt.game.carry(self.dealt.deal, None)
            self.void(now)

    def void(self, now: int) -> None:
        # Seats are paid only when a hand ends, so dropping the hand returns every bet.
        self._clear()
        self.notice = f"Hand {self.hands_dealt} is void after a dealer fault. All bets are returned."
        self.changed = True
        self._next_step = now + AFTER_FAULT_MS
