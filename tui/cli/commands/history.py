"""Commands about the room's finished hands: taking them away, and statistics."""

import json
import sys
from shlex import quote
from typing import Annotated

import typer

from table.errors import Refused
from table.histories.export import FORMATS, USUAL_FORMAT, export
from table.histories.reader import HistoryReader
from table.protocol.history import HandFilter
from table.text import either
from tui.cli import filters
from tui.cli import options as flags
from tui.cli.completion import offering
from tui.cli.launch import LookFlags, prepare_screen, run_screen
from tui.cli.output import write_utf8
from tui.preferences import PreferencesFile

Viewer = Annotated[
    str | None, typer.Option("--name", metavar="NAME", help="See what this player saw. Default: a spectator.")
]


def _reader(context: typer.Context, room: flags.RoomFlag, name: str | None) -> HistoryReader:
    folder = flags.folder_of(context, room)
    if folder.is_shared:
        folder.require_dealer()
    return HistoryReader(folder, name)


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
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    room: flags.RoomFlag = None,
) -> None:
    """Browse and replay finished hands, or with --format write them for other tools.

    Example: holecard history --name Ann --format phh > ann.phhs
    """
    if format is not None and format.lower() not in FORMATS:
        raise Refused("bad_usage", f"The format must be {either(FORMATS)}.")
    reader = _reader(context, room, name)
    which = filters.hand_filter(
        game, table, player, since, until, min_pot, size, cards, position, showdown, result
    )
    if format is None and sys.stdout.isatty():
        _browse(reader, which, LookFlags(deck, theme))
    write_utf8()
    written = sum(
        bool(sys.stdout.write(hand)) for hand in export(reader, which, (format or USUAL_FORMAT).lower())
    )
    if not written:
        other = " Only --format json holds every game." if reader.count(which)["count"] else ""
        print(f"There are no such hands.{other}", file=sys.stderr)
    elif not name:
        known = HistoryReader.of_member(
            reader.folder, PreferencesFile.of_user(reader.folder).load().usual_name
        ).viewer
        advice = f"For your own cards too, add: --name {quote(known or 'NAME')}"
        print(f"These hands are as a spectator saw them. {advice}", file=sys.stderr)


def _browse(reader: HistoryReader, which: HandFilter, look: LookFlags) -> None:
    reader.count(which)
    preferences = prepare_screen(reader.folder, look)
    from tui.screens.history.hands import HistoryScreen

    if not reader.viewer:
        # On screen, someone who has played here is themselves, as they would be at a table.
        reader = HistoryReader.of_member(reader.folder, preferences.usual_name)
    run_screen(lambda: HistoryScreen(reader, which), reader.folder, preferences)


def stats(
    context: typer.Context,
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="Add their positions, a plot and their private tables."),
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
    as_json: flags.Json = False,
    room: flags.RoomFlag = None,
) -> None:
    """Show how each player has done, and how they play. No dealer is needed.

    Example: holecard stats --name Ann
    """
    reader = _reader(context, room, name)
    which = filters.hand_filter(
        game, table, player, since, until, min_pot, size, cards, position, showdown, result
    )
    players = reader.stats(which)
    if as_json:
        print(json.dumps({"players": players}))
    elif not players:
        print("There are no such hands.")
    else:
        from tui.cli.reports.stats import print_stats

        print_stats(reader, players, which)
