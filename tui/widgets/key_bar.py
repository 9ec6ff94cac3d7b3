"""The line of keys at the foot of a screen."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer

_ACROSS_A_NARROW_WINDOW = 3
_GAP = 2


class KeyBar(Footer):
    """In a narrow window the stylesheet makes it a grid, so that every key can be seen and tapped.

    Where a line is too short, the `spare` actions are left out in turn, and then the gaps close up.
    """

    def __init__(self, spare: Sequence[str] = ()) -> None:
        super().__init__(compact=True)
        self._spare = spare
        self._shown: list[Binding] | None = None
        self._keys: list[tuple[Binding, Widget]] = []

    def bindings_changed(self, screen: Screen[object]) -> None:
        """Textual would build it again at every change of focus, which takes longer than drawing a table."""
        if (shown := _shown_on(screen)) != self._shown:
            self._shown = shown
            super().bindings_changed(screen)

    def compose(self) -> ComposeResult:
        keys = list(super().compose())
        # Textual shows only the first key of each action.
        firsts: dict[str, Binding] = {}
        for binding in _shown_on(self.screen):
            firsts.setdefault(binding.action, binding)
        self._keys = list(zip(firsts.values(), keys, strict=False))
        self._fit()
        yield from keys

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.size.width or self.app.size.width - 1
        widths = {
            each.action: len(f"{self.app.get_key_display(each)} {each.description}") for each, _ in self._keys
        }
        for action in self._spare:
            if _span(list(widths.values())) > room:
                widths.pop(action, None)
        for binding, key in self._keys:
            key.display = binding.action in widths
        self.set_class(_span(list(widths.values())) > room, "-tight")
        columns = _columns(list(widths.values()), room)
        self.styles.grid_size_columns = len(columns)
        self.styles.grid_columns = " ".join(f"{share}fr" for share in columns)


def _shown_on(screen: Screen[object]) -> list[Binding]:
    return [active.binding for active in screen.active_bindings.values() if active.binding.show]


def _span(widths: Sequence[int]) -> int:
    return sum(widths) + _GAP * (len(widths) - 1)


def _columns(widths: Sequence[int], room: int) -> list[int]:
    """Each one's share of a grid's width. There are as many as fit, and equal ones if possible."""
    for across in range(_ACROSS_A_NARROW_WINDOW, 1, -1):
        needed = [max(widths[column::across], default=0) + 1 for column in range(across)]
        if max(needed) * across <= room:
            return [1] * across
        if sum(needed) + across <= room:
            return needed
    return [1]
