"""`holecard drill`."""

from functools import partial
from typing import Annotated

import typer

from bots.coach.drills.catalogue import DRILLS, DRILLS_WITH_RULES, OWN_ERRORS, make_drill
from table.errors import Refused
from table.games.blackjack.game import Blackjack
from table.histories.imported.history import history_of_member
from table.room.settings import read_settings
from table.text import either
from tui.cli import options as flags
from tui.cli.completion import offering
from tui.cli.launch import LookFlags, prepare_screen, run_screen
from tui.words.choices import word_of

_KIND = f"{either(DRILLS)}. Default: a menu of them, with your scores."


def drill(
    context: typer.Context,
    kind: Annotated[
        str | None, typer.Argument(metavar="KIND", help=_KIND, autocompletion=offering(*DRILLS))
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Whose errors to drill. Default: yours.")
    ] = None,
    rules: flags.RulesFlag = None,
    more: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="One house rule, such as decks=2.")
    ] = None,
    deck: flags.Deck = None,
    theme: flags.Theme = None,
    room: flags.RoomFlag = None,
) -> None:
    """Practise one kind of decision. Spots that you miss come back, and your scores are kept.

    --rules and --set are blackjack's. Example: holecard drill soft --rules h17
    """
    kind = None if kind is None else word_of("The drill", kind, DRILLS)
    if kind and kind not in DRILLS_WITH_RULES and (rules or more):
        raise Refused("bad_usage", f"--rules and --set are only for {either(DRILLS_WITH_RULES)}.")
    game = read_settings(flags.table_options("blackjack", None, None, None, rules, more)).game
    if not isinstance(game, Blackjack):
        raise Refused("bad_usage", "--rules and --set must be for blackjack.")
    chosen = make_drill(kind, game.house_rules) if kind and kind != OWN_ERRORS else None
    folder = flags.folder_of(context, room)
    preferences = prepare_screen(folder, LookFlags(deck, theme), name)
    from tui.screens.coach.ways_in import errors_of
    from tui.screens.drills.menu import DrillMenu, screen_for

    own_errors = partial(errors_of, partial(history_of_member, folder, name or preferences.usual_name))
    if chosen:
        run_screen(partial(screen_for, chosen), folder, preferences)
    run_screen(own_errors if kind else partial(DrillMenu, own_errors, game.house_rules), folder, preferences)
