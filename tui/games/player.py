"""A seated player's side of the conversation with the dealer."""

from collections.abc import Callable
from typing import Protocol

from table.client.client import Answer
from table.games.actions import Action
from table.protocol.internal_requests import SkipRequest
from table.protocol.replies import EmptyReply
from table.protocol.requests import ActRequest, ReplyT, Request
from table.protocol.snapshot import TurnState, place_of
from tui.games.scene import Scene


class Asker(Protocol):
    """Sends a request, shows any refusal, and then passes the answer on."""

    def __call__(
        self, request: Request[ReplyT], then: Callable[[Answer[ReplyT]], None] | None = None
    ) -> None: ...


class SeatedPlayer:
    """All that a game's controls may do."""

    def __init__(self, table: str, ask: Asker) -> None:
        self.table, self.ask = table, ask
        self.scene: Scene | None = None
        self.is_cut_off = False
        self._answered = 0

    @property
    def is_present(self) -> bool:
        """Whether they have a seat, and are in touch with it."""
        return bool(self.scene and self.scene.me and not self.is_cut_off)

    @property
    def turn(self) -> TurnState | None:
        """The player's turn, unless it has been answered already."""
        turn = self.scene.my_turn if self.scene and not self.is_cut_off else None
        return turn if turn and turn["turn"] != self._answered else None

    def act(self, action: Action) -> None:
        """The action names the turn that the player saw, so it cannot land on a later one."""
        assert self.turn
        self._answered = self.turn["turn"]
        self.ask(ActRequest(self.table, self._answered, action.kind, action.amount), self._heard)

    def _heard(self, answer: Answer[EmptyReply]) -> None:
        if isinstance(answer, Exception):
            self._answered = 0

    @property
    def may_skip(self) -> bool:
        """Whether the table would go on to their next turn, if they asked."""
        if not (scene := self.scene) or not scene.has_own_pace or not self.is_present or self.turn:
            return False
        return not scene.snapshot["paused"] and not place_of(scene.snapshot, scene.viewer)

    def skip(self) -> None:
        assert self.scene
        self.ask(SkipRequest(self.table, self.scene.snapshot["hand_number"]))

    def top_up(self) -> int:
        """The chips to suggest buying."""
        assert self.scene and self.scene.me
        limits, holding = self.scene.snapshot["buy_in"], self.scene.me["stack"] + self.scene.me["buying"]
        target = limits["usual"] if holding < limits["usual"] else limits["most"]
        return max(0, target - holding)
