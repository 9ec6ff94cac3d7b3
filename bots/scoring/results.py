"""What a match shows, as `holecard match --json` prints it. docs/matches.md describes each field."""

from typing import Literal, TypedDict

from table.games.cards import Card
from table.games.log import Street
from table.games.outline import Position

# How far a hand went for one bot.
Ending = Literal[Street, "showdown"]


class WinRate(TypedDict):
    """Units won per 100 hands, and the half-width of the 95% interval if there were hands enough."""

    per_100: float
    ci95: float | None


class LostHand(TypedDict):
    """One of a bot's worst hands: its number in the match, and the big blinds that it cost."""

    hand: int
    lost: float
    cards: list[Card]
    board: list[Card]


class MatchStyle(TypedDict, total=False):
    """How a bot played, and where it won, in a game that `measures_style`."""

    vpip: float
    pfr: float
    stats_vpip: float | None
    stats_pfr: float | None
    aggression: float | None
    by_position: dict[Position, float]
    by_street: dict[Ending, float]
    worst_hands: list[LostHand]


class BotTotals(WinRate):
    """How one bot did, in a match or a round robin."""

    name: str
    faults: int
    first_fault: str | None


class BotResult(BotTotals, MatchStyle):
    """How one bot did in a match."""

    ms_per_decision: float


class Effort(TypedDict):
    """How much was played, and from which seed."""

    hands: int
    decisions: int
    seconds: float
    seed: int


class MatchResult(Effort):
    """A match, with its bots in the order that they were given."""

    verdict: str
    bots: list[BotResult]


class FieldBot(BotTotals):
    """A bot's average in a round robin, and its rate against each other bot."""

    against: list[WinRate | None]


class FieldResult(Effort):
    """A round robin."""

    bots: list[FieldBot]
