"""`holecard` itself, before any command."""

import gc
from typing import Annotated

import typer

from table.errors import Refused
from tui.cli import options as flags


def start(
    context: typer.Context,
    room: flags.RoomFlag = None,
    name: flags.Name = None,
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    motion: flags.Motion = None,
    version: Annotated[bool, typer.Option("--version", "-V", help="Print the version.")] = False,
) -> None:
    context.obj = room
    # The command is loaded by now. Sweeping all that on the way out would be a tenth of a short one's time.
    gc.freeze()
    if version:
        from importlib.metadata import version as version_of

        print(f"holecard {version_of('holecard')}")
        raise typer.Exit
    if context.invoked_subcommand:
        given = {
            "--name": name,
            "--deck": deck,
            "--theme": theme,
            "--motion" if motion else "--no-motion": motion,
        }
        if flag := next((flag for flag, value in given.items() if value is not None), None):
            raise Refused(
                "bad_usage", f"Put {flag} after the command: holecard {context.invoked_subcommand} {flag}"
            )
        return
    from tui.cli.launch import LookFlags, open_lobby

    open_lobby(flags.folder_of(context, None), name, LookFlags(deck, theme, motion))
