"""A bot's own process in a match over the bus. It has the same seat at each of the match's tables."""

from typing import NamedTuple

from bots.arena.contestants.contestant import SittingReport
from bots.arena.contestants.local import Briefing, LocalContestant, clock_on
from bots.live.seat import BotSeat
from bots.scoring.plan import Plan
from table.client.client import Client
from table.client.feed import Feed
from table.client.session import Session
from table.protocol.addresses import Endpoint, topic_of
from table.protocol.identity import Identity

TABLES = tuple(f"match-{number}" for number in range(1, 7))
EVERYONE = 0


def name_for(seat: int) -> str:
    return f"seat {seat}"


def topic_for(table: str, seat: int) -> str:
    return f"{topic_of(table)}{seat}/"


class Sitting(NamedTuple):
    """Some hands at one of the match's tables, for new instances of the bots."""

    table: str
    block: int
    number: int
    # The table's number for the first of its hands.
    first: int
    hands: int


class _BusPlayer:
    """One bot's end of the bus, for all of the match's tables."""

    def __init__(self, plan: Plan, seat: int, endpoint: Endpoint, token: str) -> None:
        self._seat, self._plan = seat, plan
        self._client = Client(endpoint, Identity(name_for(seat), token, bot=True), wait_ms=5000)
        self._feed = Feed(
            endpoint, [topic_for(table, whose) for whose in (seat, EVERYONE) for table in TABLES]
        )
        self._sittings: list[Sitting] = []
        self._contestants: list[LocalContestant] = []
        # Once one snapshot has come from a table, none will be missed.
        unheard = set(TABLES)
        while unheard:
            unheard -= {snapshot["table"] for snapshot in self._feed.receive(1000)}

    def sit(self, sittings: list[Sitting]) -> None:
        self._sittings = sittings
        self._contestants = [
            LocalContestant(Briefing.of(self._plan, self._seat - 1, each.block, each.number), each.first)
            for each in sittings
        ]

    def play(self) -> list[SittingReport]:
        seats, last_hands = {}, {each.table: each.first + each.hands - 1 for each in self._sittings}
        for sitting, contestant in zip(self._sittings, self._contestants, strict=True):
            seats[sitting.table] = BotSeat(contestant, Session(self._client, sitting.table))
            seats[sitting.table].finished = sitting.first - 1
        with clock_on(self._contestants, self._plan.time_limit):
            while any(seats[table].finished < last for table, last in last_hands.items()):
                for snapshot in self._feed.receive(1000, most=1):
                    if seat := seats.get(snapshot["table"]):
                        seat.follow(snapshot)
                        seat.take_turn(snapshot)
        return [contestant.finish() for contestant in self._contestants]


# A worker is sent functions to call, so its one player is kept here between them.
_players: list[_BusPlayer] = []


def take_seats(plan: Plan, index: int, sittings: list[Sitting], endpoint: Endpoint, token: str) -> None:
    if not _players:
        _players.append(_BusPlayer(plan, index + 1, endpoint, token))
    _players[0].sit(sittings)


def play_sittings() -> list[SittingReport]:
    return _players[0].play()
