"""Those at the door who say that they are a member, and have no key or code to prove it.

None of it is stored. A screen that is waiting asks again every second, and so would knock afresh.
"""

import logging
import secrets
import shlex
from dataclasses import dataclass

from table.errors import Refused
from table.protocol.snapshot import Knock
from table.room.floor import Floor
from table.room.members import Member
from table.text import either, quoted

MOST_KNOCKS = 8
LAPSES_MS = 5000

log = logging.getLogger(__name__)


@dataclass
class Knocker:
    """Someone who knocks. The number tells a friend from a stranger who asks for the same name."""

    member: Member
    token_hash: str
    number: int
    heard_at: int
    is_turned_away: bool = False


class Knocks:
    """Every table lists them, for the owner to answer."""

    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._knockers: dict[str, Knocker] = {}

    def hear(self, member: Member, token_hash: str, now: int) -> Knocker:
        knocker = self._knockers.get(token_hash)
        if not knocker or knocker.member is not member:
            knocker = self._knockers[token_hash] = Knocker(member, token_hash, self._new_number(), now)
            command = shlex.join(["holecard", "members", "let-in", member.name, str(knocker.number)])
            log.warning("Someone asks to come back as %s. If it is them, run: %s", member.name, command)
            self._post()
        knocker.heard_at = now
        return knocker

    def _new_number(self) -> int:
        if len(self._knockers) >= MOST_KNOCKS:
            raise Refused("too_fast", "Too many are waiting for the host. Try again soon.")
        taken = {knocker.number for knocker in self._knockers.values()}
        return secrets.choice([number for number in range(10, 100) if number not in taken])

    def answer(self, member: Member, number: int, let_in: bool) -> Knocker:
        """With `number` 0, it is the only one who asks for that name."""
        knockers = [each for each in self._waiting() if each.member is member and number in (0, each.number)]
        if not knockers:
            who = f"Nobody with number {number}" if number else "Nobody"
            raise Refused("bad_command", f"{who} is asking to come back as {quoted(member.name)} just now.")
        if len(knockers) > 1:
            numbers = either(str(each.number) for each in knockers)
            raise Refused("bad_command", f"Several ask for that name. Add the number they see: {numbers}.")
        [knocker] = knockers
        if let_in:
            del self._knockers[knocker.token_hash]
        knocker.is_turned_away = not let_in
        self._post()
        return knocker

    def due(self) -> int | None:
        return min((knocker.heard_at + LAPSES_MS for knocker in self._knockers.values()), default=None)

    def forget_the_gone(self, now: int) -> None:
        if self._knockers:
            self._knockers = {
                key: each for key, each in self._knockers.items() if each.heard_at + LAPSES_MS > now
            }
            self._post()

    def _post(self) -> None:
        knocks = [Knock(name=each.member.name, number=each.number) for each in self._waiting()]
        if knocks != self._floor.notices.knocks:
            self._floor.new_notices().knocks = knocks

    def _waiting(self) -> list[Knocker]:
        return [knocker for knocker in self._knockers.values() if not knocker.is_turned_away]
