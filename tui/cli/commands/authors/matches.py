"""The command that plays bots against each other."""

import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from table.errors import Refused
from tui.cli import options as flags
from tui.cli.catalogue import BOTS, in_sentences
from tui.cli.completion import a_bot
from tui.cli.output import progress_bar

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
        typer.Option(
            metavar="N", help="Hands to play. Default: 10,000, or with --until-sure at most 10,000,000."
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same result.")
    ] = None,
    depth: flags.Depth = None,
    blinds: flags.MatchBlinds = None,
    rules: flags.RulesFlag = None,
    more: flags.MatchSet = None,
    raw: flags.Raw = False,
    until_sure: Annotated[
        bool, typer.Option("--until-sure", help="Stop once one of two bots is shown better.")
    ] = False,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Every pair plays its own match.")
    ] = False,
    time_limit: flags.TimeLimit = 2.0,
    jobs: flags.Jobs = 1,
    bus: Annotated[
        bool, typer.Option("--bus", help="Play through a real dealer, each bot in its own process.")
    ] = False,
    dask: flags.Dask = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the hands as PHH.")] = None,
    checkpoint: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep progress here, and resume from it.")
    ] = None,
    isolate: Annotated[
        bool,
        typer.Option("--isolate", help="Run each bot in its own process, where it cannot see the deck."),
    ] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Show hands face up, beside the graph.")] = False,
    as_json: flags.Json = False,
) -> None:
    """Play bots against each other, and say who is better and how sure that is.

    Example: holecard match mine.py tag --until-sure --jobs 2
    """
    # Bots have no use for numpy's threads, which would spin for a tenth of a second as it loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bots.arena.match import Match
    from bots.arena.round_robin import RoundRobin
    from bots.arena.terms import Terms
    from bots.scoring.plan import LEAST_SECRET_SEED
    from tui.cli.reports import match as match_report

    options = flags.table_options(game, None, blinds, None, rules, more)
    usual_hands = 10_000_000 if until_sure else 10_000
    how_many = usual_hands if hands is None else flags.amount_of("--hands", hands, least=1)
    if round_robin and (len(bots) < 2 or save or until_sure):
        raise Refused("bad_usage", "A round robin takes two or more bots, and no --save or --until-sure.")
    terms = Terms(
        bots, options, how_many, seed=seed, depth=flags.depth_of(depth), raw=raw, until_sure=until_sure,
        time_limit=time_limit, jobs=jobs, bus=bus, dask=dask, save=save, checkpoint=checkpoint,
        isolate=isolate,
    )  # fmt: skip
    if watch and (round_robin or bus or dask or as_json):
        raise Refused("bad_usage", "--watch takes no --round-robin, --bus, --dask or --json.")
    if isolate and seed is not None and seed < LEAST_SECRET_SEED:
        print("A bot could search for so small a seed. Without --seed, it is a secret one.", file=sys.stderr)
    played = RoundRobin(terms) if round_robin else Match(terms)
    if not as_json:
        match_report.print_which_is_which(bots)
    matches = played.matches.values() if isinstance(played, RoundRobin) else [played]
    finished = all(_ran_to_its_end(each, _watch if watch else _play) for each in matches)
    if as_json:
        print(json.dumps(played.result()))
    elif isinstance(played, RoundRobin):
        match_report.print_cross_table(played.result())
    else:
        match_report.print_match(played)
    sys.stdout.flush()
    played.log_faults()
    for name in played.dead() if isinstance(played, RoundRobin) else ():
        print(f"{name} stopped running, so the figures for its matches mean nothing.", file=sys.stderr)
    raise typer.Exit(0 if finished else 1)


def _ran_to_its_end(match: "Match", play: "Callable[[Match], None]") -> bool:
    from bots.arena.runners.worker import MatchFailed

    try:
        play(match)
    except (KeyboardInterrupt, MatchFailed) as stop:
        again = " Run the same command to resume." if match.terms.checkpoint else ""
        print(
            f"{str(stop) or 'Interrupted.'} {match.tally.hands:,} hands are counted.{again}", file=sys.stderr
        )
        return False
    return True


def _play(match: "Match") -> None:
    with progress_bar(" v ".join(match.plan.names), match.hands) as show:
        match.play(show)


def _watch(match: "Match") -> None:
    from bots.arena.runners.worker import MatchFailed
    from bots.arena.watched import WatchedMatch
    from table.storage.folder import RoomFolder
    from tui.cli.launch import LookFlags, prepare_screen, show_screen
    from tui.screens.match.screen import MatchScreen

    if not match.plan.game.has_blinds:
        raise Refused("bad_usage", "Only a match of poker can be watched.")
    folder = RoomFolder()
    preferences = prepare_screen(folder, LookFlags())
    watched = WatchedMatch(match)
    try:
        if watched.has_a_hand() and show_screen(lambda: MatchScreen(watched), folder, preferences):
            raise MatchFailed("The screen ended early.")
    finally:
        watched.stop()
