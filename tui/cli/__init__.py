"""The `holecard` command. Each subcommand imports what it needs, so the dealer never loads Textual."""

import os
import sys
from collections.abc import Callable

import typer

from table.client import NoDealer
from table.refused import Refused
from table.store import StoreFailed
from tui.cli import arena, history, hosting, ledger, odds, playing, replay, training

app = typer.Typer(
    help="A card room in your terminal. Run it with no command for the start screen."
    "\n\nExample: holecard play holdem",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(playing.start)
_COMMANDS: dict[str, Callable[..., None]] = {
    "play": playing.play,
    "join": playing.join,
    "watch": playing.watch,
    "serve": hosting.serve,
    "open": hosting.open_table,
    "host": hosting.host,
    "invite": hosting.invite,
    "status": hosting.status,
    "ledger": ledger.ledger,
    "history": history.history,
    "stats": history.stats,
    "replay": replay.replay,
    "bot": hosting.bot,
    "new-bot": arena.new_bot,
    "match": arena.match,
    "train": training.train,
}
for name, command in _COMMANDS.items():
    app.command(name)(command)
app.add_typer(odds.app, name="odds")


def main() -> None:
    """Exit 0 is success, 1 a failed check or run, and 2 bad usage or input."""
    try:
        app(prog_name="holecard")
    except Refused as refused:
        _fail(
            refused.advice,
            1 if refused.code in ("dealer_running", "table_full", "room_full", "cannot_listen") else 2,
        )
    except (NoDealer, StoreFailed) as failure:
        _fail(str(failure), 1)
    except BrokenPipeError:
        # The reader has seen enough, as `head` does.
        os._exit(1)
    except OSError as error:
        _fail(f"{error.filename or 'Stopped'}: {error.strerror}.", 1)


def _fail(sentence: str, code: int) -> None:
    print(sentence, file=sys.stderr)
    sys.exit(code)
