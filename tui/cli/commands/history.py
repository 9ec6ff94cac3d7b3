"""Commands about the room's finished hands: taking them away, and statistics."""

import json
import sys
from shlex import quote
from typing import Annotated

import typer

from table.errors import Refused
from table.histories.export import FORMATS, USUAL_FORMAT, export
from table.histories.imported.history import history_of_member, history_of_name
from table.histories.reader import History
from table.protocol.history import HandFilter
from table.storage.folder import RoomFolder
from table.storage.history.imports import has_imports
from table.text import either
from tui.cli import filters
from tui.cli import options as flags
from tui.cli.completion import offering
from tui.cli.launch import LookFlags, prepare_screen, run_screen
from tui.cli.output import write_utf8
from tui.preferences import PreferencesFile
from tui.words.statistics import STRANGERS_TO_FETCH

Viewer = Annotated[
    str | None, typer.Option("--name", metavar="NAME", help="See what this player saw. Default: a spectator.")
]


def _reader(folder: RoomFolder, name: str | None) -> History:
    if folder.is_shared:
        folder.require_dealer()
    return history_of_name(folder, name)


def _own_history(folder: RoomFolder) -> History:
    return history_of_member(folder, PreferencesFile.of_user(folder).load().usual_name)


def history(
    context: typer.Context,
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help=f"{either(FORMATS)}. Only json holds blackjack.",
            autocompletion=offering(*FORMATS),
        ),
    ] = None,
    name: Viewer = None,
    game: flags.GameName = None,
    table: filters.OnlyTable = None,
    player: filters.Player = None,
    since: filters.Since = None,
    until: filters.Until = None,
    min_pot: filters.LeastPot = None,
    size: filters.Size = None,
    cards: filters.Cards = None,
    position: filters.PositionFlag = None,
    showdown: filters.Showdown = None,
    result: filters.ResultFlag = None,
    currency: filters.Currency = None,
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    room: flags.RoomFlag = None,
) -> None:
    """Browse and replay finished hands, or with --format write them for other tools.

    Example: holecard history --name Ann --format phh > ann.phhs
    """
    if format is not None and format.lower() not in FORMATS:
        raise Refused("bad_usage", f"The format must be {either(FORMATS)}.")
    folder = flags.folder_of(context, room)
    reader = _reader(folder, name)
    which = filters.hand_filter(
        game, table, player, since, until, min_pot, size, cards, position, showdown, result, currency
    )
    if format is None and sys.stdout.isatty():
        _browse(folder, reader, which, LookFlags(deck, theme))
    write_utf8()
    written = sum(
        bool(sys.stdout.write(hand)) for hand in export(reader, which, (format or USUAL_FORMAT).lower())
    )
    if not written:
        every = "game, and every imported hand" if reader.has_imports else "game"
        other = f" Only --format json holds every {every}." if reader.count(which)["count"] else ""
        print(f"There are no such hands.{other}", file=sys.stderr)
        if not name:
            _point_to_imports(folder)
    elif reader.has_imports and (left_out := reader.count(which)["count"] - written) > 0:
        print(f"That leaves out {left_out:,}, which only --format json holds.", file=sys.stderr)
    elif not name:
        known = _own_history(folder).viewer
        advice = f"For your own cards too, add: --name {quote(known or 'NAME')}"
        print(f"These hands are as a spectator saw them. {advice}", file=sys.stderr)


def _browse(folder: RoomFolder, reader: History, which: HandFilter, look: LookFlags) -> None:
    if not reader.viewer:
        # On screen, someone who has played here is themselves, as they would be at a table.
        reader = _own_history(folder)
    reader.count(which)
    preferences = prepare_screen(folder, look)
    from tui.screens.history.hands import HistoryScreen

    run_screen(lambda: HistoryScreen(reader, which), folder, preferences)


def stats(
    context: typer.Context,
    name: Annotated[
        str | None,
        typer.Option(
            "--name", metavar="NAME", help="Add their positions, a plot, their private tables and imports."
        ),
    ] = None,
    game: flags.GameName = None,
    table: filters.OnlyTable = None,
    player: filters.Player = None,
    since: filters.Since = None,
    until: filters.Until = None,
    min_pot: filters.LeastPot = None,
    size: filters.Size = None,
    cards: filters.Cards = None,
    position: filters.PositionFlag = None,
    showdown: filters.Showdown = None,
    result: filters.ResultFlag = None,
    currency: filters.Currency = None,
    as_json: flags.Json = False,
    room: flags.RoomFlag = None,
) -> None:
    """Show how each player has done, and how they play. No dealer is needed.

    Example: holecard stats --name Ann
    """
    folder = flags.folder_of(context, room)
    reader = _reader(folder, name)
    which = filters.hand_filter(
        game, table, player, since, until, min_pot, size, cards, position, showdown, result, currency
    )
    players = reader.stats(which, 0 if as_json else STRANGERS_TO_FETCH)
    if as_json:
        print(json.dumps({"players": players}))
    elif not players:
        print("There are no such hands.")
    else:
        from tui.cli.reports.stats import print_stats

        print_stats(reader, players, which)
    if not name and not as_json:
        _point_to_imports(folder)


def _point_to_imports(folder: RoomFolder) -> None:
    """A spectator's view leaves them out, which would puzzle someone who has just imported some."""
    if has_imports(folder) and (own := _own_history(folder)).has_imports:
        advice = f"To count them, add: --name {quote(own.viewer or '')}"
        print(f"Your imported hands are private. {advice}", file=sys.stderr)
