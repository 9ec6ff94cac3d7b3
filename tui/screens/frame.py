"""What surrounds a stage: the header above it, and the feed."""

from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from table.games.registry import GAMES
from tui.felt.canvas import Canvas, fit
from tui.games.registry import STAGES
from tui.games.scene import Passage, Scene
from tui.screens.base import BaseScreen, bindings_in_use
from tui.screens.feed import Feed
from tui.widgets.picture import Picture


class TableFrame(BaseScreen):
    """The base of the screens that show a table, live or replayed."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u", "switch_units", "Stacks in big blinds, or in chips", show=False)
    ]

    def __init__(self, game: str) -> None:
        super().__init__()
        self.game, self.stage = game, STAGES[game]()
        self.header, self.feed = Picture(self.paint_header, "header", "panel"), Feed(self.stage.noun)
        self.scene: Scene | None = None

    def compose(self) -> ComposeResult:
        yield self.header
        yield self.stage
        yield self.feed
        yield from self.compose_bar()

    def compose_bar(self) -> ComposeResult:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.watch(self.app, "look", self.retell, init=False)

    def own_bindings(self) -> list[Binding]:
        """For a help page: those of every class from this one down."""
        owners = (each for each in type(self).__mro__ if issubclass(each, TableFrame))
        return bindings_in_use(self, *(each for each in owners if "BINDINGS" in vars(each)))

    def can_show(self, game: str) -> bool:
        """The games of a rotation share a stage."""
        return type(self.stage) is STAGES[game]

    def rearrange(self) -> None:
        self.retell()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "switch_units" or GAMES[self.game].has_blinds

    def action_switch_units(self) -> None:
        self.holecard.prefer(stacks="chips" if self.holecard.look.stacks_in_blinds else "bb")

    def retell(self) -> None:
        self.header.redraw()
        self.tell_story()

    def tell_story(self) -> None:
        self.feed.tell(self.passages(), in_full=self.has_class("-wide") or self.has_class("-reading"))

    def passages(self) -> list[Passage]:
        return self.stage.story(self.scene, self.holecard.look) if self.scene and self.scene.has_hand else []

    def paint_header(self, canvas: Canvas) -> None:
        if not (scene := self.scene):
            return
        edge = self.paint_corner(canvas, scene)
        paint_title(canvas, fit(scene.snapshot["table"], edge // 3), self.stage.headline(scene), edge - 1)

    def paint_corner(self, canvas: Canvas, scene: Scene) -> int:
        """The header's right end. Returns the first column that it takes."""
        raise NotImplementedError


def paint_title(canvas: Canvas, title: str, headline: Iterable[str], edge: int) -> None:
    """At the header's left, with each part of the headline that fits before the column `edge`."""
    x = canvas.put(1, 0, title, "gold", bold=True)
    for part in headline:
        if x + 3 + cell_len(part) <= edge:
            x = canvas.put(canvas.put(x, 0, " · ", "faint"), 0, part)


def paint_banner(canvas: Canvas, words: str, colour: str, width: int) -> None:
    """In place of the header."""
    canvas.fill(0, 0, width, 1, colour)
    canvas.centre(width // 2, 0, fit(words, width), "inverse", bold=True)
