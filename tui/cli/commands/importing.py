"""The command that adds hands from files to a person's history."""

import sys
from collections.abc import Iterator
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from table.errors import Refused
from table.histories.imported.adding import Import, ImportCounts
from table.histories.imported.owner import importer_to_be, likely_name
from table.histories.imported.sameness import RoomIds
from table.histories.reader import HistoryReader
from table.storage.history.imports import Imports, forget_imports
from table.text import quoted
from tui.cli import options as flags
from tui.cli.hand_files import FILES_HELP, hands_in_files
from tui.preferences import PreferencesFile
from tui.words.numbers import counted

# A folder of another game's hands would otherwise fill the terminal.
MOST_COMPLAINTS = 20


def import_hands(
    context: typer.Context,
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE...", help=FILES_HELP, show_default=False)
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Whose history they join. Default: yours.")
    ] = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Your name in the files, if they do not say which player you are."),
    ] = None,
    forget: Annotated[
        bool, typer.Option("--forget", help="Remove all your imported hands, and no others.")
    ] = False,
    room: flags.RoomFlag = None,
) -> None:
    """Add your hands from PokerStars, GGPoker or PHH files to your history and statistics.

    Example: holecard import ~/Downloads/HandHistory
    """
    if bool(paths) == forget:
        raise Refused("bad_usage", "Give the files to import, or else --forget.")
    folder, unread = flags.folder_of(context, room), list[Path]()
    entries = hands_in_files(paths or (), unread)
    whose = name or likely_name(folder, PreferencesFile.of_user(folder).load().usual_name)
    importer = importer_to_be(folder, whose, is_chosen=bool(name))
    if forget:
        print(f"Forgot {counted(forget_imports(importer.file), 'hand')} that {importer.name} had imported.")
        return
    room_history = HistoryReader(folder, importer.name).or_spectator()

    def complain(words: str) -> None:
        if run.counts.left_out <= MOST_COMPLAINTS:
            _show_count("")
            print(words, file=sys.stderr)

    with Imports.opened(importer.file) as imports:
        run = Import(imports, importer.name, player, RoomIds(room_history), complain)
        for _ in run.add(entries):
            _show_count(f"Importing: {counted(run.counts.new + run.counts.already_there, 'hand')}")
    _show_count("")
    for sentence in _outcome(run.counts, importer.name, player):
        print(sentence)
    raise typer.Exit(2 if unread else int(run.counts.left_out > 0))


def _show_count(words: str) -> None:
    """On a terminal, in place of the last. The number of hands to come is not known."""
    if sys.stderr.isatty():
        print(f"\r{words:40}\r", end="", file=sys.stderr, flush=True)


def _outcome(counts: ImportCounts, name: str, player: str | None) -> Iterator[str]:
    said = [f"Imported {counted(counts.new, 'new hand')}."]
    if counts.already_there:
        said.append(f"Your history already had {counts.already_there:,}.")
    if counts.left_out:
        said.append(f"Left out {counts.left_out:,}.")
    yield " ".join(said)
    if counts.left_out > MOST_COMPLAINTS:
        yield f"Only {MOST_COMPLAINTS} of those are listed. For all of them: holecard replay FILE --check"
    if counts.watched and player:
        yield f"Nobody is called {quoted(player)} in {counted(counts.watched, 'hand')}, kept as watched."
    elif counts.watched:
        yield (
            f"No player is known to be you in {counted(counts.watched, 'hand')}, kept as watched. "
            "If you played, import them again with --player and your name in the file."
        )
    if counts.new or counts.already_there:
        yield f"They are private to {name}. Next: holecard stats --name {quote(name)}, or history, or review."
