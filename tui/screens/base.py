"""A screen where every key and every click arrives in one place, in order."""

from collections.abc import Callable
from typing import cast

from textual import events
from textual.screen import Screen

from tui.app import HolecardApp
from tui.felt.canvas import Canvas
from tui.widgets.picture import Picture
from tui.widgets.text_line import TextLine


class KeyScreen(Screen[None], inherit_bindings=False):
    """The base of every screen."""

    # Whether it closes when the viewer's turn comes at the table under it.
    gives_way = False

    def __init__(self) -> None:
        super().__init__()
        # None once the screen is ready for keys.
        self._typed_ahead: list[Callable[[KeyScreen], None]] | None = []

    @property
    def holecard(self) -> HolecardApp:
        return cast(HolecardApp, self.app)

    @property
    def typing(self) -> TextLine | None:
        """The line that has the keyboard, if any."""
        return None

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key = event.character if event.is_printable and event.character else event.key
        # Enter, when it was typed before the screen had taken over the terminal.
        key = "enter" if key == "ctrl+j" else key
        self._pass_on(lambda top: top.hear(key))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._pass_on(lambda top: top.paste(event.text))

    def _pass_on(self, deliver: Callable[["KeyScreen"], None]) -> None:
        """An earlier key of the same burst may have opened another screen, which may not be ready yet."""
        if isinstance(top := self.app.screen, KeyScreen):
            if top._typed_ahead is None:
                deliver(top)
                top.redraw()
            else:
                top._typed_ahead.append(deliver)

    def on_mount(self) -> None:
        # Textual calls this after the subclass's own handler.
        waiting, self._typed_ahead = self._typed_ahead or [], None
        for deliver in waiting:
            self._pass_on(deliver)

    def hear(self, key: str) -> None:
        """A key from the keyboard. A click goes straight to `press`."""
        if self.typing:
            self.press_while_typing(key, self.typing)
        else:
            self.press(key.lower())

    def paste(self, text: str) -> None:
        if self.typing:
            self.typing.insert(text)

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        for key in event.keys:
            # A click was aimed at this screen, so unlike a key it is lost if another has opened.
            if self.app.screen is self:
                self.press(key)
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def press(self, key: str) -> None:
        raise NotImplementedError

    def press_while_typing(self, key: str, line: TextLine) -> None:
        if not line.press(key):
            self.press(key)

    def paint_alert(self, canvas: Canvas) -> None:
        """Over the top row of a screen that hides the table."""
        if self.holecard.awaited:
            canvas.fill(0, 0, canvas.width, 1, "gold")
            canvas.centre(canvas.width // 2, 0, "It is your turn. Esc goes back.", "ink", bold=True)

    def close(self) -> None:
        """Back to the screen underneath, or out if there is only Textual's own blank one."""
        if self.is_active:
            if len(self.app.screen_stack) > 2:
                self.app.pop_screen()
            else:
                self.app.exit("")

    def redraw(self) -> None:
        for picture in self.query(Picture):
            picture.redraw()
