"""Commands for bot authors: a starter, and a seat at a live table."""

import logging
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from random import Random
from typing import Annotated

import typer

from bots.bot import Bot
from bots.live.runner import Runner
from bots.loader.find import find_bot, make_bot
from bots.loader.games import check_plays
from bots.registry import GAME_BOTS
from table.client.base import BaseClient, Tokens
from table.client.client import Client
from table.client.session import Session
from table.errors import Refused
from table.games.registry import USUAL_GAME
from table.paths import path_of
from table.protocol.replies import first_table_of, game_at
from table.protocol.requests import EnterRequest, LeaveRequest, StatusRequest
from table.server.options import game_named
from table.storage.folder import RoomFolder
from table.storage.keyring import Keyring
from tui.cli import options as flags
from tui.cli.catalogue import BOTS, in_sentences
from tui.cli.completion import a_bot
from tui.guests.ssh.remote.address import read_address, read_fingerprint, read_invite
from tui.visit.visit import choose_table
from tui.words.tournaments import describe_finish


def new_bot(file: Annotated[Path, typer.Argument(metavar="FILE")], game: flags.GameName = None) -> None:
    """Write a working bot to start from.

    Example: holecard new-bot mine.py
    """
    file = path_of(file)
    if file.suffix != ".py":
        raise Refused("bad_usage", "A bot's file name ends in .py.")
    if file.exists():
        raise Refused("bad_usage", f"{file} exists already. Choose another name.")
    name = game_named(game or USUAL_GAME)
    file.write_text(GAME_BOTS[name].starter.read_text())
    print(f"Wrote {file}. Try it: holecard match {file} {GAME_BOTS[name].first_rival} --game {name}")


def bot(
    context: typer.Context,
    bot: Annotated[
        str,
        typer.Argument(
            metavar="BOT", help=f"A .py file, or a built-in bot. {in_sentences(BOTS)}", autocompletion=a_bot
        ),
    ],
    table: flags.TableFlag = None,
    name: flags.Name = None,
    code: flags.Code = None,
    room: flags.RoomFlag = None,
    ssh: Annotated[
        str | None, typer.Option(metavar="[USER@]HOST[:PORT]", help="Play at a friend's room, over SSH.")
    ] = None,
    invite: Annotated[str | None, typer.Option(metavar="CODE", help="That room's invite code.")] = None,
    fingerprint: Annotated[
        str | None, typer.Option(metavar="SHA256:KEY", help="The key that the room must have.")
    ] = None,
) -> None:
    """Seat a bot at a running table until you press Ctrl-C. It rebuys and reconnects.

    Example: holecard bot my_bot.py --name Mine
    """
    if ssh is None and (invite, fingerprint) != (None, None):
        raise Refused("bad_usage", "Say where the room is too, such as --ssh myhost:2222.")
    if ssh is not None and (room or context.obj):
        raise Refused("bad_usage", "Give --room for a room on this machine or --ssh for another, not both.")
    logging.basicConfig(format="%(message)s", level=logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    way_in = _over_bus(flags.folder_of(context, room)) if ssh is None else _over_ssh(ssh, invite, fingerprint)
    with way_in as (client, tokens):
        chosen = choose_table(client.ask(StatusRequest())["tables"], table)
        kind = find_bot(bot, chosen["game"])
        check_plays(kind, PurePath(bot).name, game_at(chosen))
        player = make_bot(kind, Random())
        wanted = PurePath(bot).stem if name is None else name
        client.sign_in(wanted, tokens, bot=True, or_similar=name is None)
        _play(player, client, first_table_of(chosen), code)


@contextmanager
def _over_bus(folder: RoomFolder) -> Iterator[tuple[BaseClient, Tokens]]:
    folder.require_dealer()
    with Client(folder.endpoint()) as client, closing(Keyring(folder)) as keyring:
        yield client, keyring


@contextmanager
def _over_ssh(typed: str, invite: str | None, fingerprint: str | None) -> Iterator[tuple[BaseClient, Tokens]]:
    # Not at the top, where a local bot would wait for asyncssh to load.
    from tui.guests.ssh.remote.client import NamesInUse, RemoteClient, distrusting

    address, code = read_address(typed), read_invite(invite) if invite else ""
    pinned = None if fingerprint is None else read_fingerprint(fingerprint)
    client = RemoteClient(address, code, pinned)
    with client, closing(NamesInUse(address)) as names, distrusting(address):
        yield client, names


def _play(player: Bot, client: BaseClient, table: str, code: str | None) -> None:
    client.ask(EnterRequest(table, code))
    runner = Runner(player, Session(client, table))
    try:
        runner.run()
    except KeyboardInterrupt:
        client.say_last(LeaveRequest(table))
        return
    if runner.finish:
        print(f"{describe_finish(runner.finish)}.")
    else:
        print("The table has closed, or the bot was removed from it.")
