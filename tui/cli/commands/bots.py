"""Commands for bot authors: a starter, and a seat at a live table."""

import logging
import signal
from contextlib import closing, suppress
from pathlib import Path, PurePath
from random import Random
from typing import Annotated

import typer

from bots.live.runner import Runner
from bots.loader.find import find_bot, make_bot
from bots.loader.games import check_plays
from bots.registry import GAME_BOTS
from table.client.client import Client
from table.client.session import Session
from table.errors import NoDealer, Refused
from table.games.registry import USUAL_GAME
from table.paths import path_of
from table.protocol.replies import first_table_of, game_at
from table.protocol.requests import LeaveRequest, StatusRequest
from table.server.options import game_named
from table.storage.keyring import Keyring
from tui.cli import options as flags
from tui.cli.catalogue import BOTS, in_sentences
from tui.cli.completion import a_bot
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
    room: flags.RoomFlag = None,
) -> None:
    """Seat a bot at a running table until you press Ctrl-C. It rebuys and reconnects.

    Example: holecard bot my_bot.py --name Mine
    """
    folder = flags.folder_of(context, room)
    folder.require_dealer()
    logging.basicConfig(format="%(message)s", level=logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Client(folder.endpoint()) as client, closing(Keyring(folder)) as keyring:
        chosen = choose_table(client.ask(StatusRequest())["tables"], table)
        kind = find_bot(bot, chosen["game"])
        check_plays(kind, PurePath(bot).name, game_at(chosen))
        player = make_bot(kind, Random())
        who = client.sign_in(
            PurePath(bot).stem if name is None else name, keyring, bot=True, or_similar=name is None
        )
        runner = Runner(player, Session(client, first_table_of(chosen)))
        try:
            runner.run()
            if runner.finish:
                print(f"{describe_finish(runner.finish)}.")
            else:
                print("The table has closed, or the bot was removed from it.")
        except KeyboardInterrupt:
            # A fresh socket, since the interrupt may have come in the middle of a request.
            with Client(folder.endpoint(), who, tries=1) as last_word, suppress(NoDealer, Refused):
                last_word.ask(LeaveRequest(first_table_of(chosen)))
