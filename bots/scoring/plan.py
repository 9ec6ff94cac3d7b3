"""What a match is to play, in a form that can be sent to another process or machine."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from bots.bot import Bot
from bots.scoring.keyed_random import KeyedRandom
from table.bot_names import is_acpc, is_file
from table.games.interface import AnyGame
from table.room.settings import read_settings
from table.validation import Options

SECRET_BITS = 128
# A seed from here up is too large to search for, so it is worth keeping from the bots.
LEAST_SECRET_SEED = 2**64

# A subclass of `Bot`, or any other function that returns a new bot.
Maker = Callable[[], Bot]


class Isolation(NamedTuple):
    """How a bot is run in a process of its own, which is new for each sitting."""

    # The packages that it needs.
    requirements: tuple[str, ...] = ()
    # These are for a league's entry. It runs in a copy of its folder, and what it prints is kept.
    folder: str | None = None
    sandbox: bool = False
    memory_mb: int | None = None
    # Why it cannot start, once that is known.
    unfit: str = ""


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
    # Both are by a bot's place in `bots`.
    makers: Mapping[int, Maker] = field(default_factory=dict)
    isolated: Mapping[int, Isolation] = field(default_factory=dict)

    @cached_property
    def game(self) -> AnyGame:
        return read_settings(self.options).game

    def is_built_in(self, index: int) -> bool:
        return not (index in self.makers or is_file(self.bots[index]) or is_acpc(self.bots[index]))

    def random(self, *purpose: object) -> Random:
        """Hashed, so that one source tells nothing about another, short of finding the seed."""
        return Random(self._key(*purpose))

    def cards(self, block: int) -> Random:
        # Smaller seeds go on dealing the cards that people have noted them for.
        source = KeyedRandom if self.seed >= LEAST_SECRET_SEED else Random
        return source(self._key("cards", block))

    def _key(self, *purpose: object) -> bytes:
        return hashlib.sha256(repr((self.seed, *purpose)).encode()).digest()
