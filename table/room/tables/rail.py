"""The rail: who is connected to a table, and what is being said. None of it is stored."""

from collections import deque

from table.protocol.snapshot import Remark
from table.room.journal import Renaming

MOST_WATCHERS = 1000
REMEMBERED_REMARKS = 8


class Rail:
    """A table's spectators and its chat."""

    def __init__(self) -> None:
        # By subscription. An anonymous watcher has no name.
        self.watchers: dict[str, str | None] = {}
        # Likewise those who have come to play, whether or not they have a seat.
        self.players: dict[str, str] = {}
        self.chat: deque[Remark] = deque(maxlen=REMEMBERED_REMARKS)
        # Spectators' remarks where they are kept from the players. They are never published.
        self.whispers: deque[Remark] = deque(maxlen=REMEMBERED_REMARKS)
        self._said = 0

    def names(self) -> list[str]:
        return sorted({name for name in self.watchers.values() if name})

    def send_away(self, name: str) -> None:
        self.watchers = {key: each for key, each in self.watchers.items() if each != name}
        self.players = {key: each for key, each in self.players.items() if each != name}

    def has(self, name: str) -> bool:
        return name in self.watchers.values() or name in self.players.values()

    def rename(self, change: Renaming) -> None:
        self.watchers = {key: name and change.applied_to(name) for key, name in self.watchers.items()}
        self.players = {key: change.applied_to(name) for key, name in self.players.items()}

    def say(self, name: str, text: str, whispered: bool) -> None:
        self._said += 1
        (self.whispers if whispered else self.chat).append({"name": name, "text": text, "number": self._said})
