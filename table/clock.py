"""The time, for those who hand it to the room."""

import time


def now_ms() -> int:
    return time.monotonic_ns() // 1_000_000
