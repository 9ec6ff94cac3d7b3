"""The rail: who is watching a table, and what is being said. None of it is stored."""

from collections import deque

from table.protocol.snapshot import Remark

MOST_WATCHERS = 1000
REMEMBERED_REMARKS = 8


class Rail:
    """A table's spectators and its chat."""

    def __init__(self) -> None:
        # By subscription. An anonymous watcher has no name.
        self.watchers: dict[str, str | None] = {}
        self.chat: deque[Remark] = deque(maxlen=REMEMBERED_REMARKS)
        # Spectators' remarks where they are kept from the players. They are never published.
        self.whispers: deque[Remark] = deque(maxlen=REMEMBERED_REMARKS)
        self._said = 0

    def names(self) -> list[str]:
        return sorted({name for name in self.watchers.values() if name})

    def send_away(self, name: str) -> None:
        self.watchers = {key: each for key, each in self.watchers.items() if each != name}

    def say(self, name: str, text: str, whispered: bool) -> None:
        self._said += 1
        (self.whispers if whispered else self.chat).append({"name": name, "text": text, "number": self._said})
