"""The command that asks a bot about a saved hand."""

import json
import sys
from contextlib import nullcontext, redirect_stdout
from pathlib import Path, PurePath
from random import Random
from typing import Annotated

import typer

from bots.analysis.equity import usual_random
from bots.bot import Bot
from bots.faults import trace_of
from bots.loader.find import find_bot, make_bot
from bots.spots.asking import Interview, Opinion, end_if_debugger_quit
from bots.spots.saved import PlayedHand, as_seen, find_hand
from table import Action
from table.bot_names import is_file
from table.errors import Refused
from table.games.actions import note_on
from table.paths import full_path
from tui.cli import options as flags
from tui.cli.completion import a_bot
from tui.words.numbers import amount, counted


def ask(
    bot: Annotated[
        str, typer.Argument(metavar="BOT", help="A .py file, or a built-in bot.", autocompletion=a_bot)
    ],
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="Saved hands: a PHH, PokerStars or GGPoker file, or a folder."),
    ],
    hand: Annotated[str | None, typer.Option(metavar="N", help="Which hand, if there are several.")] = None,
    decision: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Which of that player's decisions. Default: all.")
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose place it takes. Default: its own.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Ask a bot what it does in a saved hand. breakpoint() stops in its code.

    Example: holecard ask mine.py hands.phhs --hand 17 --decision 2
    """
    # A league's entry is named by its folder.
    folder = [full_path(bot).parent.name] if PurePath(bot).name == "bot.py" else []
    seen = as_seen(find_hand(file, hand), player, [*folder, PurePath(bot).stem])
    if decision and decision > len(seen.decisions):
        raise Refused(
            "bad_usage", f"{seen.player} has {counted(len(seen.decisions), 'decision')} in that hand."
        )
    output = sys.stdout
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        interview = Interview(_new_bot(bot, seen.dealt.game), seen)
        if not as_json:
            print(_heading(seen))
        for opinion in interview.opinions(decision):
            print(_as_json(opinion) if as_json else _in_words(opinion, seen.player), file=output, flush=True)
    for fault in interview.faults:
        print(f"{fault}\n{fault.trace}".rstrip(), file=sys.stderr)
    raise typer.Exit(int(bool(interview.faults)))


def _new_bot(bot: str, game: str) -> Bot:
    """It draws the same chances every time, so that an answer can be had again."""
    if is_file(bot):
        from bots.arena.isolation.dependencies import install, requirements_of

        if libraries := install(requirements_of(full_path(bot)), wheels_only=False):
            sys.path.insert(0, str(libraries))
    usual_random.set(Random(0))
    try:
        return make_bot(find_bot(bot, game), Random(1))
    except Refused as refused:
        end_if_debugger_quit(refused)
        if refused.__context__:
            print(trace_of(refused.__context__), file=sys.stderr)
        raise


def _heading(seen: PlayedHand) -> str:
    view = seen.dealt
    decisions = counted(len(seen.decisions), "decision")
    return f"{seen.player} holds {' '.join(view.cards)} in seat {view.seat}, and has {decisions}."


def _in_words(opinion: Opinion, player: str) -> str:
    (view, played), action = opinion.decision, opinion.action
    where = " ".join((view.street.capitalize(), *view.board))
    price = f", {amount(view.to_call)} to call" if view.to_call else ""
    lines = [f"\n{opinion.number}. {where}, pot {amount(view.pot)}{price}"]
    lines += [f"   In the hand:  {_words(played)}"] if played else []
    lines += [f"   The bot now:  {_words(action) if action else 'a fault'}"]
    lines += [f"   Its note:     {note}"] if action and (note := note_on(action)) else []
    return "\n".join(lines)


def _words(action: Action) -> str:
    verb = {"raise": "raise to", "all_in": "all-in for"}.get(action.kind, action.kind)
    return f"{verb} {amount(action.amount)}" if action.amount else verb


def _as_json(opinion: Opinion) -> str:
    (view, played), action = opinion.decision, opinion.action
    return json.dumps(
        {
            "decision": opinion.number,
            "street": view.street,
            "action": action and action._asdict(),
            "note": note_on(action) if action else "",
            "played": played and played._asdict(),
        }
    )
