"""The `holecard` command. Only the subcommand asked for is loaded, so the dealer never loads Textual."""

import os
import sys

from table.errors import Failed, Refused
from table.storage.folder import RoomFolder
from table.text import quoted
from tui.cli.output import allow_any_text


def main() -> None:
    """Exit 0 is success, 1 a failed check or run, and 2 bad usage or input."""
    allow_any_text()
    try:
        _run()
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


def _run() -> None:
    # A shell that asks for completions gives no arguments either.
    if sys.argv[1:] or "_HOLECARD_COMPLETE" in os.environ:
        from tui.cli.parser import make_parser

        make_parser()(prog_name="holecard")
    else:
        from tui.cli.launch import LookFlags, open_lobby

        open_lobby(RoomFolder(), None, LookFlags())


def _fail(sentence: str, code: int) -> None:
    print(sentence, file=sys.stderr)
    sys.exit(code)
