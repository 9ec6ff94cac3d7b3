"""A widget that paints itself on a canvas, and sends the terminal only the cells that changed."""

from collections.abc import Callable
from typing import Protocol, cast

from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.felt.canvas import Canvas, Hotspot, Point
from tui.felt.look import Look


class _HasLook(Protocol):
    """The app, as far as a widget needs it."""

    look: Look


def look_of(widget: Widget) -> Look:
    return cast(_HasLook, widget.app).look


class Picture(Widget):
    """A widget that is drawn by a function, on a `Canvas`."""

    ALLOW_SELECT = False

    def __init__(self, paint: Callable[[Canvas], None], id: str | None = None, bg: str = "room") -> None:
        super().__init__(id=id)
        self._paint, self._bg = paint, bg
        self._pointer_at: Point | None = None
        self.canvas = Canvas(0, 0, Look())

    def redraw(self) -> None:
        width, height = self.size
        if not width or not height:
            return
        old, new = (
            self.canvas,
            Canvas(width, height, look_of(self), self._bg, self._pointer_at),
        )
        self._paint(new)
        self.canvas = new
        if (old.width, old.height, old.look) != (width, height, new.look):
            self.refresh()
            return
        regions = []
        for y, (before, after) in enumerate(zip(old.rows, new.rows, strict=True)):
            if before != after:
                changed = [x for x in range(width) if before[x] != after[x]]
                left, right = changed[0], changed[-1] + 1
                # A region must not cut a wide character in two.
                left -= not after[left][0]
                right += right < width and not after[right][0]
                regions.append(Region(left, y, right - left, 1))
        if regions:
            self.refresh(*regions)

    def render_line(self, y: int) -> Strip:
        if (self.canvas.width, self.canvas.height) != self.size or self.canvas.look is not look_of(self):
            self.redraw()
        if y >= self.canvas.height:
            return Strip.blank(self.size.width)
        return Strip(self.canvas.segments(y), self.canvas.width)

    def on_show(self) -> None:
        self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(Point(event.x, event.y))

    def on_leave(self) -> None:
        self._point_at(None)

    def on_mouse_up(self) -> None:
        """A finger lifts without moving away, so nothing is lit again until the pointer moves."""
        self._point_at(None)

    async def on_mouse_down(self, event: events.MouseDown) -> None:
        # Now, since a page that the press opens would get the release.
        self.on_mouse_up()
        # On the press, not the release: a click must count even if the table changes in between.
        if event.button == 1 and (hotspot := self.hotspot_at(Point(event.x, event.y))):
            await self.run_action(hotspot.action)

    def _point_at(self, point: Point | None) -> None:
        moved_on = self.hotspot_at(point) != self.hotspot_at(self._pointer_at)
        self._pointer_at = point
        if moved_on:
            self.redraw()

    def hotspot_at(self, point: Point | None) -> Hotspot | None:
        return next((hotspot for hotspot in reversed(self.canvas.hotspots) if hotspot.holds(point)), None)
