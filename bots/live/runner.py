"""Playing a bot at a table over the bus: it sits down, acts, rebuys and reconnects."""

import logging
import random
from threading import Event
from typing import Any

from bots.bot import Bot
from bots.faults import BotFault, decide, illegal, tell_result
from table.client.client import SILENCE_MS, Client, Feed, NoDealer
from table.errors import Refused
from table.games.interface import Action, Legal
from table.games.registry import GAMES
from table.protocol.snapshot import SeatState, Snapshot, TurnState, seat_named, turn_of

THINKING_S = (0.7, 1.6)
# Once every person at the table is out of the hand, they would rather get on.
HURRIED_S = (0.25, 0.5)

log = logging.getLogger(__name__)


class Runner:
    def __init__(self, bot: Bot, client: Client, table: str, dismissed: Event | None = None) -> None:
        """The dealer seats and removes a house bot itself, and says so through `dismissed`."""
        assert client.who
        self.stopped = dismissed or Event()
        self._bot = bot
        self._client = client
        self._name = client.who.name
        self._table = table
        self._house = dismissed is not None
        self._answered = self._finished = 0
        self._lost = self._seen_seated = False

    def run(self) -> None:
        """Play until stopped, removed from the table, or it closes."""
        with Feed(self._client, self._table) as self._feed:
            if not self._house:
                # Listen first, or a quick table could finish the bot's first hand unheard.
                self._feed.receive(SILENCE_MS)
                self._sit_down()
                log.info("%s is seated at %s. Press Ctrl-C to leave.", self._name, self._table)
            while not self.stopped.is_set():
                try:
                    self._follow(self._feed.receive(SILENCE_MS))
                except NoDealer:
                    self._note_silence()
                except Refused as refused:
                    if refused.code in ("no_table", "banned"):
                        self._give_up()
                    elif not self._house:
                        log.warning("%s: %s", self._name, refused)

    def _follow(self, snapshots: list[Snapshot]) -> None:
        if not snapshots:
            # The dealer is gone, or has come back without this table.
            if self._client.folder.has_dealer():
                self._sit_down()
                self._feed.retune()
            raise NoDealer
        if was_lost := self._lost:
            self._lost = False
            log.info("%s: the dealer is back.", self._name)
        for snapshot in snapshots:
            self._see_result(snapshot)
        latest = snapshots[-1]
        if latest["closed"]:
            self._give_up()
        elif not (seat := seat_named(latest, self._name)):
            # It was removed, unless the room has been replaced while it was away.
            if was_lost:
                self._sit_down()
            elif self._seen_seated:
                self._give_up()
        elif not self.stopped.is_set() and not seat["leaving"]:
            self._seen_seated = True
            self._stay_in(latest, seat)
            turn = turn_of(latest, seat["seat"])
            if turn and turn["turn"] != self._answered:
                self._take_turn(latest, turn)

    def _note_silence(self) -> None:
        if not self._lost and not self.stopped.is_set():
            log.warning("%s: lost the dealer, and is waiting for it to come back.", self._name)
        self._lost, self._seen_seated, self._answered = True, False, 0

    def _give_up(self) -> None:
        if not self._house:
            self.stopped.set()

    def _sit_down(self) -> None:
        if not self._house:
            self._client.sit_down(self._table)

    def _stay_in(self, snapshot: Snapshot, seat: SeatState) -> None:
        if seat["sitting_out"]:
            self._client.ask("sit_in", table=self._table)
        broke = seat["stack"] + seat["buying"] < snapshot["least_stack"] and not seat["at_stake"]
        if broke and not snapshot["tournament"]:
            # The id makes one purchase of however many snapshots show the empty stack.
            self._client.ask("buy", table=self._table, id=f"rebuy {snapshot['hand_number']}")

    def _see_result(self, snapshot: Snapshot) -> None:
        seat = seat_named(snapshot, self._name)
        if seat and seat["dealt_in"] and snapshot["hand_over"] and snapshot["hand_number"] != self._finished:
            view = self._view(snapshot, seat["seat"], {})
            self._finished = snapshot["hand_number"]
            try:
                tell_result(self._bot, view)
            except BotFault as fault:
                self._report(snapshot, str(fault))

    def _take_turn(self, snapshot: Snapshot, turn: TurnState) -> None:
        view = self._view(snapshot, turn["seat"], turn["legal"])
        try:
            action = decide(self._bot, view, turn["legal"])
        except BotFault as fault:
            action = Action(turn["default"])
            self._report(snapshot, f"{fault} It will {action.kind} instead.")
        if not snapshot["fast"] and self.stopped.wait(_pause(snapshot, turn)):
            return
        self._answered = turn["turn"]
        try:
            self._client.act(self._table, turn["turn"], action)
        except Refused as refused:
            if refused.code in ("stale", "not_your_turn"):
                self._report(
                    snapshot, "act answered after the turn was over, so the table played the default."
                )
            elif refused.code == "paused":
                self._answered = 0
            elif refused.code == "bad_amount":
                self._report(snapshot, f"{illegal(action, refused)} It will {turn['default']} instead.")
                self._client.act(self._table, turn["turn"], Action(turn["default"]))
            else:
                raise

    def _view(self, snapshot: Snapshot, seat: int, legal: Legal) -> Any:
        return GAMES[snapshot["game"]].view(snapshot["hand"], self._feed.private(snapshot), seat, legal)

    def _report(self, snapshot: Snapshot, what: str) -> None:
        log.warning("%s, hand %d: %s", self._name, snapshot["hand_number"], what)


def _pause(snapshot: Snapshot, turn: TurnState) -> float:
    """Time for people to follow the play. It never depends on the bot's cards or its choice."""
    people = [seat for seat in snapshot["seats"] if not seat["bot"]]
    hurried = people and not any(seat["at_stake"] for seat in people)
    seconds = random.uniform(*(HURRIED_S if hurried else THINKING_S))
    return seconds if turn["ms_left"] is None else min(seconds, turn["ms_left"] / 4000)
