"""Limits on how fast anyone may ask, chat or guess."""

from collections import Counter, defaultdict

from table.errors import Refused

HONEST_MISTAKES = 3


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


class Guesses:
    """The limits on trying one kind of code."""

    def __init__(self) -> None:
        self._own: dict[str, RateLimit] = defaultdict(lambda: RateLimit(burst=10, per_second=0.2))
        self._wrong: Counter[str] = Counter()
        # A new name costs nothing, so there are shared limits too. Those who keep guessing have their own,
        # and cannot use up the one for friends. One guesser is too slow to use up either.
        self._early = RateLimit(burst=30, per_second=0.5)
        self._late = RateLimit(burst=30, per_second=0.5)

    def judge(self, guesser: str, is_right: bool, now: int) -> bool:
        """Returns `is_right`, unless there have been too many guesses for them to be told."""
        shared = self._early if self._wrong[guesser] < HONEST_MISTAKES else self._late
        if not self._own[guesser].spend(now) or not shared.spend(now):
            raise Refused("too_fast", "There have been too many wrong codes. Wait a few seconds.")
        if is_right:
            self._own[guesser].give_back()
            shared.give_back()
        else:
            self._wrong[guesser] += 1
        return is_right


def request_limit() -> RateLimit:
    return RateLimit(burst=500, per_second=200)


def count_request(limit: RateLimit, now: int) -> None:
    if not limit.spend(now):
        raise Refused("too_fast", "That is too many requests. Follow the updates instead of asking.")
