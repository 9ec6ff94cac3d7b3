"""Checks for what arrives in a map: the fields of a request and the options of a table."""

import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from table.errors import Refused
from table.text import either, quoted

MOST_CHIPS = 10**12
REQUIRED: Any = object()


class Field(NamedTuple):
    allowed: str
    accepts: Callable[[Any], object]
    default: Any = REQUIRED
    # Whether it holds chips, which may be typed in any way that `read_amount` knows.
    is_chips: bool = False


def whole(least: int, most: int, default: Any = REQUIRED) -> Field:
    # `type() is`, because True is an instance of int.
    return Field(
        f"a whole number from {least:,} to {most:,}",
        lambda value: type(value) is int and least <= value <= most,
        default,
    )


def chips(least: int, most: int, default: Any = REQUIRED) -> Field:
    return whole(least, most, default)._replace(is_chips=True)


def flag(default: Any = REQUIRED) -> Field:
    return Field("true or false", lambda value: type(value) is bool, default)


def one_of(*words: str, default: Any = REQUIRED) -> Field:
    return Field(either(f'"{word}"' for word in words), lambda value: value in words, default)


def text(longest: int, default: Any = REQUIRED) -> Field:
    return Field(
        f"text of at most {longest} characters",
        lambda value: type(value) is str and len(value) <= longest,
        default,
    )


def matching(pattern: str, allowed: str, default: Any = REQUIRED) -> Field:
    regex = re.compile(pattern)
    return Field(allowed, lambda value: type(value) is str and regex.fullmatch(value), default)


def read_fields(given: Mapping[Any, Any], fields: Mapping[str, Field], code: str) -> dict[str, Any]:
    """Every field, checked or defaulted. Other keys are ignored, and no value is echoed."""
    values = {}
    for key, field in fields.items():
        value = given.get(key)
        if value is None and field.default is not REQUIRED:
            value = field.default
        elif not field.accepts(value):
            raise Refused(code, f"'{key}' must be {field.allowed}.")
        values[key] = value
    return values


def read_options(given: Mapping[str, Any], fields: Mapping[str, Field]) -> dict[str, Any]:
    """As `read_fields`, but an unknown key is refused: in options it is a typing mistake."""
    for key in given:
        if key not in fields:
            near = get_close_matches(key[:40], fields, n=1)
            hint = f"Did you mean '{near[0]}'?" if near else f"Use {either(fields)}."
            raise Refused("bad_option", f"There is no option {quoted(key)}. {hint}")
    return read_fields(given, fields, "bad_option")
