"""The books, as they are reported: nights and seasons. docs/nights.md describes each field."""

from typing import Literal, TypedDict

# `carried_in` and `carried_out` are chips that were on a table as a night began or ended.
EntryKind = Literal[
    "buy_in", "cash_out", "carried_in", "carried_out", "entry", "refund", "prize", "stack", "result",
    "rebuy", "add_on",
]  # fmt: skip

# Who pays whom. None is the house.
Payment = TypedDict("Payment", {"from": str | None, "to": str | None, "chips": int})


class NightPayment(Payment):
    """A payment that settles a night, and whether it has been made."""

    paid: bool


class NightSummary(TypedDict):
    """A night's line in the list. Times are in UTC, and one that is going on has not `ended`."""

    id: int
    title: str
    began: str
    ended: str | None


class NightPlayer(TypedDict):
    """One player's night."""

    name: str
    bought: int
    cashed: int
    on_table: int
    net: int


class NightEntry(TypedDict):
    """Chips that were bought, cashed or corrected. Only a correction has a `reason`, or can be negative."""

    time: str
    kind: EntryKind
    table: str
    name: str
    chips: int
    other: str | None
    reason: str


class NightReport(NightSummary):
    """A whole night."""

    players: list[NightPlayer]
    house_net: int
    payments: list[NightPayment]
    entries: list[NightEntry]


class NightReply(TypedDict):
    """A night, or None if there has been none. The `graph` has each player's net at the same few moments."""

    night: NightReport | None
    graph: dict[str, list[int]]
    latest: int


class NightsReply(TypedDict):
    """Every night, oldest first."""

    nights: list[NightSummary]


class SeasonPlayer(TypedDict):
    """One player's nights, added up."""

    name: str
    nights: int
    net: int
    best_night: int
    tournament_wins: int


class SeasonReply(TypedDict):
    """Best first."""

    players: list[SeasonPlayer]
    house_net: int
