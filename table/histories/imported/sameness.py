"""Knowing a hand again, whichever file or format it comes in."""

import hashlib
from collections import Counter
from datetime import datetime
from math import inf
from pathlib import Path

from table.games.cards import UNKNOWN
from table.histories.reader import History
from table.histories.recorded.hand import RecordedHand

# So many of the room's ids are held at once.
_WINDOW = 500
# An id is the microsecond that its hand ended, and its place in the room added to that.
_ID_LEADS_BY_S = 10


class Keys:
    """What a hand is stored under."""

    def __init__(self) -> None:
        self._file = Path()
        self._alike = Counter[str]()

    def of(self, history: RecordedHand, file: Path) -> str:
        key = hashlib.sha256(repr(_what_tells_apart(history)).encode()).hexdigest()[:32]
        is_told = any(move.cards and UNKNOWN not in move.cards for move in history.moves if move.verb == "dh")
        if history.occasion.id or history.occasion.date or is_told:
            return key
        # With no number, date or cards, two hands of one file can be alike and yet be two.
        if file != self._file:
            self._file, self._alike = file, Counter()
        self._alike[key] += 1
        return f"{key} {self._alike[key]}"


def _what_tells_apart(history: RecordedHand) -> list[object]:
    occasion, stacks = history.occasion, [stack.normalize() for stack in history.stacks]
    if occasion.is_from_a_room:
        return [occasion.id]
    if history.is_from_site:
        # A site's branches number their hands apart, so an id alone could match a different hand.
        return [occasion.site, occasion.id, stacks]
    forced = [amount.normalize() for amount in (*history.antes, *(blind.amount for blind in history.blinds))]
    moves = [(move.verb, move.player, move.cards, move.amount.normalize()) for move in history.moves]
    about = occasion.id, occasion.currency, occasion.date and occasion.date.isoformat()
    return [*about, sorted(history.game.items()), history.names, stacks, forced, moves]


class RoomIds:
    """The ids of a room's hands. An export is in order of time, so they are fetched a stretch at a time."""

    def __init__(self, room: History) -> None:
        self._room = room
        self._ids: set[str] = set()
        self._from, self._until = inf, inf

    def __contains__(self, hand_id: object) -> bool:
        ended = int(str(hand_id)) // 1_000_000
        if not self._from <= ended < self._until:
            self._fetch(ended)
        return hand_id in self._ids

    def _fetch(self, ended: int) -> None:
        self._ids, self._from, self._until = set(), ended, inf
        for seen in self._room.hands({"since": ended - _ID_LEADS_BY_S}):
            when = datetime.fromisoformat(seen["ended"]).timestamp()
            if when > ended and len(self._ids) >= _WINDOW:
                self._until = when
                return
            self._ids.add(seen["id"])
