"""The players a room knows. A name belongs to the first token that claims it, and to any added since."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypedDict

from table.errors import Refused
from table.lookalikes import looks_of
from table.protocol.identity import code_in, derived_code, hash_of, house_token, rejoin_token
from table.protocol.replies import Reply
from table.protocol.requests import ActRequest, Request, Sender, TableRequest
from table.room.rate_limit import RateLimit, request_limit
from table.text import RESERVED_NAMES, name_key, names_like, player_name, quoted

MOST_MEMBERS = 10_000
# An older action is stale in any case, so few need remembering.
REMEMBERED_ACTIONS = 8
REMEMBERED_OTHERS = 32
# How the key to the reply to an action begins.
_ACTION_KEY = "act "


class NewToken(TypedDict):
    """The hash of a token to add, and whether it replaces the others."""

    kind: Literal["token"]
    token: str
    revoke: bool


class Merge(TypedDict):
    """The member to be merged into."""

    kind: Literal["merge"]
    into: str


# A change in who may see a member's cards. It waits until they are in no hand.
Handover = NewToken | Merge


class SavedMember(TypedDict, total=False):
    """What is stored of a `Member`, besides the name, the kind and the answers."""

    tokens: list[str]
    former_names: list[str]
    handovers: list[Handover]
    banned: bool
    cohost: bool
    is_owner: bool


@dataclass(eq=False)
class Member:
    """A person or a bot whom the room knows."""

    name: str
    bot: bool
    # The replies to the latest requests that changed something, so that a repeat changes nothing.
    answers: dict[str, Reply] = field(default_factory=dict)
    # The hash of each key, rejoin code or other token that proves the name.
    tokens: list[str] = field(default_factory=list)
    # A client may still say hello under one of these.
    former_names: list[str] = field(default_factory=list)
    handovers: list[Handover] = field(default_factory=list)
    banned: bool = False
    cohost: bool = False
    # Whether they have ever come with the host's token.
    is_owner: bool = False
    requests: RateLimit = field(default_factory=request_limit)
    remarks: RateLimit = field(default_factory=lambda: RateLimit(burst=5, per_second=0.5))

    def answers_to(self, name: str) -> bool:
        return name_key(name) in map(name_key, [self.name, *self.former_names])


class Members:
    """Everyone whom the room knows, by name and by token. After changing one, say so with `save`."""

    def __init__(self, host_token: str) -> None:
        self._host_token = host_token
        self._by_token: dict[str, Member] = {}
        self._by_name: dict[str, Member] = {}
        self._changed: dict[str, Member] = {}

    def __iter__(self) -> Iterator[Member]:
        return iter(list(self._by_name.values()))

    def restore(self, stored: Iterable[Member]) -> None:
        for member in stored:
            self._list(member)

    def _list(self, member: Member) -> None:
        self._by_name[name_key(member.name)] = member
        self._by_token |= dict.fromkeys(member.tokens, member)

    def save(self, member: Member) -> None:
        self._changed[member.name] = member

    def take_changed(self) -> list[Member]:
        changed, self._changed = self._changed, {}
        return list(changed.values())

    # Names

    def register(self, text: str, token: str, bot: bool | None) -> Member:
        name = player_name(text)
        if not (member := self.find(token)):
            self.check_free(name)
            self.check_room_for([name])
            # Last, so that each wrong guess uses up a name.
            if (code := code_in(name)) and self.find(self.token_for(code)):
                raise Refused("bad_name", "That is a rejoin code, and is secret. Type your name here.")
            return self._add(Member(name, bool(bot), tokens=[hash_of(token)]))
        check_welcome(member)
        if not member.answers_to(name):
            self.check_free(name)
            raise Refused("token_in_use", "That token belongs to another name. Make a new one for each name.")
        if bot is not None and member.bot != bot:
            # Otherwise a bot started under its author's name would take over their seat.
            raise Refused(
                "name_taken", f"That name belongs to a {'bot' if member.bot else 'person'}. Choose another."
            )
        return member

    def check_free(self, name: str, but_for: Member | None = None) -> None:
        if self._by_name.get(name_key(name), but_for) is not but_for:
            raise Refused("name_taken", "Someone else has that name in this room. Choose another.")
        if (twin := self._lookalike(name)) and twin != (but_for and but_for.name):
            raise Refused("name_taken", f"That name looks just like {quoted(twin)}. Choose another.")

    def _add(self, member: Member) -> Member:
        self._list(member)
        self._looks |= dict.fromkeys(looks_of(member.name), member.name)
        self.save(member)
        return member

    def rename(self, member: Member, name: str) -> None:
        """The old name is free again."""
        self._drop_name(member)
        member.former_names.append(member.name)
        member.name = name
        self._add(member)

    def merge(self, member: Member, into: Member) -> None:
        self._drop_name(member)
        into.former_names += [*member.former_names, member.name]
        into.tokens += member.tokens
        into.is_owner |= member.is_owner
        into.answers = member.answers | into.answers
        self._add(into)

    def _drop_name(self, member: Member) -> None:
        self._by_name.pop(name_key(member.name), None)
        self._changed.pop(member.name, None)
        vars(self).pop("_looks", None)

    def check_room_for(self, names: Iterable[str]) -> None:
        if len(self._by_name) + sum(name_key(name) not in self._by_name for name in names) > MOST_MEMBERS:
            raise Refused("room_full", f"A room knows at most {MOST_MEMBERS:,} names. Use one you have.")

    @cached_property
    def _looks(self) -> dict[tuple[str, str], str]:
        names = [*RESERVED_NAMES, *(member.name for member in self._by_name.values())]
        return {look: name for name in names for look in looks_of(name)}

    def _lookalike(self, name: str) -> str | None:
        return next((self._looks[look] for look in looks_of(name) if look in self._looks), None)

    def house_names(self, likes: Iterable[str], in_use: Iterable[str]) -> list[str]:
        """For house bots: the first like each that is free, or already the house's. None is yet claimed."""
        taken = {look for other in in_use for look in looks_of(other)}

        def is_available(name: str) -> bool:
            if looks_of(name) & taken:
                return False
            owner = self._by_name.get(name_key(name))
            return self.is_house_bot(name) if owner else not self._lookalike(name)

        names: list[str] = []
        # A large field has hundreds alike, and each goes on from the last.
        choices: dict[str, Iterator[str]] = {}
        for like in likes:
            names.append(next(filter(is_available, choices.setdefault(like, names_like(like)))))
            taken |= looks_of(names[-1])
        return names

    def is_house_bot(self, name: str) -> bool:
        member = self.find(house_token(self._host_token, name))
        return member is not None and name_key(member.name) == name_key(name)

    def has_account(self, name: str) -> bool:
        """In the books. A new house bot buys its chips before it is a member."""
        return name_key(name) in self._by_name and not self.is_house_bot(name)

    def called(self, name: str) -> Member | None:
        return self._by_name.get(name_key(name))

    def once_called(self, name: str) -> Member | None:
        return next((each for each in self if each.former_names and each.answers_to(name)), None)

    def named(self, name: str) -> Member:
        if not (member := self.called(name)):
            raise Refused("bad_name", f"Nobody in this room is called {quoted(name)}.")
        return member

    # Tokens

    def token_for(self, rejoin_code: str) -> str:
        return rejoin_token(self._host_token, rejoin_code)

    def code_for(self, token: str) -> str:
        return derived_code(self._host_token, token)

    def add_token(self, member: Member, token_hash: str, revoke: bool = False) -> None:
        """One that has come to prove another name in the meantime stays with that."""
        if self._by_token.get(token_hash, member) is not member:
            return
        if revoke:
            for old in member.tokens:
                del self._by_token[old]
            member.tokens = []
        member.tokens = list(dict.fromkeys([*member.tokens, token_hash]))
        self._list(member)
        self.save(member)

    def find(self, token: str) -> Member | None:
        return self._by_token.get(hash_of(token))

    def identify(self, token: str) -> Member:
        if not (member := self.find(token)):
            raise Refused("bad_token", "This room does not know that token. Send 'hello' first.")
        check_welcome(member)
        return member

    def remember(self, member: Member, key: str, reply: Reply) -> None:
        member.answers[key] = reply
        is_action = key.startswith(_ACTION_KEY)
        alike = [each for each in member.answers if each.startswith(_ACTION_KEY) == is_action]
        if len(alike) > (REMEMBERED_ACTIONS if is_action else REMEMBERED_OTHERS):
            del member.answers[alike[0]]
        self.save(member)


def check_welcome(member: Member) -> None:
    if member.banned:
        raise Refused("banned", "You are banned from this room.")


def repeat_key(request: Request, sender: Sender) -> str:
    """Equal for a request and its repeats, and empty where a repeat cannot be told from a new request."""
    if isinstance(request, ActRequest):
        return f"{_ACTION_KEY}{request.table} {request.turn} {request.action} {request.amount or 0}"
    table = request.table if isinstance(request, TableRequest) else ""
    return f"{request.op} {table} {sender.id}" if sender.id else ""
