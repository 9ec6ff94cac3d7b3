"""Where each card of a seat's hands goes, in the space that the seat has."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from table.games.blackjack.shapes import PublicPlayerHand
from tui.felt.canvas import Point
from tui.felt.cards import SMALL, TINY, CardSize, sizes_up_to

# An overlapped card still shows its rank and suit.
_CLOSEST = 3
# Room for such as "18 lose -10".
_NARROWEST_HAND = 11


class Fan(NamedTuple):
    """One hand, and the `width` that its label may take. With no `cards` it is folded away to its label."""

    label: Point
    width: int
    cards: list[Point]
    size: CardSize


def fan_out(count: int, middle: int, top: int, width: int, size: CardSize) -> list[Point] | None:
    """Spread if there is room, overlapped if not, and None if they will not fit even so. Tiny cards wrap."""
    if size == TINY:
        across = max(1, (width + 1) // 4)
        left = middle - TINY.span(min(count, across)) // 2
        return [Point(left + index % across * 4, top + index // across) for index in range(count)]
    step = min(size.width + 1, (width - size.width) // max(1, count - 1))
    if step < _CLOSEST:
        return None
    left = middle - (size.width + step * (count - 1)) // 2
    return [Point(left + index * step, top) for index in range(count)]


class Column(NamedTuple):
    """The strip of the table that one seat's hands go in."""

    middle: int
    width: int
    top: int
    # The row of the seat's name. Hands stand on it.
    plate: int
    largest: CardSize

    def fans(self, hands: Sequence[PublicPlayerHand]) -> list[Fan]:
        """The first way that fits, or else the smallest."""
        fans: list[Fan] = []
        for fans in self._ways(hands):
            if not fans or fans[-1].label.y < self.plate - self.top:
                break
        # Worked out from the top, and then stood on the plate.
        drop = self.plate - fans[-1].label.y - 1 if fans else 0
        return [
            Fan(Point(x, y + drop), width, [Point(a, b + drop) for a, b in cards], size)
            for (x, y), width, cards, size in fans
        ]

    def _ways(self, hands: Sequence[PublicPlayerHand]) -> Iterator[list[Fan]]:
        """Large cards before small, and side by side before stacked. Last, finished hands are folded away."""
        counts = [len(hand["cards"]) for hand in hands]
        most_across = max(1, min(len(hands), (self.width + 1) // (_NARROWEST_HAND + 1)))
        for size in sizes_up_to(self.largest):
            for across in range(most_across, 0, -1):
                if (fans := self._in_rows(counts, across, size)) is not None:
                    yield fans
        unfinished = [0 if hand["done"] else len(hand["cards"]) for hand in hands]
        yield self._in_rows(unfinished, most_across, TINY) or []

    def _in_rows(self, counts: Sequence[int], across: int, size: CardSize) -> list[Fan] | None:
        step = min((self.width + 1) // across, max(size.span(max([3, *counts])), 24) + 3)
        width, y = step - 1, 0
        fans: list[Fan] = []
        for first in range(0, len(counts), across):
            row = counts[first : first + across]
            middles = [self.middle + (2 * place + 1 - len(row)) * step // 2 for place in range(len(row))]
            spreads = [fan_out(count, x, y, width, size) for count, x in zip(row, middles, strict=True)]
            # Two large cards that overlapped would be less plain than two smaller ones.
            if None in spreads or (size > SMALL and size.span(2) > width):
                return None
            y = max(cards[-1].y + size.height if cards else y for cards in spreads)
            fans += [
                Fan(Point(x, y), width, cards or [], size) for x, cards in zip(middles, spreads, strict=True)
            ]
            y += 1
        return fans
