"""Cards and chips in flight. Motion is only drawn over the true table, so it never delays input."""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

from table.games.cards import Card
from tui.felt.canvas import Canvas, Point
from tui.felt.cards import CardSize, draw_card
from tui.felt.chips import draw_chips

Sprite = Callable[[Canvas, int, int], None]


class Flight(NamedTuple):
    """One card or pile of chips, on its way from one cell to another."""

    # Names what is on its way, so that it is not also drawn where it will land.
    what: Hashable
    sprite: Sprite
    source: Point
    target: Point
    leaves: float
    lands: float


class Motion:
    """Everything that is in flight over a table."""

    def __init__(self) -> None:
        self.now = time.monotonic()
        self._flights: list[Flight] = []

    def __bool__(self) -> bool:
        return bool(self._flights)

    def send(
        self, what: Hashable, sprite: Sprite, source: Point, target: Point, delay: float, takes: float
    ) -> None:
        leaves = time.monotonic() + delay
        self._flights.append(Flight(what, sprite, source, target, leaves, leaves + takes))

    def clear(self) -> None:
        self._flights.clear()

    def next_frame(self) -> None:
        self.now = time.monotonic()
        self._flights = [flight for flight in self._flights if flight.lands > self.now]

    def carries(self, what: Hashable) -> bool:
        return any(flight.what == what for flight in self._flights)

    def draw(self, canvas: Canvas) -> None:
        for _, sprite, source, target, leaves, lands in self._flights:
            if leaves <= self.now:
                # Quick off the hand, slowing on the cloth.
                gone = 1 - (1 - (self.now - leaves) / (lands - leaves)) ** 2
                x, y = (round(a + (b - a) * gone) for a, b in zip(source, target, strict=True))
                sprite(canvas, x, y)


def card_sprite(card: Card | None, size: CardSize) -> Sprite:
    return lambda canvas, x, y: draw_card(canvas, x, y, card, size)


def chips_sprite(chips: int, unit: int, align: int = 0) -> Sprite:
    return lambda canvas, x, y: draw_chips(canvas, x, y, chips, unit, align)


def chip_sprite(canvas: Canvas, x: int, y: int) -> None:
    canvas.put(x, y, "●", "chip_red")
