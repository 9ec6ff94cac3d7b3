"""Chance that cannot be predicted without its key. Python's own can be, from a few thousand cards."""

import hashlib
from itertools import count
from random import Random


class KeyedRandom(Random):
    """Each draw is a hash of the key and a counter."""

    def __init__(self, key: bytes) -> None:
        self._key, self._draws = key, count()

    def getrandbits(self, k: int, /) -> int:
        drawn = hashlib.shake_128(self._key + next(self._draws).to_bytes(8)).digest(-(-k // 8))
        return int.from_bytes(drawn) >> (-k % 8)

    def random(self) -> float:
        return self.getrandbits(53) / (1 << 53)
