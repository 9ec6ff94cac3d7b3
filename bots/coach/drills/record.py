"""How one person is doing at one drill: their score on each day, and the spots that they have yet to learn.

A missed spot is due at once. Each time that it is due and answered rightly, it is put off for longer,
until it is known. Missing it again starts it over.
"""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

DAYS_APART = (1, 3, 7)
MOST_MISSED = 500


class Score(NamedTuple):
    """So many right, of so many asked."""

    right: int = 0
    asked: int = 0

    def after(self, is_right: bool) -> "Score":
        return Score(self.right + is_right, self.asked + 1)


class Missed(NamedTuple):
    """A spot that is being learnt."""

    times_right: int
    due: date


@dataclass
class DrillRecord:
    """One person's, at one drill."""

    days: dict[date, Score] = field(default_factory=dict)
    # By key, the latest last.
    missed: dict[str, Missed] = field(default_factory=dict)

    @property
    def total(self) -> Score:
        return Score(
            sum(day.right for day in self.days.values()), sum(day.asked for day in self.days.values())
        )

    def due(self, today: date) -> list[str]:
        return [key for key, missed in self.missed.items() if missed.due <= today]

    def record(self, key: str, is_right: bool, today: date) -> None:
        self.days[today] = self.days.get(today, Score()).after(is_right)
        if not is_right:
            self.missed.pop(key, None)
            self.missed[key] = Missed(0, today)
            if len(self.missed) > MOST_MISSED:
                del self.missed[next(iter(self.missed))]
        elif key in self.due(today):
            times = self.missed.pop(key).times_right
            if times < len(DAYS_APART):
                self.missed[key] = Missed(times + 1, today + timedelta(DAYS_APART[times]))
