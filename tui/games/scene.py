"""One moment at a table, from where one person sits."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, NamedTuple, cast

from table.games.cards import Card
from table.games.interface import PrivateHand
from table.games.log import Forced
from table.games.poker.shapes import PublicPokerHand
from table.games.registry import GAMES
from table.protocol.history import ROOM_CHIPS
from table.protocol.snapshot import (
    SeatState,
    ShownT,
    Snapshot,
    TurnState,
    big_blind_of,
    is_skipping,
    seat_named,
    turn_of,
)
from table.protocol.tournaments import TournamentPhase
from table.text import ordinal


class Passage(NamedTuple):
    """Part of a hand's story, such as one street."""

    title: str
    lines: list[str]


def why_forced(forced: Forced | None) -> str:
    """What a story adds to an action that the dealer took for a player."""
    return {"clock": " (out of time)", "away": " (away)", None: ""}[forced]


@dataclass(frozen=True)
class Scene(Generic[ShownT]):
    """A snapshot, with what its viewer knows besides."""

    snapshot: Snapshot[ShownT]
    private: PrivateHand = field(default_factory=PrivateHand)
    # None for a spectator.
    viewer: str | None = None
    # By seat: cards that a hand history or a broadcast tells, though they may never have been shown.
    told: Mapping[int, list[Card]] = field(default_factory=dict)
    # What a hand history says of its decisions, by their places in the log.
    notes: Mapping[int, str] = field(default_factory=dict)
    # The seat to draw at the bottom, where the viewer has none.
    nearest: int | None = None
    # For a result in a list. The felt counts money in cents.
    currency: str = ROOM_CHIPS
    # What a poker site paid, which differs from the table's result by its rake.
    receipt: Passage | None = None

    @property
    def has_hand(self) -> bool:
        return self.snapshot["hand"] is not None

    @property
    def hand(self) -> ShownT:
        """Only where the scene `has_hand`."""
        hand = self.snapshot["hand"]
        assert hand is not None
        return hand

    @property
    def over(self) -> bool:
        return self.snapshot["hand_over"]

    @property
    def tournament_state(self) -> TournamentPhase | None:
        tournament = self.snapshot["tournament"]
        return tournament["state"] if tournament else None

    @cached_property
    def seats(self) -> dict[int, SeatState]:
        return {seat["seat"]: seat for seat in self.snapshot["seats"]}

    @cached_property
    def big_blind(self) -> int | None:
        """Of the hand on show, since new stakes wait for the next. None in a game with no blinds."""
        if not GAMES[self.snapshot["game"]].has_blinds:
            return None
        return cast(PublicPokerHand, self.hand)["min_bet"] if self.has_hand else big_blind_of(self.snapshot)

    @cached_property
    def me(self) -> SeatState | None:
        return seat_named(self.snapshot, self.viewer)

    @cached_property
    def my_turn(self) -> TurnState | None:
        return turn_of(self.snapshot, self.me["seat"]) if self.me else None

    def turn_shown(self, seat: int) -> TurnState | None:
        """Where the player has no clock, a bot's is only there in case it dies, and is not drawn."""
        turn, pace = turn_of(self.snapshot, seat), self.snapshot.get("pace")
        return {**turn, "ms_left": None} if turn and pace and not pace["timed"] else turn

    @property
    def is_stopped(self) -> bool:
        """Whether the table is waiting for the host to start it."""
        last = self.snapshot["last_hand"]
        return last is not None and self.snapshot["hand_number"] >= last and not self.has_hand

    @property
    def has_own_pace(self) -> bool:
        """Whether the viewer is alone with bots in a quick game."""
        return "pace" in self.snapshot and self.snapshot["pace"]["player"] == self.viewer

    @property
    def is_skipped(self) -> bool:
        return is_skipping(self.snapshot)

    @property
    def waits_for(self) -> str:
        """Whom a quick game is waiting for: a name, "you", or nobody."""
        if "pace" not in self.snapshot or not self.snapshot["pace"]["waiting"]:
            return ""
        return "you" if self.has_own_pace else self.snapshot["pace"]["player"]

    def without_clocks(self) -> "Scene[ShownT]":
        snapshot = self.snapshot.copy()
        snapshot["turns"] = [{**turn, "ms_left": None} for turn in snapshot["turns"]]
        return replace(self, snapshot=snapshot)

    def is_me(self, seat: int) -> bool:
        return self.me is not None and self.me["seat"] == seat

    def same_hand(self, other: "Scene") -> bool:
        return (
            self.has_hand and other.has_hand and self.snapshot["hand_number"] == other.snapshot["hand_number"]
        )

    def name(self, seat: int) -> str:
        return "You" if self.is_me(seat) else self.seats[seat]["name"]

    def does(self, seat: int, verb: str) -> str:
        """'Ann calls', but 'You call'."""
        ending = "" if self.is_me(seat) else "es" if verb.endswith(("s", "sh")) else "s"
        return f"{self.name(seat)} {verb}{ending}"

    def can_be_dealt_in(self, seat: SeatState) -> bool:
        return not self._hindrance(seat)

    def absence(self, seat: SeatState, hand: str = "hand") -> str:
        """Why a seat has no cards. `hand` is the game's word for one."""
        return self._hindrance(seat) or (f"next {hand}" if self.has_hand else "ready")

    def _hindrance(self, seat: SeatState) -> str:
        tournament = self.snapshot["tournament"]
        for finisher in tournament["places"] if tournament else ():
            if finisher["name"] == seat["name"]:
                return f"finished {ordinal(finisher['place'])}"
        if seat["leaving"]:
            return "leaving"
        if seat["connected"] is False:
            return "offline"
        if seat["sitting_out"]:
            return "sitting out"
        if seat["stack"] + seat["buying"] < self.snapshot["least_stack"]:
            return "buying in" if seat["asking"] else "out of chips"
        return ""


def is_away(seat: SeatState) -> bool:
    return seat["sitting_out"] or seat["leaving"] or seat["connected"] is False
