"""A match on a real dealer, with each bot in a process of its own on the bus."""

import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from bots.arena.contestants.contestant import SittingReport
from bots.arena.runners.block import Block, play_blocks
from bots.arena.runners.bus_player import (
    EVERYONE,
    TABLES,
    Sitting,
    name_for,
    play_sittings,
    take_seats,
    topic_for,
)
from bots.arena.runners.venues import Results
from bots.arena.runners.worker import Worker
from bots.scoring.contest import Contest
from bots.scoring.plan import Plan
from table.clock import now_ms
from table.games.cards import Card, Shuffle
from table.games.interface import AnyGame, Carry, Deal, Entrant
from table.protocol.identity import derived_token
from table.protocol.requests import JoinRequest
from table.room.books.till import Till
from table.room.formats.cash import Cash
from table.room.requests.players import take_seat
from table.room.room import Room
from table.room.settings import read_settings
from table.room.tables.seats import Seat, Seats
from table.room.tables.table import Table
from table.server.bus import Bus
from table.server.dealer import Dealer
from table.storage.folder import RoomFolder


class _MatchTable(Table):
    """Nobody watches a match, so a turn is sent only to the bot that must take it, and a result to all."""

    shows_every_step = False

    @property
    def topic(self) -> str:
        return topic_for(self.name, next(iter(self.turns.open), EVERYONE))


class _MatchFormat(Cash):
    """Deals what a contest says, and puts the stacks back for every hand."""

    contest: Contest[Any]
    table: Table
    to_play = 0

    def is_ready(self, seat: Seat, game: AnyGame) -> bool:
        return self.to_play > 0

    def deal(self, game: AnyGame, entrants: Sequence[Entrant], carry: Carry, shuffle: Shuffle) -> Deal:
        for seat in self.table.seats:
            seat.stack = self.contest.stack
        return self.contest.deal()

    def pay(self, seats: Seats, result: Mapping[int, int]) -> None:
        assert self.table.hands.current
        self.contest.record(self.table.hands.current.play)
        self.to_play -= 1

    def is_done(self) -> bool:
        return not self.to_play


class _MatchRoom:
    """A dealer in this process, its tables, and a worker for each bot."""

    def __init__(self, plan: Plan, held: ExitStack) -> None:
        self._plan = plan
        self._folder = RoomFolder(Path(held.enter_context(tempfile.TemporaryDirectory())))
        self._bus = held.enter_context(closing(Bus(self._folder)))
        host = self._folder.host_token()
        self._room = Room(host, _never_shuffle, True, {})
        # A match is never resumed mid-hand, so nothing is stored. Bots time themselves, as they do elsewhere.
        self._dealer = Dealer(self._room, None, self._bus.details, now_ms())
        self._tokens = [derived_token(host, "match", str(index)) for index in range(len(plan.bots))]
        self._formats = [self._open(name) for name in TABLES]
        self._bus.bind(None)
        self._dealer.commit()
        self._workers = [held.enter_context(closing(Worker(plan, index))) for index in range(len(plan.bots))]

    def _open(self, name: str) -> _MatchFormat:
        room, settings = self._room, read_settings({**self._plan.options, "clock": 3600})
        format = _MatchFormat(Till(name, room.journal, room.books))
        format.table = _MatchTable(name, settings, format, room.journal, _never_shuffle, fast=True)
        room.floor.add(format.table, now_ms())
        for seat, token in enumerate(self._tokens, start=1):
            member = room.members.register(name_for(seat), token, bot=True)
            take_seat(format.table, member, JoinRequest(name, seat), now_ms()).opt("run_it_twice", True)
        return format

    def sit(self, contests: list[Contest[Any]]) -> list[list[SittingReport]]:
        tables = list(zip(self._formats, contests, strict=False))
        sittings = [
            Sitting(
                each.table.name,
                contest.block,
                contest.sitting,
                each.table.hands.dealt + 1,
                contest.hands_a_sitting,
            )
            for each, contest in tables
        ]
        for index, worker in enumerate(self._workers):
            worker.send(take_seats, self._plan, index, sittings, self._folder.endpoint(), self._tokens[index])
        self._answers()
        for worker in self._workers:
            worker.send(play_sittings)
        for format, contest in tables:
            format.contest, format.to_play = contest, contest.hands_a_sitting
            self._room.table(format.table.name).wake(now_ms())
        self._dealer.commit()
        self._bus.recheck_timers()
        for format, _ in tables:
            self._serve_until(format.is_done)
        return [list(reports) for reports in zip(*self._answers(), strict=True)]

    def _answers(self) -> list[Any]:
        self._serve_until(lambda: all(worker.has_answered() for worker in self._workers))
        return [worker.receive() for worker in self._workers]

    def _serve_until(self, done: Callable[[], bool]) -> None:
        look_at = 0
        while not done():
            self._bus.serve_once(self._dealer, patience_ms=5)
            if now_ms() > look_at:
                look_at = now_ms() + 200
                for worker in self._workers:
                    if worker.child.has_ended():
                        worker.receive()


def _never_shuffle(cards: list[Card]) -> None:
    raise AssertionError("A contest deals its own cards.")


def over_bus(plan: Plan, blocks: Iterator[Block]) -> Results:
    """Several blocks at once, at a table each, so that the dealer and the bots wait less for one another."""
    plan = replace(plan, sources={})
    with ExitStack() as held:
        room = _MatchRoom(plan, held)
        while some := list(islice(blocks, len(TABLES))):
            yield from play_blocks(plan, some, room.sit)
