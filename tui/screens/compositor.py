"""Finding all that a new layout has changed.

Textual compares each layout with its map of the last, to learn what to repaint and which widgets to tell.
But it may also rebuild that map whenever a widget is measured. A change that comes just before is then never
found: a notice stays on the terminal after it has gone, or a widget is not told of its new size.
"""

from textual._compositor import Compositor, CompositorMap, ReflowResult
from textual.geometry import Size
from textual.widget import Widget


class ExactCompositor(Compositor):
    """It keeps the last layout apart, to compare with."""

    def __init__(self) -> None:
        super().__init__()
        self._laid_out: CompositorMap = {}

    def reflow(self, parent: Widget, size: Size) -> ReflowResult:
        rebuilt, self._full_map = self._full_map, self._laid_out
        changes = super().reflow(parent, size)
        self._laid_out = self._full_map
        # The rebuilt map may have been painted too, as it is after a scroll.
        moved = (place.visible_region for _, place in rebuilt.items() ^ self._laid_out.items())
        self._dirty_regions.update(filter(None, moved))
        return changes
