"""Where everything goes on a hold'em table of a given size."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.felt.canvas import Point
from tui.felt.cards import LARGE, SMALL, TINY, CardSize

PLATE = 17
SMALLEST = (78, 18)
LARGE_FROM = 28
LARGEST = (112, 38)

# Ten places, clockwise from the bottom: three on the left, three on top, three on the right.
# For each number of players, the ones that spread them evenly.
_PLACES = {
    0: (), 1: (0,), 2: (0, 5), 3: (0, 3, 7), 4: (0, 2, 5, 8), 5: (0, 2, 4, 6, 8), 6: (0, 1, 3, 5, 7, 9),
    7: (0, 1, 3, 4, 6, 7, 9), 8: (0, 1, 2, 3, 5, 7, 8, 9),
    9: (0, 1, 2, 3, 4, 6, 7, 8, 9), 10: tuple(range(10)),
}  # fmt: skip


class Place(NamedTuple):
    """Where one seat's plate, cards and bet go."""

    plate: Point
    width: int
    cards: Point
    card_size: CardSize
    bet: Point
    # How the bet hangs from its point: -1 starts there, 0 is centred, 1 ends there.
    align: int

    def card(self, index: int) -> Point:
        return Point(self.cards.x + index * (self.card_size.width + 1), self.cards.y)


class PokerLayout:
    """The positions of the felt, board, pot and seats, with the `bottom` seat at the bottom."""

    def __init__(self, width: int, height: int, seats: Sequence[int], bottom: int | None) -> None:
        self.fits = width >= SMALLEST[0] and height >= SMALLEST[1]
        self.large = large = height >= LARGE_FROM
        self.card_size, small_cards = (LARGE, SMALL) if large else (SMALL, TINY)
        across, down = min(width, LARGEST[0] if large else 92), min(height, LARGEST[1] if large else 22)
        left, top = (width - across) // 2, (height - down) // 2
        self.left, self.right, self.middle = left, left + across, left + across // 2
        # A seat is its cards above a two-line plate. The rail passes behind the plates.
        roof, floor = top + small_cards.height + 1, top + down - 2 - (down > LARGE_FROM + 2)
        self.felt = (left + 6, roof, across - 12, floor - roof)
        centre = (roof + floor) // 2
        board_top = centre - self.card_size.height // 2 - 1
        self.board = Point(self.middle - self.card_size.span(5) // 2, board_top)
        self.pot = Point(self.middle, board_top - 1 - (down > LARGE_FROM + 2))
        self.caption = Point(self.middle, board_top + self.card_size.height + (down > LARGE_FROM + 2))
        self.deck = Point(self.middle - 1, self.pot.y)
        self.beside_me = floor

        mine = Point(self.middle - self.card_size.span(2) // 2, floor - self.card_size.height)
        places = [
            Place(Point(self.middle - 10, floor), 21, mine, self.card_size, Point(self.middle, mine.y - 1), 0)
        ]
        step = (floor - roof) * 3 // 10

        def seat_at(x: int, y: int, bet: Point, align: int) -> Place:
            cards = Point(x + 1, y - small_cards.height)
            return Place(Point(x, y), PLATE, cards, small_cards, bet, align)

        def side(row: int, align: int) -> Place:
            inset, y = abs(row), centre - 1 + large + row * step
            x = left + inset if align < 0 else self.right - PLATE - inset
            bet_x = x + PLATE + inset if align < 0 else x - inset
            return seat_at(x, y, Point(bet_x, y + (row < 0) - large * (row >= 0)), align)

        apart = PLATE + 1 if len(seats) == 10 else across // 7
        places += [side(row, -1) for row in (1, 0, -1)]
        for x in (self.middle - apart, self.middle, self.middle + apart):
            places.append(seat_at(x - PLATE // 2, roof - 1, Point(x, roof + 2), 0))
        places += [side(row, 1) for row in (-1, 0, 1)]

        first = seats.index(bottom) if bottom in seats else 0
        clockwise = [*seats[first:], *seats[:first]]
        self.places = {seat: places[at] for seat, at in zip(clockwise, _PLACES[len(seats)], strict=True)}

    def board_card(self, index: int) -> Point:
        return Point(self.board.x + index * (self.card_size.width + 1), self.board.y)
