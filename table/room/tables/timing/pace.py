"""The pace of a quick game, which belongs to its player for as long as they are alone with bots."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from table.errors import Refused
from table.room.settings import USUAL_CLOCK_S
from table.room.tables.open_hand import OpenHand
from table.room.tables.seats import Seat, Seats
from table.room.tables.timing.turns import Turns
from table.speeds import PAUSE_SHARES, USUAL_SPEED, Speed

ABANDONED_AFTER_MS = 24 * 3600_000

# Their next turn, or sooner the result of a hand that they are still in, or of a round that they bet on.
SkipTo = Literal["turn", "result"]


class Tempo(NamedTuple):
    """All of a pace that its tables' timers depend on."""

    player: str | None
    speed: Speed
    skips_to: SkipTo | None
    has_clock: bool
    is_held: bool
    waits: bool


@dataclass
class Pace:
    """What the player has asked for, and how they stand. With no `player`, it changes nothing.

    The tables of a tournament share one. `table/room/pacing.py` keeps it up to date.
    """

    # These three are asked for, and stored.
    speed: Speed = USUAL_SPEED
    # A page is over their table.
    is_covered: bool = False
    skips_to: SkipTo | None = None

    player: Seat | None = None
    # Whether the table was given a clock by name.
    has_clock: bool = False
    # They are sitting out, offline or out of chips.
    is_away: bool = False
    # Their tournament is over, and they only look on.
    is_out: bool = False
    lost_since: int | None = None
    # When they were given the turn that is open, if it has no clock.
    asked_at: int | None = None
    # What the tables were last brought into line with.
    followed: Tempo | None = None

    def check_player(self, seat: Seat) -> None:
        if seat is not self.player:
            raise Refused("illegal_action", "Only someone alone with bots in a quick game sets its pace.")

    def hand_to(self, player: Seat | None) -> None:
        """What one person asked for does not bind the next."""
        if self.player and player is not self.player:
            self.speed, self.is_covered, self.skips_to = USUAL_SPEED, False, None
        self.player = player

    def player_among(self, seats: Seats) -> Seat | None:
        return seats.find(self.player.name) if self.player else None

    def follow_hand(self, hand: OpenHand, seats: Seats, turns: Turns) -> None:
        """End a skip, if play has come to what it was for."""
        if not self.skips_to or not (seat := self.player_among(seats)):
            return
        # A blind can put them all-in without a turn.
        if hand.stacks.get(seat.number) == 0:
            self.skips_to = "result"
        if seat.number in turns.open or (hand.play.over and self.skips_to == "result"):
            self.skips_to = None

    @property
    def is_held(self) -> bool:
        """They cannot see the table, so the dealer makes no step."""
        return self.player is not None and not self.is_out and (self.is_covered or self.player.is_lost)

    @property
    def waits(self) -> bool:
        """No hand is dealt."""
        return self.is_held or self.is_away

    @property
    def tempo(self) -> Tempo:
        name = self.player.name if self.player else None
        return Tempo(name, self.speed, self.skips_to, self.has_clock, self.is_held, self.waits)

    def is_untimed(self, seat: Seat) -> bool:
        return seat is self.player and (self.is_held or not self.has_clock)

    def pause_ms(self, usual_ms: int) -> int:
        return 0 if self.skips_to else round(usual_ms * PAUSE_SHARES[self.speed])

    @property
    def levels_stop_at(self) -> int | None:
        """Someone who takes longer than a clock would allow may have walked off."""
        return None if self.asked_at is None else self.asked_at + 1000 * USUAL_CLOCK_S

    def stops_levels(self, now: int) -> bool:
        return self.waits or (self.levels_stop_at is not None and self.levels_stop_at <= now)

    @property
    def abandoned_at(self) -> int | None:
        return None if self.lost_since is None else self.lost_since + ABANDONED_AFTER_MS
