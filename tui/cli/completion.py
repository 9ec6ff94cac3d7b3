"""What the shell offers when Tab is pressed. Where no word fits, it offers files."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import typer

from bots.registry import built_in_names
from table.errors import Failed, Refused
from table.games.registry import GAMES
from table.protocol.host_commands import SETTABLE_OPTIONS
from table.protocol.replies import TableSummary
from table.room.settings import TableKind, TableOptions
from table.room.terms.terms import FieldOptions, Shorthands, TournamentOptions
from table.storage.folder import RoomFolder
from table.validation import fields_of
from tui.words.commands import HOST_VERBS


def offering(*words: str) -> Callable[[str], list[str]]:
    return lambda incomplete: _starting(incomplete, words)


def _starting(incomplete: str, words: Iterable[str]) -> list[str]:
    return [word for word in dict.fromkeys(words) if word.startswith(incomplete)]


def _games(context: typer.Context) -> list[str]:
    """The one already named on the line, or else all."""
    named = [game for game in GAMES if game == context.params.get("game") or game in context.args]
    return named or list(GAMES)


def a_bot(context: typer.Context, incomplete: str) -> list[str]:
    """Or the next of several, after a comma."""
    before, comma, _ = incomplete.rpartition(",")
    names = (name for game in _games(context) for name in built_in_names()[game])
    return _starting(incomplete, (before + comma + name for name in names))


def a_preset(incomplete: str) -> list[str]:
    return _starting(incomplete, (name for game in GAMES.values() for name in game.presets))


def an_option_key(context: typer.Context, incomplete: str) -> list[str]:
    keys = [
        "seats",
        *(
            key
            for shape in (TableKind, TableOptions, TournamentOptions, FieldOptions, Shorthands)
            for key in fields_of(shape)
        ),
    ]
    keys += [key for game in _games(context) for key in GAMES[game].options]
    found = _starting(incomplete, (f"{key}=" for key in keys))
    # After the only match a shell adds a space, which would cut the key from its value.
    return [*found, f"{found[0]}VALUE"] if len(found) == 1 else found


def a_table(context: typer.Context, incomplete: str) -> list[str]:
    return _starting(incomplete, (table["id"] for table in _tables(context)))


def a_host_word(context: typer.Context, incomplete: str) -> list[str]:
    match [word.lower() for word in context.params.get("words") or context.args]:
        case []:
            return _starting(incomplete, HOST_VERBS)
        case ["bot"]:
            return _starting(incomplete, ("add", "remove"))
        case ["set"]:
            return _starting(incomplete, SETTABLE_OPTIONS)
        case ["bot", "add"]:
            return a_bot(context, incomplete)
        case ["bot", "remove"] | [
            "kick" | "ban" | "mute" | "unmute" | "sit-out" | "approve" | "decline" | "stack" | "remove"
        ]:
            # A name is typed by its player, and must not reach the host's shell as anything but a word.
            names = (name for table in _tables(context) for name in table["players"])
            return _starting(incomplete, (name for name in names if name.isalnum()))
    return []


def _tables(context: typer.Context) -> list[TableSummary]:
    # Not at the top, where every command would load the bus.
    from table.client.client import Client
    from table.protocol.requests import StatusRequest

    room = context.params.get("room") or context.find_root().params.get("room")
    with suppress(Refused, Failed, OSError):
        folder = RoomFolder(Path(room) if room else None)
        if folder.has_dealer():
            with Client(folder.endpoint(), tries=1) as client:
                return client.ask(StatusRequest())["tables"]
    return []
