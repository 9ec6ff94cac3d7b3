"""The hands that fit a filter, in one order, fetched as the list comes to them."""

from collections.abc import Iterator
from itertools import islice
from threading import Lock
from typing import NamedTuple

from table.errors import Refused
from table.histories.files.find import table_of
from table.histories.files.formats import read_hand
from table.histories.files.history import FileHistory
from table.histories.reader import History
from table.histories.recorded.text import number_in
from table.protocol.history import HandFilter, Order, SeenHand
from table.storage.history.archive import PAGE
from table.text import plain
from tui.games.recorded import scenes_of_seen, scenes_of_text
from tui.games.scene import Scene


class Sorting(NamedTuple):
    """The order of a list."""

    order: Order
    descending: bool


class Search:
    """Making one, and each of its methods, may wait on the disk or the dealer. So they are for a thread."""

    def __init__(self, history: History, which: HandFilter, sorting: Sorting) -> None:
        self.history, self.which, self.sorting = history, which, sorting
        found = history.count(which)
        self.count = found["count"]
        # Hands that finish from now on would shift every page.
        self._pinned: HandFilter = {**which, "before": found["newest"] + 1}
        self.hands: list[SeenHand] = []
        self._to_come: Iterator[SeenHand] | None = None
        # Where the replayer has got to.
        self.last_replayed: int | None = None
        self._one_at_a_time = Lock()
        self.fetch(1)

    def fetch(self, hands: int) -> None:
        """Until it has at least so many, or all."""
        with self._one_at_a_time:
            # It is put back only on success, since an iterator that has failed gives nothing more.
            to_come, self._to_come = self._to_come or self._from(len(self.hands)), None
            while len(self.hands) < min(hands, self.count):
                page = list(islice(to_come, PAGE))
                self.hands += page
                self.count = self.count if page else len(self.hands)
            self._to_come = to_come

    def _from(self, skip: int) -> Iterator[SeenHand]:
        return islice(self.history.in_order(self._pinned, *self.sorting), skip, None)

    def scenes_of(self, index: int) -> list[Scene]:
        self.fetch(index + 1)
        self.last_replayed = index = min(index, len(self.hands) - 1)
        if isinstance(self.history, FileHistory):
            return scenes_in_file(self.history, self.hands[index]["number"])
        return scenes_of_seen(self.hands[index])


def scenes_in_file(history: FileHistory, number: int) -> list[Scene]:
    path, entry = history.entries[number - 1]
    try:
        shown_number = number if entry.format == "phh" else number_in(entry.label)
        return scenes_of_text(entry, table_of(path, read_hand(entry)), shown_number)
    except Refused as refused:
        raise Refused(refused.code, f"{plain(path.name)}, hand {entry.label}: {refused}") from None
