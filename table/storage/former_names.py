"""Whose an old hand is. Its record keeps the names that it was played under, which may since be others'."""

import sqlite3
from collections import defaultdict

from table.room.journal import HandRecord, RecordedPlayer


class FormerNames:
    """Every rename and merge, as of when it is made."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._spells: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for name, last_hand, member in db.execute("SELECT * FROM former_names ORDER BY last_hand"):
            self._spells[name].append((last_hand, member))

    def bring_up_to_date(self, record: HandRecord, hand: int) -> HandRecord:
        """In place. After a merge, two of its players may have one name."""
        if self._spells:
            for player in record["players"]:
                player["name"] = self._member(player["name"], hand)
            if record["admitted"]:
                record["admitted"] = [self._member(name, hand) for name in record["admitted"]]
        return record

    def _member(self, name: str, hand: int) -> str:
        return next((member for last_hand, member in self._spells.get(name, ()) if hand <= last_hand), name)


def earlier_seats(player: RecordedPlayer, players: list[RecordedPlayer]) -> int:
    """How many lower seats in the hand had the same name, as they may after a merge."""
    return sum(each["name"] == player["name"] and each["seat"] < player["seat"] for each in players)
