"""A match on a real dealer, with each bot in a process of its own on the bus."""

import random
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from bots.arena.plan import Plan
from bots.arena.runners.block import Block, play_blocks
from bots.arena.runners.bus_player import EVERYONE, TABLES, Sitting, play_sittings, take_seats, topic_for
from bots.arena.runners.venues import Results
from bots.arena.runners.worker import Helper
from bots.arena.scoring.contest import Contest
from table.games.cards import Shuffle
from table.games.interface import Entrant, Game, Plain
from table.room.members import derived_token
from table.room.room import Room
from table.room.settings import read_settings
from table.room.tables.seats import Seat, Seating
from table.room.tables.table import Table
from table.server.bus import Bus, now_ms
from table.server.dealer import Dealer
from table.storage.folder import RoomFolder


class _MatchTable(Table):
    """Nobody watches a match, so a turn is sent only to the bot that must take it, and a result to all."""

    shows_every_step = False

    @property
    def topic(self) -> str:
        return topic_for(self.name, next(iter(self.turns), EVERYONE))


class _MatchSeating(Seating):
    """It deals what the contest says, and puts the stacks back after every hand."""

    contest: Contest
    table: Table
    to_play = 0

    def is_ready(self, seat: Seat, game: Game) -> bool:
        return self.to_play > 0

    def deal(self, game: Game, entrants: Sequence[Entrant], carry: Plain, shuffle: Shuffle) -> Plain:
        for seat in self:
            seat.stack = self.contest.stack
        return self.contest.deal()

    def pay(self, result: dict[int, int]) -> None:
        assert self.table.dealt
        self.contest.record(self.table.dealt.hand)
        self.to_play -= 1

    def is_done(self) -> bool:
        return not self.to_play


class _MatchRoom:
    def __init__(self, plan: Plan, held: ExitStack) -> None:
        self._plan = plan
        self._folder = RoomFolder(Path(held.enter_context(tempfile.TemporaryDirectory())))
        self._bus = held.enter_context(closing(Bus(self._folder)))
        host = self._folder.host_token()
        room = Room(host, random.SystemRandom().shuffle, True, {})
        # A match is never resumed mid-hand, so nothing is stored. Bots time themselves, as they do elsewhere.
        self._dealer = Dealer(room, None, self._bus.about, now_ms())
        self._tokens = [derived_token(host, "match", str(index)) for index in range(len(plan.bots))]
        self._seatings = [self._open(room, name) for name in TABLES]
        self._bus.bind(None)
        self._dealer.commit()
        self._helpers = [held.enter_context(closing(Helper(plan, index))) for index in range(len(plan.bots))]

    def _open(self, room: Room, name: str) -> _MatchSeating:
        settings = read_settings({**self._plan.options, "clock": 3600})
        table = room.tables[name] = _MatchTable(name, settings, room.shuffle, fast=True)
        seating = table.seating = _MatchSeating()
        seating.table = table
        for seat, token in enumerate(self._tokens, start=1):
            room.seat(room.members.register(f"seat {seat}", token, bot=True), table, seat, None, now_ms())
        return seating

    def sit(self, contests: list[Contest]) -> list[list[dict[str, Any]]]:
        tables = list(zip(self._seatings, contests, strict=False))
        sittings = [
            Sitting(
                each.table.name,
                contest.block,
                contest.sitting,
                each.table.hands_dealt + 1,
                contest.hands_a_sitting,
            )
            for each, contest in tables
        ]
        for index, helper in enumerate(self._helpers):
            helper.send(take_seats, self._plan, index, sittings, self._folder.path, self._tokens[index])
        self._answers()
        for helper in self._helpers:
            helper.send(play_sittings)
        for seating, contest in tables:
            seating.contest, seating.to_play = contest, contest.hands_a_sitting
            seating.table.wake(now_ms())
        self._dealer.commit()
        self._bus.hurry()
        for seating, _ in tables:
            self._serve_until(seating.is_done)
        return [list(reports) for reports in zip(*self._answers(), strict=True)]

    def _answers(self) -> list[Any]:
        self._serve_until(lambda: all(helper.has_answered() for helper in self._helpers))
        return [helper.receive() for helper in self._helpers]

    def _serve_until(self, done: Callable[[], bool]) -> None:
        look_at = 0
        while not done():
            self._bus.serve_once(self._dealer, patience_ms=5)
            if now_ms() > look_at:
                look_at = now_ms() + 200
                for helper in self._helpers:
                    if helper.process.poll() is not None:
                        helper.receive()


def over_bus(plan: Plan, blocks: Iterator[Block]) -> Results:
    """Several blocks at once, at a table each, so that the dealer and the bots wait less for one another."""
    plan = replace(plan, sources={})
    with ExitStack() as held:
        room = _MatchRoom(plan, held)
        while some := list(islice(blocks, len(TABLES))):
            yield from play_blocks(plan, some, room.sit)
