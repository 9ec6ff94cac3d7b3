"""Choosing a game, its rules and its bots, on the start screen and for a new table."""

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Button, Select

from bots.registry import GAME_BOTS
from table.games.registry import GAMES
from table.validation import Options
from tui.screens.lobby.house_rules import HouseRulesScreen
from tui.widgets.fields import ActionButton, Choice, Field

_GAMES: Mapping[str, Options] = {
    **{game.short_title: {"game": name} for name, game in GAMES.items()},
    "Simple blackjack": {"game": "blackjack", **GAMES["blackjack"].presets["simple"]},
    **{
        f"{game.short_title} sit-and-go": {"game": name, "format": "sit-and-go"}
        for name, game in GAMES.items()
        if game.has_blinds
    },
}
_TOURNAMENTS: Mapping[str, Options] = {
    f"{game.short_title} tournament": {"game": name, "format": "tournament"}
    for name, game in GAMES.items()
    if game.has_blinds
}


class GameFields(VerticalGroup):
    """With `for_friends`, no bots are suggested, and there are tournaments of several tables."""

    def __init__(self, for_friends: bool) -> None:
        super().__init__()
        self._for_friends = for_friends
        self.kind: Choice[Options] = Choice({**_GAMES, **_TOURNAMENTS} if for_friends else _GAMES)
        self._bots: Choice[Sequence[str]] = Choice(*self._line_ups())
        self._rules_button = ActionButton("Change…", "", can_focus=True)
        # By `_family`.
        self._own_rules: dict[str, Options] = {}

    def compose(self) -> ComposeResult:
        yield Field("Game", self.kind)
        yield Field("Rules", self._rules_button)
        yield Field("Bots" if self._for_friends else "Opponents", self._bots)

    @property
    def game(self) -> str:
        return str(self.kind.chosen["game"])

    @property
    def is_tournament(self) -> bool:
        return "format" in self.kind.chosen

    @property
    def bots(self) -> list[str]:
        return list(self._bots.chosen)

    @property
    def options(self) -> Options:
        """Of the game and its rules."""
        barred = GAMES[self.game].cash_options if self.is_tournament else ()
        own = self._own_rules.get(self._family, {})
        return {**self.kind.chosen, **{key: each for key, each in own.items() if key not in barred}}

    @property
    def _family(self) -> str:
        """Every kind of poker shares the rules that were chosen for one."""
        return "poker" if GAMES[self.game].has_blinds else str(self.kind.chosen)

    def _line_ups(self) -> tuple[Mapping[str, Sequence[str]], Sequence[str]]:
        """All of them, and the one to suggest."""
        bots = GAME_BOTS[self.game]
        return bots.line_ups, () if self._for_friends else bots.usual_line_up

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select is self.kind:
            self._bots.offer(*self._line_ups())
            self._label_rules()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if self.screen.check_action("rules", ()):
            self.app.push_screen(HouseRulesScreen(self.options, self._use_rules))

    def _use_rules(self, rules: Options) -> None:
        self._own_rules[self._family] = rules
        self._label_rules()
        # So that the next Enter submits the form.
        self.screen.set_focus(self._bots)

    def _label_rules(self) -> None:
        self._rules_button.label = Content("Your own…" if self._family in self._own_rules else "Change…")
