"""Those who are waiting for a seat at a full table."""

from table.errors import Refused
from table.room.journal import Renaming

MOST_WAITING = 30
OFFER_MS = 60_000


class WaitingList:
    """First come, first served. A seat that opens is held for the next in line, for a minute."""

    def __init__(self) -> None:
        self.names: list[str] = []
        # When each offer runs out. Not stored: after a restart it is made afresh.
        self.offers: dict[str, int] = {}

    def add(self, name: str) -> None:
        if len(self.names) >= MOST_WAITING:
            raise Refused("table_full", f"{MOST_WAITING} are waiting already. Try another table.")
        self.names.append(name)

    def remove(self, name: str) -> None:
        if name in self.names:
            self.names.remove(name)
        self.offers.pop(name, None)

    def clear(self) -> None:
        self.names, self.offers = [], {}

    def ahead_of(self, name: str) -> int:
        return self.names.index(name) if name in self.names else len(self.names)

    def offer(self, free_seats: int, now: int) -> list[str]:
        """Returns those who have just been offered one."""
        for name in [name for name, ends in self.offers.items() if ends <= now]:
            self.remove(name)
        before = self.offers
        self.offers = {name: before.get(name, now + OFFER_MS) for name in self.names[:free_seats]}
        return [name for name in self.offers if name not in before]

    def rename(self, change: Renaming) -> None:
        self.names = list(dict.fromkeys(map(change.applied_to, self.names)))
        self.offers = {change.applied_to(name): ends for name, ends in self.offers.items()}
