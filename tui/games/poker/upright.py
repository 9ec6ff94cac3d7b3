"""Where everything goes on a poker table that stands on its short side, as on a phone.

The seats are in bands across it. From the top: three, two, then the board, two, and three with the viewer's.
"""

from collections.abc import Sequence

from tui.felt.canvas import Point
from tui.felt.cards import MEDIUM, SLIM, SMALL, SQUAT, TINY, CardSize
from tui.games.poker.layout import PLACES_TAKEN, CardRow, Line, Place, PokerLayout, has_neighbours, seated

_LARGEST = (60, 38)
# A plate, under room for cards that are shown.
_BAND = SMALL.height + 2
_AIDS = _RESULT = 2
_FAR_PLACES = {4, 5, 6}


def upright_layout(width: int, height: int, seats: Sequence[int], hole_cards: int) -> PokerLayout | None:
    """None where it is too low for so many seats."""
    taken = PLACES_TAKEN[len(seats)]
    # A band that nobody sits in keeps one row, for the bets of the band beyond it.
    upper, lower = (_BAND if place in taken else 1 for place in (3, 2))
    # At a pinch, the rows above the felt are given up, if nobody sits there to show cards in them.
    unused = 0 if _FAR_PLACES.intersection(taken) else SMALL.height
    for cards, cut in ((MEDIUM, 0), (SMALL, 0), (SMALL, unused)):
        own, lift = _own_cards(cards, seats, hole_cards)
        needed = _BAND + upper + 1 + cards.height + _RESULT + lower + own.height + lift + 2 + _AIDS - cut
        if needed <= height:
            spare = min(height, _LARGEST[1]) - needed
            top = (height - needed - spare) // 2 - cut
            return _arrange(width, top, cards, (upper, lower), spare, seats, hole_cards)
    return None


def _own_cards(board: CardSize, seats: Sequence[int], hole_cards: int) -> tuple[CardSize, int]:
    """Their size, and how far they are lifted. Four do not fit between the neighbours', and so lie above."""
    if hole_cards == 2 or not has_neighbours(seats):
        return board, 0
    return SMALL if board > SMALL else SQUAT, TINY.height


def _arrange(
    width: int,
    top: int,
    cards: CardSize,
    bands: tuple[int, int],
    spare: int,
    seats: Sequence[int],
    hole_cards: int,
) -> PokerLayout:
    across = min(width, _LARGEST[0])
    left, middle, plate = (width - across) // 2, width // 2, (across - 2) // 3
    right, gaps = left + across, [(spare + each) // 4 for each in (0, 3, 1, 2)]
    far_y = top + SMALL.height
    upper_y = far_y + gaps[0] + bands[0]
    pot = Point(middle, upper_y + 2 + gaps[1])
    board = CardRow.centred(middle, pot.y + 1, cards, 5)
    under = board.y + cards.height
    lower_y = under + _RESULT + gaps[2] + bands[1] - 2
    own, lift = _own_cards(cards, seats, hole_cards)
    mine = CardRow.centred(middle, lower_y + 2 + gaps[3], own, hole_cards)
    near_y = mine.y + own.height + lift

    def inside(row: CardRow) -> CardRow:
        """Four cards are a little wider than the narrowest plate."""
        return row._replace(x=max(left, min(row.x, right - row.width)))

    def at(x: int, y: int, bet: Point, align: int) -> Place:
        name, size = Line(x, y, plate), TINY if lift and y == near_y else SMALL if hole_cards == 2 else SLIM
        shown = CardRow(x + (plate - size.span(hole_cards)) // 2, y - size.height, size, hole_cards)
        return Place(name, inside(CardRow.above(name, TINY, hole_cards)), inside(shown), bet, align)

    def side(y: int, align: int) -> Place:
        x = left if align < 0 else right - plate
        if y == near_y:
            return at(x, y, Point(x + plate // 2 + (align if lift else -2 * align), y - 3), 0)
        # Two bets lie between the plates.
        margin = across - 2 * plate >= 18
        return at(x, y, Point(x + plate + margin if align < 0 else x - margin, y), align)

    def far(offset: int) -> Place:
        centre = middle + offset * (plate + 1 if len(seats) == 10 else plate // 2 + 1)
        return at(
            centre - plate // 2, far_y, Point(middle + offset * (9 if len(seats) == 10 else 5), far_y + 2), 0
        )

    places = [
        Place(
            Line(middle - plate // 2, near_y, plate),
            mine,
            mine,
            Point(middle, mine.y - 1),
            0,
            cards.height - 2,
        ),
        *(side(y, -1) for y in (near_y, lower_y, upper_y)),
        *(far(offset) for offset in (-1, 0, 1)),
        *(side(y, 1) for y in (upper_y, lower_y, near_y)),
    ]
    aids_y, clock = near_y + 2, 20
    return PokerLayout(
        felt=(left, far_y, across, near_y + 1 - far_y, 12),
        board=board,
        pot=pot,
        caption=Line(middle, under, across - 4),
        under_board=range(under, under + _RESULT),
        over_board=[pot.y],
        aids=(Line(left + 1, aids_y, across - clock - 3), Line(left + 1, aids_y + 1, across - 2)),
        clock=Line(right - clock - 1, aids_y, clock),
        places=seated(seats, places),
    )
