"""The `holecard` command. Only the subcommand asked for is loaded, so the dealer never loads Textual."""

import os
import sys
from importlib import import_module

import typer

from table.errors import Failed, Refused
from table.text import quoted
from tui.cli.output import allow_any_text
from tui.cli.root import start

# Where each is, in `commands`.
COMMANDS = {
    "play": "playing.play",
    "join": "playing.join",
    "watch": "playing.watch",
    "serve": "serving.serve",
    "open": "hosting.open_table",
    "host": "hosting.host",
    "invite": "hosting.invite",
    "status": "hosting.status",
    "ledger": "ledger.ledger",
    "history": "history.history",
    "stats": "history.stats",
    "replay": "replay.replay",
    "bot": "bots.bot",
    "new-bot": "bots.new_bot",
    "match": "bots.match",
    "train": "training.train",
    "odds": "odds.app",
}


def make_app(only: str = "") -> typer.Typer:
    """With every command, unless `only` names one."""
    app = typer.Typer(
        help="A card room in your terminal. Run it with no command for the start screen."
        "\n\nExample: holecard play holdem",
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(start)
    for name in [only] if only in COMMANDS else COMMANDS:
        module, attribute = COMMANDS[name].split(".")
        command = getattr(import_module(f"{__name__}.commands.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    """Exit 0 is success, 1 a failed check or run, and 2 bad usage or input."""
    allow_any_text()
    try:
        make_app(*sys.argv[1:2])(prog_name="holecard")
    except Refused as refused:
        _fail(
            refused.advice,
            1 if refused.code in ("dealer_running", "table_full", "room_full", "cannot_listen") else 2,
        )
    except Failed as failure:
        _fail(str(failure), 1)
    except UnicodeEncodeError as error:
        # A stray byte on the command line cannot be sent or stored.
        _fail(f"{quoted(error.object)} has bytes in it that are not UTF-8.", 2)
    except BrokenPipeError:
        # The reader has seen enough, as `head` does.
        os._exit(1)
    except OSError as error:
        _fail(f"{error.filename or 'Stopped'}: {error.strerror}.", 1)


def _fail(sentence: str, code: int) -> None:
    print(sentence, file=sys.stderr)
    sys.exit(code)
