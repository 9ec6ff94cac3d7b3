"""A guest's own process: it takes over its pty, and shows the lobby or the table that was asked for."""

import fcntl
import os
import signal
import sys
import termios
import traceback
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from table.errors import COME_BACK, TURNED_AWAY, NoDealer, Refused
from table.private_files import open_private
from table.protocol.identity import Identity
from table.storage.folder import RoomFolder
from tui.browser import sequence_for
from tui.guests.request import GuestRequest
from tui.preferences import PreferencesFile
from tui.visit.visit import Visit

WATCHERS_NICENESS = 15


class Arrival(NamedTuple):
    """A guest who has been let in, as their process is told of them."""

    room: Path
    user: str
    # None for a guest who may only watch.
    who: Identity | None
    asked: GuestRequest
    # For a guest with no key.
    rejoin_code: str
    # The few variables that a guest may choose.
    environment: dict[str, str]
    in_browser: bool = False


def run_guest(tty: str, arrival: Arrival) -> None:
    # With its own session and terminal, it is hung up on if the gateway goes, however that happens.
    os.setsid()
    fd = os.open(tty, os.O_RDWR)
    fcntl.ioctl(fd, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    for standard in (0, 1, 2):
        os.dup2(fd, standard)
    for name, standard, mode in (("stdin", 0, "r"), ("stdout", 1, "w"), ("stderr", 2, "w")):
        stream = open(standard, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    os.environ.clear()
    os.environ.update(arrival.environment)
    if not arrival.who:
        _give_way_to_players()
    folder = RoomFolder(arrival.room)
    try:
        code = _visit(folder, arrival)
    except Exception:
        with suppress(OSError), open(folder.file("screen.log"), "a", opener=open_private) as log:
            traceback.print_exc(file=log)
        code = COME_BACK
    sys.stdout.flush()
    os._exit(code)


def _give_way_to_players() -> None:
    os.nice(WATCHERS_NICENESS)
    if sys.platform == "linux":
        with suppress(OSError):
            # A process that is only nice still finishes its slice before a player's screen can wake.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
            # The processor may be shared out by session first, and each session has a niceness of its own.
            Path("/proc/self/autogroup").write_text(str(WATCHERS_NICENESS))


def _visit(folder: RoomFolder, arrival: Arrival) -> int:
    # Not at the top, where the gateway would load Textual too.
    from tui.app import HolecardApp
    from tui.guests.first_screen import choose_first_screen, choose_watchers_screen

    def say(words: str) -> None:
        print(sequence_for({"farewell": words}) if arrival.in_browser else words)

    with ExitStack() as stack:
        try:
            if arrival.who:
                visit = stack.enter_context(Visit(folder, arrival.who, arrival.rejoin_code))
                visit.knows_code = bool(arrival.asked.rejoin)
                first = choose_first_screen(visit, arrival.user, arrival.asked)
            else:
                first = choose_watchers_screen(folder, arrival.asked)
        except Refused as refused:
            say(refused.advice)
            return TURNED_AWAY
        except NoDealer:
            say("The dealer does not answer. Try again soon.")
            return COME_BACK if arrival.in_browser else TURNED_AWAY
        choices = (
            PreferencesFile.of_guest(folder, arrival.who.token) if arrival.who else PreferencesFile(None)
        )
        app = HolecardApp(first, folder, choices.load(), guest_file=choices, in_browser=arrival.in_browser)
        if farewell := app.run():
            say(farewell)
    return app.return_code or 0
