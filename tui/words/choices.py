"""One of a few words, as people type it."""

from collections.abc import Collection
from typing import TypeVar

from table.errors import Refused
from table.text import either

WordT = TypeVar("WordT", bound=str)


def as_keyword(typed: str) -> str:
    """'Four color' is four-colour."""
    return "-".join(typed.lower().replace("color", "colour").replace("_", " ").split())


def word_of(what: str, typed: str, words: Collection[WordT]) -> WordT:
    for word in words:
        if word == as_keyword(typed):
            return word
    raise Refused("bad_usage", f"{what} must be {either(words)}.")
