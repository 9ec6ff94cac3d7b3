"""Commands about tournaments. Once one runs, `holecard host` runs it as it does any table."""

import json
import shlex
from typing import Annotated

import typer

from table.errors import Refused
from table.histories.tournaments import list_tournaments, read_tournament
from table.protocol.internal_requests import CommandRequest
from table.protocol.requests import LONGEST_TOURNAMENT_NAME, TABLE_NAME
from table.room.settings import read_settings
from table.room.terms.structure import SPEEDS
from table.server.options import as_meant, spelled_out
from table.text import either
from table.validation import Options
from tui.cli import options as flags
from tui.cli.commands.hosting import open_in_room
from tui.cli.commands.playing import watch_table
from tui.cli.completion import a_table, offering
from tui.cli.launch import LookFlags
from tui.cli.output import print_csv
from tui.cli.reports.tournaments import plan_of, print_plan, print_tournament, print_tournaments
from tui.visit.visit import Visit
from tui.words.numbers import amount, counted
from tui.words.tournaments import describe_extras, describe_structure

app = typer.Typer(
    help="Plan, open, start, watch or show a tournament.\n\nExample: holecard tournament plan 12 two hours",
    rich_markup_mode=None,
    no_args_is_help=True,
)

# The rest of a report is for our own screens, and may change.
_PUBLIC_KEYS = ("id", "name", "state", "entrants", "pool", "level", "tables", "places")

Name = Annotated[str, typer.Argument(metavar="NAME", help="The tournament's name.", autocompletion=a_table)]
Entrants = Annotated[
    int | None, typer.Option(metavar="N", help="How many play, from 2 to 500. It starts when it is full.")
]
Length = Annotated[
    str | None, typer.Option(metavar="TIME", help="How long it should take, such as 2h or '90 minutes'.")
]
SpeedFlag = Annotated[
    str | None,
    typer.Option("--speed", metavar="SPEED", help=f"{either(SPEEDS)}.", autocompletion=offering(*SPEEDS)),
]


def _with_flags(options: Options, **named: object) -> dict[str, object]:
    given = spelled_out(as_meant({key: value for key, value in named.items() if value is not None}))
    return {**options, **given, "format": "tournament"}


@app.command()
def plan(
    entrants: Annotated[int, typer.Argument(metavar="ENTRANTS", help="How many will play.")],
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[TIME]", help="How long it should take: about two hours.")
    ] = None,
    length: Length = None,
    speed: SpeedFlag = None,
    more: flags.TournamentSet = None,
) -> None:
    """Propose stacks, levels and prizes. It needs no dealer, and opens nothing."""
    asked = " ".join(words or ()) or length
    if asked and asked.lower() in SPEEDS:
        asked, speed = None, asked
    wish = {"entrants": entrants, "length": asked, "speed": speed or (None if asked else "regular")}
    options = _with_flags(flags.table_options(None, None, None, None, None, more), **wish)
    print_plan(plan_of(read_settings(options)))
    again = [word for key, value in wish.items() if value for word in (f"--{key}", str(value))]
    again += [word for setting in more or () for word in ("--set", setting)]
    print(f"\nTo open it: holecard tournament open cup {shlex.join(again)}")


@app.command("open")
def open_tournament(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help="A name for it.")],
    entrants: Entrants = None,
    length: Length = None,
    speed: SpeedFlag = None,
    start_at: Annotated[
        str | None, typer.Option(metavar="TIME", help="Start by itself, as at 20:00 or 'in 10 minutes'.")
    ] = None,
    game: flags.PokerGameName = None,
    bots: flags.Bots = None,
    clock: flags.Clock = None,
    code: Annotated[str | None, typer.Option("--code", metavar="CODE", help="Make it private.")] = None,
    rules: flags.PokerRulesFlag = None,
    more: flags.TournamentSet = None,
    room: flags.RoomFlag = None,
) -> None:
    """Open a tournament for registration, in the running room."""
    options = flags.table_options(game, bots, None, clock, rules, more)
    options = _with_flags(
        options, entrants=entrants, length=length, speed=speed, start_at=start_at, code=code
    )
    folder, name = flags.folder_of(context, room), name.lower()
    if not TABLE_NAME.accepts(name) or len(name) > LONGEST_TOURNAMENT_NAME:
        raise Refused(
            "bad_usage", f"A tournament's name is 1 to {LONGEST_TOURNAMENT_NAME} letters, digits, - or _."
        )
    open_in_room(folder, name, options)
    found = read_tournament(folder, name)
    print(f"Opened, for an entry of {amount(found['entry'])}, with blinds of {found['stakes']}.")
    print(describe_structure(found), *describe_extras(found))
    if found["state"] == "registering":
        print(f"Register in the lobby, or with: holecard join {name}")
        print(f"To start it now: holecard tournament start {name}")
    else:
        print(f"It is full, and has started. See it with: holecard tournament watch {name}")


@app.command()
def start(context: typer.Context, name: Name, room: flags.RoomFlag = None) -> None:
    """Draw the seats, and deal."""
    folder = flags.folder_of(context, room)
    folder.require_dealer()
    found = read_tournament(folder, name.lower())
    if found["state"] == "finished":
        raise Refused("bad_command", f"{found['name']} is over.")
    with Visit(folder) as visit:
        visit.line.ask(CommandRequest(found["name"], {"kind": "start"}))
    print(f"{found['name']} starts, with {counted(found['entrants'], 'entrant')}.")


@app.command()
def watch(
    context: typer.Context,
    name: Name,
    code: flags.Code = None,
    theme: flags.Theme = None,
    room: flags.RoomFlag = None,
) -> None:
    """Show a tournament's clock, stacks and prizes on a full screen, as for a television."""
    folder = flags.folder_of(context, room)
    folder.require_dealer()
    table = read_tournament(folder, name.lower())["name"] if not code else name
    watch_table(folder, table, None, code, LookFlags(theme=theme), on_tournament=True)


@app.command()
def show(
    context: typer.Context,
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="The latest of that name, or an id.", autocompletion=a_table)
    ],
    as_json: flags.Json = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print its places for a spreadsheet.")] = False,
    room: flags.RoomFlag = None,
) -> None:
    """Print a tournament's tables, stacks and finishing places. One that is over needs no dealer."""
    if as_json and as_csv:
        raise Refused("bad_usage", "Choose --json or --csv, not both.")
    found = read_tournament(flags.folder_of(context, room), name.lower())
    if as_json:
        print(json.dumps({key: value for key, value in found.items() if key in _PUBLIC_KEYS}))
    elif as_csv:
        rows = ((found["id"], each["place"], each["name"], each["prize"]) for each in found["places"])
        print_csv(("tournament", "place", "name", "prize"), rows)
    else:
        print_tournament(found)


@app.command("list")
def list_all(context: typer.Context, as_json: flags.Json = False, room: flags.RoomFlag = None) -> None:
    """Show every tournament and sit-and-go, oldest first."""
    found = list_tournaments(flags.folder_of(context, room))
    if as_json:
        print(json.dumps({"tournaments": found}))
    else:
        print_tournaments(found)
