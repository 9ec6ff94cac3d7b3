"""Who may come to a table, and who runs it."""

import hmac
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from table.errors import Refused
from table.protocol.addresses import PRIVATE
from table.room.journal import Renaming
from table.room.rate_limit import Guesses
from table.text import name_key


@dataclass
class Access:
    """A table's creator, its code, and who has been let in, banned or muted."""

    creator: str | None = None
    # A private table has a code, and publishes on a topic that only those admitted are told.
    code: str = ""
    secret_topic: str = ""
    admitted: list[str] = field(default_factory=list)
    banned: list[str] = field(default_factory=list)
    muted: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._guesses = Guesses()

    def hand_to_host(self) -> None:
        """Whoever created the table loses it, and their say in who comes and talks."""
        if self.creator:
            self.creator, self.banned, self.muted = None, [], []

    def set_code(self, code: str, already_in: Iterable[str]) -> None:
        if code != self.code:
            self.code, self.admitted = code, list(already_in)
            self.move_topic()

    def pardon(self, name: str) -> None:
        self.banned = [each for each in self.banned if each != name]
        self.muted = [each for each in self.muted if each != name]

    def shut_out(self, name: str) -> None:
        if name in self.admitted:
            self.admitted.remove(name)
            # They know the topic, so everyone else moves to a new one.
            self.move_topic()

    def rename(self, change: Renaming) -> None:
        if self.creator == change.old:
            self.creator = change.new
        for names in (self.admitted, self.banned, self.muted):
            names[:] = dict.fromkeys(map(change.applied_to, names))

    def move_topic(self) -> None:
        self.secret_topic = f"{PRIVATE}{secrets.token_hex(16)}/" if self.code else ""

    def lets_in(self, name: str | None) -> bool:
        return name not in self.banned and (not self.code or name in self.admitted)

    def check(self, name: str) -> None:
        if name in self.banned:
            raise Refused("banned", "You are banned from this table.")
        if not self.lets_in(name):
            raise Refused("private", "This table is private. Give its code to come in.")

    def check_code(self, name: str, code: str, now: int) -> None:
        is_right = hmac.compare_digest(name_key(code).encode(), name_key(self.code).encode())
        if not self._guesses.judge(name, is_right, now):
            raise Refused("private", "That is not this table's code.")

    def admit(self, name: str) -> None:
        if self.code and name not in self.admitted:
            self.admitted.append(name)
