"""Drawing one stop in a solved tree."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.analysis.holes import KINDS, Array
from table.games.cards import DECK, RANKS, SUITS, Card
from tui.felt.canvas import Canvas, fit, wrap
from tui.felt.range_grid import SIDE, Band, Cell, paint_bar, paint_grid
from tui.screens.solver.walk import Stop, cards_of
from tui.words.solver import in_chips, name_move

# Folds, calls and the first bet are as on the table's buttons.
_QUIET = {"fold": "no", "check": "yes", "call": "yes"}
_BETS = ("more", "most", "green", "back")
# As they are laid out to be picked, in rows of `SIDE`.
PICKED = [rank + suit for suit in reversed(SUITS) for rank in reversed(RANKS)]
# The columns that the selected hand needs.
DETAIL_WIDTH = 24


class Box(NamedTuple):
    """Part of a canvas."""

    x: int
    y: int
    width: int


def paint_decision(canvas: Canvas, top: int, stop: Stop, kind: int, hole: int | None) -> None:
    """The grid, the moves and the selected hand: beside the grid if there is room, and else under it."""
    is_beside = canvas.width >= 3 * SIDE + DETAIL_WIDTH + 3
    room = canvas.width - 2 - (DETAIL_WIDTH + 1) * is_beside
    moves = len(stop.place.node.moves)
    cell_height = 2 if is_beside and canvas.height >= top + 2 * SIDE + moves + 2 else 1
    cell_width = max(3, min(8, room // SIDE))
    paint_grid(canvas, 1, top, _cells(canvas, stop, kind), cell_width, cell_height, "screen.point_at")
    under = Box(1, top + cell_height * SIDE + 1, SIDE * cell_width)
    _paint_moves(canvas, under, stop)
    if is_beside:
        left = under.width + 3
        _paint_hand(canvas, Box(left, top, min(44, canvas.width - left - 1)), stop, kind, hole)
    else:
        _paint_hand(canvas, under._replace(y=under.y + moves + 1), stop, kind, hole)


def _colours(stop: Stop) -> list[str]:
    """By move."""
    quiet = [_QUIET[move.kind] for move in stop.place.node.moves if move.kind in _QUIET]
    return quiet + [_BETS[bet % len(_BETS)] for bet in range(len(stop.place.node.moves) - len(quiet))]


def _bands(stop: Stop, chances: Array) -> list[Band]:
    return [
        Band("button_text", bg, chance) for bg, chance in zip(_colours(stop), chances.tolist(), strict=True)
    ]


def _cells(canvas: Canvas, stop: Stop, selected: int) -> list[Cell]:
    cells = []
    for kind, hands in enumerate(stop.kinds):
        if not hands:
            cell = Cell([Band("faint", "plate_low", 1)], is_named=bool(canvas.look.colours))
        else:
            # Without colour, the number of the likeliest move has to say it all.
            mark = "" if canvas.look.colours else _mark(canvas, int(hands.chances.argmax()))
            cell = Cell(_bands(stop, hands.chances), mark, note=_chips(stop, hands.value))
        cells.append(
            cell._replace(bands=[Band("inverse", "lit", 1)], is_named=True) if kind == selected else cell
        )
    return cells


def _mark(canvas: Canvas, move: int) -> str:
    """Raised, so that it is not taken for a rank."""
    return ("1234567890" if canvas.look.ascii else "¹²³⁴⁵⁶⁷⁸⁹⁰")[move % 10]


def _paint_moves(canvas: Canvas, box: Box, stop: Stop) -> None:
    """What the whole range does. Each line plays its move."""
    node, whole = stop.place.node, stop.together(slice(None))
    names = [name_move(move, node.betting) for move in node.moves]
    for move, (name, bg) in enumerate(zip(names, _colours(stop), strict=True)):
        y, is_pointed_at = (
            box.y + move,
            canvas.clickable(box.x, box.y + move, box.width, 1, f"screen.play({move})"),
        )
        x = canvas.put(box.x, y, f" {(move + 1) % 10} ", "button_text", bg, bold=True) + 1
        x = canvas.put(x, y, name.ljust(max(map(len, names))), "gold" if is_pointed_at else "text")
        if whole:
            x = canvas.put(x, y, f"{whole.chances[move]:7.1%} ")
            canvas.put(x, y, "━" * round(whole.chances[move] * (box.x + box.width - x)), bg)


def _paint_hand(canvas: Canvas, box: Box, stop: Stop, kind: int, hole: int | None) -> None:
    """A kind of hand, or one hole of it: how often it makes each move, and what each is worth."""
    hands = stop.kinds[kind] if hole is None else stop.together(slice(hole, hole + 1))
    right, y, node = box.x + box.width, box.y, stop.place.node
    canvas.put(
        box.x, y, KINDS[kind] if hole is None else canvas.look.cards(cards_of(hole)), "gold", bold=True
    )
    if not hands:
        canvas.put(box.x, y + 1, "Not in the range here.", "dim")
        return
    canvas.right(right, y, "plays  value", "dim")
    for y, (move, bg) in enumerate(zip(node.moves, _colours(stop), strict=True), start=box.y + 1):
        number = y - box.y - 1
        edge = canvas.right(right, y, f"{hands.chances[number]:4.0%} {_chips(stop, hands.values[number]):>6}")
        canvas.put(canvas.put(box.x, y, "●", bg) + 1, y, fit(name_move(move, node.betting), edge - box.x - 2))
    _paint_holes(canvas, Box(box.x, y + 2, box.width), stop, stop.holes_of(kind).tolist(), hole)


def _paint_holes(canvas: Canvas, box: Box, stop: Stop, holes: Sequence[int], selected: int | None) -> None:
    """As many as fit, with the selected one among them."""
    rows = max(1, canvas.height - box.y)
    first = 0 if selected is None else max(0, holes.index(selected) + 1 - rows)
    for y, hole in enumerate(holes[first:], start=box.y):
        hands = stop.together(slice(hole, hole + 1))
        assert hands
        canvas.clickable(box.x, y, box.width, 1, f"screen.show_hole({hole})")
        colours = ("inverse", "lit") if hole == selected else ("text", None)
        x = canvas.put(box.x, y, canvas.look.cards(cards_of(hole)).ljust(7), *colours) + 1
        edge = canvas.right(box.x + box.width, y, _chips(stop, hands.value).rjust(7))
        marks = ["━" if canvas.look.colours else _mark(canvas, move) for move in range(len(hands.chances))]
        paint_bar(canvas, x, y, edge - x, _bands(stop, hands.chances), marks)


def paint_deal(canvas: Canvas, top: int, stop: Stop, selected: Card) -> None:
    """The deck, to pick the next card from."""
    width = max(3, min(6, (canvas.width - 2) // SIDE))
    for number, card in enumerate(PICKED):
        row, column = divmod(number, SIDE)
        x, y = 1 + column * width, top + 2 * row
        if DECK.index(card) in stop.place.cards:
            canvas.put(x, y, " · ", *(("inverse", "lit") if card == selected else ("faint", None)))
            continue
        is_lit = canvas.clickable(x, y, width, 2, f"screen.deal('{card}')") or card == selected
        # At its narrowest there is no room for a 10.
        name = card[0] + canvas.look.suit(card) if width < 4 else canvas.look.card(card)
        colours = ("inverse", "gold") if is_lit else (canvas.look.suit_colour(card), "card")
        canvas.put(x, y, name.center(width - 1), *colours, bold=True)


def paint_words(canvas: Canvas, top: int, words: str, colour: str = "text") -> int:
    """Returns the next row."""
    lines = wrap(words, canvas.width - 2)
    for y, line in enumerate(lines, start=top):
        canvas.put(1, y, line, colour)
    return top + len(lines)


def _chips(stop: Stop, value: float) -> str:
    return in_chips(value, stop.place.solver.spot.root.betting.pot)
