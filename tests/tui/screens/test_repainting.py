"""What reaches the terminal. Other tests draw a screen afresh, and cannot see what was left behind."""

import asyncio

import pyte
import pytest
from textual.widgets import Static

from table.storage.folder import RoomFolder
from tests.support.screens import showing
from tui.screens.base import BaseScreen
from tui.screens.question import Question


class Line(Static):
    DEFAULT_CSS = "Line { height: 1fr; }"
    resizes = 0

    def on_resize(self):
        self.resizes += 1


class Notes(BaseScreen):
    def compose(self):
        yield Line("first", id="first")
        yield Line("secret", id="secret")


@pytest.fixture
def notes(tmp_path):
    return showing(Notes, RoomFolder(tmp_path), (20, 6))


def terminal_of(app):
    screen = pyte.Screen(*app.size)
    stream = pyte.Stream(screen)
    app._display = lambda _, update: update and stream.feed(update.render_segments(app.console))
    app.screen.refresh()
    return screen


def hide_the_secret_and_measure(screen):
    """Any widget may be measured between a change and the frame that shows it."""
    screen.query_one("#secret").display = False
    screen._compositor._full_map_invalidated = True
    return screen.query_one("#first").size


async def test_a_hidden_widget_is_wiped_though_another_was_measured_meanwhile(notes):
    async with notes as viewer:
        # Or it would grow, and paint over the secret itself.
        viewer.app.screen.query_one("#first").styles.height = 1
        terminal = terminal_of(viewer.app)
        await viewer.settle()
        assert "".join(terminal.display).split() == ["first", "secret"]
        hide_the_secret_and_measure(viewer.app.screen)
        await viewer.settle()
        assert "".join(terminal.display).split() == ["first"]


async def test_a_resized_widget_is_told_though_it_was_measured_meanwhile(notes):
    async with notes as viewer:
        first = viewer.app.screen.query_one("#first")
        first.resizes = 0
        assert hide_the_secret_and_measure(viewer.app.screen).height == 6
        await viewer.settle()
        assert first.resizes == 1


async def test_a_screen_finishes_its_frame_under_a_question(notes, monkeypatch):
    # Long enough that the question opens within one frame.
    monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 0.3)
    async with notes as viewer:
        screen, drawn = viewer.app.screen, asyncio.Event()
        screen.refresh()
        screen._invoke_later(drawn.set, screen)
        viewer.app.push_screen(Question("Sure?"))
        await asyncio.wait_for(drawn.wait(), 30)
        assert not screen.is_active
