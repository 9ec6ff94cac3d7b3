"""The command that plays bots against each other."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from table.errors import Refused
from tui.cli import options as flags
from tui.cli.catalogue import BOTS, in_sentences
from tui.cli.completion import a_bot

if TYPE_CHECKING:
    from bots.arena.match import Match


def match(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help=f".py files, acpc:COMMAND, or built-in names. {in_sentences(BOTS)}",
            autocompletion=a_bot,
        ),
    ],
    game: flags.GameName = None,
    hands: Annotated[
        str | None,
        typer.Option(metavar="N", help="Default: 10,000, or with --until-sure at most 10,000,000."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same result.")
    ] = None,
    depth: Annotated[
        str | None, typer.Option(metavar="BB", help="Stacks, in big blinds. Default: 100.")
    ] = None,
    blinds: Annotated[str | None, typer.Option(metavar="SMALL/BIG", help="Default: 50/100.")] = None,
    rules: flags.RulesFlag = None,
    more: flags.Set = None,
    raw: Annotated[bool, typer.Option("--raw", help="No duplicate deals and no all-in adjustment.")] = False,
    until_sure: Annotated[
        bool, typer.Option("--until-sure", help="Stop once one of two bots is shown better.")
    ] = False,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Every pair plays its own match.")
    ] = False,
    time_limit: Annotated[float, typer.Option(metavar="SECONDS", help="For each decision.")] = 2.0,
    jobs: Annotated[int, typer.Option(metavar="N", help="Processes to play in.")] = 1,
    bus: Annotated[
        bool, typer.Option("--bus", help="Each bot in its own process, on a real dealer.")
    ] = False,
    dask: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask scheduler's workers.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the hands as PHH.")] = None,
    checkpoint: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep progress here, and resume from it.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Play bots against each other, and say who is better and how sure that is.

    Example: holecard match mine.py tag --until-sure --jobs 2
    """
    from bots.arena.match import Match
    from bots.arena.round_robin import RoundRobin
    from bots.arena.terms import Terms
    from tui.cli.reports import match as match_report

    options = flags.table_options(game, None, blinds, None, rules, more)
    usual_hands = 10_000_000 if until_sure else 10_000
    how_many = usual_hands if hands is None else flags.amount_of("--hands", hands, least=1)
    how_deep = None if depth is None else flags.amount_of("--depth", depth, big_blind=1)
    if round_robin and (len(bots) < 2 or save or until_sure):
        raise Refused("bad_usage", "A round robin takes two or more bots, and no --save or --until-sure.")
    terms = Terms(
        bots,
        options,
        how_many,
        seed,
        how_deep,
        raw,
        until_sure,
        time_limit,
        jobs,
        bus,
        dask,
        save,
        checkpoint,
    )
    played = RoundRobin(terms) if round_robin else Match(terms)
    if not as_json:
        match_report.print_which_is_which(bots)
    finished = all(map(_play, played.matches.values())) if isinstance(played, RoundRobin) else _play(played)
    if as_json:
        print(json.dumps(played.result()))
    elif isinstance(played, RoundRobin):
        match_report.print_cross_table(played.result())
    else:
        match_report.print_match(played)
    for name in played.dead() if isinstance(played, RoundRobin) else ():
        print(f"{name} stopped running, so the figures for its matches mean nothing.", file=sys.stderr)
    raise typer.Exit(0 if finished else 1)


def _play(match: "Match") -> bool:
    """Whether it ran to its end."""
    from bots.arena.runners.worker import MatchFailed

    label, hidden = " v ".join(match.plan.names), not sys.stderr.isatty()
    try:
        with typer.progressbar(
            length=match.hands, label=label, file=sys.stderr, hidden=hidden, show_pos=True
        ) as bar:
            match.play(lambda hands: bar.update(hands - bar.pos))
    except (KeyboardInterrupt, MatchFailed) as stop:
        again = " Run the same command to resume." if match.terms.checkpoint else ""
        print(
            f"{str(stop) or 'Interrupted.'} {match.tally.hands:,} hands are counted.{again}", file=sys.stderr
        )
        return False
    return True
