"""The hands in some files, to list, narrow and sort as a room's are."""

import re
from collections.abc import Sequence
from pathlib import Path
from threading import Lock

from table.errors import Refused
from table.games.poker.shapes import PublicPokerHand, Stakes
from table.histories.phh.files import STANDARD_INPUT
from table.histories.phh.read import read_hand
from table.histories.phh.replay import PhhReplay
from table.histories.phh.split import HandText
from table.histories.reader import History
from table.protocol.history import HandFilter
from table.protocol.internal_requests import HandsRequest, HistoryRequest
from table.protocol.replies import CountReply
from table.protocol.requests import ReplyT
from table.room.journal import HandRecord
from table.storage.history.archive import PAGE
from table.storage.history.loose_hands import LooseHands
from table.text import plain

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
            self._played.add((table_of(path), _record(entry, self.in_cents)) for path, entry in unplayed)
            return self._played.look_up(request)


def table_of(path: Path) -> str:
    return "replay" if path == STANDARD_INPUT else plain(path.stem).lower()


def _hands_needed(request: HistoryRequest[ReplyT]) -> int | None:
    """Reading down the list plays only the hands that it reaches, so that a long file opens at once."""
    if isinstance(request, HandsRequest) and request.which.keys() <= {"before"}:
        return request.skip + PAGE if request.order == "time" and not request.newest_first else None
    return None


def _record(entry: HandText, in_cents: bool) -> HandRecord:
    record = HandRecord(
        game="holdem", rules={}, format="cash", admitted=None, players=[], public={"players": [], "log": []}
    )
    try:
        replay = PhhReplay(read_hand(entry), 100 if in_cents else 1)
        for _ in replay.steps():
            pass
    except Refused:
        return record
    # An unknown stack can go all-in for more than an index can hold.
    if (hand := replay.hand).over and hand.public()["pot"] < 2**53:
        record["game"] = hand.variant.name
        record["rules"] = Stakes(small_blind=1, big_blind=hand.min_bet, ante=0, big_blind_ante=0)
        record["public"] = _with_every_card(replay)
        record["players"] = [
            {"seat": seat, "name": replay.history.names[seat - 1], "won": won, "private": {}}
            for seat, won in hand.result().items()
        ]
    return record


def _with_every_card(replay: PhhReplay) -> PublicPokerHand:
    """A file keeps no secret from its reader."""
    public, told = replay.hand.public(), {player.seat: list(player.cards) for player in replay.hand.players}
    return {**public, "players": [{**player, "cards": told[player["seat"]]} for player in public["players"]]}
