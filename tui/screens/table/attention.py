"""Calling a player back to the table: the bell, the window's title, and pages that give way."""

from textual.widgets import Input

from table.protocol.snapshot import TurnState
from tui.app import HolecardApp
from tui.games.controls import AnyControls
from tui.games.plates import HURRY_MS


class Attention:
    """It calls when a turn starts, when someone else comes to wait for it, and in its last seconds."""

    def __init__(self, controls: AnyControls) -> None:
        self._controls = controls
        # The turn last called for, and how urgent it was then.
        self._called: tuple[int, int] | None = None

    def call(self, app: HolecardApp, is_visiting: bool) -> bool:
        """Whether it has just called them away from a page, or from another table that they were visiting."""
        player = self._controls.player
        # A quick game waits for whoever is reading.
        is_pressing = not (player.scene and player.scene.has_own_pace)
        app.awaited = bool(player.turn) and is_pressing
        app.set_window_title(f"{'Your turn - ' if player.turn else ''}holecard: {player.table}")
        if not player.turn or not self._is_news(player.turn, is_pressing):
            return False
        calls_away = is_pressing or is_visiting
        while calls_away and getattr(app.screen, "gives_way", False):
            if isinstance(app.focused, Input):
                self._controls.ignore_typing()
            self._controls.uncover(unasked=True)
            app.pop_screen()
        app.ring()
        return calls_away

    def _is_news(self, turn: TurnState, is_pressing: bool) -> bool:
        last_seconds = turn["ms_left"] is not None and turn["ms_left"] <= HURRY_MS
        called, self._called = self._called, (turn["turn"], is_pressing + last_seconds)
        return called is None or called[0] != turn["turn"] or called[1] < self._called[1]
