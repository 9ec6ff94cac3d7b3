"""Limits on how fast anyone may ask, chat or guess."""

from table.errors import Refused


class RateLimit:
    """A token bucket: so many at once, and then so many a second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_ms = burst, per_second / 1000
        self._left, self._asked = float(burst), 0

    def spend(self, now: int) -> bool:
        self._left = min(self._burst, self._left + max(0, now - self._asked) * self._per_ms)
        self._asked = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1

    def refill(self) -> None:
        self._left = self._burst


def request_limit() -> RateLimit:
    return RateLimit(burst=500, per_second=200)


def count_request(limit: RateLimit, now: int) -> None:
    if not limit.spend(now):
        raise Refused("too_fast", "That is too many requests. Follow the updates instead of asking.")
