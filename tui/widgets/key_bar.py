"""The line of keys at the foot of a screen."""

from textual.app import ComposeResult
from textual.widgets import Footer

_ACROSS_A_NARROW_WINDOW = 3


class KeyBar(Footer):
    """In a narrow window the stylesheet makes it a grid, so that every key can be seen and tapped."""

    def __init__(self) -> None:
        super().__init__(compact=True)

    def compose(self) -> ComposeResult:
        yield from super().compose()
        self.styles.grid_size_columns = _ACROSS_A_NARROW_WINDOW
