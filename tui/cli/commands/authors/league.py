"""The command that plays a folder of bots against each other."""

import json
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from table.errors import Refused
from table.paths import path_of
from tui.cli import options as flags
from tui.cli.output import progress_bar
from tui.words.numbers import counted

if TYPE_CHECKING:
    from bots.league.league import League


def league(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="Holds the entries: NAME/bot.py, or NAME/bot.toml.")
    ],
    hands: Annotated[
        str, typer.Option(metavar="N", help="Hands for each pair, or table, of entries.")
    ] = "2,000",
    seats: Annotated[int, typer.Option(metavar="N", help="Entries at a table.")] = 2,
    sandbox: Annotated[
        bool,
        typer.Option("--sandbox", help="Keep entries from the network and your files. Use it for a prize."),
    ] = False,
    seed: Annotated[int, typer.Option(metavar="S", help="Another seed deals other cards.")] = 0,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where results are kept. Default: DIR/results.")
    ] = None,
    game: flags.PokerGameName = None,
    depth: flags.Depth = None,
    blinds: flags.MatchBlinds = None,
    rules: flags.PokerRulesFlag = None,
    more: flags.MatchSet = None,
    raw: flags.Raw = False,
    time_limit: flags.TimeLimit = 2.0,
    memory: Annotated[int, typer.Option(metavar="MB", help="The most memory that an entry may use.")] = 1000,
    jobs: flags.Jobs = 1,
    dask: flags.Dask = None,
    as_json: flags.Json = False,
) -> None:
    """Play a folder of poker bots against each other, and rank them. The same command resumes.

    Example: holecard league entries --sandbox --jobs 2
    """
    from bots.arena.terms import Terms
    from bots.league.league import League, LeagueTerms
    from bots.league.standings import LeagueResult
    from tui.cli.reports.league.page import write_page
    from tui.cli.reports.league.terminal import print_league

    match = Terms(
        bots=(),
        options=flags.table_options(game, None, blinds, None, rules, more),
        hands=flags.amount_of("--hands", hands, least=1),
        seed=seed,
        depth=flags.depth_of(depth),
        raw=raw,
        time_limit=time_limit,
        jobs=jobs,
        dask=dask,
    )
    folder = path_of(folder)
    terms = LeagueTerms(folder, path_of(out) if out else folder / "results", match, seats, sandbox, memory)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as held:
        played = League(terms, held)
        finished = _play(played)
        if not any(pairing.played for pairing in played.pairings):
            raise typer.Exit(1)
        standings = played.write_up()
        write_page(played, standings)
    if as_json:
        report = str(played.results.report)
        result = LeagueResult(
            standings=standings.lines(), hands=standings.hands, finished=finished, report=report
        )
        print(json.dumps(result))
    else:
        print_league(played, standings)
    raise typer.Exit(0 if finished else 1)


def _play(league: "League") -> bool:
    """Whether it ran to its end."""
    from bots.arena.runners.worker import MatchFailed

    for stray in league.strays:
        _say(stray)
    try:
        _say(f"Starting each of {len(league.entries)} entries once.")
        league.try_entries()
        for entry in league.entries:
            if entry.unfit:
                _say(f"{entry.name} cannot start, and forfeits every sitting. {entry.unfit}")
        usual_depth = league.plan.depth
        league.draw_up()
        if league.plan.depth != usual_depth:
            _say(
                f"An ACPC program is playing, so every stack is {league.plan.depth} big blinds. See --depth."
            )
        _play_the_rest(league)
    except (KeyboardInterrupt, MatchFailed, Refused) as stop:
        _say(f"{str(stop) or 'Interrupted.'} Run the same command to resume.")
        return False
    return True


def _play_the_rest(league: "League") -> None:
    parts, noun = league.unplayed(), "pairing" if league.terms.seats == 2 else "table"
    left, hands = len({pairing.name for pairing, _ in parts}), sum(block.hands for _, block in parts)
    kept = len(league.pairings) - left
    if not parts:
        _say(f"Every {noun} is played already.")
        return
    _say(f"Playing {counted(left, noun)}{f', and keeping {kept:,} from before' if kept else ''}.")
    with progress_bar("Hands", hands, logged=True) as show:
        league.play(show)


def _say(sentence: str) -> None:
    print(sentence, file=sys.stderr)
