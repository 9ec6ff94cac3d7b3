"""A bot's own process in a match over the bus. It has the same seat at each of the match's tables."""

from pathlib import Path
from typing import Any, NamedTuple

from bots.arena.plan import Plan
from bots.arena.runners.contestant import Contestant, clock_on
from bots.faults import illegal
from table.client.client import Client, Feed, Identity
from table.errors import Refused
from table.games.interface import Action, Legal, check_action
from table.protocol.requests import topic_of
from table.protocol.snapshot import Snapshot, TurnState
from table.storage.folder import RoomFolder

TABLES = tuple(f"match-{number}" for number in range(1, 7))
EVERYONE = 0


def topic_for(table: str, seat: int) -> str:
    return f"{topic_of(table)}{seat}/"


class Sitting(NamedTuple):
    table: str
    block: int
    number: int
    # The table's number for the first of its hands.
    first: int
    hands: int


class _Player:
    def __init__(self, plan: Plan, seat: int, room: Path, token: str) -> None:
        self._seat, self._plan = seat, plan
        self._client = Client(RoomFolder(room), Identity(f"seat {seat}", token, bot=True), wait_ms=5000)
        topics = [topic_for(table, whose) for whose in (seat, EVERYONE) for table in TABLES]
        self._feed = Feed(self._client, TABLES[0], topics=topics)
        # By table: the last turn answered, and the last hand finished.
        self._answered, self._finished = dict.fromkeys(TABLES, 0), dict.fromkeys(TABLES, 0)
        # Once one snapshot has come from a table, none will be missed.
        unheard = set(TABLES)
        while unheard:
            unheard -= {snapshot["table"] for snapshot in self._feed.receive(1000)}

    def sit(self, sittings: list[Sitting]) -> None:
        self._sittings = {
            each.table: (each, Contestant(self._plan, self._seat - 1, each.block, each.number))
            for each in sittings
        }

    def play(self) -> list[dict[str, Any]]:
        contestants = [contestant for _, contestant in self._sittings.values()]
        self._to_play = sum(sitting.hands for sitting, _ in self._sittings.values())
        with clock_on(contestants, self._plan.time_limit):
            while self._to_play:
                for snapshot in self._feed.receive(1000, most=1):
                    if snapshot["hand_number"] > self._finished[snapshot["table"]]:
                        self._see(snapshot)
        return [contestant.report() for contestant in contestants]

    def _see(self, snapshot: Snapshot) -> None:
        table, turns = snapshot["table"], snapshot["turns"]
        sitting, contestant = self._sittings[table]
        hand = snapshot["hand_number"] - sitting.first
        if snapshot["hand_over"]:
            self._finished[table] = snapshot["hand_number"]
            self._to_play -= 1
            if contestant.wants_results:
                contestant.tell(self._view(snapshot, {}), hand)
        # One at a time, as in every other venue, even where the table takes bets all at once.
        elif turns and turns[0]["turn"] > self._answered[table]:
            self._take_turn(contestant, snapshot, turns[0], hand)

    def _take_turn(self, contestant: Contestant, snapshot: Snapshot, turn: TurnState, hand: int) -> None:
        table = snapshot["table"]
        self._answered[table] = turn["turn"]
        action = contestant.decide(self._view(snapshot, turn["legal"]), hand) or Action(turn["default"])
        try:
            check_action(action, turn["legal"])
            self._client.act(table, turn["turn"], action)
        except Refused as refused:
            contestant.fault(illegal(action, refused), hand)
            self._client.act(table, turn["turn"], Action(turn["default"]))

    def _view(self, snapshot: Snapshot, legal: Legal) -> Any:
        return self._plan.game.view(snapshot["hand"], self._feed.private(snapshot), self._seat, legal)


# A helper is sent functions to call, so its one player is kept here between them.
_players: list[_Player] = []


def take_seats(plan: Plan, index: int, sittings: list[Sitting], room: Path, token: str) -> None:
    if not _players:
        _players.append(_Player(plan, index + 1, room, token))
    _players[0].sit(sittings)


def play_sittings() -> list[dict[str, Any]]:
    return _players[0].play()
