"""Where everything goes on a blackjack table: the seats' columns, and each card in them."""

from collections.abc import Sequence
from typing import NamedTuple

from table.games.blackjack.shapes import PublicPlayerHand
from tui.felt.canvas import Point
from tui.felt.cards import LARGE, SMALL, TINY, CardSize

SMALLEST = (78, 18)
LARGE_FROM = 28
NARROWEST_SEAT = 14
# An overlapped card still shows its rank and suit.
CLOSEST = 3


class Fan(NamedTuple):
    """One hand. With no `cards` it is folded away to its label."""

    label: Point
    cards: list[Point]
    size: CardSize


def fan_out(count: int, middle: int, top: int, width: int, size: CardSize) -> list[Point] | None:
    """Spread if there is room, overlapped if not, and None if they will not fit even so. Tiny cards wrap."""
    if size == TINY:
        across = max(1, (width + 1) // 4)
        left = middle - TINY.span(min(count, across)) // 2
        return [Point(left + index % across * 4, top + index // across) for index in range(count)]
    step = min(size.width + 1, (width - size.width) // max(1, count - 1))
    if step < CLOSEST:
        return None
    left = middle - (size.width + step * (count - 1)) // 2
    return [Point(left + index * step, top) for index in range(count)]


class Column(NamedTuple):
    """The strip of the table that one seat's hands go in."""

    middle: int
    width: int
    top: int
    # The row of the seat's name. Hands stack above it.
    plate: int
    sizes: tuple[CardSize, ...]

    def fans(self, hands: Sequence[PublicPlayerHand]) -> list[Fan]:
        for size, fold in [*((size, False) for size in self.sizes), (TINY, True)]:
            fans, y = [], 0
            for hand in hands:
                count = 0 if fold and hand["done"] else len(hand["cards"])
                cards = fan_out(count, self.middle, y, self.width, size)
                if cards is None:
                    break
                y = cards[-1].y + size.height if cards else y
                fans.append(Fan(Point(self.middle, y), cards, size))
                y += 1
            else:
                if y <= self.plate - self.top or fold:
                    break
        # Worked out from the top, and then stood on the plate.
        drop = self.plate - y
        return [
            Fan(Point(x, y + drop), [Point(a, b + drop) for a, b in cards], size)
            for (x, y), cards, size in fans
        ]


class BlackjackLayout:
    """The positions of the dealer, the shoe and the seats, with the viewer's in the middle."""

    def __init__(self, width: int, height: int, seats: Sequence[int], mine: int | None) -> None:
        self.fits = width >= SMALLEST[0] and height >= SMALLEST[1]
        self.large = large = height >= LARGE_FROM
        self.card_size = LARGE if large else SMALL
        across, down = min(width, 112), min(height, 36 if large else 22)
        self.left, self.top = (width - across) // 2, (height - down) // 2
        self.right, self.middle = self.left + across, self.left + across // 2
        self.floor = self.top + down - 2 - large
        self.dealer = Point(self.middle, self.top + 1 + 2 * large)
        self.rules_row = self.dealer.y + self.card_size.height + 1 + large
        self.shoe = Point(self.right - 13, self.dealer.y)

        # Play runs from the dealer's left, which is right to left on screen.
        count = len(seats)
        first = seats.index(mine) if mine in seats else (count - 1) // 2
        wings = count // 2
        narrow = max(NARROWEST_SEAT, min(22, (across - 30) // max(1, 2 * wings)))
        wide = min(44, across - 2 * wings * narrow)
        self.columns: dict[int, Column] = {}
        for index, seat in enumerate(seats):
            later = (index - first + (count - 1) // 2) % count - (count - 1) // 2
            away = (wide - narrow) // 2 + abs(later) * narrow if later else 0
            self.columns[seat] = Column(
                middle=self.middle + (-away if later > 0 else away),
                width=(narrow if later else wide) - 1,
                top=self.rules_row + 2,
                plate=self.floor - min(abs(later), 2) * large,
                sizes=(LARGE, SMALL, TINY) if large and not later else (SMALL, TINY),
            )

    def dealer_cards(self, count: int) -> tuple[list[Point], CardSize]:
        cards = fan_out(count, *self.dealer, 27, self.card_size)
        return (
            (cards, self.card_size)
            if cards is not None
            else (fan_out(count, *self.dealer, 27, TINY) or [], TINY)
        )
