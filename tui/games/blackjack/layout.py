"""Where everything goes on a blackjack table: the dealer, the shoe, and a column for each seat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tui.felt.canvas import Point
from tui.felt.cards import HUGE, LARGE, MEDIUM, SMALL, CardSize, sizes_up_to
from tui.felt.scale import NARROWEST_FELT, Scale, scale_for
from tui.games.blackjack.fans import Column, fan_out

_NARROWEST_SEAT = 14
_UPRIGHT_RULES = 3
_UPRIGHT_TRAINER = 7
# Under a seat's cards go their label and its plate.
_UNDER_CARDS = 3


class BlackjackLayout(NamedTuple):
    """The positions of the dealer, the shoe and the seats."""

    # The players' half of the table: its left, top, width, height and the radius of its corners.
    felt: tuple[int, int, int, int, int]
    dealer: Point
    dealer_width: int
    card_size: CardSize
    shoe: Point
    rules_rows: range
    # Where the count and the trainer's score go. None where they go with the coach's remarks.
    coach: Point | None
    plate_width: int
    # By seat.
    columns: Mapping[int, Column]

    def dealer_cards(self, count: int) -> tuple[list[Point], CardSize]:
        spreads = (
            (fan_out(count, *self.dealer, self.dealer_width, size), size)
            for size in sizes_up_to(self.card_size)
        )
        return next((cards, size) for cards, size in spreads if cards is not None)


def arrange(
    width: int, height: int, seats: Sequence[int], mine: int | None, training: bool = False
) -> BlackjackLayout | None:
    """None where there is room only for a line for each hand. The viewer's seat is in the middle."""
    first = seats.index(mine) if mine in seats else (len(seats) - 1) // 2
    if scale := scale_for(width, height):
        return _lying(width, height, scale, seats, first)
    if width < NARROWEST_FELT:
        return None
    bands, notices = len(seats) // 2, _UPRIGHT_TRAINER if training else _UPRIGHT_RULES
    for cards, band in ((LARGE, 6), (MEDIUM, 6), (SMALL, 6), (SMALL, 4)):
        if 1 + cards.height + notices + bands * band + cards.height + _UNDER_CARDS <= height:
            return _upright(width, height, cards, band, notices, [*seats[first:], *seats[:first]])
    return None


def _lying(width: int, height: int, scale: Scale, seats: Sequence[int], first: int) -> BlackjackLayout:
    # With no board between the dealer and the seats, there is room for a size larger than poker's.
    cards = {MEDIUM: LARGE, LARGE: HUGE}.get(scale.cards, scale.cards)
    roomy = cards > SMALL
    across, down = min(width, scale.most[0]), min(height, scale.least[1] + 6)
    left, top = (width - across) // 2, (height - down) // 2
    middle, floor = left + across // 2, top + down - 2 - roomy
    dealer = Point(middle, top + 1 + 2 * roomy)
    rules_row = dealer.y + cards.height + 1 + roomy

    # Play runs from the dealer's left, which is right to left on screen.
    count, wings = len(seats), len(seats) // 2
    narrow = max(_NARROWEST_SEAT, across // (2 * wings + 2))
    wide = across - 2 * wings * narrow if wings else across - 8
    columns = {}
    for index, seat in enumerate(seats):
        later = (index - first + (count - 1) // 2) % count - (count - 1) // 2
        away = (wide - narrow) // 2 + abs(later) * narrow if later else 0
        columns[seat] = Column(
            middle=middle + (-away if later > 0 else away),
            width=(narrow if later else wide) - 1,
            top=rules_row + 2,
            plate=floor - min(abs(later), 2) * roomy,
            largest=max(SMALL, sizes_up_to(cards)[1]) if later else cards,
        )
    return BlackjackLayout(
        felt=(left, top, across, floor + 1 - top, 2 * cards.height + 2),
        dealer=dealer,
        dealer_width=max(27, across - 54),
        card_size=cards,
        shoe=Point(left + across - 13, dealer.y),
        rules_rows=range(rules_row, rules_row + 2),
        coach=Point(left + 2, dealer.y - 1),
        plate_width=scale.plate + 8,
        columns=columns,
    )


def _upright(
    width: int, height: int, cards: CardSize, band: int, notices: int, seats: Sequence[int]
) -> BlackjackLayout:
    """The first seat has the bottom to itself. The others are in bands of two above it."""
    middle, floor, rules_row = width // 2, height - 2, 1 + cards.height
    top = rules_row + notices
    columns = {}
    for index, seat in enumerate(seats[1:]):
        band_top = top + index // 2 * band
        centre = middle if index == len(seats) - 2 and not index % 2 else width * (1 + 2 * (index % 2)) // 4
        columns[seat] = Column(centre, width // 2 - 1, band_top, band_top + band - 2, SMALL)
    for seat in seats[:1]:
        columns[seat] = Column(middle, width - 1, top + len(seats) // 2 * band, floor, cards)
    return BlackjackLayout(
        felt=(-4, 0, width + 8, floor + 1, 12),
        dealer=Point(middle, 1),
        dealer_width=width - 19,
        card_size=cards,
        shoe=Point(width - 9, 1),
        rules_rows=range(rules_row, top),
        coach=None,
        plate_width=27,
        columns=columns,
    )
