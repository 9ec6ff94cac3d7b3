"""What is clicked under a table. Each shows its key, lights up under the pointer, and runs an action."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from tui.felt.canvas import Canvas, fit, wrap


class Button(NamedTuple):
    """One of the large buttons."""

    # Empty where it has none, or the key would do something else just now.
    key: str
    label: str
    # Empty while it cannot be used.
    action: str
    # A background role: `no`, `yes`, `more`, `gold` or `plate`.
    tone: str = "plate"
    # What it says where the label will not fit.
    brief: str = ""

    @property
    def text(self) -> str:
        return f"[{self.key}] {self.label}" if self.key else self.label

    def text_within(self, width: int) -> str:
        choices = (self.text, self.label, self.brief)
        return next((text for text in choices if 0 < cell_len(text) <= width), fit(self.label, width))


class Shortcut(NamedTuple):
    """A quieter button in a line of text. Its `detail` is left out where room is short."""

    key: str
    label: str
    action: str
    detail: str = ""

    @property
    def text(self) -> str:
        return f"{self.key} {self.label} {self.detail}".rstrip()


class Words(NamedTuple):
    """Text in a hint that is not a key."""

    text: str
    colour: str = "dim"


Hint = Sequence[Shortcut | Words]


def draw_button(canvas: Canvas, x: int, y: int, width: int, height: int, button: Button) -> None:
    usable = bool(button.action)
    lit = usable and canvas.clickable(x, y, width, height, button.action)
    bg = "lit" if lit else button.tone if usable else "plate_low"
    fg = {"lit": "inverse", "gold": "inverse", "plate": "text", "plate_low": "faint"}.get(bg, "button_text")
    canvas.fill(x, y, width, height, bg)
    label_y = y + (height - 1) // 2
    if height > 1 and canvas.look.colours and not canvas.look.ascii:
        canvas.put(x, label_y + 1, "▀" * width, bg, "room")
        if label_y > y:
            canvas.put(x, y, "▄" * width, bg, "room")
    canvas.centre(x + width // 2, label_y, button.text_within(width), fg, bold=usable)


def draw_evenly(canvas: Canvas, y: int, height: int, buttons: Sequence[Button | None], slots: int) -> None:
    """Side by side across the canvas, in so many equal slots."""
    step = (canvas.width + 1) // slots
    for place, button in enumerate(buttons):
        if button:
            draw_button(canvas, (canvas.width + 1) % slots // 2 + place * step, y, step - 1, height, button)


def draw_in_shares(
    canvas: Canvas, y: int, height: int, buttons: Sequence[Button | None], shares: Sequence[int]
) -> None:
    """Side by side, in fixed shares of the width, so that each keeps its place whatever it says."""
    widths = [(canvas.width - 1) * share // sum(shares) - 1 for share in shares]
    if any(button and cell_len(button.text) > width for button, width in zip(buttons, widths, strict=False)):
        # A price is never cut short for the sake of alignment.
        buttons = [button for button in buttons if button]
        widths = [cell_len(button.text) for button in buttons if button]
        if sum(widths) + len(widths) > canvas.width:
            buttons = [button for button in buttons if button and button.action]
            widths = [cell_len(button.text) for button in buttons if button]
    x = 1
    for button, width in zip(buttons, widths, strict=False):
        if button:
            draw_button(canvas, x, y, width, height, button)
        x += width + 1


def draw_hint(canvas: Canvas, top: int, rows: int, hint: Hint) -> None:
    lines = _flowed(hint, canvas.width - 2)
    if len(lines) > rows:
        brief = [part._replace(detail="") if isinstance(part, Shortcut) else part for part in hint]
        lines = _flowed(brief, canvas.width - 2)
    for y, line in enumerate(lines[:rows], start=top):
        x = 1
        for part in line:
            x = draw_part(canvas, x, y, part) + 2


def _flowed(hint: Hint, width: int) -> list[list[Shortcut | Words]]:
    lines: list[list[Shortcut | Words]] = [[]]
    for part in hint:
        pieces = (
            [Words(text, part.colour) for text in wrap(part.text, width)]
            if isinstance(part, Words)
            else [part]
        )
        for piece in pieces:
            if (
                lines[-1]
                and sum(cell_len(each.text) + 2 for each in lines[-1]) + cell_len(piece.text) > width
            ):
                lines.append([])
            lines[-1].append(piece)
    return lines


def draw_part(canvas: Canvas, x: int, y: int, part: Shortcut | Words) -> int:
    """Returns the next column."""
    if isinstance(part, Words):
        return canvas.put(x, y, part.text, part.colour)
    if canvas.clickable(x, y, cell_len(part.text), 1, part.action):
        return canvas.put(x, y, part.text, "inverse", "lit")
    return canvas.put(canvas.put(x, y, part.key, "gold", bold=True), y, part.text[len(part.key) :], "dim")
