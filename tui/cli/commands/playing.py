"""Commands that open a table on screen."""

from typing import Annotated, NoReturn

import typer

from bots.live.checks import check_house_bots
from bots.registry import GAME_BOTS
from table.errors import Refused
from table.games.registry import GAMES
from table.protocol.replies import TableSummary
from table.room.settings import read_settings
from table.storage.folder import RoomFolder
from table.text import either
from tui.cli import options as flags
from tui.cli.completion import a_table
from tui.cli.launch import LookFlags, prepare_screen, run_screen
from tui.preferences import Preferences
from tui.visit.broadcast_line import BroadcastLine
from tui.visit.link import TableLink
from tui.visit.visit import SeatChoice, Visit, choose_table
from tui.words.arrival import describe_naming
from tui.words.tables import describe_broadcast

_KEPT_SEAT = "This is the seat that was kept for you. For a new table, leave it and play again."

TableName = Annotated[
    str | None,
    typer.Argument(metavar="TABLE", help="Default: main, or the first one open.", autocompletion=a_table),
]


def play(
    context: typer.Context,
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME", help=f"{either(GAMES)}. Default: holdem.", autocompletion=flags.A_GAME
        ),
    ] = None,
    name: flags.Name = None,
    bots: flags.Bots = None,
    blinds: flags.Blinds = None,
    clock: flags.Clock = None,
    rules: flags.RulesFlag = None,
    more: flags.Set = None,
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    motion: flags.Motion = None,
    room: flags.RoomFlag = None,
) -> None:
    """Sit straight down at a new table, starting the dealer if none is running.

    Example: holecard play holdem --bots tag,lag --blinds 25/50
    """
    options = flags.table_options(game, bots, blinds, clock, rules, more)
    settings = read_settings(options)
    check_house_bots(settings)
    if len(settings.bots) >= (most := settings.most_players):
        raise Refused("bad_option", f"Leave a seat for yourself: name at most {most - 1} bots.")
    usual = GAME_BOTS[settings.game.name].usual_line_up
    options.setdefault("bots", list(usual[: min(most, settings.seats) - 1]))
    folder = flags.folder_of(context, room)
    preferences = prepare_screen(folder, LookFlags(deck, theme, motion), name)
    with Visit(folder) as visit:
        visit.call_dealer()
        # Textual loads while the dealer starts.
        import tui.screens.table.live  # noqa: F401

        visit.await_dealer()
        greeting = _sign_in(visit, name, preferences)
        if kept := visit.kept_seat(settings.game.name):
            _run_table(visit.sit(kept), preferences, f"{greeting} {_KEPT_SEAT}".strip())
        else:
            _run_table(
                visit.deal_in(options), preferences, f"{greeting} {flags.describe_ignored(settings)}".strip()
            )


def join(
    context: typer.Context,
    table: TableName = None,
    name: flags.Name = None,
    buy_in: Annotated[
        str | None, typer.Option(metavar="CHIPS", help="Chips to bring, such as 1,500, 2k or 150bb.")
    ] = None,
    seat: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="Default: the first that is free.")
    ] = None,
    wait: Annotated[
        bool, typer.Option("--wait", help="If the table is full, join its waiting list.")
    ] = False,
    code: flags.Code = None,
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    motion: flags.Motion = None,
    room: flags.RoomFlag = None,
) -> None:
    """Take a seat at a running table, or return to the one you had.

    Example: holecard join main --name Ann
    """
    folder = flags.folder_of(context, room)
    folder.require_dealer()
    with Visit(folder) as visit:
        tables = visit.tables()
        choose_table(tables, table)
        preferences = prepare_screen(folder, LookFlags(deck, theme, motion), name)
        greeting = _sign_in(visit, name, preferences)
        chosen = choose_table(tables, table or visit.kept_seat())
        offer, choice = visit.offer(chosen["id"], code), SeatChoice(seat=seat)
        if buy_in is not None:
            choice = choice._replace(buy_in=flags.amount_of("--buy-in", buy_in, offer["big_blind"], least=1))
        delay_s = offer["table"]["broadcast_delay"]
        if delay_s is not None and chosen["id"] not in visit.look_in()["kept"]:
            if not typer.confirm(f"{describe_broadcast(delay_s)}\nSit down?", default=True):
                return
            choice = choice._replace(accepted_delay=delay_s)
        sit = visit.sit_or_wait if wait else visit.sit
        _run_table(sit(chosen["id"], choice, code), preferences, greeting)


def watch(
    context: typer.Context,
    table: TableName = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Be listed, and able to chat.")
    ] = None,
    cards: Annotated[
        bool, typer.Option("--cards", help="The broadcast: finished hands, with every card face up.")
    ] = False,
    code: flags.Code = None,
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    motion: flags.Motion = None,
    room: flags.RoomFlag = None,
) -> None:
    """Watch a running table. Hidden cards stay hidden, unless the table is broadcast and you give --cards.

    Example: holecard watch main
    """
    watch_table(flags.folder_of(context, room), table, name, code, LookFlags(deck, theme, motion), cards)


def watch_table(
    folder: RoomFolder,
    table: str | None,
    name: str | None,
    code: str | None,
    look: LookFlags,
    cards: bool = False,
    on_tournament: bool = False,
) -> None:
    """With `on_tournament`, the tournament's screen opens over the table."""
    folder.require_dealer()
    with Visit(folder) as visit:
        chosen = choose_table(visit.tables(), table, for_broadcast=cards)
        if cards:
            _run_broadcast(visit, chosen, name, code or "", look)
        preferences = prepare_screen(folder, look, name)
        greeting = _sign_in(visit, name, preferences) if name or chosen["private"] else ""
        _run_table(visit.watch(chosen["id"], code), preferences, greeting, on_tournament)


def _run_broadcast(
    visit: Visit, table: TableSummary, name: str | None, code: str, look: LookFlags
) -> NoReturn:
    token = visit.sign_in(name, or_similar=False).token if name else None
    line = BroadcastLine(visit.folder, table["id"], token, code)
    if table["private"] and table["has_broadcast"] and not (code or token):
        raise Refused("private", "This table is private. Give its code with --code.")
    # If there is no broadcast, or the code is wrong, that is said now.
    line.ask()
    preferences = prepare_screen(visit.folder, look)
    from tui.screens.broadcast.screen import BroadcastScreen

    run_screen(lambda: BroadcastScreen(line, table["game"]), visit.folder, preferences)


def _sign_in(visit: Visit, name: str | None, preferences: Preferences) -> str:
    """Returns what to tell them about their name."""
    wanted = name or preferences.usual_name
    return describe_naming(wanted, visit.sign_in(wanted, or_similar=not name).name)


def _run_table(link: TableLink, preferences: Preferences, greeting: str, on_tournament: bool = False) -> None:
    from tui.screens.table.live import TableScreen

    run_screen(lambda: TableScreen(link, None, greeting, on_tournament), link.folder, preferences)
