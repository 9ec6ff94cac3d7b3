"""The commands that run the dealer, and hand it the house bots and the gateway."""

import shlex
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from bots.live.checks import check_house_bots
from bots.live.keeper import HouseProcesses
from bots.registry import built_in_names
from table.errors import Refused
from table.protocol.addresses import USUAL_TABLE
from table.protocol.replies import first_table_of
from table.room.publish import summary_of
from table.room.room import Room
from table.server.config import RoomConfig, amended, read_config
from table.server.main import Launchers, run_room
from table.server.opening import Opening
from table.storage.folder import RoomFolder
from table.text import player_name
from table.validation import Options
from tui.cli import options as flags
from tui.guests.service import GatewayService
from tui.preferences import PreferencesFile
from tui.visit.invitation import Doors
from tui.words.tables import describe_table


def serve(
    context: typer.Context,
    game: flags.GameName = None,
    bots: flags.Bots = None,
    fast: Annotated[bool, typer.Option("--fast", help="No pauses between steps. Turn clocks stay.")] = False,
    blinds: flags.Blinds = None,
    clock: flags.Clock = None,
    rules: flags.RulesFlag = None,
    more: flags.Set = None,
    room: flags.RoomFlag = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A TOML file of tables, and of SSH and web settings.")
    ] = None,
    ssh: Annotated[str | None, typer.Option(metavar="[HOST:]PORT", help="Let friends in over SSH.")] = None,
    ssh_name: Annotated[
        str | None, typer.Option(metavar="HOST", help="The host name to print in friends' SSH command.")
    ] = None,
    open_to_all: Annotated[
        bool, typer.Option("--open", help="Let anyone in over SSH, with no invite code.")
    ] = False,
    authorized_keys: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Let in only these SSH keys.")
    ] = None,
    host_keys: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="SSH keys that act as the room's owner. List only your own."),
    ] = None,
    web: Annotated[
        str | None, typer.Option(metavar="[HOST:]PORT", help="Let friends in from a browser, by a link.")
    ] = None,
    web_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that friends open, as at a proxy or tunnel."),
    ] = None,
    web_cert: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Serve HTTPS with this certificate.")
    ] = None,
    web_key: Annotated[Path | None, typer.Option(metavar="FILE", help="The certificate's key.")] = None,
    share: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Let other users of this machine in, through this folder."),
    ] = None,
    owner: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The host's name, as guests see it. Default: your name."),
    ] = None,
    on_demand: Annotated[bool, typer.Option("--on-demand", hidden=True)] = False,
) -> None:
    """Run the room's dealer in the foreground, with a table called main.

    A stored room resumes where it stopped. Options that you leave out keep their stored values.

    Example: holecard serve --bots tag,lag,rock
    """
    options = flags.table_options(game, bots, blinds, clock, rules, more)
    room_config = read_config(config, check_house_bots) if config else RoomConfig()
    if room_config.tables and options:
        raise Refused("bad_usage", "The config has tables of its own. Put table options there, not in flags.")
    room_config.ssh = amended(
        room_config.ssh,
        listen=ssh,
        name=ssh_name,
        open=open_to_all,
        authorized_keys=authorized_keys,
        host_keys=host_keys,
    )
    room_config.web = amended(room_config.web, listen=web, url=web_url, cert=web_cert, key=web_key)
    room_config.share = share or room_config.share
    if any(vars(room_config.ssh).values()) and not room_config.ssh.listen:
        raise Refused("bad_usage", "Say where SSH should listen, such as --ssh 0.0.0.0:2222.")
    if any(vars(room_config.web).values()) and not room_config.web.listen:
        raise Refused("bad_usage", "Say where the web should listen, such as --web 8080.")
    folder = flags.folder_of(context, room)
    room_config.owner = player_name(
        owner or room_config.owner or PreferencesFile.of_user(folder).load().usual_name
    )
    _run(folder, room_config, "on demand" if on_demand else options, fast)


def reopen(context: typer.Context, room: flags.RoomFlag = None) -> None:
    """Run the room as it last was, after a crash or a week later: the same tables, port and invitation.

    Example: holecard reopen
    """
    folder = flags.folder_of(context, room)
    if not folder.database.exists():
        raise Refused(
            "bad_room", f"There is no room in {folder.path} to reopen. Start one with: holecard serve"
        )
    opening = Opening.last(folder) or Opening()
    _run(folder, opening.config, "as they were", opening.fast)


def _run(
    folder: RoomFolder, config: RoomConfig, tables: Options | Literal["as they were", "on demand"], fast: bool
) -> None:
    announce = partial(_announce, folder, config, {} if isinstance(tables, str) else tables)
    run_room(
        folder,
        config,
        tables,
        fast,
        Launchers(built_in_names(), check_house_bots, HouseProcesses, GatewayService, announce),
    )


def _warn_of_ignored(config: RoomConfig, given: Options, room: Room) -> None:
    for name, settings in config.tables.items():
        if ignored := flags.describe_ignored(settings, in_config=True):
            print(f"Table {name}: {ignored}", file=sys.stderr)
    if given:
        # The format may be a stored one, but stakes that were stored have been warned of already.
        settings = replace(room.settings_for(USUAL_TABLE, given), options=given)
        if ignored := flags.describe_ignored(settings):
            print(ignored, file=sys.stderr)


def _announce(
    folder: RoomFolder, config: RoomConfig, given: Options, room: Room, shared: RoomFolder | None
) -> None:
    _warn_of_ignored(config, given, room)
    usual = RoomFolder(None).path == folder.path
    where = "" if usual else f" --room {shlex.quote(str(folder.path))}"
    for table in map(summary_of, room.tables.values()):
        if table["id"] == first_table_of(table):
            print(f"Table {table['id']}: {describe_table(table)}")
    if shared:
        print(f"Other users of this machine: holecard join --room {shlex.quote(str(shared.path))}")
    print(f"Play:   holecard join{where}\nWatch:  holecard watch{where}\nCtrl-C stops the dealer.")
    if not room.tables:
        print(f"No table is open. Open one with: holecard open main{where}")
    if not (config.ssh.listen or config.web.listen):
        # A dealer that was killed has left its address behind.
        Doors.forget(folder)
        if not shared and folder.last_opening.exists():
            print(
                "\nFriends cannot get in this time. To reopen the room as it was, with the same invitation,"
            )
            print(f"press Ctrl-C and run: holecard reopen{where}")
        elif (folder.path / "ssh_host_key").exists():
            print("SSH is off this time. To let guests back in, give --ssh or --config again.")
    sys.stdout.flush()
