"""A seated player's side of the conversation with the dealer."""

from collections.abc import Callable
from typing import Any

from table.games.interface import Action
from table.protocol.snapshot import TurnState
from tui.games.scene import Scene
from tui.visit.link import Answer


class Desk:
    """What a game's controls may do. `tell` shows a passing message, in a colour."""

    def __init__(
        self,
        ask: Callable[[str, dict[str, Any], Callable[[Answer], None] | None], None],
        tell: Callable[[str, str], None],
        redraw_after: Callable[[float], None],
    ) -> None:
        self.scene: Scene | None = None
        self.redraw_after = redraw_after
        self.ask, self._tell = ask, tell
        self._answered = 0

    @property
    def turn(self) -> TurnState | None:
        """The player's turn, unless it has been answered already."""
        turn = self.scene.my_turn if self.scene else None
        return turn if turn and turn["turn"] != self._answered else None

    def act(self, action: Action) -> None:
        """The action names the turn that the player saw, so it cannot land on a later one."""
        assert self.turn
        self._answered = self.turn["turn"]
        self.ask("act", {"turn": self._answered, "action": action.kind, "amount": action.amount}, self._heard)

    def _heard(self, answer: Answer) -> None:
        if not isinstance(answer, dict):
            self._answered = 0

    def request(self, op: str, **fields: object) -> None:
        self.ask(op, fields, None)

    def tell(self, message: str, colour: str = "gold") -> None:
        self._tell(message, colour)

    def top_up(self) -> int:
        """The chips to suggest buying."""
        assert self.scene and self.scene.me
        limits, holding = self.scene.snapshot["buy_in"], self.scene.me["stack"] + self.scene.me["buying"]
        return max(0, limits["usual" if holding < limits["usual"] else "most"] - holding)
