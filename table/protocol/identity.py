"""Who a client is. A token proves a name, and the host's token proves the host."""

import hmac
from typing import NamedTuple


class Identity(NamedTuple):
    """A name and its token."""

    name: str
    token: str
    bot: bool = False
    # The host's token, for someone who may use it.
    host: str | None = None

    def __repr__(self) -> str:
        return f"Identity({self.name!r})"


def derived_token(host_token: str, kind: str, whose: str) -> str:
    """For a player whom the host vouches for. It is the same after a restart, and no file holds it."""
    return hmac.new(host_token.encode(), f"{kind} {whose}".encode(), "sha256").hexdigest()


def house_token(host_token: str, name: str) -> str:
    return derived_token(host_token, "house", name)
