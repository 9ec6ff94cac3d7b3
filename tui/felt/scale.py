"""How large a table is drawn, for the room that it has."""

from typing import NamedTuple

from tui.felt.cards import HUGE, LARGE, MEDIUM, SMALL, TINY, CardSize

# A window narrower than this is a phone's, or as good as one.
NARROW_BELOW = 78
NARROWEST_FELT = 44


class Scale(NamedTuple):
    """The sizes that go together, and the least and most cells that the table takes at them."""

    least: tuple[int, int]
    most: tuple[int, int]
    cards: CardSize
    # Other players' cards, until they are shown.
    backs: CardSize
    # The width of a seat's name and stack.
    plate: int


_SCALES = (
    Scale((136, 44), (190, 60), HUGE, MEDIUM, 31),
    Scale((98, 34), (150, 46), LARGE, SMALL, 23),
    Scale((NARROW_BELOW, 28), (126, 38), MEDIUM, SMALL, 17),
    Scale((NARROW_BELOW, 18), (104, 26), SMALL, TINY, 17),
)


def scale_for(width: int, height: int) -> Scale | None:
    """None where a table cannot lie on its long side."""
    return next((scale for scale in _SCALES if width >= scale.least[0] and height >= scale.least[1]), None)
