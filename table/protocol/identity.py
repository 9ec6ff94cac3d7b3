"""Who a client is. A token proves a name, and the host's token proves the host."""

import hashlib
import hmac
import re
import secrets
from typing import NamedTuple

from table.text import name_key
from table.validation import matching

# Nothing that could be misread for something else. Eight of them make 39 bits.
_LETTERS = "23456789abcdefghjkmnpqrstvwxyz"
# The dot keeps a code from being any table's name.
CODE = matching(r"[a-z0-9_]{4}\.[a-z0-9_]{4}", "a code such as ab2c.de3f")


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


def rejoin_token(host_token: str, code: str) -> str:
    return derived_token(host_token, "rejoin", code)


def new_code() -> str:
    return _as_code(secrets.randbits(256))


def derived_code(host_token: str, token: str) -> str:
    """The rejoin code that goes with a token, so that it can be shown again though no file holds it."""
    return _as_code(int(derived_token(host_token, "code", token), 16))


def _as_code(number: int) -> str:
    letters = "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(8))
    return f"{letters[:4]}.{letters[4:]}"


def code_in(typed: str) -> str | None:
    """A rejoin code, however it is cased, spaced or punctuated."""
    letters = re.sub(r"[\W_]", "", name_key(typed).removeprefix("rejoin"))
    return code if CODE.accepts(code := f"{letters[:4]}.{letters[4:]}") else None


def hash_of(token: str) -> str:
    """What a room stores in a token's place."""
    return hashlib.sha256(token.encode()).hexdigest()
