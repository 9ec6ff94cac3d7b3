"""A person's whole history: the room's hands and their imported ones, as one."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import merge
from operator import itemgetter
from pathlib import Path

from table.errors import Refused
from table.histories.imported.owner import Importer, importer_holding, importer_named
from table.histories.reader import History, HistoryReader, Ranked
from table.histories.recorded.text import number_in
from table.protocol.history import ROOM_CHIPS, HandFilter, Order, PlayerStats, SeenHand
from table.protocol.identity import Identity
from table.protocol.internal_requests import HistoryRequest
from table.protocol.replies import CountReply
from table.protocol.requests import ReplyT
from table.storage.folder import RoomFolder
from table.storage.history.imports import IMPORTER, has_imports, look_up_imports
from table.storage.history.selection import ABOUT_ONE_PLAYER
from table.storage.keyring import Keyring
from table.text import name_key, quoted

_ONLY_IN_A_ROOM = ("first_hand", "tournament", "after")


def history_of_name(folder: RoomFolder, name: str | None) -> History:
    """For someone who may look as anyone. With no name it is a spectator's, which has no imports."""
    importer = importer_named(folder, name) if name and has_imports(folder) else None
    return _joined(HistoryReader(folder, name), importer)


def history_of_member(folder: RoomFolder, name: str) -> History:
    """Theirs if the name has been used from this folder, and else a spectator's."""
    keyring = Keyring(folder)
    may_have_some = keyring.has_token(name) and has_imports(folder)
    importer = importer_holding(folder, keyring.token(name), name) if may_have_some else None
    return _joined(HistoryReader.of_member(folder, name), importer)


def history_of_identity(folder: RoomFolder, who: Identity | None) -> History:
    importer = importer_holding(folder, who.token, who.name) if who and has_imports(folder) else None
    return _joined(HistoryReader.of_identity(folder, who), importer)


def _joined(room: HistoryReader, importer: Importer | None) -> History:
    if not importer or not importer.file.exists():
        return room
    return WholeHistory(room.or_spectator(), importer)


class _Imported(History):
    """The importer's hands, under the name that they have now."""

    def __init__(self, file: Path, name: str) -> None:
        self._file, self._name = file, name

    def ranked(self, which: HandFilter, order: Order, descending: bool) -> Iterator[Ranked]:
        return ((rank, self._renamed(seen)) for rank, seen in super().ranked(which, order, descending))

    def hands(self, which: HandFilter, newest_first: bool = False) -> Iterator[SeenHand]:
        return map(self._renamed, super().hands(which, newest_first))

    def stats(self, which: HandFilter, most_strangers: int = 0) -> list[PlayerStats]:
        return [{**row, "name": self._as_shown(row["name"])} for row in super().stats(which, most_strangers)]

    def winnings(self, which: HandFilter, name: str | None = None) -> list[list[float]]:
        return super().winnings(which, self._as_stored(name))

    def _renamed(self, seen: SeenHand) -> SeenHand:
        for player in seen["players"]:
            player["name"] = self._as_shown(player["name"])
        return {**seen, "viewer": self._name, "number": number_in(seen["imported"]["id"])}

    def _as_shown(self, name: str) -> str:
        return self._name if name == IMPORTER else name

    def _as_stored(self, name: str | None) -> str | None:
        return IMPORTER if name and name_key(name) == name_key(self._name) else name

    def _ask(self, request: HistoryRequest[ReplyT]) -> ReplyT:
        request = replace(
            request, which={**request.which, "player": self._as_stored(request.which.get("player"))}
        )
        return look_up_imports(self._file, request)


class WholeHistory(History):
    """A filter's `before` is a place among the room's hands, and does not narrow the imported ones."""

    is_room = has_imports = True

    def __init__(self, room: HistoryReader, importer: Importer) -> None:
        self._room, self.viewer = room, importer.name
        self._imported = _Imported(importer.file, self.viewer)

    def hands(self, which: HandFilter, newest_first: bool = False) -> Iterator[SeenHand]:
        each = (part.hands(theirs, newest_first) for part, theirs in self._parts(which))
        return merge(*each, key=itemgetter("ended"), reverse=newest_first)

    def ranked(self, which: HandFilter, order: Order, descending: bool) -> Iterator[Ranked]:
        def with_nothing_last(hand: Ranked) -> tuple[bool, float | str]:
            rank, _ = hand
            return (not descending, 0) if rank is None else (descending, rank)

        each = (part.ranked(theirs, order, descending) for part, theirs in self._parts(which))
        return merge(*each, key=with_nothing_last, reverse=descending)

    def count(self, which: HandFilter) -> CountReply:
        counts = {part: part.count(theirs) for part, theirs in self._parts(which)}
        newest = counts[self._room]["newest"] if self._room in counts else 0
        return {"count": sum(each["count"] for each in counts.values()), "newest": newest}

    def stats(self, which: HandFilter, most_strangers: int = 0) -> list[PlayerStats]:
        return [row for part, theirs in self._parts(which) for row in part.stats(theirs, most_strangers)]

    def winnings(self, which: HandFilter, name: str | None = None) -> list[list[float]]:
        """In one currency: the room's chips, unless `which` names another."""
        parts = self._parts({**which, "currency": which.get("currency") or ROOM_CHIPS})
        return next((part.winnings(theirs, name) for part, theirs in parts), [])

    def _ask(self, request: HistoryRequest[ReplyT]) -> ReplyT | None:
        return self._room._ask(request)

    def _parts(self, which: HandFilter) -> list[tuple[History, HandFilter]]:
        """Each that may have such hands, with the filter to give it."""
        player, currency = which.get("player"), (which.get("currency") or "").lower()
        if player and name_key(player) != name_key(self.viewer or ""):
            # A member is never taken for a site's player, even if they choose that very name.
            in_room = self._room.knows(player)
            imported = not in_room
            if imported and "@" not in player:
                advice = "A site's players have its mark, as in Bo@PS."
                raise Refused("bad_name", f"Nobody in this room is called {quoted(player)}. {advice}")
        else:
            is_about_viewer = player or any(which.get(key) is not None for key in ABOUT_ONE_PLAYER)
            in_room, imported = bool(self._room.viewer) or not is_about_viewer, True
        parts: list[tuple[History, HandFilter]] = []
        if in_room and currency in ("", ROOM_CHIPS):
            parts.append((self._room, which))
        if imported and currency != ROOM_CHIPS and all(which.get(key) is None for key in _ONLY_IN_A_ROOM):
            parts.append((self._imported, {**which, "before": None}))
        return parts
