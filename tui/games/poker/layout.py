"""Where everything goes on a poker table that lies on its long side."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tui.felt.canvas import Point
from tui.felt.cards import HUGE, LARGE, MEDIUM, SMALL, SQUAT, CardSize, size_to_fit
from tui.felt.scale import Scale

# Ten places, clockwise from the bottom: three on the left, three on top, three on the right.
# For each number of players, the ones that spread them evenly.
PLACES_TAKEN = {
    0: (), 1: (0,), 2: (0, 5), 3: (0, 3, 7), 4: (0, 2, 5, 8), 5: (0, 2, 4, 6, 8), 6: (0, 1, 3, 5, 7, 9),
    7: (0, 1, 3, 4, 6, 7, 9), 8: (0, 1, 2, 3, 5, 7, 8, 9),
    9: (0, 1, 2, 3, 4, 6, 7, 8, 9), 10: tuple(range(10)),
}  # fmt: skip
# A bet with its chips, and a space.
_BET_WIDTH = 9
# The cards of two boards, which share the room of one.
_HALVED = {SMALL: CardSize(5, 1), MEDIUM: SQUAT, LARGE: SMALL, HUGE: CardSize(7, 4)}


class CardRow(NamedTuple):
    """Where some cards lie, side by side."""

    x: int
    y: int
    size: CardSize
    cards: int

    @classmethod
    def centred(cls, middle: int, y: int, size: CardSize, cards: int) -> "CardRow":
        return cls(middle - size.span(cards) // 2, y, size, cards)

    @classmethod
    def above(cls, plate: "Line", largest: CardSize, cards: int) -> "CardRow":
        """Standing on a plate, and no wider. They are set in from its edge if there is room."""
        size = size_to_fit(largest, cards, plate.width)
        return cls(plate.x + (size.span(cards) < plate.width), plate.y - size.height, size, cards)

    @property
    def width(self) -> int:
        return self.size.span(self.cards)

    def card(self, index: int) -> Point:
        return Point(self.x + index * (self.size.width + 1), self.y)


class Line(NamedTuple):
    """Room for some words."""

    x: int
    y: int
    width: int


class Place(NamedTuple):
    """Where one seat's plate, cards and bet go."""

    plate: Line
    held: CardRow
    # Cards that are turned up grow.
    shown: CardRow
    bet: Point
    # How the bet hangs from its point: -1 starts there, 0 is centred, 1 ends there.
    align: int
    # How far the button and blinds are lifted, to clear a neighbour.
    marks_lift: int = 0


class PokerLayout(NamedTuple):
    """The positions of the felt, board, pot and seats."""

    # Its left, top, width, height and the radius of its corners.
    felt: tuple[int, int, int, int, int]
    board: CardRow
    pot: Point
    # Centred on its `x`, under the board.
    caption: Line
    # The rows that a result may take: those of the caption, and then any that are free above the board.
    under_board: Sequence[int]
    over_board: Sequence[int]
    # The viewer's hand, their pot odds, perhaps a line for their outs, and their clock.
    aids: Sequence[Line]
    clock: Line
    # By seat.
    places: Mapping[int, Place]

    @property
    def is_roomy(self) -> bool:
        return self.board.size > SMALL

    def boards(self, count: int) -> list[CardRow]:
        """One, or two with a row between them."""
        if count == 1:
            return [self.board]
        size, (x, y, whole, cards) = _HALVED[self.board.size], self.board
        rows = (y + whole.height - 2 * size.height - 1, y + whole.height - size.height)
        return [CardRow.centred(x + self.board.width // 2, row, size, cards) for row in rows]

    @property
    def deck(self) -> Point:
        return Point(self.pot.x - 1, self.pot.y)


def seated(seats: Sequence[int], places: Sequence[Place]) -> dict[int, Place]:
    """The first seat takes the bottom place."""
    return {seat: places[at] for seat, at in zip(seats, PLACES_TAKEN[len(seats)], strict=True)}


def has_neighbours(seats: Sequence[int]) -> bool:
    """Whether the places on each side of the bottom one are taken."""
    return 1 in PLACES_TAKEN[len(seats)]


def lying_layout(width: int, height: int, scale: Scale, seats: Sequence[int], hole_cards: int) -> PokerLayout:
    cards, plate = scale.cards, scale.plate
    across, down = min(width, scale.most[0]), min(height, scale.most[1])
    left, top = (width - across) // 2, (height - down) // 2
    right, middle, airy = left + across, left + across // 2, down > scale.least[1] + 2
    # A seat is its cards above a two-line plate. The rail passes behind the plates.
    roof, floor = top + scale.backs.height + 1, top + down - 2 - airy
    # The viewer's cards lie between the bets of those beside them.
    between = across - 2 * (plate + _BET_WIDTH + 1) if has_neighbours(seats) else across
    own_size = size_to_fit(cards, hole_cards, between)
    mine = CardRow.centred(middle, floor - own_size.height, own_size, hole_cards)
    # Over the board go the top seats' shown cards and the pot. Under it go three lines of result and a bet.
    highest, lowest = roof + 2 + cards.height + airy, floor - 4 - 2 * cards.height
    board = CardRow.centred(middle, max(highest, (highest + lowest) // 2), cards, 5)
    under = board.y + cards.height

    def side(row: int, align: int) -> Place:
        span = floor - 3 - top - cards.height
        y = top + cards.height + span // 2 + row * max(cards.height + 2, span * 2 // 5)
        inset = abs(row) * (len(seats) < 10)
        x = left + inset if align < 0 else right - plate - inset
        is_squeezed = not row and board.x - left - plate < _BET_WIDTH
        bet_y = under if is_squeezed else y + 2 if row < 0 else y - (cards > SMALL)
        bet = Point(x + plate + inset if align < 0 else x - inset, bet_y)
        name = Line(x, y, plate)
        held, shown = (CardRow.above(name, size, hole_cards) for size in (scale.backs, cards))
        return Place(name, held, shown, bet, align)

    def far(centre: int) -> Place:
        name = Line(centre - plate // 2, roof - 1, plate)
        shown = CardRow.centred(centre, roof + 1, size_to_fit(cards, hole_cards, plate), hole_cards)
        return Place(name, CardRow.above(name, scale.backs, hole_cards), shown, Point(centre, roof + 2), 0)

    apart, own = plate + 1 if len(seats) == 10 else across // 7 - (hole_cards > 2), plate + 4
    places = [
        Place(Line(middle - own // 2, floor, own), mine, mine, Point(middle, mine.y - 1), 0),
        *(side(row, -1) for row in (1, 0, -1)),
        *(far(x) for x in (middle - apart, middle, middle + apart)),
        *(side(row, 1) for row in (-1, 0, 1)),
    ]
    pot, beside = Point(middle, board.y - 1 - airy), across // 2 - own // 2 - 2
    return PokerLayout(
        felt=(left + 6, roof, across - 12, floor - roof, 0),
        board=board,
        pot=pot,
        caption=Line(middle, under + airy, across - 2 * plate - 4),
        under_board=range(under + airy, under + airy + 3),
        over_board=range(pot.y - 2, pot.y + 1),
        aids=(
            Line(left + 1, floor, beside),
            Line(left + 1, floor + 1, beside),
            Line(right - beside + 1, floor + 1, beside - 1),
        ),
        clock=Line(right - beside + 1, floor, beside - 2),
        places=seated(seats, places),
    )
