"""What a player needs of any way to a dealer, whether that is the bus or a gateway's relay."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Protocol, Self

from table.errors import NoDealer, Refused
from table.protocol.addresses import Role
from table.protocol.identity import Identity
from table.protocol.requests import HelloRequest, ReplyT, Request
from table.protocol.snapshot import Snapshot
from table.text import names_like, player_name


class Tokens(Protocol):
    """Where someone who signs in gets the tokens for a name."""

    def claim(self, name: str) -> bool:
        """Mark the name as being played. False if another terminal is playing it."""

    def identity(self, name: str, bot: bool) -> Identity: ...


class _Closing(ABC):
    """A `with` block closes it."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def close(self) -> None: ...


class BaseFeed(_Closing):
    """Snapshots, in order."""

    @abstractmethod
    def receive(self, wait_ms: int) -> list[Snapshot]:
        """All that has arrived, waiting only for the first."""

    @abstractmethod
    def switch(self, old_topic: str, new_topic: str) -> None: ...


class BaseClient(_Closing):
    """A way to ask a dealer and to hear it, as `who`."""

    who: Identity | None = None

    @abstractmethod
    def can_reach_dealer(self) -> bool: ...

    @abstractmethod
    def ask(self, request: Request[ReplyT], *, token: str | None = None, id: str = "") -> ReplyT:
        """The reply, or `Refused`, or `NoDealer`."""

    @abstractmethod
    def follow_table(self, table: str, topic: str, role: Role | None) -> BaseFeed:
        """With a `role`, the dealer knows that this client is there."""

    def say_last(self, request: Request) -> None:
        """On the way out, even from the middle of another request. It may not get through."""
        with suppress(NoDealer, Refused):
            self.ask(request)

    def sign_in(self, name: str, tokens: Tokens, *, bot: bool = False, or_similar: bool = False) -> Identity:
        """Play under a name. With `or_similar`, pass over one that is taken or in use in another terminal."""
        choices = names_like(name) if or_similar else iter([player_name(name)])
        while True:
            choice = next(choices)
            if not tokens.claim(choice) and or_similar:
                continue
            who = tokens.identity(choice, bot)
            try:
                self.who = who._replace(name=self.ask(HelloRequest(choice, bot), token=who.token)["name"])
                return self.who
            except Refused as refused:
                if refused.code != "name_taken" or not or_similar:
                    raise
