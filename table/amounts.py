"""Amounts as people type them. Every box, prompt, flag and option reads them here."""

import re
import unicodedata
from fractions import Fraction

from table.errors import Refused
from table.text import plain, quoted

LONGEST_AMOUNT = 30
CURRENCY_SIGNS = "$€£¥₩₹₽"

_MULTIPLES = {"": 1, "k": 1000, "m": 1_000_000}
_AMOUNT = re.compile(
    rf"[{CURRENCY_SIGNS}]? ?(?P<number>[\d.](?:[\d.,'’_ ]*[\d.])?) ?"
    rf"(?P<multiple>[km]?) ?(?:(?P<unit>bb|x|×)s?|[{CURRENCY_SIGNS}]|chips?)?"
)
# Thousands are set off by one kind of mark, or in the Indian way.
_WHOLE_PART = r"\d*|[1-9]\d{0,2}([,'’_ ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}"
_NUMBER = re.compile(rf"(?=.*\d)(?:{_WHOLE_PART})(?:\.\d*)?")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")


def read_amount(text: str, *, big_blind: int | None = None, bet: int | None = None) -> int:
    """`2.5bb` has a meaning only where there is a `big_blind`, and `3x` only where there is a `bet`."""
    number, multiple, unit = _parts(text)
    exact = number * multiple
    if unit == "bb":
        if not big_blind:
            raise _unreadable("There is no big blind here. Type a number of chips.")
        exact *= big_blind
    elif unit:
        if not bet:
            raise _unreadable("There is no bet to multiply. Type a number of chips.")
        exact *= bet
    if exact.denominator != 1:
        below = int(exact)
        nearest = f"{below:,} or {below + 1:,}" if below else "1 or more"
        raise _unreadable(f"{quoted(text)} is not a whole number. Try {nearest}.")
    return int(exact)


def read_number(text: str, *, unit: str = "") -> float:
    """An amount that need not be whole. `unit` is the one that it is counted in, which may be written."""
    number, multiple, written = _parts(text)
    if written not in ("", unit):
        raise _unreadable(f"{quoted(text)} has a unit that means nothing here. Type a plain number.")
    return float(number * multiple)


def read_change(text: str) -> int:
    """An amount that may have a sign: `+50`, `-1.5k` or `50`."""
    typed = unicodedata.normalize("NFKC", text).strip()
    if typed.startswith(("-", "−", "–")):
        return -read_amount(typed[1:])
    return read_amount(typed.removeprefix("+"))


def read_blinds(text: str) -> dict[str, int]:
    """`5/10`, `1-2`, `$1/$2` or `500/1k`."""
    sides = re.split("[/–-]", unicodedata.normalize("NFKC", text))
    if len(sides) != 2 or not all(map(str.strip, sides)):
        raise Refused("bad_option", "Write the blinds as two whole numbers, such as 5/10.")
    try:
        small, big = map(read_amount, sides)
    except Refused as refused:
        raise Refused("bad_option", refused.advice) from None
    (first, first_multiple, _), (second, second_multiple, _) = map(_parts, sides)
    if first <= second and first_multiple < second_multiple:
        raise Refused("bad_option", f"{quoted(text)} is ambiguous. Write both in full, as in 1k/2k.")
    if small > big:
        raise Refused("bad_option", "Write the small blind first, such as 5/10.")
    return {"small_blind": small, "big_blind": big}


def could_begin_amount(text: str) -> bool:
    """Or a mistaken one. Were the comma of `,5k` skipped, it would be 5,000."""
    return bool(re.match(rf"[-−+,.\d{CURRENCY_SIGNS}]", unicodedata.normalize("NFKC", text)))


def could_be_thousands(number: str) -> bool:
    """`1.000` is one in London and a thousand in Berlin."""
    return bool(_DOTTED_THOUSANDS.fullmatch(number))


def _parts(text: str) -> tuple[Fraction, int, str]:
    """The number as written, what its `k` or `m` multiplies it by, and its unit."""
    if len(text.strip()) > LONGEST_AMOUNT:
        raise _unreadable(f"An amount has at most {LONGEST_AMOUNT} characters.")
    found = _AMOUNT.fullmatch(plain(unicodedata.normalize("NFKC", text)).lower())
    if not found:
        raise _unreadable(f"{quoted(text)} is not an amount. Try 500, 1,000 or 1.5k.")
    number, unit = found["number"], found["unit"] or ""
    if could_be_thousands(number) and not found["multiple"]:
        raise _unreadable(f"{quoted(text)} is ambiguous. Did you mean {number.replace('.', '')}?")
    if not _NUMBER.fullmatch(number):
        advice = "For decimals, use a dot." if "," in number else "Try 500, 1,000 or 1.5k."
        raise _unreadable(f"{quoted(text)} is unclear. {advice}")
    return Fraction(re.sub(r"[^\d.]", "", number)), _MULTIPLES[found["multiple"]], unit


def _unreadable(advice: str) -> Refused:
    return Refused("bad_amount", advice)
