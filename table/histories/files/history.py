"""The hands in some files, to list, narrow and sort as a room's are."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock

from table.errors import Refused
from table.histories.files.check import judge
from table.histories.files.find import table_of
from table.histories.files.formats import played_out, read_hand
from table.histories.files.records import LARGEST_POT, origin_of, record_of
from table.histories.reader import History
from table.histories.recorded.text import HandText
from table.protocol.history import HandFilter
from table.protocol.internal_requests import HandsRequest, HistoryRequest
from table.protocol.replies import CountReply
from table.protocol.requests import ReplyT
from table.room.journal import HandRecord
from table.storage.history.archive import PAGE
from table.storage.history.loose_hands import LooseHands

_FRACTIONAL_STAKES = re.compile(r"(?m)^\s{0,8}(antes|blinds_or_straddles|starting_stacks)\b.*\.\d{0,8}[1-9]")


class FileHistory(History):
    """A hand's `number` is its place among `entries`, from 1. One that cannot be finished has no players."""

    def __init__(self, entries: Sequence[tuple[Path, HandText]]) -> None:
        self.entries = entries
        # So that hands can be added up and compared, one with cents puts them all in cents.
        self.in_cents = any(_FRACTIONAL_STAKES.search(entry.text) for _, entry in entries)
        self._played = LooseHands()
        self._one_at_a_time = Lock()

    def count(self, which: HandFilter) -> CountReply:
        return super().count(which) if which else {"count": len(self.entries), "newest": len(self.entries)}

    def _ask(self, request: HistoryRequest[ReplyT]) -> ReplyT:
        with self._one_at_a_time:
            unplayed = self.entries[self._played.count : _hands_needed(request)]
            self._played.add(_listed(path, entry, self.in_cents) for path, entry in unplayed)
            return self._played.look_up(request)


def _hands_needed(request: HistoryRequest[ReplyT]) -> int | None:
    """Reading down the list plays only the hands that it reaches, so that a long file opens at once."""
    if isinstance(request, HandsRequest) and request.which.keys() <= {"before"}:
        return request.skip + PAGE if request.order == "time" and not request.newest_first else None
    return None


def _listed(path: Path, entry: HandText, in_cents: bool) -> tuple[str, HandRecord]:
    """Its table, and its record."""
    with suppress(Refused):
        history = read_hand(entry)
        has_origin = history.is_from_site or bool(history.occasion.currency)
        replay = played_out(history, 100 if history.occasion.currency or (in_cents and not has_origin) else 1)
        # A site's results are taken from its text, so they are counted only where they make sense.
        is_sound = judge(replay).status == "ok" if history.is_from_site else replay.hand.over
        if is_sound and replay.hand.pot <= LARGEST_POT:
            record = record_of(replay)
            if has_origin:
                record["imported"] = origin_of(replay, entry._replace(text=""))
            return table_of(path, history), record
    return table_of(path), HandRecord(
        game="holdem", rules={}, format="cash", admitted=None, players=[], public={"players": [], "log": []}
    )
