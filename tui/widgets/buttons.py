"""Things to click. Each shows its key, and lights up under the pointer."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from tui.felt.canvas import Canvas, fit

_KEY_NAMES = {
    "enter": "Enter",
    "escape": "Esc",
    "tab": "Tab",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


class Button(NamedTuple):
    """One of the large buttons under a table."""

    key: str
    label: str
    # A background role: `no`, `yes`, `more`, `gold` or `plate`.
    tone: str = "plate"
    enabled: bool = True
    # False where the key would do something else just now, though a click still does this.
    shows_key: bool = True

    @property
    def text(self) -> str:
        return f"[{_KEY_NAMES.get(self.key, self.key)}] {self.label}" if self.shows_key else self.label


class Shortcut(NamedTuple):
    """A quieter button in a line of text. A click presses `keys`, and the last of them is shown."""

    keys: tuple[str, ...]
    label: str


class Words(NamedTuple):
    """Text in a hint line that is not a key."""

    text: str
    colour: str = "dim"


HintLine = Sequence[Shortcut | Words]


def shortcuts(*pairs: tuple[str, str]) -> list[Shortcut | Words]:
    return [Shortcut((key,), label) for key, label in pairs]


def draw_button(canvas: Canvas, x: int, y: int, width: int, height: int, button: Button, *first: str) -> None:
    """A click presses the `first` keys, if any, before the button's own."""
    lit = button.enabled and canvas.clickable(x, y, width, height, *first, button.key)
    bg = "lit" if lit else button.tone if button.enabled else "plate_low"
    fg = "ink" if bg in ("lit", "gold") else "text" if button.enabled else "faint"
    canvas.fill(x, y, width, height, bg)
    if height == 3 and canvas.look.colours and not canvas.look.ascii:
        canvas.put(x, y, "▄" * width, bg, "room")
        canvas.put(x, y + 2, "▀" * width, bg, "room")
    canvas.centre(x + width // 2, y + height // 2, fit(button.text, width), fg, bold=button.enabled)


def draw_buttons(
    canvas: Canvas, y: int, height: int, buttons: Sequence[Button | None], shares: Sequence[int]
) -> None:
    """Side by side, in fixed shares of the width, so that each keeps its place whatever it says."""
    widths = [(canvas.width - 1) * share // sum(shares) - 1 for share in shares]
    if any(button and cell_len(button.text) > width for button, width in zip(buttons, widths, strict=False)):
        # A price is never cut short for the sake of alignment.
        buttons = [button for button in buttons if button]
        widths = [cell_len(button.text) for button in buttons if button]
        if sum(widths) + len(widths) > canvas.width:
            buttons = [button for button in buttons if button and button.enabled]
            widths = [cell_len(button.text) for button in buttons if button]
    x = 1
    for button, width in zip(buttons, widths, strict=False):
        if button:
            draw_button(canvas, x, y, width, height, button)
        x += width + 1


def draw_line(canvas: Canvas, x: int, y: int, line: HintLine) -> None:
    texts = [
        part.text if isinstance(part, Words) else f"{_shown(part)} {part.label}".rstrip() for part in line
    ]
    spare = canvas.width - x - sum(map(cell_len, texts))
    # A shortcut with no label shares the next one's, and stays close to it.
    paired = sum(isinstance(part, Shortcut) and not part.label for part in line)
    gap = max(1, min(3, (spare - paired) // max(1, len(line) - 1 - paired)))
    for part, text in zip(line, texts, strict=True):
        if isinstance(part, Words):
            canvas.put(x, y, fit(text, canvas.width - x), part.colour)
        elif canvas.clickable(x, y, cell_len(text), 1, *part.keys):
            canvas.put(x, y, text, "ink", "lit")
        else:
            canvas.put(canvas.put(x, y, _shown(part), "gold", bold=True), y, f" {part.label}", "dim")
        x += cell_len(text) + (1 if isinstance(part, Shortcut) and not part.label else gap)


def _shown(shortcut: Shortcut) -> str:
    return _KEY_NAMES.get(shortcut.keys[-1], shortcut.keys[-1])
