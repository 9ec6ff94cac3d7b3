"""The command that grades a player's decisions."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from bots.coach.reviews.coach import Coach
from bots.coach.reviews.hands import HandInFile, HandsToReview, in_files, in_room, of_heroes, played_in_files
from bots.coach.reviews.report import GradedMove, Report
from table.errors import Refused
from table.histories.imported.history import history_of_member, history_of_name
from table.histories.reader import History
from table.storage.folder import RoomFolder
from table.storage.history.imports import has_imports
from table.text import either, quoted
from tui.cli import filters
from tui.cli import options as flags
from tui.cli.hand_files import FILES_HELP, hands_in_files, take_keys_from_terminal
from tui.cli.launch import LookFlags, prepare_screen, run_screen
from tui.cli.output import progress_bar
from tui.cli.reports.review import json_of, print_report
from tui.preferences import PreferencesFile


def review(
    context: typer.Context,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help=f"{FILES_HELP} Default: your history."),
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Whose decisions. Default: yours.")
    ] = None,
    table: filters.OnlyTable = None,
    since: filters.Since = None,
    until: filters.Until = None,
    currency: filters.Currency = None,
    as_json: flags.Json = False,
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    room: flags.RoomFlag = None,
) -> None:
    """Grade your decisions at hold'em, and list the costliest first.

    Example: holecard review --since today
    """
    folder = flags.folder_of(context, room)
    on_screen = not as_json and sys.stdout.isatty()
    failed: list[object] = []
    reader = None
    if not paths:
        if room and not folder.is_shared and not has_imports(folder):
            folder.require_room()
        reader, which = (
            _reader(folder, name),
            filters.hand_filter(table=table, since=since, until=until, currency=currency),
        )
        hands = in_room(reader, which, newest_first=on_screen)
    elif table or since or until or currency:
        raise Refused(
            "bad_usage", "--table, --since, --until and --currency are for your history, not for files."
        )
    else:
        hands = _from_files(paths, name, folder, failed)
    if on_screen:
        take_keys_from_terminal(paths or ())
        preferences = prepare_screen(folder, LookFlags(deck, theme))
        from tui.screens.coach.grades import GradesScreen

        run_screen(lambda: GradesScreen(lambda: hands, reader), folder, preferences, code=2 * bool(failed))
    _print(folder, hands, as_json)
    raise typer.Exit(2 * bool(failed))


def _usual_name(folder: RoomFolder) -> str:
    return PreferencesFile.of_user(folder).load().usual_name


def _reader(folder: RoomFolder, name: str | None) -> History:
    if folder.is_shared:
        folder.require_dealer()
    reader = history_of_name(folder, name) if name else history_of_member(folder, _usual_name(folder))
    if not reader.viewer and reader.count({})["count"]:
        raise Refused("bad_usage", "Say whose decisions to grade, as in: holecard review --name Ann")
    return reader


def _from_files(
    paths: Sequence[Path], name: str | None, folder: RoomFolder, failed: list[object]
) -> HandsToReview:
    def complain(words: str) -> None:
        print(words, file=sys.stderr)
        failed.append(words)

    unread: list[Path] = []
    played = list(played_in_files(hands_in_files(paths, unread), complain))
    failed += unread
    if not played:
        raise typer.Exit(2)
    if not name and (own := of_heroes(played)).total:
        return own
    player = name or _hero_of(played, _usual_name(folder))
    if not (hands := in_files(player, played)).total:
        raise Refused(
            "bad_name", f"Nobody in these hands is called {quoted(player)}. {_choose_among(played)}"
        )
    return hands


def _hero_of(played: Sequence[HandInFile], usual: str) -> str:
    """The one player whose cards are told in every hand, or else the person's own name."""
    told = [
        {each.replay.history.names[player.seat - 1] for player in each.replay.hand.players if player.cards}
        for each in played
    ]
    if len(always := set.intersection(*told)) == 1:
        return always.pop()
    if any(each.replay.history.place_of(usual) for each in played):
        return usual
    raise Refused("bad_usage", f"Say whose decisions to grade. {_choose_among(played)}")


def _choose_among(played: Sequence[HandInFile]) -> str:
    return f"Give --name, such as {either(played[0].replay.history.names)}."


def _print(folder: RoomFolder, hands: HandsToReview, as_json: bool) -> None:
    report = Report()
    # Lines on the terminal are progress enough, and a bar would run through them.
    with Coach(folder) as coach, progress_bar("Grading", hands.total, hidden=sys.stdout.isatty()) as show:
        for done, graded in enumerate(coach.review(hands.each), start=1):
            if as_json:
                for verdict in graded.verdicts:
                    print(json.dumps(json_of(GradedMove(graded, verdict))), flush=True)
            else:
                report.add(graded)
            show(done)
    if not hands.total:
        print("There are no such hands.", file=sys.stderr if as_json else sys.stdout)
    elif not as_json:
        print_report(report)
