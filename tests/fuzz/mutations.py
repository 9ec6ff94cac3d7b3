"""Changing a word at a time. Coverage cannot see into a regular expression, and random bytes seldom pass."""

import re
import sys
from collections.abc import Sequence
from random import Random

from tests.fuzz.target import Target
from tests.support.reference import ROOT

_PRODUCT = tuple(f"{ROOT / package}/" for package in ("table", "bots", "tui"))
_WORD = re.compile(rb"[A-Za-z_]+|[0-9]+|[\xc0-\xff][\x80-\xbf]*|.", re.DOTALL)
_VALUE = re.compile(rb'"[^"\n]*"|\[[^][]*\]|\{[^{}]*\}|[0-9.]+|true|false|null')
_OTHER_VALUES = [b'""', b"[]", b"[[]]", b"{}", b"0", b"1.5", b"true", b"null"]
_NUMBERS = [
    *(
        str(number)
        for number in (*range(14), 20, 50, 99, 100, 1000, 65536, 2**31, 10**12, 2**53, 2**63, 2**64)
    ),
    *("-1", "0.5", "0.001", "1e9", "1e999", "1e-999", "inf", "nan", "9" * 29, "9" * 5000),
]
# Digits that `int` does or does not take, letters that change length with their case, and blanks.
_ODD_CHARACTERS = "٣²５½İßſK\u0301\xa0\u200b\u2028\ufeff\x00\x1b\t\r\n "


def dictionary_of(target: Target) -> list[bytes]:
    seen = [word for seed in target.seed_bytes for word in _WORD.findall(seed)]
    return sorted({*seen, *target.tokens.encode().split()})


def words_in_code(target: Target) -> list[bytes]:
    """Those in the functions that the seeds reach, so that a keyword is tried though nobody listed it."""
    reached = set()
    sys.setprofile(lambda frame, event, argument: reached.add(frame.f_code))
    try:
        for seed in target.seed_bytes:
            target.accepts(seed)
    finally:
        sys.setprofile(None)
    constants = [each for code in reached if code.co_filename.startswith(_PRODUCT) for each in code.co_consts]
    constants += [each for group in constants if isinstance(group, tuple | frozenset) for each in group]
    words = {each for each in constants if isinstance(each, str) and re.fullmatch("[!-~]{1,24}", each)}
    return sorted(word.encode() for word in words)


def reworded(data: bytes, dictionary: Sequence[bytes], random: Random) -> bytes:
    words = _WORD.findall(data) or [b""]
    at = random.randrange(len(words))
    numbers = [place for place, word in enumerate(words) if word.isdigit()]
    match random.randrange(10):
        case 0 | 1:
            words[at] = random.choice(dictionary)
        case 2:
            words.insert(at + random.randrange(2), random.choice([b"", b" "]) + random.choice(dictionary))
        case 3 | 4:
            words[random.choice(numbers or [at])] = random.choice(_NUMBERS).encode()
        case 5:
            words.insert(at, random.choice(_ODD_CHARACTERS).encode())
        case 6:
            del words[at : at + random.randint(1, 8)]
        case 7 if values := list(_VALUE.finditer(data)):
            # A whole value of JSON or TOML for another, which is likely to be of another type.
            begins, ends = random.choice(values).span()
            return data[:begins] + random.choice([random.choice(values)[0], *_OTHER_VALUES]) + data[ends:]
        case 8:
            # Some things must match, as the two ends of a span do.
            old, new = words[at], random.choice(dictionary)
            words = [new if word == old else word for word in words]
        case _:
            return _rearranged(data, random)
    return b"".join(words)


def _rearranged(data: bytes, random: Random) -> bytes:
    """With a line, or an item of a list, dropped or copied to another place."""
    mark = random.choice([b"\n", b",", b" "])
    items = data.split(mark)
    item = items.pop(random.randrange(len(items))) if random.randrange(2) else random.choice(items)
    if random.randrange(3):
        items.insert(random.randint(0, len(items)), item)
    return mark.join(items)


def stretched(data: bytes, longest: int, random: Random) -> bytes:
    """With one short piece repeated to fill it, which shows up work that grows faster than the input."""
    words = _WORD.findall(data) if random.randrange(3) else [bytes([byte]) for byte in data]
    at = random.randint(0, len(words))
    piece = b"".join(words[at : at + random.randint(1, 4)]) or b" "
    # A regular expression is slowest when it fails at the very end.
    before, after = b"".join(words[:at]), random.choice([b"".join(words[at:]), b"!"])
    # A parser that refuses what is too long must be tried below its limit too.
    room = longest // random.choice([1, 1, 5, 20]) - len(before + after)
    return before + piece * (room // len(piece)) + after
