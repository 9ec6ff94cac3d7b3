"""Where a guest begins: at the door, or at the table that they asked for or still have a seat at."""

from collections.abc import Callable
from functools import partial

from table.errors import Refused
from table.protocol.replies import WelcomeReply
from table.text import plain
from tui.guests.request import GuestRequest
from tui.screens.base import BaseScreen
from tui.screens.history.hands import HistoryScreen
from tui.screens.lobby.entrance import WantedName
from tui.screens.lobby.welcome import Destination, WelcomeScreen, table_with_lobby
from tui.visit.link import TableLink
from tui.visit.visit import Visit, choose_table


def choose_first_screen(visit: Visit, user: str, asked: GuestRequest) -> Callable[[], BaseScreen]:
    """It refuses only someone who is banned. Any other problem is told at the door."""
    welcome, name = visit.look_in(), plain(user)
    if asked.history:
        return lambda: HistoryScreen(visit.history(name))
    wanted = WantedName(welcome["name"] or name, insist=True)
    try:
        link = _go_straight_in(visit, name, asked, welcome)
    except Refused:
        # The door tries again, and can ask for whatever was missing.
        return partial(WelcomeScreen, visit, wanted, welcome, Destination(asked.table, asked.watching))
    return partial(table_with_lobby, visit, link) if link else partial(WelcomeScreen, visit, wanted, welcome)


def _go_straight_in(visit: Visit, name: str, asked: GuestRequest, welcome: WelcomeReply) -> TableLink | None:
    if not (asked.table or asked.watching):
        return visit.sit(welcome["back_to"]) if welcome["back_to"] else None
    table = choose_table(visit.tables(), asked.table or None)["id"]
    visit.sign_in(name, or_similar=False)
    return visit.watch(table) if asked.watching else visit.sit(table)
