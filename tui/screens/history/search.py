"""The hands that fit a filter, in one order, fetched as the list comes to them."""

from threading import Lock
from typing import NamedTuple

from table.errors import Refused
from table.histories.phh.history import FileHistory, table_of
from table.histories.reader import History
from table.protocol.history import HandFilter, Order, SeenHand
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
        # Where the replayer has got to.
        self.last_replayed: int | None = None
        self._one_at_a_time = Lock()
        self.fetch(1)

    def fetch(self, hands: int) -> None:
        """Until it has at least so many, or all."""
        with self._one_at_a_time:
            while len(self.hands) < min(hands, self.count):
                page = self.history.page(self._pinned, *self.sorting, skip=len(self.hands))
                self.hands += page
                self.count = self.count if page else len(self.hands)

    def scenes_of(self, index: int) -> list[Scene]:
        self.fetch(index + 1)
        self.last_replayed = index = min(index, len(self.hands) - 1)
        if isinstance(self.history, FileHistory):
            return scenes_in_file(self.history, self.hands[index]["number"])
        return scenes_of_seen(self.hands[index])


def scenes_in_file(history: FileHistory, number: int) -> list[Scene]:
    path, entry = history.entries[number - 1]
    try:
        return scenes_of_text(entry, table_of(path), number)
    except Refused as refused:
        raise Refused(refused.code, f"{plain(path.name)}, hand {entry.label}: {refused}") from None
