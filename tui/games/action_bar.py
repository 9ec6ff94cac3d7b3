"""Where the buttons, the hint and a phone's number pad go, under a table."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.felt.buttons import Button, Hint, Shortcut, draw_evenly, draw_hint, draw_in_shares
from tui.felt.canvas import Canvas
from tui.games.amount_box import Size
from tui.words.numbers import brief

_ACROSS = 3
_PAD = (
    [*(Button("", digit, f"type('{digit}')") for digit in "12345"), Button("", "Del", "delete")],
    [*(Button("", digit, f"type('{digit}')") for digit in "67890"), Button("", "Close", "cancel")],
)


class ActionBar(NamedTuple):
    """The bar's arrangement in one window. A narrow one has its buttons at the foot, in `rows` of three."""

    narrow: bool
    tall: bool
    rows: int
    has_amount: bool
    # The height of each row of a phone's pad.
    pad_row: int = 3

    @property
    def is_upright(self) -> bool:
        return self.narrow and self.tall

    @property
    def has_pad(self) -> bool:
        return self.is_upright and self.has_amount

    @property
    def hint_rows(self) -> int:
        return 2 if self.narrow else 1

    @property
    def height(self) -> int:
        if self.has_pad:
            return self.hint_rows + (1 + len(_PAD)) * self.pad_row + self._button_height
        return self.hint_rows + (self.rows if self.narrow else 1) * self._button_height

    @property
    def _button_height(self) -> int:
        return 3 if self.tall else 1

    def draw(
        self, canvas: Canvas, buttons: Sequence[Button | None], shares: Sequence[int], hint: Hint
    ) -> None:
        height = self._button_height
        if not self.narrow:
            draw_in_shares(canvas, 0, height, buttons, shares)
            draw_hint(canvas, height, self.hint_rows, hint)
            return
        self._draw_narrow_hint(canvas, hint)
        for row in range(1 if self.has_pad else self.rows):
            in_row = buttons[row * _ACROSS : (row + 1) * _ACROSS]
            draw_evenly(canvas, canvas.height - (row + 1) * height, height, in_row, _ACROSS)

    def _draw_narrow_hint(self, canvas: Canvas, hint: Hint) -> None:
        """On a phone, keys that have these rows to themselves become buttons, which are easier to hit."""
        keys = [
            Button(each.key, each.label.capitalize(), each.action)
            for each in hint
            if isinstance(each, Shortcut)
        ]
        if self.is_upright and len(keys) == len(hint) < _ACROSS:
            # From the right, so that none is over Fold.
            draw_evenly(canvas, 0, self.hint_rows, [*[None] * (_ACROSS - len(keys)), *keys], _ACROSS)
        else:
            draw_hint(canvas, 0, self.hint_rows, hint)

    def draw_pad(self, canvas: Canvas, sizes: Sequence[Size]) -> None:
        top = self.hint_rows
        choices = [Button("", size.name, f"choose({size.chips})", "more") for size in sizes]
        for row, buttons in enumerate((choices, *_PAD)):
            draw_evenly(canvas, top + self.pad_row * row, self.pad_row, buttons, len(buttons))
        step = (canvas.width + 1) // len(sizes)
        for place, size in enumerate(sizes):
            left = (canvas.width + 1) % len(sizes) // 2 + place * step
            canvas.centre(left + (step - 1) // 2, top - 1, brief(size.chips), "dim")
