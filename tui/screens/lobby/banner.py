"""The name over the door."""

from tui.felt.canvas import Canvas
from tui.felt.cards import LARGE, MEDIUM, SMALL, draw_card
from tui.felt.cloth import draw_felt

_TITLE = (
    "╻ ╻┏━┓╻  ┏━╸┏━╸┏━┓┏━┓╺┳┓",
    "┣━┫┃ ┃┃  ┣╸ ┃  ┣━┫┣┳┛ ┃┃",
    "╹ ╹┗━┛┗━╸┗━╸┗━╸╹ ╹╹┗╸╺┻┛",
)
_PLAIN_TITLE = ("", "h o l e c a r d", "")
_BESIDE_CARDS = len(_TITLE[0]) + 3


def draw_banner(canvas: Canvas) -> None:
    """As large as there is room for. Its last row is left free."""
    middle, height, width = canvas.width // 2, canvas.height - 1, min(canvas.width, 72)
    title = _PLAIN_TITLE if canvas.look.ascii or height < 3 else _TITLE
    fitting = (
        size
        for size in (LARGE, MEDIUM, SMALL)
        if size.height + 4 <= height and size.span(2) + _BESIDE_CARDS + 7 <= width
    )
    if not (size := next(fitting, None)):
        for y, strokes in enumerate(title, start=max(height, 1) // 2 - 1):
            canvas.centre(middle, y, strokes, "gold", bold=True)
        return
    height = size.height + 4 + 2 * (height >= size.height + 6)
    top, x = canvas.height - 1 - height, middle - (size.span(2) + _BESIDE_CARDS) // 2
    draw_felt(canvas, middle - width // 2, top, width, height)
    for index, card in enumerate(("Ah", None)):
        draw_card(canvas, x + index * (size.width + 1), top + (height - size.height) // 2, card, size)
    for y, strokes in enumerate(title, start=top + (height - 3) // 2):
        canvas.put(x + size.span(2) + 3, y, strokes, "felt_text", bold=True)
