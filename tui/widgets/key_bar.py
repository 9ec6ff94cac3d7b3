"""The line of keys at the foot of a screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import Footer

_ACROSS_A_NARROW_WINDOW = 3


class KeyBar(Footer):
    """In a narrow window the stylesheet makes it a grid, so that every key can be seen and tapped."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._shown: list[Binding] | None = None

    def bindings_changed(self, screen: Screen[object]) -> None:
        """Textual would build it again at every change of focus, which takes longer than drawing a table."""
        shown = [active.binding for active in screen.active_bindings.values() if active.binding.show]
        if shown != self._shown:
            self._shown = shown
            super().bindings_changed(screen)

    def compose(self) -> ComposeResult:
        yield from super().compose()
        texts = (f"{self.app.get_key_display(each)} {each.description} " for each in self._shown or ())
        fitting = (self.app.size.width - 1) // max(map(len, texts), default=1)
        self.styles.grid_size_columns = max(1, min(_ACROSS_A_NARROW_WINDOW, fitting))
