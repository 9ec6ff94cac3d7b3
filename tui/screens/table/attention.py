"""Calling a player back to the table: the bell, the window's title, and pages that give way."""

from textual.widgets import Input

from table.protocol.snapshot import TurnState
from tui.app import HolecardApp
from tui.games.controls import AnyControls
from tui.games.plates import HURRY_MS


class Attention:
    """It calls once when a turn starts, and again in its last seconds."""

    def __init__(self, controls: AnyControls) -> None:
        self._controls = controls
        # The turn last called for, and whether that was in its last seconds.
        self._called: tuple[int, bool] | None = None

    def call(self, app: HolecardApp) -> bool:
        """Whether it has just called."""
        player = self._controls.player
        app.awaited = bool(player.turn)
        app.set_window_title(f"{'Your turn - ' if player.turn else ''}holecard: {player.table}")
        if not player.turn or not self._is_news(player.turn):
            return False
        while getattr(app.screen, "gives_way", False):
            if isinstance(app.focused, Input):
                self._controls.ignore_typing()
            self._controls.uncover(unasked=True)
            app.pop_screen()
        app.ring()
        return True

    def _is_news(self, turn: TurnState) -> bool:
        last_seconds = turn["ms_left"] is not None and turn["ms_left"] <= HURRY_MS
        called, self._called = self._called, (turn["turn"], last_seconds)
        return called is None or called[0] != turn["turn"] or (last_seconds and not called[1])
