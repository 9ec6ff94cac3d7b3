"""Commands that read what has been played: the ledger, and hand histories."""

import csv
import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from table.client import Client
from table.game import Plain
from table.history.check import Verdict, check_hand
from table.history.phh import Entry, split_hands
from table.ledger import summarise
from table.refused import Refused
from table.store import Store
from table.text import plain
from table.textfile import as_text
from tui.cli import options as flags
from tui.cli.playing import prepare_screen, run_screen
from tui.visit import require_dealer


def ledger(
    context: typer.Context,
    as_json: flags.Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a table for a spreadsheet.")] = False,
    room: flags.Room = None,
) -> None:
    """Show buy-ins and winnings, tonight and for all time, and who pays whom. No dealer is needed.

    Example: holecard ledger --csv > ledger.csv
    """
    if as_json and as_csv:
        raise Refused("bad_usage", "Choose --json or --csv, not both.")
    folder, found = flags.folder_of(context, room), summarise([])
    if folder.is_shared:
        require_dealer(folder)
        with Client(folder) as client:
            found = client.ask("ledger")
    elif folder.database.exists():
        with closing(Store(folder.database, reading=True)) as store:
            found = store.ledger()
    if as_json:
        print(json.dumps(found))
    elif as_csv:
        writer = csv.writer(sys.stdout)
        writer.writerow(("name", "bought_tonight", "net_tonight", "bought", "net"))
        writer.writerows((_as_text(name), *figures) for name, *figures in _ledger_rows(found))
    elif found["players"]:
        _print_ledger(found)
    else:
        print(f"Nobody has played in {folder.path} yet.")


def _ledger_rows(found: Plain) -> list[tuple[str, int, int, int, int]]:
    tonight = {each["name"]: (each["bought"], each["net"]) for each in found["tonight"]["players"]}
    rows = [
        (each["name"], *tonight.get(each["name"], (0, 0)), each["bought"], each["net"])
        for each in found["players"]
    ]
    return [*rows, ("House", 0, found["tonight"]["house_net"], 0, found["house_net"])]


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{name}" if name[0] in "=+-@＝＋－＠" else name


def _print_ledger(found: Plain) -> None:
    from rich.cells import set_cell_size

    from tui.draw.chips import signed

    print(
        f"{'':20}{'Tonight':>24}{'All time':>26}\n{'':20}{'bought':>12}{'net':>12}{'bought':>14}{'net':>12}"
    )
    for name, bought_tonight, net_tonight, bought, net in _ledger_rows(found):
        print(
            f"{set_cell_size(name, 20)}{bought_tonight:>12,}{signed(net_tonight):>12}"
            f"{bought:>14,}{signed(net):>12}"
        )
    if payments := found["tonight"]["payments"]:
        print("\nTo settle tonight, in play chips:")
    for payment in payments:
        print(f"  {payment['from'] or 'House'} pays {payment['to'] or 'House'} {payment['chips']:,}")


def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .phh or .phhs hand history.")],
    check: Annotated[
        bool, typer.Option("--check", help="Compare each result with the file's, with no screen.")
    ] = False,
    as_json: flags.Json = False,
    deck: flags.Deck = None,
    motion: flags.Motion = None,
    room: flags.Room = None,
) -> None:
    """Step through a hand history on the table, or check it against the rules.

    Example: holecard replay session.phhs --check
    """
    if check:
        raise typer.Exit(_check(file, as_json))
    if as_json:
        raise Refused("bad_usage", "--json goes with --check.")
    entries, folder = list(_hands_in(file)), flags.folder_of(context, room)
    preferences = prepare_screen(folder, deck, motion)
    from tui.holdem.recorded import scenes_of
    from tui.screens.review import ReviewScreen

    def screen() -> ReviewScreen:
        return ReviewScreen(
            "holdem", len(entries), lambda at: scenes_of(entries[at], plain(file.stem), at + 1), 0, live=False
        )

    run_screen(screen, folder, preferences)


def _hands_in(path: Path) -> Iterator[Entry]:
    empty = True
    try:
        with path.open("rb") as file:
            for entry in split_hands(as_text(file)):
                empty = False
                yield entry
    except OSError as error:
        raise Refused("bad_file", f"Cannot read {path}: {error.strerror}.") from None
    if empty:
        raise Refused("bad_file", f"{path} holds no hands.")


def _check(path: Path, as_json: bool) -> int:
    tally: Counter[str] = Counter()
    for entry in _hands_in(path):
        verdict = check_hand(entry)
        tally[verdict.status] += 1
        if as_json:
            print(_as_json(verdict))
        if verdict.status in ("mismatch", "error"):
            print(
                f"{plain(path.name)}, hand {entry.label}: {verdict.status}. {verdict.reason}", file=sys.stderr
            )
    if not as_json:
        counts = ", ".join(f"{count:,} {status}" for status, count in tally.most_common())
        print(f"{tally.total():,} hand{'' if tally.total() == 1 else 's'}: {counts}.")
    return 1 if tally["mismatch"] or tally["error"] else 0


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
