"""A bot following one table over the bus, whether that is a live table or a match's."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bots.faults import BotFault
from bots.guard import GuardedBot, Hook
from table.client.session import Session
from table.errors import Refused
from table.games.actions import Action, Legal, asks_to_run_twice, check_action
from table.games.interface import OptIn
from table.games.registry import GAMES
from table.protocol.snapshot import Snapshot, TurnState, seat_named, turn_of

# Waits before an action is sent. It returns False if the action should not be sent after all.
Hesitate = Callable[[Snapshot, TurnState], bool]


class _HandAtDealer(NamedTuple):
    """One turn of a hand that is being played in the dealer's process."""

    seen: object
    turn: TurnState
    send: Callable[[Action], None]

    @property
    def question(self) -> OptIn | None:
        return "run_it_twice" if asks_to_run_twice(self.turn["legal"]) else None

    def view(self, seat: int) -> object:
        return self.seen

    def default(self, seat: int) -> Action:
        return Action(self.turn["default"])

    def apply(self, seat: int, action: Action) -> None:
        # Checked here too, since a wild kind or amount may not even fit in a request.
        self.send(Action(action.kind, check_action(action, self.turn["legal"])))


class BotSeat:
    """Shows a bot each deal and each result once, and has it answer each of its turns once."""

    def __init__(self, bot: GuardedBot, session: Session, hesitate: Hesitate = lambda *_: True) -> None:
        # The last turn answered, and the last hands started and finished.
        self.answered = self._started = self.finished = 0
        self._bot, self._session, self._hesitate = bot, session, hesitate

    @property
    def name(self) -> str:
        """The host can change it."""
        assert self._session.client.who
        return self._session.client.who.name

    def follow(self, snapshot: Snapshot) -> None:
        seat, number = seat_named(snapshot, self.name), snapshot["hand_number"]
        if not seat or not seat["dealt_in"] or not snapshot["hand"] or number == self.finished:
            return
        if number != self._started:
            self._bot.meet({each["seat"]: each["name"] for each in snapshot["seats"] if each["dealt_in"]})
            self._tell("hand_started", snapshot, seat["seat"])
            self._started = number
        if snapshot["hand_over"]:
            self._tell("hand_finished", snapshot, seat["seat"])
            self.finished = number

    def _tell(self, hook: Hook, snapshot: Snapshot, seat: int) -> None:
        if hook in self._bot.hooks:
            self._bot.tell(snapshot["hand_number"], hook, self._view(snapshot, seat, {}))

    def take_turn(self, snapshot: Snapshot) -> None:
        seat = seat_named(snapshot, self.name)
        turn = turn_of(snapshot, seat["seat"]) if seat else None
        if turn and turn["turn"] != self.answered:
            view = self._view(snapshot, turn["seat"], turn["legal"])
            send = partial(self._play, snapshot, turn)
            self._bot.take_turn(snapshot["hand_number"], _HandAtDealer(view, turn, send), turn["seat"])

    def _play(self, snapshot: Snapshot, turn: TurnState, action: Action) -> None:
        if not self._hesitate(snapshot, turn):
            return
        self.answered = turn["turn"]
        try:
            self._session.act(turn["turn"], action)
        except Refused as refused:
            if refused.code in ("stale", "not_your_turn"):
                # Another player's no ends that question for everyone.
                if asks_to_run_twice(turn["legal"]):
                    return
                late = BotFault("act answered after the turn was over, so the table played the default.")
                self._bot.report(snapshot["hand_number"], late)
            elif refused.code == "paused":
                self.answered = 0
            else:
                raise

    def _view(self, snapshot: Snapshot, seat: int, legal: Legal) -> object:
        return GAMES[snapshot["game"]].view(snapshot["hand"], self._session.private(snapshot), seat, legal)
