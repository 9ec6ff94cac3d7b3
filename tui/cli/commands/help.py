"""`holecard help`: a command, the rules of a game, or a word."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from table.errors import Refused
from table.text import quoted
from tui.cli.completion import offering
from tui.words.choices import word_of
from tui.words.manual.games import RULEBOOKS, Section
from tui.words.manual.glossary import define, search

_WIDEST = 100


def _commands(context: typer.Context) -> list[str]:
    root = context.find_root()
    return root.command.list_commands(root)  # type: ignore[attr-defined,no-any-return]


def _a_topic(context: typer.Context, incomplete: str) -> list[str]:
    return offering(*_commands(context), "rules", *RULEBOOKS, "words")(incomplete)


def show_help(
    context: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[TOPIC]",
            help="A command; rules, or a game; words, or one of them. Default: list the commands.",
            autocompletion=_a_topic,
        ),
    ] = None,
) -> None:
    """Explain a command, a game's rules (help holdem), or the words (help words, help vpip).

    Example: holecard help play
    """
    words = words or []
    is_command = not words or words[0] in _commands(context)
    if not is_command and (sections := _in_the_manual(words)):
        print("\n\n".join("\n".join(_lines_of(section)) for section in sections))
    else:
        context.find_root().command.main([*words, "--help"], prog_name="holecard")


def _in_the_manual(words: Sequence[str]) -> Sequence[Section]:
    """Empty if it was more likely meant for a command."""
    first, rest = words[0].lower().replace("'", ""), " ".join(words[1:])
    if first == "rules":
        game = word_of("The game", rest.replace("'", "") or "holdem", RULEBOOKS)
        return RULEBOOKS[game].sections
    if first in RULEBOOKS:
        return RULEBOOKS[first].sections
    if first not in ("words", "glossary"):
        return define(" ".join(words))
    if not (found := search(rest)):
        raise Refused("bad_usage", f"There is no word like {quoted(rest)}. See them all: holecard help words")
    return found


def _lines_of(section: Section) -> Iterator[str]:
    width = min(_WIDEST, shutil.get_terminal_size().columns - 1)
    yield f"{section.title}:"
    yield from textwrap.wrap(section.text, width, initial_indent="  ", subsequent_indent="  ")
    for name, text in section.entries:
        yield textwrap.fill(f"{name}: {text}", width, initial_indent="  ", subsequent_indent="      ")
