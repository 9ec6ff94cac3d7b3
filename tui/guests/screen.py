"""A guest's own process: it takes over its pty, and shows the lobby or the table that was asked for."""

import fcntl
import os
import signal
import sys
import termios
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from table.errors import NoDealer, Refused
from table.private_files import open_private
from table.protocol.identity import Identity
from table.storage.folder import RoomFolder
from table.text import names_like
from tui.guests.request import GuestRequest
from tui.preferences import PreferencesFile
from tui.visit.visit import Visit, choose_table


class Arrival(NamedTuple):
    """A guest who has been let in, as their process is told of them."""

    room: Path
    user: str
    who: Identity
    asked: GuestRequest
    # For a guest with no key.
    rejoin_code: str
    # The few variables that a guest may choose.
    environment: dict[str, str]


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
    folder = RoomFolder(arrival.room)
    try:
        code = _visit(folder, arrival)
    except Exception:
        with suppress(OSError), open(folder.file("screen.log"), "a", opener=open_private) as log:
            traceback.print_exc(file=log)
        code = 1
    sys.stdout.flush()
    os._exit(code)


def _visit(folder: RoomFolder, arrival: Arrival) -> int:
    # Not at the top, where the gateway would load Textual too.
    from tui.app import HolecardApp
    from tui.screens.base import BaseScreen
    from tui.screens.history.hands import HistoryScreen
    from tui.screens.lobby.start import StartScreen, WantedName
    from tui.screens.lobby.tables import Lobby
    from tui.screens.table.live import TableScreen

    asked, problem, link, lobby = arrival.asked, "", None, Lobby()
    name, shown = next(names_like(arrival.user)), ""
    with Visit(folder, guest=arrival.who) as visit:
        try:
            visit.recognise()
            lobby = Lobby(visit.tables())
            if asked.table or asked.watching:
                table = choose_table(lobby.tables, asked.table or None)["id"]
                visit.sign_in(name, or_similar=True)
                link = visit.watch(table) if asked.watching else visit.sit(table)
            elif not asked.history and (kept := visit.kept_seat()):
                link = visit.sit(kept)
            elif not visit.client.who:
                seated = {player for each in lobby.tables for player in each["players"]}
                if name in seated:
                    problem = (
                        f"{name} is seated. If that is you, reconnect with your key or earlier rejoin code."
                    )
                    shown = next(each for each in names_like(name) if each not in seated)
        except (Refused, NoDealer) as failure:
            problem = str(failure) if isinstance(failure, Refused) else "The dealer does not answer."

        def first() -> BaseScreen:
            if asked.history:
                return HistoryScreen(visit.history(name))
            if link and (asked.table or asked.watching):
                return TableScreen(link)
            return StartScreen(lambda: visit, WantedName(name, shown=shown), lobby, problem, link)

        choices = PreferencesFile.of_guest(folder, arrival.who.token)
        app = HolecardApp(first, folder, choices.load(), guest_file=choices)
        if arrival.rejoin_code and not asked.history:
            app.reminder = f"To come back as yourself, add to your ssh line: rejoin {arrival.rejoin_code}"
            # Also outside the screen, where it stays in the scrollback after a dropped connection.
            print(app.reminder, flush=True)
        if farewell := app.run():
            print(farewell)
    return app.return_code or 0
