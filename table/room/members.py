"""The players a room knows. A name belongs to the first token that claims it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from table.errors import Refused
from table.lookalikes import looks_of
from table.protocol.identity import house_token
from table.protocol.replies import Reply
from table.protocol.requests import ActRequest, Sender, TableRequest
from table.room.rate_limit import RateLimit, request_limit
from table.text import RESERVED_NAMES, name_key, names_like, player_name, quoted

MOST_MEMBERS = 10_000
# An older action is stale in any case, so few need remembering.
REMEMBERED_ACTIONS = 8
REMEMBERED_OTHERS = 32
# How the key to the reply to an action begins.
_ACTION_KEY = "act "


@dataclass
class Member:
    """A person or a bot whom the room knows."""

    name: str
    token_hash: str
    bot: bool
    # The replies to the latest requests that changed something, so that a repeat changes nothing.
    answers: dict[str, Reply] = field(default_factory=dict)
    requests: RateLimit = field(default_factory=request_limit)
    remarks: RateLimit = field(default_factory=lambda: RateLimit(burst=5, per_second=0.5))


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Members:
    """Everyone whom the room knows, by name and by token."""

    def __init__(self) -> None:
        self._by_token: dict[str, Member] = {}
        self._by_name: dict[str, Member] = {}
        self._changed: dict[str, Member] = {}

    def restore(self, stored: Iterable[Member]) -> None:
        for member in stored:
            self._by_token[member.token_hash] = self._by_name[name_key(member.name)] = member

    def take_changed(self) -> list[Member]:
        """Those who are new, or have new answers, since this was last called."""
        changed, self._changed = self._changed, {}
        return list(changed.values())

    def register(self, text: str, token: str, bot: bool | None) -> Member:
        name, token_hash = player_name(text), _hashed(token)
        member = self._by_name.get(name_key(name))
        if member is not self._by_token.get(token_hash):
            if member:
                raise Refused("name_taken", "Someone else has that name in this room. Choose another.")
            raise Refused("token_in_use", "That token belongs to another name. Make a new one for each name.")
        if not member:
            return self._add(Member(name, token_hash, bool(bot)))
        if bot is not None and member.bot != bot:
            # Otherwise a bot started under its author's name would take over their seat.
            raise Refused(
                "name_taken", f"That name belongs to a {'bot' if member.bot else 'person'}. Choose another."
            )
        return member

    def _add(self, member: Member) -> Member:
        self.check_room_for([member.name])
        if twin := self._lookalike(member.name):
            raise Refused("name_taken", f"That name looks just like {quoted(twin)}. Choose another.")
        self._by_token[member.token_hash] = self._by_name[name_key(member.name)] = member
        self._looks |= dict.fromkeys(looks_of(member.name), member.name)
        self._changed[member.name] = member
        return member

    def check_room_for(self, names: Iterable[str]) -> None:
        if len(self._by_name) + sum(name_key(name) not in self._by_name for name in names) > MOST_MEMBERS:
            raise Refused("room_full", f"A room knows at most {MOST_MEMBERS:,} names. Use one you have.")

    @cached_property
    def _looks(self) -> dict[tuple[str, str], str]:
        names = [*RESERVED_NAMES, *(member.name for member in self._by_name.values())]
        return {look: name for name in names for look in looks_of(name)}

    def _lookalike(self, name: str) -> str | None:
        return next((self._looks[look] for look in looks_of(name) if look in self._looks), None)

    def house_name(self, host_token: str, like: str, in_use: Iterable[str]) -> str:
        """The first name for a house bot that is free, or already the house's. It is not yet claimed."""
        taken = {look for other in in_use for look in looks_of(other)}

        def is_available(name: str) -> bool:
            if looks_of(name) & taken:
                return False
            owner = self._by_name.get(name_key(name))
            return owner is self.find(house_token(host_token, name)) if owner else not self._lookalike(name)

        return next(filter(is_available, names_like(like)))

    def named(self, name: str) -> Member:
        if not (member := self._by_name.get(name_key(name))):
            raise Refused("bad_name", f"Nobody in this room is called {quoted(name)}.")
        return member

    def find(self, token: str) -> Member | None:
        return self._by_token.get(_hashed(token))

    def identify(self, token: str) -> Member:
        if not (member := self.find(token)):
            raise Refused("bad_token", "This room does not know that token. Send 'hello' first.")
        return member

    def remember(self, member: Member, key: str, reply: Reply) -> None:
        member.answers[key] = reply
        is_action = key.startswith(_ACTION_KEY)
        alike = [each for each in member.answers if each.startswith(_ACTION_KEY) == is_action]
        if len(alike) > (REMEMBERED_ACTIONS if is_action else REMEMBERED_OTHERS):
            del member.answers[alike[0]]
        self._changed[member.name] = member


def repeat_key(request: TableRequest, sender: Sender) -> str:
    """Equal for a request and its repeats, and empty where a repeat cannot be told from a new request."""
    if isinstance(request, ActRequest):
        return f"{_ACTION_KEY}{request.table} {request.turn} {request.action} {request.amount or 0}"
    return f"{request.op} {request.table} {sender.id}" if sender.id else ""
