"""Which hands make a sitting, and what they add up to."""

from datetime import datetime
from typing import NamedTuple

from table.games.registry import GAMES
from table.histories.reader import History
from table.protocol.history import HandFilter, SeenHand
from table.protocol.tournaments import Finisher
from tui.games.scene import Scene


class LeftHand(NamedTuple):
    """The hand that was being played when someone left, the chips that they had put into it, and the rest."""

    table: str
    number: int
    chips: int
    behind: int

    def is_hand(self, seen: SeenHand) -> bool:
        return (seen["table"], seen["number"]) == (self.table, self.number)


class Summary(NamedTuple):
    """One player's finished hands in one seat."""

    # Exactly these hands, however many are played later.
    which: HandFilter
    hands: int
    net: int
    # None in a game that has no all-in luck to take out.
    adjusted_net: int | None
    # From none: hands played, net, and all-in adjusted net.
    points: list[list[float]]
    first: SeenHand
    last: SeenHand
    # None if no hand was won, or none lost.
    best: SeenHand | None
    worst: SeenHand | None

    @property
    def seconds(self) -> int:
        began, ended = map(datetime.fromisoformat, (self.first["began"], self.last["ended"]))
        return int((ended - began).total_seconds())

    @property
    def finish(self) -> Finisher | None:
        """Their place, if the last hand was the end of their tournament."""
        places = self.last["tournament"]["places"] if self.last["tournament"] else ()
        return next((each for each in places if each["name"] == self.last["viewer"]), None)

    def includes(self, left: LeftHand) -> bool:
        return self.last["table"] == left.table and self.last["number"] >= left.number


def hands_of_sitting(seated: Scene) -> HandFilter:
    """All since the viewer took this seat, on whatever screens. In a tournament, at whatever tables."""
    assert seated.me
    name, snapshot = seated.me["name"], seated.snapshot
    if tournament := snapshot["tournament"]:
        return {"player": name, "format": tournament["format"], "tournament": tournament["id"]}
    return {"player": name, "table": snapshot["table"], "first_hand": seated.me["first_hand"]}


def hand_left_in(scene: Scene) -> LeftHand | None:
    """If the viewer were to leave now."""
    for player in scene.hand["players"] if scene.has_hand and not scene.over else ():
        if scene.is_me(player["seat"]):
            chips = player["started"] - player["stack"]
            return LeftHand(scene.snapshot["table"], scene.snapshot["hand_number"], chips, player["stack"])
    return None


def sum_up(history: History, which: HandFilter) -> Summary | None:
    """None if there is no such hand. It waits on the disk or the dealer, so it is for a thread."""
    found = history.count(which)
    if not found["count"]:
        return None
    which = {**which, "before": found["newest"] + 1}
    first, last = (next(history.in_order(which, "time", descending)) for descending in (False, True))
    best = next(history.in_order({**which, "result": "won"}, "won", True), None)
    worst = next(history.in_order({**which, "result": "lost"}, "won", False), None)
    points = [point[:3] for point in history.winnings(which)]
    _, net, adjusted_net = points[-1]
    return Summary(
        which=which,
        hands=found["count"],
        net=int(net),
        adjusted_net=round(adjusted_net) if GAMES[last["game"]].measures_style else None,
        points=points,
        first=first,
        last=last,
        best=best,
        worst=worst,
    )
