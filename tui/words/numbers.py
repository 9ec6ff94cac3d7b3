"""Chips, places and lists, as they are written."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bots.scoring.results import WinRate

# Above any real amount: a stack that a hand history does not know.
_BOTTOMLESS = 10**20


def amount(chips: int) -> str:
    return "∞" if chips > _BOTTOMLESS else f"{chips:,}"


def in_blinds(chips: int, big_blind: int) -> str:
    """'98.5bb'. It is rounded down, so that nobody seems to cover a bet that they do not."""
    whole, tenths = divmod(10 * chips // big_blind, 10)
    if chips > _BOTTOMLESS:
        return amount(chips)
    if chips and not (whole or tenths):
        return "<0.1bb"
    return f"{whole}.{tenths}bb" if tenths and whole < 100 else f"{whole:,}bb"


def signed(chips: int) -> str:
    return f"{chips:+,}" if chips else "0"


def brief(chips: int) -> str:
    """At most six cells."""
    for unit, size in (("T", 10**12), ("B", 10**9), ("M", 10**6), ("k", 1000)):
        if chips >= max(size, 100_000):
            return f"{chips / size:.3g}{unit}" if chips < 999 * size else f"{chips // size}{unit}"
    return amount(chips)


def counted(number: int, noun: str) -> str:
    """'1 hand', or '1,200 hands'."""
    return f"{amount(number)} {noun}{'' if number == 1 else 's'}"


def duration(seconds: int) -> str:
    """'2 minutes', or '90 seconds'."""
    minutes, rest = divmod(seconds, 60)
    return counted(minutes, "minute") if minutes and not rest else counted(seconds, "second")


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def listed(names: Sequence[str], most: int = 9) -> str:
    """'Ann, Bo and Cy', or 'Ann, Bo and 3 more'."""
    *first, last = [*names[: most - 1], f"{len(names) - most + 1} more"] if len(names) > most else names
    return f"{', '.join(first)} and {last}" if first else last


def describe_rate(rate: "WinRate", places: int = 2, between: str = " ") -> str:
    """'+12.50 ± 3.10'."""
    margin = "?" if rate["ci95"] is None else f"{rate['ci95']:,.{places}f}"
    return f"{rate['per_100']:+z,.{places}f}{between}± {margin}"
