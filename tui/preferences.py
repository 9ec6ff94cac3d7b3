"""How one person likes their screen. Kept in the room's folder, and never needed to play."""

import getpass
import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, NamedTuple, Protocol, Self

from table.private_files import write_whole
from table.speeds import PAUSE_SHARES, USUAL_SPEED, Speed
from table.storage.folder import RoomFolder
from table.text import names_like
from table.validation import fields_of, flag, one_of, text, whole

DECKS = ("classic", "four-colour", "mono", "ascii")
THEMES = ("dark", "light", "high-contrast")
STACKS = ("chips", "bb")

_SWITCH = {"on": True, "off": False}
# What can be chosen on a screen: for each preference, its values by the word for them.
SETTINGS: Mapping[str, Mapping[str, object]] = {
    "deck": {deck: deck for deck in DECKS},
    "theme": {theme: theme for theme in THEMES},
    "stacks": {unit: unit for unit in STACKS},
    "speed": {speed: speed for speed in PAUSE_SHARES},
    "motion": _SWITCH,
    "bell": _SWITCH,
}


@dataclass
class Preferences:
    """The name last played under, how things look, whether they move and ring, and a quick game's speed."""

    name: Annotated[str, text(200)] = ""
    deck: Annotated[str, one_of(*DECKS)] = DECKS[0]
    theme: Annotated[str, one_of(*THEMES)] = THEMES[0]
    stacks: Annotated[str, one_of(*STACKS)] = STACKS[0]
    speed: Annotated[Speed, one_of(*PAUSE_SHARES)] = USUAL_SPEED
    motion: Annotated[bool, flag()] = True
    bell: Annotated[bool, flag()] = True
    # Whether the blackjack coach goes by the cards seen, and not by basic strategy.
    by_count: Annotated[bool, flag()] = False
    # Whether a blackjack table shows the trainer's marks, and the count.
    trainer: Annotated[bool, flag()] = False
    count: Annotated[bool, flag()] = False
    # How long the counting drill shows each card.
    card_ms: Annotated[int, whole(100, 10_000)] = 1000
    hud: Annotated[bool, flag()] = False

    @property
    def usual_name(self) -> str:
        with suppress(KeyError, OSError):
            return next(names_like(self.name or getpass.getuser()))
        return "player"


class HasPreferences(Protocol):
    """The app, for a widget that reads or changes a preference."""

    preferences: Preferences

    def prefer(self, **changes: object) -> None: ...


class PreferencesFile(NamedTuple):
    """Where one person's preferences are kept. Those of someone nameless are not."""

    path: Path | None

    @classmethod
    def of_user(cls, folder: RoomFolder) -> Self:
        return cls(folder.own_files / "screen.json")

    @classmethod
    def of_guest(cls, folder: RoomFolder, token: str) -> Self:
        return cls(folder.own_files / "guests" / f"{hashlib.sha256(token.encode()).hexdigest()[:24]}.json")

    def load(self) -> Preferences:
        """A value that makes no sense costs only itself."""
        with suppress(OSError, ValueError, AttributeError, RecursionError):
            if self.path:
                saved, fields = json.loads(self.path.read_bytes()), fields_of(Preferences)
                return Preferences(
                    **{key: saved[key] for key, field in fields.items() if field.accepts(saved.get(key))}
                )
        return Preferences()

    def remember(self, **changes: object) -> None:
        """Only the changes, so that a flag given for one evening is not kept too."""
        if not self.path:
            return
        with suppress(OSError):
            self.path.parent.mkdir(mode=0o700, exist_ok=True)
            write_whole(self.path, json.dumps({**asdict(self.load()), **changes}), replace=True)
