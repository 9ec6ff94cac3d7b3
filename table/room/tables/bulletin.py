"""What everyone at a table is told, besides the hand: its news, and the room's notices."""

from dataclasses import dataclass, field

from table.protocol.news import Facts, News, NewsKind
from table.protocol.snapshot import Knock

MOST_NEWS = 32


@dataclass
class Notices:
    """What every table knows of the room. They all share one."""

    cohosts: list[str] = field(default_factory=list)
    knocks: list[Knock] = field(default_factory=list)
    night_is_ending: bool = False
    # Those whom no cash game deals in just now. It is not published.
    dealt_out: set[str] = field(default_factory=set)
    # The built-in bots that could not play just yet. A snapshot names those that sit at its table.
    loading: frozenset[str] = frozenset()


@dataclass
class Bulletin:
    """A table's latest news. It is in every snapshot, so it is kept short, and screens remember the rest."""

    news: list[News] = field(default_factory=list)
    told: int = 0

    def add(self, kind: NewsKind, hand: int, facts: Facts) -> None:
        self.told += 1
        self.news = [*self.news, News(number=self.told, hand=hand, kind=kind, **facts)][-MOST_NEWS:]

    def drop_before(self, hand: int) -> None:
        self.news = [each for each in self.news if each["hand"] >= hand]
