"""How one person likes their screen. Kept in the room's folder, and never needed to play."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Annotated, Self

from table.errors import Refused
from table.files import write_whole
from table.storage.folder import RoomFolder
from table.validation import flag, one_of, read_shape, text

DECKS = ("classic", "four-colour", "mono", "ascii")


@dataclass
class Preferences:
    """The name last played under, the deck, and whether things move and ring."""

    name: Annotated[str, text(200)] = ""
    deck: Annotated[str, one_of(*DECKS)] = DECKS[0]
    motion: Annotated[bool, flag()] = True
    bell: Annotated[bool, flag()] = True

    @classmethod
    def load(cls, folder: RoomFolder) -> Self:
        with suppress(OSError, ValueError, AttributeError, Refused):
            return read_shape(json.loads((folder.own_files / "screen.json").read_text()), cls, "bad_file")
        return cls()

    @classmethod
    def remember(cls, folder: RoomFolder, **changes: object) -> None:
        """Only the changes, so that a flag given for one evening is not kept too."""
        with suppress(OSError):
            kept = {**asdict(cls.load(folder)), **changes}
            write_whole(folder.own_files / "screen.json", json.dumps(kept), replace=True)
