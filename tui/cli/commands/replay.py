"""The command that opens hand histories from files."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from table.errors import Refused
from table.histories.files.check import check_hand
from table.histories.files.find import is_labelled, name_of
from table.histories.recorded.text import HandText
from table.histories.recorded.verdict import Verdict
from table.text import quoted
from tui.cli import options as flags
from tui.cli.hand_files import FILES_HELP, hands_in_files, take_keys_from_terminal
from tui.words.numbers import counted

if TYPE_CHECKING:
    from textual.screen import Screen


def replay(
    context: typer.Context,
    paths: Annotated[list[Path], typer.Argument(metavar="FILE...", help=FILES_HELP)],
    hand: Annotated[
        str | None, typer.Option(metavar="N", help="Open the hand with this number, and not the list.")
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Compare each result with the file's, with no screen.")
    ] = False,
    as_json: flags.Json = False,
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    motion: flags.Motion = None,
    room: flags.RoomFlag = None,
) -> None:
    """Step through hand histories on the table, or check them against the rules.

    Example: holecard replay friday.phhs --check
    """
    if as_json and not check:
        raise Refused("bad_usage", "--json goes with --check.")
    if hand is not None and check:
        raise Refused("bad_usage", "--check reads every hand, and takes no --hand.")
    unread: list[Path] = []
    found = hands_in_files(paths, unread)
    if check:
        failed = _check(found, as_json)
        raise typer.Exit(2 if unread else int(failed))
    if not (hands := list(found)):
        raise typer.Exit(2)
    first = None if hand is None else _place_of(hand, hands)
    take_keys_from_terminal(paths)
    from tui.cli.launch import LookFlags, prepare_screen, run_screen

    folder = flags.folder_of(context, room)
    preferences = prepare_screen(folder, LookFlags(deck, theme, motion))
    run_screen(lambda: _screen_for(hands, first), folder, preferences, code=2 * bool(unread))


def _place_of(label: str, hands: Sequence[tuple[Path, HandText]]) -> int:
    for place, (_, hand) in enumerate(hands):
        if is_labelled(hand, label):
            return place
    raise Refused("bad_usage", f"There is no hand {quoted(label)}.")


def _screen_for(hands: Sequence[tuple[Path, HandText]], first: int | None) -> "Screen[None]":
    """The list, or the replayer if a hand is chosen or there is only one."""
    from table.histories.files.history import FileHistory
    from tui.screens.history.hands import HistoryScreen
    from tui.screens.history.replayer import HandList, Replayer
    from tui.screens.history.search import scenes_in_file

    history = FileHistory(hands)
    if len(hands) > 1 and first is None:
        return HistoryScreen(history)
    return Replayer("holdem", HandList(len(hands), lambda at: scenes_in_file(history, at + 1)), first or 0)


def _check(hands: Iterator[tuple[Path, HandText]], as_json: bool) -> bool:
    """Whether any failed."""
    tally: Counter[str] = Counter()
    lacking = 0
    for path, entry in hands:
        verdict = check_hand(entry)
        tally[verdict.status] += 1
        lacking += verdict.lacks_result
        if as_json:
            print(_as_json(verdict))
        # PHH is also used for spots that stop at a decision. A site's hand stops only by accident.
        if verdict.status in ("mismatch", "error") or (verdict.reason and entry.format != "phh"):
            print(f"{name_of(path)}, hand {entry.label}: {verdict.status}. {verdict.reason}", file=sys.stderr)
    if tally and not as_json:
        counts = ", ".join(f"{count:,} {status}" for status, count in tally.most_common())
        print(f"{counted(tally.total(), 'hand')}: {counts}.")
    if lacking:
        print(
            f"{lacking:,} had no result in the file to compare.", file=sys.stderr if as_json else sys.stdout
        )
    return bool(tally["mismatch"] or tally["error"])


def _as_json(verdict: Verdict) -> str:
    def numbers(amounts: object) -> str:
        # Written digit for digit, never by way of a float. JSON has no infinity.
        if not isinstance(amounts, list | tuple):
            return "null"
        return f"[{', '.join(f'{x:f}' if x.is_finite() else 'null' for x in map(Decimal, amounts))}]"

    return (
        f'{{"status": "{verdict.status}", "stacks": {numbers(verdict.stacks)}, '
        f'"next": {numbers(verdict.next)}, "reason": {json.dumps(verdict.reason)}}}'
    )
