"""Where a guest begins: at the door, or at the table that they asked for or still have a seat at."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from table.errors import Refused
from table.protocol.replies import TableSummary, WelcomeReply
from table.storage.folder import RoomFolder
from table.text import plain
from tui.guests.request import GuestRequest
from tui.screens.base import BaseScreen
from tui.screens.broadcast.channels import ChannelsScreen, tables_to_watch
from tui.screens.history.hands import HistoryScreen
from tui.screens.lobby.entrance import WantedName
from tui.screens.lobby.welcome import Destination, WelcomeScreen, table_with_lobby
from tui.visit.broadcast_line import BroadcastLine
from tui.visit.link import TableLink
from tui.visit.visit import Visit, choose_table


def choose_first_screen(visit: Visit, user: str, asked: GuestRequest) -> Callable[[], BaseScreen]:
    """It refuses someone who is banned, and a broadcast that there is not. The rest is told at the door."""
    welcome, name = visit.look_in(), plain(user)
    if asked.history:
        return lambda: HistoryScreen(visit.history(name))
    if asked.cards and not asked.resuming:
        return choose_watchers_screen(visit.folder, asked)
    wanted = WantedName(welcome["name"] or name, insist=True)
    has_destination = bool(asked.table or asked.watching) and not asked.resuming
    with suppress(Refused):
        link = _go_to(visit, name, asked, welcome) if has_destination else _go_back(visit, asked, welcome)
        if link:
            return partial(table_with_lobby, visit, link, to_broadcast=asked.cards)
    # The door tries again. It can ask for whatever was missing, and tell them of a broadcast.
    destination = Destination(asked.table, asked.watching) if has_destination else None
    return partial(WelcomeScreen, visit, wanted, welcome, destination)


def _go_to(visit: Visit, name: str, asked: GuestRequest, welcome: WelcomeReply) -> TableLink | None:
    table = choose_table(visit.tables(), asked.table or None)
    visit.sign_in(name, or_similar=False)
    if asked.watching:
        return visit.watch(table["id"])
    must_be_told = table["broadcast_delay"] is not None and table["id"] not in welcome["kept"]
    return None if must_be_told else visit.sit(table["id"])


def _go_back(visit: Visit, asked: GuestRequest, welcome: WelcomeReply) -> TableLink | None:
    # A page reconnects by itself, which is no sign that anyone is looking at it.
    take_seat = visit.look_back_in if asked.resuming else visit.sit
    if asked.table in welcome["kept"]:
        return take_seat(asked.table)
    if asked.watching and welcome["name"]:
        return visit.watch(asked.table)
    return take_seat(welcome["back_to"]) if welcome["back_to"] else None


def choose_watchers_screen(folder: RoomFolder, asked: GuestRequest) -> Callable[[], BaseScreen]:
    """For someone who gives no name. They see the cards wherever they may, unless they have chosen not to."""
    tables = tables_to_watch(folder)
    first: TableSummary | None = tables[0] if tables and not asked.table else None
    if asked.resuming:
        with suppress(Refused):
            first = choose_table(tables, asked.table)
    elif asked.table or asked.cards:
        first = choose_table(tables, asked.table or None, for_broadcast=True)
        if asked.cards and not first["has_broadcast"]:
            # The dealer says why not.
            BroadcastLine(folder, first["id"]).ask()
    return partial(ChannelsScreen, folder, tables, first, with_cards=asked.cards or not asked.resuming)
