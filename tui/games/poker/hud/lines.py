"""Finding the free lines by each seat. The table is laid out without them, so showing them moves nothing."""

from collections.abc import Iterator, Mapping

from textual.geometry import Region

from tui.felt.cards import TINY
from tui.games.poker.layout import CardRow, Line, Place, PokerLayout

# Enough for three figures and a count of hands.
NARROWEST_LINE = 12
_BET_WIDTH, _POT_WIDTH, _MARK_WIDTH = 8, 14, 3


def free_lines(layout: PokerLayout, size: tuple[int, int], own_seat: int | None) -> dict[int, list[Line]]:
    """By seat, for all but the viewer's: up to two. Everyone gets their first before anyone has a second."""
    window, taken = Region(0, 0, *size), list(_in_use(layout, own_seat))
    found: dict[int, list[Line]] = {seat: [] for seat in layout.places if seat != own_seat}
    for _ in range(2):
        for seat, lines in found.items():
            # A second line can be done without, and so keeps clear of anything that it might seem part of.
            avoided = [*taken, *_around_others(layout, found, seat)] if lines else taken
            for line in _choices(layout.places[seat], lines):
                region = Region(*line, 1)
                if window.contains_region(region) and not any(map(region.overlaps, avoided)):
                    lines.append(line)
                    taken.append(region)
                    break
    return found


def _around_others(layout: PokerLayout, found: Mapping[int, list[Line]], seat: int) -> Iterator[Region]:
    for other in layout.places.keys() - {seat}:
        yield Region(*layout.places[other].plate, 3)
        yield from (Region(x, y - 1, width, 3) for x, y, width in found.get(other, ()))


def region_of(cards: CardRow) -> Region:
    return Region(cards.x, cards.y, cards.width, cards.size.height)


def _choices(place: Place, so_far: list[Line]) -> Iterator[Line]:
    """The best first. Each touches the plate, its cards or its first line, to make plain whose it is."""
    x, y, width = place.plate
    below, above = y + 2, place.held.y - 1
    used = [line.y for line in so_far]
    rows = below + (below in used), above - (above in used)
    for cut in range(width - NARROWEST_LINE + 1):
        yield from (Line(left, row, width - cut) for row in rows for left in dict.fromkeys((x, x + cut)))
        # A spectator's nearest seat has the window's edge under it, and room beside it.
        if not cut and place.held is place.shown:
            yield from (Line(x + width + 1, row, width) for row in (y, y + 1))


def _in_use(layout: PokerLayout, own_seat: int | None) -> Iterator[Region]:
    """Wherever something may be drawn before a showdown, or a result after it."""
    yield from map(region_of, [layout.board, *layout.boards(2)])
    yield Region(layout.pot.x - _POT_WIDTH // 2, layout.pot.y, _POT_WIDTH, 1)
    middle, _, width = layout.caption
    yield from (Region(middle - width // 2, row, width, 1) for row in layout.under_board)
    if own_seat is not None:
        yield from (Region(*line, 1) for line in (*layout.aids, layout.clock))
    for place in layout.places.values():
        (x, y, width), held = place.plate, place.held
        yield Region(x, y, width, 2)
        yield region_of(held)
        yield Region(place.bet.x - _BET_WIDTH * (place.align + 1) // 2, place.bet.y, _BET_WIDTH, 1)
        if held.cards == 2:
            # The button and a blind: side by side next to small cards, else one over the other.
            rows = 1 if held.size == TINY else 2
            right, wide = max(x + width, held.card(2).x + _MARK_WIDTH), 2 * _MARK_WIDTH // rows
            yield Region(right - wide, y - place.marks_lift - rows, wide, rows)
