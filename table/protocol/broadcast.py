"""A table's broadcast, as a spectator is sent it: one finished hand at a time, with every card."""

from typing import TypedDict

from table.games.cards import Card
from table.protocol.history import SeenHand


class Holding(TypedDict):
    """The hidden cards that one seat was dealt."""

    seat: int
    cards: list[Card]


class PotWon(TypedDict):
    """A hand's number, its pot, and whoever won the most in it."""

    hand: int
    chips: int
    winner: str


class NightSoFar(TypedDict):
    """The night at one table, up to a hand and without it, so that nothing gives its result away."""

    # Empty if the host has given it none.
    title: str
    hands: int
    # False if there were more hands than are counted.
    is_whole: bool
    # For each player in the hand: their net at the same few moments, from 0.
    graph: dict[str, list[int]]
    # The biggest, largest first.
    pots: list[PotWon]


class AiredHand(TypedDict):
    """A hand that is over, and whose delay has passed."""

    seen: SeenHand
    holdings: list[Holding]
    pot: PotWon
    night: NightSoFar


class BroadcastReply(TypedDict):
    """How a broadcast stands, and the hand that was asked for if it may be shown."""

    delay_s: int
    # To ask with next time. At a private table, it stands for the code.
    topic: str
    # The number of the latest hand that may be shown, or 0.
    latest: int
    hand: AiredHand | None
