"""Comparing today's product with what a release recorded in tests/compatibility."""

import inspect
import json
import sqlite3
from contextlib import closing

from typer.main import get_command

import bots
import table
from bots.coach.drills.catalogue import DRILLS
from bots.registry import built_in_names
from table.games.registry import GAMES
from table.histories.export import FORMATS
from table.room.settings import TableOptions
from table.room.terms.terms import FieldOptions, Shorthands, TournamentOptions
from table.validation import fields_of
from tui.cli.parser import COMMANDS, make_parser


def restore(version, folder):
    """The room, and each person's imports."""
    for dump in version.rglob("*.sql"):
        (stored := folder / dump.relative_to(version).with_suffix(".sqlite")).parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(stored)) as db:
            db.executescript(dump.read_text())
    return folder


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def includes(now, then):
    """Later releases may add fields, and nothing else."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and includes(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(includes, now, then))
    return now == then


def keys_in(printed, path=""):
    """Such as `.bots[].name`, for output whose figures may change."""
    if isinstance(printed, dict):
        return {
            key
            for name, part in printed.items()
            for key in (f"{path}.{name}", *keys_in(part, f"{path}.{name}"))
        }
    return (
        {key for part in printed for key in keys_in(part, f"{path}[]")}
        if isinstance(printed, list)
        else set()
    )


def names_offered():
    """Every name that a program can use, each as a line of text."""
    yield from (f"drill {kind}" for kind in DRILLS)
    yield from (f"format {name}" for name in FORMATS)
    yield from (
        f"option {key}"
        for shape in (TableOptions, TournamentOptions, FieldOptions, Shorthands)
        for key in fields_of(shape)
    )
    for game, names in built_in_names().items():
        yield from (f"bot {game} {name}" for name in names)
        yield from (f"option {game} {key}" for key in GAMES[game].options)
        yield from (f"preset {game} {name}" for name in GAMES[game].presets)
    root = get_command(make_parser())
    yield from _flags("holecard", root)
    for name in COMMANDS:
        yield from _flags(f"holecard {name}", root.get_command(None, name), with_its_own=True)
    for package in (table, bots):
        for name in package.__all__:
            yield from _python_names(f"{package.__name__}.{name}", getattr(package, name))


def _flags(words, command, with_its_own=False):
    if command.hidden:
        return
    yield words
    for flag in command.params:
        if flag.param_type_name == "option" and not flag.hidden:
            yield from (f"{words} {spelling}" for spelling in flag.opts + flag.secondary_opts)
    for name, each in getattr(command, "commands", {}).items() if with_its_own else ():
        yield from _flags(f"{words} {name}", each)


def _python_names(name, thing):
    yield name
    if inspect.isclass(thing):
        members = {*dir(thing), *getattr(thing, "__annotations__", ())} - {*dir(tuple)}
        yield from (f"{name}.{member}" for member in sorted(members) if not member.startswith("_"))
    if inspect.isfunction(thing) or thing is bots.Batch:
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            yield (
                f"{name}({each.name}=)" if each.kind is each.KEYWORD_ONLY else f"{name}({place}: {each.name})"
            )
