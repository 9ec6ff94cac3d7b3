"""The command that runs the dealer, and hands it the house bots and the gateway."""

import shlex
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from bots.live.house import HouseProcesses
from bots.loader.find import check_bots
from bots.registry import built_in_names
from table.errors import Refused
from table.paths import full_path
from table.room.publish import summary_of
from table.room.room import Room
from table.server.config import RoomConfig, SshOptions, read_config
from table.server.main import Launchers, run_room
from table.storage.folder import RoomFolder
from tui.cli import options as flags
from tui.guests.ssh.service import SshService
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
    room_config = read_config(config, check_bots) if config else RoomConfig()
    if room_config.tables and options:
        raise Refused("bad_usage", "The config has tables of its own. Put table options there, not in flags.")
    written = room_config.ssh
    room_config.ssh = SshOptions(
        listen=ssh or written.listen,
        name=ssh_name or written.name,
        open=open_to_all or written.open,
        authorized_keys=str(full_path(authorized_keys)) if authorized_keys else written.authorized_keys,
        host_keys=str(full_path(host_keys)) if host_keys else written.host_keys,
    )
    room_config.share = share or room_config.share
    if any(vars(room_config.ssh).values()) and not room_config.ssh.listen:
        raise Refused("bad_usage", "Say where SSH should listen, such as --ssh 0.0.0.0:2222.")
    folder = flags.folder_of(context, room)
    announce = partial(_announce, folder, room_config.ssh)
    launchers = Launchers(built_in_names(), check_bots, HouseProcesses, SshService, announce)
    run_room(folder, room_config, None if on_demand else options, fast, launchers)


def _announce(folder: RoomFolder, ssh: SshOptions, room: Room, shared: RoomFolder | None) -> None:
    usual = RoomFolder(None).path == folder.path
    where = "" if usual else f" --room {shlex.quote(str(folder.path))}"
    for table in room.tables.values():
        print(f"Table {table.name}: {describe_table(summary_of(table))}")
    if shared:
        print(f"Other users of this machine: holecard join --room {shlex.quote(str(shared.path))}")
    print(f"Play:   holecard join{where}\nWatch:  holecard watch{where}\nCtrl-C stops the dealer.")
    if not ssh.listen and (folder.path / "ssh_host_key").exists():
        print("SSH is off this time. To let guests back in, give --ssh or --config again.")
    sys.stdout.flush()
