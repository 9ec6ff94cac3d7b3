"""Commands that run a room and its bots."""

import json
import logging
import signal
from contextlib import suppress
from pathlib import Path, PurePath
from random import Random
from typing import Annotated

import typer

from bots.live.runner import Runner
from bots.loader.find import check_bot, find_bot, full_name, is_file, make_bot
from table.client.client import Client, NoDealer
from table.errors import Refused
from table.paths import full_path
from table.protocol.requests import TABLE_NAME
from table.room.publish import describe
from table.room.requests.host import COMMANDS
from table.room.settings import read_settings
from tui.cli import options as flags
from tui.cli.serving import run_room
from tui.config import RoomConfig, check_bots, read_config
from tui.guests.invitation import invitation
from tui.visit.visit import choose_table, require_dealer

TableOption = Annotated[
    str | None, typer.Option("--table", metavar="TABLE", help="Default: main, or the first one open.")
]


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
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The room's tables and SSH, in TOML.")
    ] = None,
    ssh: Annotated[str | None, typer.Option(metavar="[HOST:]PORT", help="Let friends in over SSH.")] = None,
    ssh_name: Annotated[
        str | None, typer.Option(metavar="HOST", help="How friends reach this machine.")
    ] = None,
    open_to_all: Annotated[
        bool, typer.Option("--open", help="Let anyone in over SSH, with no invite code.")
    ] = False,
    authorized_keys: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Let in only these SSH keys.")
    ] = None,
    host_keys: Annotated[
        Path | None, typer.Option(metavar="FILE", help="SSH keys that may act as host.")
    ] = None,
    share: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A way in for other users of this machine.")
    ] = None,
    on_demand: Annotated[bool, typer.Option("--on-demand", hidden=True)] = False,
) -> None:
    """Run the room's dealer in the foreground, with a table called main.

    A stored room resumes where it stopped. Options that you leave out keep their stored values.

    Example: holecard serve --bots tag,lag,rock
    """
    options = flags.table_options(game, bots, blinds, clock, rules, more)
    room_config = read_config(config) if config else RoomConfig()
    if room_config.tables and options:
        raise Refused("bad_usage", "The config has tables of its own. Put table options there, not in flags.")
    given = {"listen": ssh, "name": ssh_name, "open": open_to_all}
    given_files = {"authorized_keys": authorized_keys, "host_keys": host_keys}
    room_config.ssh |= {key: value for key, value in given.items() if value}
    room_config.ssh |= {key: full_path(path) for key, path in given_files.items() if path}
    room_config.share = share or room_config.share
    if any(room_config.ssh.values()) and not room_config.ssh["listen"]:
        raise Refused("bad_usage", "Say where SSH should listen, such as --ssh 0.0.0.0:2222.")
    run_room(flags.folder_of(context, room), room_config, None if on_demand else options, fast)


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
    check_bots(settings)
    if not TABLE_NAME.accepts(table.lower()):
        raise Refused("bad_usage", f"A table's name is {TABLE_NAME.allowed}.")
    folder = flags.folder_of(context, room)
    require_dealer(folder)
    with Client(folder) as client:
        client.ask("open", host=folder.host_token(), table=table.lower(), options=options)
    print(f"Opened. Sit down with: holecard join {table.lower()}")


def host(
    context: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="COMMAND...", help=f"One of: {COMMANDS}.")],
    table: TableOption = None,
    room: flags.Room = None,
) -> None:
    """Run a table: pause it, change its stakes, add a bot, remove a player, or close it.

    Example: holecard host blinds 10/20 --table main
    """
    folder = flags.folder_of(context, room)
    require_dealer(folder)
    # Asked once only, since adding a bot twice is not the same as adding it once.
    with Client(folder, wait_ms=5000, tries=1) as client:
        chosen = choose_table(client.ask("status")["tables"], table)
        if words[:2] == ["bot", "add"] and is_file(" ".join(words[2:])):
            check_bot(words[-1], chosen["game"])
            words[-1] = full_name(words[-1])
        reply = client.ask("manage", host=folder.host_token(), table=chosen["id"], command=" ".join(words))
    print(f"{chosen['id']}: {reply['done']}")


def invite(
    context: typer.Context,
    new: Annotated[
        bool, typer.Option("--new", help="Change the code first. Guests who are in stay in.")
    ] = False,
    room: flags.Room = None,
) -> None:
    """Print the line that friends run to join over SSH.

    Example: holecard invite --new
    """
    print(invitation(flags.folder_of(context, room), renew=new))


def bot(
    context: typer.Context,
    bot: Annotated[
        str,
        typer.Argument(
            metavar="BOT", help="A built-in bot, such as tag, or a .py file.", autocompletion=flags.A_BOT
        ),
    ],
    table: TableOption = None,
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
        who = client.sign_in(PurePath(bot).stem if name is None else name, bot=True, or_similar=name is None)
        try:
            Runner(player, client, chosen["id"]).run()
            print("The table has closed, or the bot was removed from it.")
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
    # Another user reaches the room by its shared sockets, not the host's.
    found["requests"], found["updates"] = folder.addresses()
    if as_json:
        print(json.dumps(found))
        return
    print(f"Room     {folder.path}\nDealer   process {found['pid']}")
    print(f"Requests {found['requests']}\nUpdates  {found['updates']}")
    for table in found["tables"]:
        print(f"\n{table['id']}: {describe(table)} · hands played: {table['hands']:,}")
        if table["players"]:
            print(f"  {', '.join(table['players'])}")
