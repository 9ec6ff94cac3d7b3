"""A parser to fuzz, and what is asked of every one."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from table.errors import Refused

# Of the processor's time, so that a busy machine finds nothing. Counting coverage takes much of it.
SLOWEST_S = 3
_CONTROL_CODE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Target(NamedTuple):
    """`check` is given text if the `seeds` are text, and otherwise bytes. No seed may be refused."""

    check: Callable
    seeds: Sequence[str] | Sequence[bytes]
    # Words for the fuzzer to try, with spaces between. Those in the seeds need not be repeated.
    tokens: str = ""
    # In bytes.
    longest: int = 100_000

    @property
    def seed_bytes(self) -> list[bytes]:
        return [seed.encode() if isinstance(seed, str) else seed for seed in self.seeds]

    def accepts(self, data: bytes) -> bool:
        """False for a refusal. Anything that it raises is a finding."""
        began, refusal = time.process_time(), None
        try:
            self.check(data.decode(errors="replace") if isinstance(self.seeds[0], str) else data)
        except Refused as refused:
            refusal = refused
        assert (seconds := time.process_time() - began) < SLOWEST_S, f"It took {seconds:.1f} seconds."
        if refusal:
            assert_harmless(refusal.advice)
        return not refusal


def assert_harmless(words: str) -> None:
    assert words and not _CONTROL_CODE.search(words), f"This is unfit to print: {words[:300]!r}"


@contextmanager
def never_refused() -> Iterator[None]:
    """For the second half of a round trip, where a refusal is a finding."""
    try:
        yield
    except Refused as refused:
        raise AssertionError(f"What we wrote was refused: {refused}") from refused


def saved_as(name: str, content: bytes) -> Path:
    path = Path(_scratch().name, name)
    path.write_bytes(content)
    return path


@cache
def _scratch() -> TemporaryDirectory:
    return TemporaryDirectory()
