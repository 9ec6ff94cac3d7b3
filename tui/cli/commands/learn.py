"""`holecard learn`."""

import typer

from table.text import player_name
from tui.cli import options as flags
from tui.cli.launch import LookFlags, open_lobby


def learn(
    context: typer.Context,
    name: flags.Name = None,
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    motion: flags.Motion = None,
    room: flags.RoomFlag = None,
) -> None:
    """Learn hold'em in about five minutes, by playing four set hands.

    Example: holecard learn
    """
    if name is not None:
        player_name(name)
    open_lobby(flags.folder_of(context, room), name, LookFlags(deck, theme, motion), lessons_first=True)
