"""`holecard help`, for those who try that before `--help`."""

from typing import Annotated

import typer

from tui.cli.completion import offering


def _a_command(context: typer.Context, incomplete: str) -> list[str]:
    root = context.find_root()
    return offering(*root.command.list_commands(root))(incomplete)  # type: ignore[attr-defined]


def show_help(
    context: typer.Context,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[COMMAND]", help="Default: all.", autocompletion=_a_command)
    ] = None,
) -> None:
    """Explain a command, or list them all with the games, bots and presets.

    Example: holecard help play
    """
    context.find_root().command.main([*(words or ()), "--help"], prog_name="holecard")
