"""Starting a screen. A bare `holecard` comes straight here, and does not wait for the parser to load."""

import gc
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from table.errors import Refused
from table.storage.folder import RoomFolder
from table.text import player_name
from tui.cli.output import is_utf8, keep_columns
from tui.preferences import DECKS, THEMES, Preferences, PreferencesFile
from tui.words.choices import word_of

if TYPE_CHECKING:
    from textual.screen import Screen

    from tui.screens.lobby.start import StartScreen
    from tui.visit.visit import Visit


class LookFlags(NamedTuple):
    """What was asked for on the command line, for this evening only."""

    deck: str | None = None
    theme: str | None = None
    motion: bool | None = None


def open_lobby(
    folder: RoomFolder, name: str | None, look: LookFlags, lessons_first: bool = False
) -> NoReturn:
    preferences = prepare_screen(folder, look)
    from tui.screens.lobby.entrance import WantedName
    from tui.screens.lobby.start import StartScreen

    # Whatever is wrong with the folder is said now, in words.
    folder.endpoint()
    folder.be_present().close()
    with ExitStack() as visits:

        def begin_visit() -> "Visit":
            # The bus takes as long to load as the screen to draw, and is not needed for that.
            from tui.visit.visit import Visit

            return visits.enter_context(Visit(folder))

        wanted = WantedName(name or preferences.usual_name, insist=bool(name))
        lobby = partial(StartScreen, begin_visit, wanted)
        run_screen(partial(_lessons_before, lobby) if lessons_first else lobby, folder, preferences)


def _lessons_before(lobby: "Callable[[], StartScreen]") -> "Screen[None]":
    """The lobby, and so the dealer, are started only if the learner takes the first game."""
    from tui.screens.learn.screen import LearnScreen

    def first_game() -> None:
        start = lobby()
        lessons.app.switch_screen(start)
        start.call_later(start.deal_first_game)

    lessons = LearnScreen(first_game)
    return lessons


def prepare_screen(folder: RoomFolder, look: LookFlags, name: str | None = None) -> Preferences:
    """Refuse whatever would stop the screen, before a seat is taken for it."""
    # Loading Textual makes no garbage to look for. The app turns this on again.
    gc.disable()
    if name is not None:
        player_name(name)
    preferences = PreferencesFile.of_user(folder).load()
    if look.deck is not None:
        preferences.deck = word_of("The deck", look.deck, DECKS)
    elif not is_utf8():
        preferences.deck = "ascii"
    if look.theme is not None:
        preferences.theme = word_of("The theme", look.theme, THEMES)
    if look.motion is not None:
        preferences.motion = look.motion
    if not sys.stdin.isatty():
        raise Refused(
            "no_terminal", "This needs a terminal. Over SSH, use ssh -t. For commands, see holecard --help."
        )
    return preferences


def run_screen(
    first: "Callable[[], Screen[None]]", folder: RoomFolder, preferences: Preferences, code: int = 0
) -> NoReturn:
    """`code` is the exit code if the screen itself ends well."""
    sys.exit(show_screen(first, folder, preferences) or code)


def show_screen(first: "Callable[[], Screen[None]]", folder: RoomFolder, preferences: Preferences) -> int:
    """Returns its exit code."""
    from tui.app import HolecardApp

    keep_columns()
    app = HolecardApp(first, folder, preferences)
    if farewell := app.run():
        print(farewell)
    return app.return_code or 0
