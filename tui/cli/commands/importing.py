"""The command that adds hands from files to a person's history."""

import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from table.histories.imported.adding import Import, Progress
from table.histories.imported.owner import importer_to_be
from table.storage.folder import RoomFolder
from table.storage.history.imports import Imports
from table.storage.store import Store
from tui.cli import options as flags
from tui.cli.hand_files import HandFiles, hands_in_files
from tui.preferences import PreferencesFile
from tui.words.numbers import counted

# A folder of another game's hands would otherwise fill the terminal.
MOST_COMPLAINTS = 20


def import_hands(
    context: typer.Context,
    paths: HandFiles,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Whose history they join. Default: yours.")
    ] = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Your name in the files, if they do not say which player you are."),
    ] = None,
    room: flags.RoomFlag = None,
) -> None:
    """Add your hands from PokerStars, GGPoker or PHH files to your history and statistics.

    Example: holecard import ~/Downloads/HandHistory
    """
    folder, unread = flags.folder_of(context, room), list[Path]()
    entries = hands_in_files(paths, unread)
    importer = importer_to_be(folder, name or PreferencesFile.of_user(folder).load().usual_name, bool(name))

    def complain(words: str) -> None:
        if run.progress.left_out <= MOST_COMPLAINTS:
            _show_count("")
            print(words, file=sys.stderr)

    with Imports.opened(importer.file) as imports:
        run = Import(imports, importer.name, player, _ids_in_room(folder), complain)
        for _ in run.add(entries):
            _show_count(f"Importing: {counted(run.progress.new + run.progress.already_there, 'hand')}")
    _show_count("")
    for sentence in _outcome(run.progress, quote(importer.name)):
        print(sentence)
    raise typer.Exit(2 if unread else int(run.progress.left_out > 0))


def _ids_in_room(folder: RoomFolder) -> set[str]:
    if folder.is_shared or not folder.database.exists():
        return set()
    with closing(Store(folder.database, reading=True)) as store:
        return store.hand_ids()


def _show_count(words: str) -> None:
    """On a terminal, in place of the last. The number of hands to come is not known."""
    if sys.stderr.isatty():
        print(f"\r{words:40}\r", end="", file=sys.stderr, flush=True)


def _outcome(progress: Progress, name: str) -> Iterator[str]:
    counts = [f"Imported {counted(progress.new, 'new hand')}."]
    if progress.already_there:
        counts.append(f"Your history already had {progress.already_there:,}.")
    if progress.left_out:
        counts.append(f"Left out {progress.left_out:,}.")
    yield " ".join(counts)
    if progress.left_out > MOST_COMPLAINTS:
        yield f"Only {MOST_COMPLAINTS} of those are listed. For all of them: holecard replay FILE --check"
    if progress.watched:
        yield (
            f"No player is known to be you in {counted(progress.watched, 'hand')}, kept as watched. "
            "If you played, import them again with --player and your name in the file."
        )
    if progress.new or progress.already_there:
        yield f"Only you see them. Next: holecard stats --name {name}, and likewise history and review."
