"""Commands for the host of a running room."""

import json
import shlex
import sys
from typing import Annotated

import typer

from bots.live.checks import check_house_bot, check_house_bots
from table.bot_names import is_file
from table.client.client import Client
from table.errors import Refused
from table.paths import full_bot_name
from table.protocol.internal_requests import CommandRequest, OpenRequest
from table.protocol.replies import first_table_of, game_at
from table.protocol.requests import TABLE_NAME, StatusRequest
from table.room.settings import read_settings
from table.storage.folder import RoomFolder
from table.validation import Options
from tui.cli import options as flags
from tui.cli.completion import a_host_word
from tui.guests.ssh.remote.address import RoomAddress
from tui.visit.invitation import Doors, Invitation, SshAddress, invitation, invite_code
from tui.visit.room_line import WAIT_MS
from tui.visit.visit import choose_table
from tui.words.commands import HOST_COMMANDS, describe_done, read_command
from tui.words.tables import describe_table


def open_table(
    context: typer.Context,
    table: Annotated[str, typer.Argument(metavar="TABLE", help="A name for it.")],
    game: flags.GameName = None,
    bots: flags.Bots = None,
    blinds: flags.Blinds = None,
    clock: flags.Clock = None,
    rules: flags.RulesFlag = None,
    more: flags.Set = None,
    room: flags.RoomFlag = None,
) -> None:
    """Open another table in the running room.

    Example: holecard open high --blinds 50/100 --set seats=6
    """
    options = flags.table_options(game, bots, blinds, clock, rules, more)
    open_in_room(flags.folder_of(context, room), table, options)
    if ignored := flags.describe_ignored(read_settings(options)):
        print(ignored, file=sys.stderr)
    print(f"Opened. Sit down with: holecard join {table.lower()}")


def open_in_room(folder: RoomFolder, table: str, options: Options) -> None:
    check_house_bots(read_settings(options))
    if not TABLE_NAME.accepts(table.lower()):
        raise Refused("bad_usage", f"A table's name is {TABLE_NAME.allowed}.")
    folder.require_dealer()
    with Client(folder.endpoint(), wait_ms=WAIT_MS, tries=1) as client:
        client.ask(OpenRequest(table.lower(), options), host=folder.host_token())


def host(
    context: typer.Context,
    words: Annotated[
        list[str],
        typer.Argument(metavar="COMMAND...", help=f"One of: {HOST_COMMANDS}.", autocompletion=a_host_word),
    ],
    table: flags.TableFlag = None,
    room: flags.RoomFlag = None,
) -> None:
    """Run a table: pause it, change its stakes, call the last hand, remove a player, or correct a stack.

    Example: holecard host blinds 10/20 --table main
    """
    if (first := words[0].lower()) in ("invite", "night", "members"):
        raise Refused("bad_usage", f"That is a command of its own. Leave out 'host': holecard {first}")
    folder = flags.folder_of(context, room)
    folder.require_dealer()
    # Asked once only, since adding a bot twice is not the same as adding it once.
    with Client(folder.endpoint(), wait_ms=5000, tries=1) as client:
        tables, command = client.ask(StatusRequest())["tables"], read_command(" ".join(words))
        if table is None and command["kind"] in ("add_time", "skip_level", "enter", "remove"):
            tables = [each for each in tables if each["tournament"]] or tables
        chosen = choose_table(tables, table)
        if command["kind"] == "add_bot" and is_file(command["name"]):
            check_house_bot(command["name"], game_at(chosen))
            command["name"] = full_bot_name(command["name"])
        reply = client.ask(CommandRequest(chosen["id"], command), host=folder.host_token())
    print(f"{first_table_of(chosen)}: {describe_done(command, reply)}")


def invite(
    context: typer.Context,
    watch: Annotated[bool, typer.Option("--watch", help="For people who may watch, but never sit.")] = False,
    bot: Annotated[bool, typer.Option("--bot", help="For a friend's bot, on their own machine.")] = False,
    new: Annotated[
        bool, typer.Option("--new", help="Change the code first. Guests who are in stay in.")
    ] = False,
    as_json: flags.Json = False,
    room: flags.RoomFlag = None,
) -> None:
    """Print the line that friends run to join over SSH, and the link that they open.

    Example: holecard invite --new
    """
    folder = flags.folder_of(context, room)
    doors = Doors.of(folder)
    if bot and watch:
        raise Refused("bad_usage", "A bot cannot play with the code for watching. Give --bot or --watch.")
    if as_json and not (new or any(doors)) and folder.has_dealer():
        made = Invitation(None, None)
    elif bot:
        made = Invitation(_line_for_bots(folder, doors.ssh, new), None)
    else:
        made = invitation(folder, "watch" if watch else "play", renew=new)
    if as_json:
        print(json.dumps(made._asdict()))
        return
    if made.web and sys.stdout.isatty():
        from tui.words.qr import qr_code_for_terminal

        print(qr_code_for_terminal(made.web))
    print(*filter(None, made), sep="\n")
    if new:
        print(
            "Pass it on. Even those who are in now will need it if they lose their connection.",
            file=sys.stderr,
        )
    if watch and doors.ssh and not doors.ssh.needs_code:
        print("SSH needs no code here, so anyone who leaves it off that line can sit.", file=sys.stderr)


def _line_for_bots(folder: RoomFolder, door: SshAddress | None, renew: bool) -> str:
    # Not at the top, where every host's command would wait for asyncssh to load.
    from tui.guests.ssh.keys import room_key

    if not door:
        raise Refused(
            "no_ssh", "Bots come in over SSH. Start the room with: holecard serve --ssh 0.0.0.0:2222"
        )
    code = ["--invite", invite_code(folder, renew=renew)] if door.needs_code else []
    if renew and not code:
        raise Refused("no_ssh", "This room's SSH does not use an invite code.")
    address, key = str(RoomAddress(door.name, door.port)), room_key(folder).get_fingerprint()
    return shlex.join(["holecard", "bot", "mine.py", "--ssh", address, *code, "--fingerprint", key])


def status(context: typer.Context, as_json: flags.Json = False, room: flags.RoomFlag = None) -> None:
    """Show the running dealer and its tables. Exits with 1 if there is none.

    Example: holecard status --json
    """
    folder = flags.folder_of(context, room)
    folder.require_dealer()
    with Client(folder.endpoint()) as client:
        found = client.ask(StatusRequest())
    # Another user reaches the room by its shared sockets, not the host's.
    found["requests"], found["updates"], _ = folder.endpoint()
    if as_json:
        print(json.dumps(found))
        return
    print(f"Room     {folder.path}\nDealer   process {found['pid']}")
    print(f"Requests {found['requests']}\nUpdates  {found['updates']}")
    for table in found["tables"]:
        about = (
            describe_table(table) if table["id"] == first_table_of(table) else f"in {first_table_of(table)}"
        )
        print(f"\n{table['id']}: {about} · hands played: {table['hands']:,}")
        if table["players"]:
            print(f"  {', '.join(table['players'])}")
