"""How one person likes their screen. Kept in the room's folder, and never needed to play."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Self

from table.errors import Refused
from table.storage.folder import RoomFolder, write_whole
from table.validation import flag, one_of, read_fields, text

DECKS = ("classic", "four-colour", "mono", "ascii")

_FIELDS = {
    "name": text(200, default=""),
    "deck": one_of(*DECKS, default=DECKS[0]),
    "motion": flag(default=True),
    "bell": flag(default=True),
}


@dataclass
class Preferences:
    name: str = ""
    deck: str = DECKS[0]
    motion: bool = True
    bell: bool = True

    @classmethod
    def load(cls, folder: RoomFolder) -> Self:
        with suppress(OSError, ValueError, AttributeError, Refused):
            return cls(
                **read_fields(json.loads((folder.own_files / "screen.json").read_text()), _FIELDS, "bad_file")
            )
        return cls()

    @classmethod
    def remember(cls, folder: RoomFolder, **changes: object) -> None:
        """Only the changes, so that a flag given for one evening is not kept too."""
        with suppress(OSError):
            kept = {**asdict(cls.load(folder)), **changes}
            write_whole(folder.own_files / "screen.json", json.dumps(kept), replace=True)
