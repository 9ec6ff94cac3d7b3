"""A line of text being typed.

Textual's own Input takes keys only once it has focus, and focus arrives a moment late: over a
slow link, the "f" of a quickly typed "/fair call" would reach the table and fold.
"""

from rich.cells import cell_len

from table.text import plain
from tui.felt.canvas import Canvas, Point


class TextLine:
    """With `suggested`, the first thing typed replaces the text."""

    def __init__(self, text: str, longest: int, suggested: bool = False) -> None:
        self.text = text
        self._longest = longest
        self._suggested = suggested
        self._at = len(text)

    def insert(self, typed: str) -> None:
        if self._suggested:
            self.text, self._at, self._suggested = "", 0, False
        kept = "".join(" " if char.isspace() else plain(char) for char in typed[: self._longest])
        kept = kept[: self._longest - len(self.text)]
        self.text = self.text[: self._at] + kept + self.text[self._at :]
        self._at += len(kept)

    def press(self, key: str) -> bool:
        """Whether the key was one that edits."""
        at, end = self._at, len(self.text)
        moves = {"left": at - 1, "right": at + 1, "home": 0, "ctrl+a": 0, "end": end, "ctrl+e": end}
        word = self.text[:at].rstrip().rfind(" ") + 1
        cuts = {
            "backspace": (max(0, at - 1), at),
            "delete": (at, at + 1),
            "ctrl+u": (0, at),
            "ctrl+w": (word, at),
        }
        if len(key) == 1:
            self.insert(key)
        elif key in moves:
            self._at = max(0, min(end, moves[key]))
        elif key in cuts:
            self._at, stop = (0, end) if self._suggested else cuts[key]
            self.text = self.text[: self._at] + self.text[stop:]
        else:
            return False
        self._suggested = False
        return True

    def draw(self, canvas: Canvas, x: int, y: int, width: int) -> Point:
        """Returns where the cursor is."""
        canvas.fill(x, y, width, 1, "plate")
        before, after = self.text[: self._at], self.text[self._at :] + " "
        while before and cell_len(before) > width - 4:
            before = before[1:]
        while after[1:] and cell_len(before + after) > width - 2:
            after = after[:-1]
        fg, bg = ("ink", "lit") if self._suggested else ("text", "plate")
        cursor = canvas.put(x + 1, y, before, fg, bg)
        canvas.put(canvas.put(cursor, y, after[0], "ink", "gold"), y, after[1:])
        return Point(cursor, y)
