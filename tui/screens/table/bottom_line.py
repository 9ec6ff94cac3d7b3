"""The last row of a table: its keys, or the prompt, or the keys of an amount that is being typed."""

from textual.containers import VerticalGroup
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from tui.games.action_bar import ActionBar
from tui.screens.table.prompt import Prompt
from tui.widgets.key_bar import KeyBar

# Each with the action of the controls that a click on it runs.
_AMOUNT_KEYS = (
    ("↑", "more", "step(1)"),
    ("↓", "less", "step(-1)"),
    ("Esc", "leave the amount, and use the other keys", "cancel"),
)
# The first to be left out of a line that is too short.
_ALSO_IN_THE_MENU = ("ledger", "sit_out", "chop")


class BottomLine(VerticalGroup):
    """They share a container so that swapping them repaints only this row."""

    def __init__(self, prompt: Prompt) -> None:
        keys = (
            Content.assemble((key, "bold $gold"), f" {words}").stylize(
                Style.from_meta({"@click": f"focused.{action}"})
            )
            for key, words, action in _AMOUNT_KEYS
        )
        self._prompt, self._keys = prompt, KeyBar(_ALSO_IN_THE_MENU)
        self._amount_keys = Static(Content("  ").join(keys))
        self._amount_keys.auto_links = False
        super().__init__(prompt, self._keys, self._amount_keys)

    def suit(self, bar: ActionBar) -> None:
        """A narrow window has a menu in place of any keys."""
        keys = None if bar.narrow else self._amount_keys if bar.has_amount else self._keys
        shown = self._prompt if self._prompt.purpose else keys
        for line in (self._prompt, self._keys, self._amount_keys):
            line.display = line is shown
