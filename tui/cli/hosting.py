"""Commands that run a room and its bots."""

import json
import logging
import signal
from contextlib import suppress
from pathlib import PurePath
from random import Random
from typing import Annotated

import typer

from bots.roster import find_bot, make_bot
from bots.runner import Runner
from table.client import Client, NoDealer
from table.protocol import TABLE_NAME
from table.refused import Refused
from table.settings import read_settings
from tui.cli import options as flags
from tui.cli.serving import run_room
from tui.visit import choose_table, require_dealer


def serve(
    context: typer.Context,
    game: flags.GameName = None,
    bots: flags.Bots = None,
    fast: Annotated[bool, typer.Option("--fast", help="No pauses between steps. Turn clocks stay.")] = False,
    blinds: flags.Blinds = None,
    clock: flags.Clock = None,
    rules: flags.Rules = None,
    more: flags.Set = None,
    room: flags.Room = None,
    on_demand: Annotated[bool, typer.Option("--on-demand", hidden=True)] = False,
) -> None:
    """Run the room's dealer in the foreground, with a table called main.

    A stored room resumes where it stopped. Options that you leave out keep their stored values.

    Example: holecard serve --bots tag,lag,rock
    """
    options = None if on_demand else flags.table_options(game, bots, blinds, clock, rules, more)
    run_room(flags.folder_of(context, room), options, fast)


def open_table(
    context: typer.Context,
    table: Annotated[str, typer.Argument(metavar="TABLE", help="A name for it.")],
    game: flags.GameName = None,
    bots: flags.Bots = None,
    blinds: flags.Blinds = None,
    clock: flags.Clock = None,
    rules: flags.Rules = None,
    more: flags.Set = None,
    room: flags.Room = None,
) -> None:
    """Open another table in the running room.

    Example: holecard open high --blinds 50/100 --set seats=6
    """
    options = flags.table_options(game, bots, blinds, clock, rules, more)
    settings = read_settings(options)
    flags.check_bots(settings.bots, settings.game.name)
    if not TABLE_NAME.accepts(table.lower()):
        raise Refused("bad_usage", f"A table's name is {TABLE_NAME.allowed}.")
    folder = flags.folder_of(context, room)
    require_dealer(folder)
    with Client(folder) as client:
        client.ask("open", host=folder.host_token(), table=table.lower(), options=options)
    print(f"Opened. Sit down with: holecard join {table.lower()}")


def close_table(
    context: typer.Context, table: Annotated[str, typer.Argument(metavar="TABLE")], room: flags.Room = None
) -> None:
    """Close a table. Its hand ends as if everyone had left, and all chips go back to the ledger.

    Example: holecard close high
    """
    folder = flags.folder_of(context, room)
    require_dealer(folder)
    with Client(folder) as client:
        name = choose_table(client.ask("status")["tables"], table)["id"]
        client.ask("close", host=folder.host_token(), table=name)
    print(f"Closed {name}.")


def bot(
    context: typer.Context,
    bot: Annotated[str, typer.Argument(metavar="BOT", help="A built-in bot, such as tag, or a .py file.")],
    table: Annotated[
        str | None, typer.Option(metavar="TABLE", help="Default: main, or the first one open.")
    ] = None,
    name: flags.Name = None,
    room: flags.Room = None,
) -> None:
    """Seat a bot at a running table until you press Ctrl-C. It rebuys and reconnects.

    Example: holecard bot my_bot.py --name Mine
    """
    folder = flags.folder_of(context, room)
    require_dealer(folder)
    logging.basicConfig(format="%(message)s", level=logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Client(folder) as client:
        chosen = choose_table(client.ask("status")["tables"], table)
        player = make_bot(find_bot(bot, chosen["game"]), Random())
        who = client.sign_in(name or PurePath(bot).stem, bot=True, or_similar=not name)
        try:
            client.sit_down(chosen["id"])
            print(f"{who.name} is seated at {chosen['id']}. Press Ctrl-C to leave.", flush=True)
            Runner(player, client, chosen["id"]).run()
            print("The table has closed.")
        except KeyboardInterrupt:
            # A fresh socket, since the interrupt may have come in the middle of a request.
            with Client(folder, who, tries=1) as last_word, suppress(NoDealer, Refused):
                last_word.ask("leave", table=chosen["id"])


def status(context: typer.Context, as_json: flags.Json = False, room: flags.Room = None) -> None:
    """Show the running dealer and its tables. Exits with 1 if there is none.

    Example: holecard status --json
    """
    folder = flags.folder_of(context, room)
    require_dealer(folder)
    with Client(folder) as client:
        found = client.ask("status")
    if as_json:
        print(json.dumps(found))
        return
    print(f"Room     {folder.path}\nDealer   process {found['pid']}")
    print(f"Requests {found['requests']}\nUpdates  {found['updates']}")
    for table in found["tables"]:
        seats = f"{len(table['players'])}/{table['max_seats']} seats"
        print(f"\n{table['id']}: {table['game']} {table['stakes']}, {seats}, {table['hands']:,} hands played")
        print(f"  {', '.join(table['players']) or 'Nobody seated'}; {table['watchers']} watching")
