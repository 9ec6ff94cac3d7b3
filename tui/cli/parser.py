"""The commands, in their groups. Each is loaded only when it is wanted."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup
from typer.main import get_command, get_group

from tui.cli.catalogue import CATALOGUE
from tui.cli.root import start

# By group: each command, and where it is in `commands`.
GROUPS: Mapping[str, Mapping[str, str]] = {
    "Playing": {
        "play": "playing.play",
        "learn": "learn.learn",
        "join": "playing.join",
        "watch": "playing.watch",
    },
    "Hosting": {
        "serve": "serving.serve",
        "reopen": "serving.reopen",
        "open": "hosting.open_table",
        "host": "hosting.host",
        "tournament": "tournaments.app",
        "invite": "hosting.invite",
        "status": "hosting.status",
        "members": "members.app",
    },
    "The books": {"night": "nights.app", "season": "nights.season", "ledger": "ledger.ledger"},
    "Studying": {
        "drill": "drill.drill",
        "history": "history.history",
        "stats": "history.stats",
        "import": "importing.import_hands",
        "replay": "replay.replay",
        "review": "review.review",
        "odds": "odds.app",
        "solve": "solve.solve",
    },
    "Bots": {
        "bot": "authors.bots.bot",
        "new-bot": "authors.bots.new_bot",
        "match": "authors.matches.match",
        "league": "authors.league.league",
        "ask": "authors.asking.ask",
        "train": "authors.training.train",
    },
    "Help": {"help": "help.show_help"},
}
COMMANDS = {name: place for group in GROUPS.values() for name, place in group.items()}


class Commands(TyperGroup):
    """The group of all commands. Typer does not export the types of its contexts and commands."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in COMMANDS and cmd_name not in self.commands:
            self.commands[cmd_name] = _load(cmd_name)
        return self.commands.get(cmd_name)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        # Typer suggests a near miss from among those that are loaded.
        for name in () if args[0] in COMMANDS else COMMANDS:
            self.get_command(ctx, name)
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for title, names in GROUPS.items():
            with formatter.section(title):
                summaries = (self.get_command(ctx, name).get_short_help_str(200) for name in names)
                formatter.write_dl(
                    [(name.ljust(7), words) for name, words in zip(names, summaries, strict=True)]
                )
        for title, rows in CATALOGUE.items():
            with formatter.section(title):
                formatter.write_dl(rows)


class Subcommands(TyperGroup):
    """A command's own commands. Typer would cut each summary off at the end of its line."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, each.get_short_help_str(200)) for name, each in self.commands.items()])


def make_parser() -> typer.Typer:
    parser = _new_parser(
        cls=Commands,
        help="A card room in your terminal. Run it with no command for the start screen."
        "\n\nExample: holecard play holdem",
    )
    parser.callback(invoke_without_command=True)(start)
    return parser


def _new_parser(**more: Any) -> typer.Typer:
    settings = {"help_option_names": ["-h", "--help"]}
    return typer.Typer(
        rich_markup_mode=None, pretty_exceptions_enable=False, context_settings=settings, **more
    )


def _load(name: str) -> Any:
    module, attribute = COMMANDS[name].rsplit(".", 1)
    command, holder = (
        getattr(import_module(f"tui.cli.commands.{module}"), attribute),
        _new_parser(add_completion=False),
    )
    if isinstance(command, typer.Typer):
        holder.add_typer(command, name=name, cls=Subcommands)
        return get_group(holder).commands[name]
    # A host's command may hold an amount such as -50, which is no flag.
    holder.command(name, context_settings={"ignore_unknown_options": name == "host"})(command)
    return get_command(holder)
