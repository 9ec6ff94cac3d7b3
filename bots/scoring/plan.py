"""What a match is to play, in a form that can be sent to another process or machine."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from table.games.interface import AnyGame
from table.room.settings import read_settings
from table.validation import Options


@dataclass(frozen=True)
class Plan:
    """A match's terms. Each block has its own cards and new bots, so it plays the same anywhere."""

    bots: tuple[str, ...]
    names: tuple[str, ...]
    options: Options
    seed: int
    # In big blinds.
    depth: int
    raw: bool
    time_limit: float
    keep_hands: bool = False
    # For each bot in a file: that file and the neighbours it imports, by their paths inside its folder.
    sources: dict[str, dict[str, bytes]] = field(default_factory=dict)

    @cached_property
    def game(self) -> AnyGame:
        return read_settings(self.options).game

    def random(self, *purpose: object) -> Random:
        """Hashed, so that one source tells nothing about another: a bot's is no clue to the deck."""
        return Random(hashlib.sha256(repr((self.seed, *purpose)).encode()).digest())
