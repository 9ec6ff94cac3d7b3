"""A table: it deals hand after hand, runs the clocks, and has each result paid to the seats.

A seat that was dealt in stays until that hand is cleared away, so a seat number means the
same player for as long as a hand is on show.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Unpack

from table.errors import Refused
from table.games.actions import Action
from table.games.cards import Card, Shuffle
from table.games.interface import AnyGame, Entrant, OptIn
from table.games.log import Forced
from table.protocol.addresses import topic_of
from table.protocol.host_commands import StackCommand
from table.protocol.news import Facts, NewsKind
from table.room.journal import Journal, Renaming
from table.room.settings import Settings
from table.room.tables.access import Access
from table.room.tables.broadcast import Broadcast
from table.room.tables.bulletin import Bulletin, Notices
from table.room.tables.corrections import correct_stack
from table.room.tables.format import Format
from table.room.tables.hands import Hands
from table.room.tables.open_hand import OpenHand
from table.room.tables.rail import Rail
from table.room.tables.seats import Seat, Seats
from table.room.tables.timing.lifetime import Lifetime
from table.room.tables.timing.pace import Pace
from table.room.tables.timing.turns import BANK_REGAINED_MS, Turn, Turns
from table.room.tables.waiting import WaitingList

BEFORE_FIRST_DEAL_MS = 600
AFTER_FAULT_MS = 5000

log = logging.getLogger(__name__)


class Table:
    """Some seats, and the hands that are dealt to them. A `fast` one does not pause between steps."""

    # Whether each of the dealer's steps is shown, and not only turns and results.
    shows_every_step = True

    def __init__(
        self, name: str, settings: Settings, format: Format, journal: Journal, shuffle: Shuffle, fast: bool
    ) -> None:
        self.name = name
        self.settings = settings
        self.format = format
        self.fast = fast
        self.seats = Seats()
        self.hands = Hands(shuffle)
        self.pace = Pace()
        self.turns = Turns(self.seats, self._is_away, lambda seat: self.pace.is_untimed(seat), fast)
        self.access = Access()
        self.rail = Rail()
        self.broadcast = Broadcast(self.seats)
        self.lifetime = Lifetime(self.seats, self.rail)
        self.waiting = WaitingList()
        self.bulletin, self.notices = Bulletin(), Notices()
        # The host's, for when the hand is over.
        self.corrections: list[StackCommand] = []
        # No hand is dealt after the one with this number, until the host says.
        self.last_hand: int | None = None
        self.upkeep_at: int | None = None
        self.paused = self.closed = False
        # It finishes its hand, and deals no other: as for a break, or until other tables catch up.
        self.on_hold = False
        self.notice = ""
        # The number of its latest snapshot.
        self.seq = 0
        self._journal = journal
        self._topic_ending = ""
        self._next_step: int | None = None

    @property
    def topic(self) -> str:
        secret = self.access.secret_topic
        return f"{secret[:-1]}{self._topic_ending}/" if secret else topic_of(self.name)

    @property
    def is_deserted(self) -> bool:
        return self.lifetime.is_deserted(lambda seat: self.format.is_idle(seat, self.settings.game))

    def attach_to(self, first: "Table") -> None:
        """From now on it has the same people in charge, guests, pace and lifetime."""
        self.access, self.lifetime, self._topic_ending = first.access, first.lifetime, f".{self.name}"
        self.lifetime.rails[self.seats], self.pace = self.rail, first.pace

    def tell(self, kind: NewsKind, **facts: Unpack[Facts]) -> None:
        self.bulletin.add(kind, self.hands.dealt, facts)

    def rename(self, change: Renaming) -> None:
        if seat := self.seats.find(change.old):
            seat.name = change.new
        for part in (self.hands, self.access, self.rail, self.waiting, self.format):
            part.rename(change)
        for order in self.corrections:
            order["name"], order["other"] = map(change.applied_to, (order["name"], order["other"]))

    # What players do

    def act(self, seat: Seat, turn_number: int, action: Action, now: int) -> None:
        self._check_turn(seat, turn_number)
        with self._moving(now) as hand:
            hand.act(seat.number, action)
            seat.timeouts = 0
            self.turns.end(seat, now)

    def use_bank(self, seat: Seat, turn_number: int, now: int) -> None:
        turn = self._check_turn(seat, turn_number)
        if not turn.bank_on_offer(seat):
            raise Refused("no_time_bank", "There is no more time to add to this turn.")
        turn.start_bank(seat, now)

    def show(self, seat: Seat, hand_number: int, card: Card | None, now: int) -> None:
        with self._turning_up(seat, hand_number, now) as hand:
            hand.show(seat.number, card)

    def rabbit_hunt(self, seat: Seat, hand_number: int, now: int) -> None:
        with self._turning_up(seat, hand_number, now) as hand:
            hand.rabbit_hunt(seat.number)

    @contextmanager
    def _turning_up(self, seat: Seat, hand_number: int, now: int) -> Iterator[OpenHand]:
        """A finished hand, for more of its cards to be seen. Its record follows, and everyone gets a look."""
        hand = self.hands.current
        if not hand or hand.number != hand_number or not self.hands.is_dealt_in(seat):
            raise Refused("stale", "You have no cards on the table from that hand.")
        with self._voiding_on_fault(now):
            yield hand
            self._record(hand)
            self._wait(hand.play.pause_ms, now)

    def act_if_away(self, seat: Seat, now: int) -> None:
        if seat.number in self.turns.open and self._is_away(seat) and not self.paused:
            self._act_for(seat, "away", now)

    def _check_turn(self, seat: Seat, number: int) -> Turn:
        if self.paused:
            raise Refused("paused", "The table is paused. Act when it resumes.")
        return self.turns.named(seat, number)

    def _is_away(self, seat: Seat) -> bool:
        """Sitting out starts next hand, unless the seat has nothing at stake in this one."""
        idle = self.format.deals_in_the_absent or not self.hands.has_stake(seat)
        return seat.absent or (seat.sitting_out and idle)

    # What time does

    def due(self) -> int | None:
        """When `step` next has something to do."""
        if self.paused:
            return None
        if self.turns.open:
            return self.turns.deadline()
        return None if self.pace.is_held else self._next_step

    def step(self, now: int) -> None:
        """Make the one visible step that is due."""
        if self.turns.open:
            self._run_out(self.turns.first_to_run_out(), now)
        elif self.hands.in_play:
            with self._moving(now) as hand:
                hand.advance()
        else:
            self.clear()
            with self._voiding_on_fault(now):
                self._deal(now)

    def wake(self, now: int) -> None:
        """See shortly whether a hand can be dealt."""
        if self._next_step is None and not self.hands.current:
            self._wait(BEFORE_FIRST_DEAL_MS, now)

    @property
    def clock_ms(self) -> int:
        """The hand in play keeps the clock that it was dealt with."""
        return self.turns.clock_ms if self.hands.current else self.settings.clock_ms

    def restart_clocks(self, now: int) -> None:
        """After a pause or a restart: the same turns on fresh clocks, or a moment to see the table."""
        self.turns.restart_all(now)
        for seat in self.seats:
            seat.idle_since = None
        self._wait(self.hands.current.play.pause_ms if self.hands.current else BEFORE_FIRST_DEAL_MS, now)

    def follow_pace(self, now: int) -> None:
        """It has changed."""
        self.turns.retime(now)
        self.wake(now)
        if self.pace.skips_to and self._next_step is not None:
            self._next_step = min(self._next_step, now)

    def _wait(self, ms: int, now: int) -> None:
        self._next_step = now if self.fast else now + self.pace.pause_ms(ms)

    def _run_out(self, seat: Seat, now: int) -> None:
        turn = self.turns.open[seat.number]
        if turn.bank_on_offer(seat):
            turn.start_bank(seat, now)
        elif self._is_away(seat):
            self._act_for(seat, "away", now)
        else:
            # Silence is a fair answer to a question, and no sign that they have gone.
            if self.hands.current and not self.hands.current.play.question:
                seat.timeouts += 1
                seat.sitting_out |= seat.timeouts >= self.settings.game.timeouts_to_sit_out
            self._act_for(seat, "clock", now)

    def _act_for(self, seat: Seat, why: Forced, now: int) -> None:
        with self._moving(now) as hand:
            self.turns.end(seat, now)
            hand.act_by_default(seat.number, why)

    # One hand after another

    def change_settings(self, settings: Settings) -> None:
        """From the next hand."""
        before, self.settings = self.settings, settings
        if settings.game.stakes != before.game.stakes:
            self.tell("stakes", text=settings.game.stakes)
        elif settings.game.rules != before.game.rules:
            self.tell("rules")
        self.broadcast.follow_settings(before, settings)
        if (delay_s := settings.broadcast_delay_s) != before.broadcast_delay_s:
            self.tell("off_air" if delay_s is None else "on_air", seconds=delay_s or 0)
        if settings.wait_for_start != before.wait_for_start and not self.hands.current:
            self.await_start()

    def await_start(self) -> None:
        """As a night begins: it is dealt at once, or when the host says. A tournament has its own start."""
        waits = self.settings.wait_for_start and not self.settings.tournament
        self.last_hand = self.hands.dealt if waits else None

    @property
    def can_deal(self) -> bool:
        game = self.format.game(self.settings)
        is_stopped = self.on_hold or (self.last_hand is not None and self.hands.dealt >= self.last_hand)
        if is_stopped or self.is_deserted or self.pace.waits:
            return False
        return sum(self._is_ready(seat, game) for seat in self.seats) >= game.fewest_players

    def _is_ready(self, seat: Seat, game: AnyGame) -> bool:
        is_dealt_out = seat.name in self.notices.dealt_out or seat.house_bot in self.notices.loading
        return self.format.is_ready(seat, game) and (self.format.deals_in_the_absent or not is_dealt_out)

    def _deal(self, now: int) -> None:
        if not self.can_deal:
            self._next_step = None
            return
        game = self.format.game(self.settings)
        entrants = [
            Entrant(
                seat.number, seat.name, seat.stack, self._is_ready(seat, game), "straddle" in seat.opted_in
            )
            for seat in self.seats
        ]
        self.bulletin.drop_before(self.hands.dealt - 1)
        self.turns.clock_ms = self.settings.clock_ms
        hand = self.hands.deal(game, entrants, self.format)
        self.broadcast.follow_deal(hand.number, hand.names, self.settings)
        self._follow_hand(now)

    @contextmanager
    def _moving(self, now: int) -> Iterator[OpenHand]:
        """The hand, for one move. The turns, the next step and the payout then follow from it."""
        assert self.hands.current
        with self._voiding_on_fault(now):
            yield self.hands.current
            self._follow_hand(now)

    def _follow_hand(self, now: int) -> None:
        hand = self.hands.current
        assert hand
        if not self.shows_every_step:
            hand.advance_to_a_turn()
        if (question := hand.play.question) and not self.turns.open:
            self._answer_for_the_unaware(hand, question)
        self.turns.follow(hand.play.waiting, now)
        self.pace.follow_hand(hand, self.seats, self.turns)
        self._wait(hand.play.pause_ms, now)
        if hand.play.over:
            self._settle(hand)

    def _answer_for_the_unaware(self, hand: OpenHand, question: OptIn) -> None:
        """Before anyone is asked, so that no client sees a turn that it does not know."""
        for number in hand.play.waiting:
            if number in hand.play.waiting and question not in self.seats[number].opted_in:
                hand.act(number, hand.play.default(number))

    def _settle(self, hand: OpenHand) -> None:
        result = hand.checked_result({seat.number: seat.stack for seat in self.seats})
        self.hands.carry = hand.game.carry(hand.deal, hand.play)
        if result:
            self._record(hand)
            self.hands.finished += 1
        self.format.pay(self.seats, result)
        self.notice = ""
        for seat in self.seats:
            seat.bank_ms = min(self.settings.time_bank_ms, seat.bank_ms + BANK_REGAINED_MS)
            self.format.deliver(seat, self.settings)

    def _record(self, hand: OpenHand) -> None:
        admitted = self.access.admitted if self.access.code else None
        self._journal.hands[self.name, hand.number] = record = hand.record(self.settings, admitted)
        if mark := self.format.mark:
            record["tournament"] = mark

    def clear(self) -> None:
        """Put the hand away, and do all that was waiting for that."""
        self.hands.current, self.turns.open = None, {}
        self.make_corrections()
        for seat in self.seats:
            if not seat.leaving:
                self.format.deliver(seat, self.settings)
            self.release(seat)

    def make_corrections(self) -> None:
        while self.corrections and not self.hands.in_play:
            order = self.corrections.pop(0)
            chips = correct_stack(order, self.seats, self.format.till)
            self.tell("stack", name=order["name"], other=order["other"], chips=chips, text=order["reason"])

    def release(self, seat: Seat) -> None:
        """It is in no hand, so its player can leave or change seats, if they are waiting to."""
        if seat.leaving and not self.format.is_kept(seat):
            self.format.cash_out(self.seats, seat, self.settings)
            self.tell("left", name=seat.name, chips=seat.stack)
        elif seat.moving_to:
            self.seats.move(seat)
            self.tell("moved", name=seat.name, seat=seat.number)

    # When play cannot go on

    def close(self, now: int) -> None:
        """Finish the hand as if everyone had walked away, and cash them out."""
        for seat in self.seats:
            seat.leaving = True
        self.play_out(now)
        self.clear()
        self.closed = True
        del self.lifetime.rails[self.seats]

    def play_out(self, now: int) -> None:
        """Everyone checks or folds, to the end of the hand."""
        while self.hands.in_play:
            if self.turns.open:
                self._act_for(self.seats[min(self.turns.open)], "away", now)
            else:
                self.step(now)

    def void(self, now: int) -> None:
        # Seats are paid only when a hand ends, so dropping the hand returns every bet.
        self.clear()
        self.notice = f"Hand {self.hands.dealt} is void after a dealer fault. All bets are returned."
        self._next_step = now + AFTER_FAULT_MS

    @contextmanager
    def _voiding_on_fault(self, now: int) -> Iterator[None]:
        """A fault in the rules costs this table one hand, and the room nothing."""
        try:
            yield
        except Refused:
            raise
        except Exception:
            log.exception("Table %s: hand %d is void.", self.name, self.hands.dealt)
            if hand := self.hands.current:
                self.hands.carry = hand.game.carry(hand.deal, None)
            self.void(now)
