"""A screen where every key and every click arrives in one place."""

from typing import cast

from textual import events
from textual.screen import Screen
from textual.widgets import Input

from tui.app import HolecardApp
from tui.draw.picture import Picture


class KeyScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""

    @property
    def holecard(self) -> HolecardApp:
        return cast(HolecardApp, self.app)

    def on_key(self, event: events.Key) -> None:
        # Typing keeps the keys, so that "fair call" in the chat can never fold.
        if isinstance(self.focused, Input):
            self.press_while_typing(event.key)
        else:
            event.stop()
            self.press(event.character.lower() if event.is_printable and event.character else event.key)
        self.redraw()

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        event.stop()
        for key in event.keys:
            self.press(key)
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def press(self, key: str) -> None:
        raise NotImplementedError

    def press_while_typing(self, key: str) -> None:
        pass

    def redraw(self) -> None:
        for picture in self.query(Picture):
            picture.redraw()
