"""One moment at a table, from where one person sits."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from table.games.interface import Plain
from table.protocol.snapshot import SeatState, Snapshot, TurnState, seat_named, turn_of
from tui.felt.chips import ordinal


class Passage(NamedTuple):
    """Part of a hand's story, such as one street."""

    title: str
    lines: list[str]


def why_forced(event: Plain) -> str:
    """What a story adds to an action that the dealer took for a player."""
    return {"clock": " (out of time)", "away": " (away)"}.get(event.get("forced", ""), "")


@dataclass(frozen=True)
class Scene:
    snapshot: Snapshot
    private: Plain = field(default_factory=dict)
    # None for a spectator.
    viewer: str | None = None

    @property
    def hand(self) -> Any:
        return self.snapshot["hand"]

    @property
    def over(self) -> bool:
        return self.snapshot["hand_over"]

    @cached_property
    def seats(self) -> dict[int, SeatState]:
        return {seat["seat"]: seat for seat in self.snapshot["seats"]}

    @cached_property
    def me(self) -> SeatState | None:
        return seat_named(self.snapshot, self.viewer)

    @cached_property
    def my_turn(self) -> TurnState | None:
        return turn_of(self.snapshot, self.me["seat"]) if self.me else None

    def without_clocks(self) -> "Scene":
        snapshot = self.snapshot.copy()
        snapshot["turns"] = [{**turn, "ms_left": None} for turn in snapshot["turns"]]
        return Scene(snapshot, self.private, self.viewer)

    def is_me(self, seat: int) -> bool:
        return self.me is not None and self.me["seat"] == seat

    def same_hand(self, other: "Scene") -> bool:
        return (
            bool(self.hand and other.hand) and self.snapshot["hand_number"] == other.snapshot["hand_number"]
        )

    def name(self, seat: int) -> str:
        return "You" if self.is_me(seat) else self.seats[seat]["name"]

    def does(self, seat: int, verb: str) -> str:
        """'Ann calls', but 'You call'."""
        ending = "" if self.is_me(seat) else "es" if verb.endswith(("s", "sh")) else "s"
        return f"{self.name(seat)} {verb}{ending}"

    def absence(self, seat: SeatState) -> str:
        """Why a seat has no cards."""
        tournament = self.snapshot["tournament"]
        for finisher in tournament["places"] if tournament else ():
            if finisher["name"] == seat["name"]:
                return f"finished {ordinal(finisher['place'])}"
        if seat["leaving"]:
            return "leaving"
        if seat["sitting_out"]:
            return "sitting out"
        if seat["stack"] + seat["buying"] < self.snapshot["least_stack"]:
            return "out of chips"
        return "next hand" if self.hand else "ready"
