"""Importing hands: each is played, checked against its file, and stored once."""

import time
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from table.errors import Refused
from table.histories.files.check import judge
from table.histories.files.find import name_of, table_of
from table.histories.files.formats import played_out, read_hand
from table.histories.files.records import LARGEST_POT, origin_of, record_of
from table.histories.imported.sameness import Keys
from table.histories.recorded.hand import RecordedHand
from table.histories.recorded.replay import Replay
from table.histories.recorded.text import HandText, bad_file
from table.protocol.history import site_mark
from table.storage.history.imports import IMPORTER, ImportedHand, Imports
from table.text import plain, quoted

# So many are stored together, and so many can be held in memory.
BATCH = 250
# A stored hand's place comes from its date. One dated otherwise counts as undated.
_YEARS = range(1971, 2200)


@dataclass
class ImportCounts:
    """How an import is going."""

    new: int = 0
    already_there: int = 0
    left_out: int = 0
    # Of those that could be read, the ones that name no player as the importer.
    watched: int = 0


@dataclass
class Import:
    """One run. `player` is the importer's name in the files, for hands that do not say whose they are."""

    imports: Imports
    name: str
    player: str | None
    # The ids of the room's own hands, which an export of it would bring in a second time.
    in_room: Container[str]
    complain: Callable[[str], object]
    counts: ImportCounts = field(default_factory=ImportCounts)

    def add(self, entries: Iterable[tuple[Path, HandText]]) -> Iterator[None]:
        """Yield after each batch is stored. What was stored stays, if the rest is never reached."""
        hands = self._readable(entries)
        while batch := list(islice(hands, BATCH)):
            new = self.imports.add(batch)
            self.counts.new += new
            self.counts.already_there += len(batch) - new
            yield

    def _readable(self, entries: Iterable[tuple[Path, HandText]]) -> Iterator[ImportedHand]:
        began, keys = time.time(), Keys()
        for path, entry in entries:
            try:
                history = read_hand(entry)
                key = keys.of(history, path)
                if self._is_known(history, key):
                    self.counts.already_there += 1
                    continue
                yield self._to_store(_settled(history), entry, key, table_of(path), began)
            except Refused as refused:
                self.counts.left_out += 1
                self.complain(f"{name_of(path)}, hand {entry.label}: {refused}")

    def _is_known(self, history: RecordedHand, key: str) -> bool:
        """Without playing it, since a whole folder is often imported again for its newest file."""
        if history.occasion.is_from_a_room and history.occasion.id in self.in_room:
            return True
        return not self._is_claimed(history) and self.imports.has_own(key)

    def _is_claimed(self, history: RecordedHand) -> bool:
        return bool(self.player and not history.hero)

    def _to_store(self, replay: Replay, entry: HandText, key: str, file: str, now: float) -> ImportedHand:
        history, record = replay.history, record_of(replay)
        # It may be exported to a terminal, with its chat.
        harmless = "\n".join(map(plain, entry.text.split("\n")))
        record["imported"] = origin = origin_of(replay, entry._replace(text=harmless))
        own, mark = self._own_seat(replay), site_mark(origin["site"])
        for player in record["players"]:
            # With a site's mark, a stranger cannot be taken for a member, or for a namesake at another site.
            player["name"] = IMPORTER if player["seat"] == own else f"{player['name']}@{mark}"
        if own:
            record["players"][own - 1]["private"] = replay.hand.private(own)
        self.counts.watched += not own
        table, date = history.occasion.table or file, history.occasion.date
        return ImportedHand(
            key,
            table,
            date.timestamp() if date and date.year in _YEARS else now,
            record,
            self._is_claimed(history),
        )

    def _own_seat(self, replay: Replay) -> int | None:
        history = replay.history
        if history.hero:
            return history.hero
        if self.player:
            return history.place_of(self.player)
        if history.is_from_site:
            return None
        # PHH does not say whose it is. But a player's own file has their cards, and no others unless shown.
        shown = {move.player for move in history.moves if move.verb == "sm"}
        known = {player.seat for player in replay.hand.players if player.cards}
        if (namesake := history.place_of(self.name)) in known:
            return namesake
        return unshown.pop() if len(unshown := known - shown) == 1 else None


def _settled(history: RecordedHand) -> Replay:
    if "\ufffd" in (currency := history.occasion.currency):
        raise bad_file("Its currency sign cannot be read, and it names no currency. Save the file as UTF-8.")
    if currency and not (currency.isascii() and currency.isupper() and currency.isalpha()):
        raise bad_file(f"Its currency sign, {quoted(currency)}, is not one that holecard knows.")
    replay = played_out(history)
    if (verdict := judge(replay)).status != "ok":
        raise bad_file(f"{'It is unfinished. ' if verdict.status == 'unfinished' else ''}{verdict.reason}")
    if replay.scale > 100:
        raise bad_file("It has amounts smaller than a cent, which cannot be added to the others.")
    # PHH may give money in whole units, and every hand in one currency must be counted alike.
    if currency and replay.scale < 100:
        replay = played_out(history, 100)
    if replay.hand.pot > LARGEST_POT:
        raise bad_file("A stack of unknown size is all-in, so its result cannot be counted.")
    return replay
