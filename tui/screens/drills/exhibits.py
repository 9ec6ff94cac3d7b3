"""What explains a verdict, in the felt's place: a range, basic strategy's chart, rules, or cards."""

from math import ceil

from bots.coach.drills.drill import CardsExhibit, ChartExhibit, Exhibit, ListExhibit, RangeExhibit
from tui.felt.canvas import Canvas, fit
from tui.felt.cards import SMALL, TINY, draw_card
from tui.felt.range_grid import NARROW, SIDE, WIDE, Band, Cell, paint_grid
from tui.games.blackjack.chart import picture_for

_CLOSE = "*"
_MOST_ACROSS = 12
_PLAYED, _EITHER = Band("felt_text", "felt", 1), Band("button_text", "more", 1)
_FOLDED, _MARKED = Band("faint", "plate_low", 1), Band("inverse", "lit", 1)


def paint_exhibit(canvas: Canvas, exhibit: Exhibit) -> None:
    match exhibit:
        case RangeExhibit():
            _paint_range(canvas, exhibit)
        case ChartExhibit(rules, marked):
            chart = picture_for(rules)
            height = chart.height(canvas.width, canvas.height, marked)
            chart.paint(canvas, (canvas.height - height) // 2, height, marked)
        case ListExhibit():
            _paint_list(canvas, exhibit)
        case CardsExhibit():
            _paint_cards(canvas, exhibit)


def _paint_range(canvas: Canvas, exhibit: RangeExhibit) -> None:
    width = WIDE if canvas.width >= SIDE * WIDE else NARROW
    # Without colour, a hand that is folded is only a dot.
    names_all = canvas.look.colours in ("truecolor", "256")
    cells = [
        Cell([_EITHER], _CLOSE)
        if is_close
        else Cell([_PLAYED])
        if plays
        else Cell([_FOLDED], is_named=names_all)
        for plays, is_close in zip(exhibit.plays, exhibit.close, strict=True)
    ]
    cells[exhibit.marked] = Cell([_MARKED], cells[exhibit.marked].mark)
    left, top = (canvas.width - SIDE * width) // 2, (canvas.height - SIDE) // 2
    canvas.centre(canvas.width // 2, top - 1, fit(exhibit.title, canvas.width), bold=True)
    paint_grid(canvas, left, top, cells, width)
    notes = [f"{_CLOSE} may be played or folded.", "Suited hands are above the pairs."]
    for y, note in enumerate(notes if width == NARROW else notes[:1], start=top + SIDE):
        canvas.put(left, y, note, "dim")


def _paint_list(canvas: Canvas, exhibit: ListExhibit) -> None:
    step = max(map(len, exhibit.lines)) + 2
    columns = max(1, min(canvas.width // step, ceil(len(exhibit.lines) / max(1, canvas.height - 2))))
    rows = ceil(len(exhibit.lines) / columns)
    left, top = (canvas.width - columns * step) // 2, max(0, (canvas.height - rows + 1) // 2)
    canvas.centre(canvas.width // 2, top - 1, fit(exhibit.title, canvas.width), bold=True)
    for place, line in enumerate(exhibit.lines):
        column, row = divmod(place, rows)
        colours = ("inverse", "lit") if place == exhibit.marked else ("text", None)
        canvas.put(left + column * step, top + row, f" {line} ", *colours)


def _paint_cards(canvas: Canvas, exhibit: CardsExhibit) -> None:
    margin, longest = max(map(len, exhibit.rows)) + 2, max(map(len, exhibit.rows.values()))
    for size in (SMALL, TINY):
        across = max(1, min(longest, _MOST_ACROSS, (canvas.width - margin) // (size.width + 1)))
        lines = [
            ("" if first else name, cards[first : first + across])
            for name, cards in exhibit.rows.items()
            for first in range(0, len(cards), across)
        ]
        if len(lines) * (size.height + 1) <= canvas.height:
            break
    step = max(1, min(size.height + 1, canvas.height // len(lines)))
    left, top = (canvas.width - margin - size.span(across)) // 2, (canvas.height - len(lines) * step + 1) // 2
    for line, (name, cards) in enumerate(lines):
        y = top + line * step
        canvas.put(left, y + size.height // 2, name, bold=True)
        for place, card in enumerate(cards):
            draw_card(canvas, left + margin + place * (size.width + 1), y, card, size)
