"""A match on a real dealer, with each bot in a process of its own on the bus."""

import random
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from bots.arena.block import Block, play_block
from bots.arena.contest import Contest
from bots.arena.contestant import Contestant, clock_on
from bots.arena.helper import Helper
from bots.arena.plan import Plan
from bots.arena.venues import Results
from bots.faults import illegal
from table.bus import Bus, now_ms
from table.cards import Shuffle
from table.client import Client, Feed, Identity
from table.dealer import Dealer
from table.folder import RoomFolder
from table.game import Action, Entrant, Game, Plain, check_action
from table.games import GAMES
from table.members import derived_token
from table.refused import Refused
from table.room import Room
from table.seating import Seat, Seating
from table.settings import Settings, read_settings
from table.snapshot import turn_of
from table.table import Table

TABLE = "match"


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
        self.contest.record(self.table.dealt.deal, self.table.dealt.hand)
        self.to_play -= 1


def over_bus(plan: Plan, blocks: Iterable[Block]) -> Results:
    plan = replace(plan, sources={})
    with ExitStack() as stack:
        folder = RoomFolder(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        bus = stack.enter_context(closing(Bus(folder)))
        room = Room(folder.host_token(), random.SystemRandom().shuffle, True, {})
        # A match is never resumed mid-hand, so nothing is stored. Bots time themselves, as they do elsewhere.
        dealer = Dealer(room, None, bus.about, now_ms())
        settings: Settings = read_settings({**plan.options, "clock": 3600})
        table = room.open(TABLE, settings, now_ms())
        seating = table.seating = _MatchSeating()
        seating.table = table
        tokens = [derived_token(folder.host_token(), "match", str(index)) for index in range(len(plan.bots))]
        for seat, token in enumerate(tokens, start=1):
            room.seat(room.members.register(f"seat {seat}", token, bot=True), table, seat, None, now_ms())
        bus.bind(None)
        helpers = [stack.enter_context(closing(Helper())) for _ in tokens]

        def serve_until(done: Any) -> None:
            look_at = 0
            while not done():
                bus.serve_once(dealer, patience_ms=5)
                if now_ms() > look_at:
                    look_at = now_ms() + 200
                    for helper in helpers:
                        if helper.process.poll() is not None:
                            helper.receive()

        def from_all() -> list[Any]:
            serve_until(lambda: all(helper.has_answered() for helper in helpers))
            return [helper.receive() for helper in helpers]

        def sit(contest: Contest, hands: int) -> list[dict[str, Any]]:
            for index, helper in enumerate(helpers):
                helper.send(
                    _take_seat, plan, index, contest.block, contest.sitting, folder.path, tokens[index]
                )
            from_all()
            for helper in helpers:
                helper.send(_play, table.hands_dealt + 1, hands)
            seating.contest, seating.to_play = contest, hands
            table.wake(now_ms())
            dealer.commit()
            bus.hurry()
            serve_until(lambda: not seating.to_play)
            return from_all()

        for block in blocks:
            yield play_block(plan, block, sit)


# In a bot's process: its line to the dealer, and the instance that plays this sitting.
_seated: dict[str, Any] = {}


def _take_seat(plan: Plan, index: int, block: int, sitting: int, room: Path, token: str) -> None:
    if not _seated:
        client = Client(RoomFolder(room), Identity(f"seat {index + 1}", token, bot=True), wait_ms=5000)
        _seated.update(client=client, feed=Feed(client, TABLE), seat=index + 1, plan=plan)
        # Once one snapshot has come, none will be missed.
        while not _seated["feed"].receive(1000):
            pass
    _seated["contestant"] = Contestant(plan, index, block, sitting)


def _play(first: int, hands: int) -> dict[str, Any]:
    client, feed, seat, plan, contestant = (
        _seated[key] for key in ("client", "feed", "seat", "plan", "contestant")
    )
    view_of, answered, finished = GAMES[plan.game.name].view, 0, first - 1
    with clock_on([contestant], plan.time_limit):
        while finished < first + hands - 1:
            for snapshot in feed.receive(1000):
                if snapshot["hand_number"] <= finished or not snapshot["hand"]:
                    continue
                contestant.hand = snapshot["hand_number"] - first
                # One at a time, as in every other venue, even where the table would take bets all at once.
                turn = (
                    turn_of(snapshot, seat)
                    if snapshot["turns"][:1] and snapshot["turns"][0]["seat"] == seat
                    else None
                )
                if turn and turn["turn"] > answered:
                    answered = turn["turn"]
                    view = view_of(snapshot["hand"], feed.private(snapshot), seat, turn["legal"])
                    action = contestant.decide(view) or Action(turn["default"])
                    try:
                        check_action(action, turn["legal"])
                        client.ask(
                            "act", table=TABLE, turn=answered, action=action.kind, amount=action.amount
                        )
                    except Refused as refused:
                        contestant.fault(illegal(action, refused))
                        client.ask("act", table=TABLE, turn=answered, action=turn["default"])
                elif snapshot["hand_over"]:
                    finished = snapshot["hand_number"]
                    if contestant.wants_results:
                        contestant.tell(view_of(snapshot["hand"], feed.private(snapshot), seat, {}))
    report: dict[str, Any] = contestant.report()
    return report
