"""A few labelled lines to type in or choose on."""

from collections.abc import Sequence

from tui.felt.canvas import Canvas, Point, fit
from tui.widgets.text_line import TextLine

FIELD = 28


class Choice:
    """A field that steps through a list of words."""

    def __init__(self, words: Sequence[str], first: str | None = None) -> None:
        self.words = list(words)
        self._at = self.words.index(first) if first in self.words else 0

    @property
    def text(self) -> str:
        return self.words[self._at]

    def turn(self, step: int) -> None:
        self._at = (self._at + step) % len(self.words)


class Form:
    """A click on a line presses `row N`. The screen may have more rows of its own after the form's."""

    def __init__(self, fields: dict[str, TextLine | Choice]) -> None:
        self.fields = fields
        self.row = 0

    def __getitem__(self, label: str) -> str:
        return self.fields[label].text

    @property
    def label(self) -> str | None:
        return list(self.fields)[self.row] if self.row < len(self.fields) else None

    @property
    def typing(self) -> TextLine | None:
        field = self.fields.get(self.label or "")
        return field if isinstance(field, TextLine) else None

    def press(self, key: str, more_rows: int = 0) -> bool:
        field = self.fields.get(self.label or "")
        if key.startswith("row "):
            self.row = int(key.removeprefix("row "))
        elif key in ("up", "shift+tab", "down", "tab"):
            self.row += 1 if key in ("down", "tab") else -1
        elif key in ("left", "right") and isinstance(field, Choice):
            field.turn(1 if key == "right" else -1)
        else:
            return False
        self.row %= len(self.fields) + more_rows
        return True

    def draw(self, canvas: Canvas, x: int, y: int, spacing: int) -> Point | None:
        """Returns where the cursor is, if anything is being typed."""
        cursor = None
        for row, (label, field) in enumerate(self.fields.items()):
            here = row == self.row
            canvas.right(x - 2, y, label, "gold" if here else "dim", bold=here)
            canvas.fill(x, y, FIELD, 1, "plate" if here else "plate_low")
            canvas.put(x + 1, y, fit(field.text, FIELD - 2), bold=here)
            if isinstance(field, TextLine):
                canvas.clickable(x, y, FIELD, 1, f"row {row}")
                cursor = field.draw(canvas, x, y, FIELD) if here else cursor
            elif len(field.words) > 1:
                canvas.clickable(x, y, FIELD, 1, f"row {row}", "right")
                for offset, arrow, key in ((6, " ‹ ", "left"), (3, " › ", "right")):
                    lit = canvas.clickable(x + FIELD - offset, y, 3, 1, f"row {row}", key)
                    canvas.put(x + FIELD - offset, y, arrow, "ink" if lit else "gold", "lit" if lit else None)
            y += spacing
        return cursor
