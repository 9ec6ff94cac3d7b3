"""The command that shows who is up, and who pays whom."""

import json
from typing import Annotated

import typer
from rich.cells import set_cell_size

from table.errors import Refused
from table.histories.books import read_books, read_ledger
from table.protocol.internal_requests import NightRequest
from table.protocol.replies import Ledger
from tui.cli import options as flags
from tui.cli.output import print_csv
from tui.cli.reports.books import print_night
from tui.words.numbers import signed


def ledger(
    context: typer.Context,
    as_json: flags.Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print a table for a spreadsheet.")] = False,
    every_chip: Annotated[bool, typer.Option("--all", help="Count practice and each bot too.")] = False,
    room: flags.RoomFlag = None,
) -> None:
    """Show the latest night, and who pays whom. No dealer is needed.

    With --all, --json or --csv it shows every chip for everyone, tonight and for all time.

    Example: holecard ledger --csv > ledger.csv
    """
    if as_json and as_csv:
        raise Refused("bad_usage", "Choose --json or --csv, not both.")
    folder = flags.folder_of(context, room)
    if not (as_json or as_csv or every_chip) and (latest := read_books(folder, NightRequest()))["night"]:
        print_night(latest, in_full=False)
        return
    found = read_ledger(folder)
    if as_json:
        print(json.dumps(found))
    elif as_csv:
        print_csv(("name", "bought_tonight", "net_tonight", "bought", "net"), _ledger_rows(found))
    elif found["players"]:
        _print_ledger(found)
    else:
        print(f"Nobody has played in {folder.path} yet.")


def _ledger_rows(found: Ledger) -> list[tuple[str, int, int, int, int]]:
    tonight = {each["name"]: (each["bought"], each["net"]) for each in found["tonight"]["players"]}
    rows = [
        (each["name"], *tonight.get(each["name"], (0, 0)), each["bought"], each["net"])
        for each in found["players"]
    ]
    return [*rows, ("House", 0, found["tonight"]["house_net"], 0, found["house_net"])]


def _print_ledger(found: Ledger) -> None:
    print("Every chip, practice included. For what counts, see: holecard night show\n")
    print(
        f"{'':20}{'Tonight':>24}{'All time':>26}\n{'':20}{'bought':>12}{'net':>12}{'bought':>14}{'net':>12}"
    )
    for name, bought_tonight, net_tonight, bought, net in _ledger_rows(found):
        print(
            f"{set_cell_size(name, 20)}{bought_tonight:>12,}{signed(net_tonight):>12}"
            f"{bought:>14,}{signed(net):>12}"
        )
