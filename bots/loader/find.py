"""Finding a bot: built in by name, or in a user's file."""

import importlib.util
import inspect
import logging
import sys
from collections.abc import Mapping
from importlib.machinery import SourceFileLoader
from itertools import count
from pathlib import Path
from random import Random
from types import ModuleType

from bots import blackjack, poker
from bots.bot import Bot
from bots.faults import describe
from bots.loader.neighbours import Neighbours, neighbours_of
from table.bot_names import is_acpc, refuse_acpc
from table.errors import Refused
from table.paths import full_path
from table.text import either, quoted

BUILT_IN: Mapping[str, Mapping[str, type[Bot]]] = {"holdem": poker.BOTS, "blackjack": blackjack.BOTS}
# For each game, the tables that the start screen offers. The first is the usual one.
LINE_UPS: Mapping[str, Mapping[str, tuple[str, ...]]] = {
    "holdem": poker.LINE_UPS,
    "blackjack": blackjack.LINE_UPS,
}
# For each game, a bot for authors to start from, and one to try it against.
STARTERS = {
    game: (Path(__file__).parents[1] / folder / "starter.py", rival)
    for game, folder, rival in (("holdem", "poker", "caller"), ("blackjack", "blackjack", "basic"))
}

log = logging.getLogger(__name__)
_modules = count(1)


def is_file(bot: str) -> bool:
    return bot.lower().endswith(".py") and not is_acpc(bot)


def full_name(bot: str, beside: Path = Path()) -> str:
    """The same bot, named so that it can be found from any folder."""
    return str(full_path(bot, beside)) if is_file(bot) else bot.lower()


def check_bot(bot: str, game: str) -> None:
    """Refuse one that could not play, and leave this process's imports as they were."""
    try:
        kind = find_bot(bot, game)
        if is_file(bot):
            _warn_of_hidden_neighbours(Path(full_name(bot)), sys.modules[kind.__module__])
    finally:
        Neighbours.leave()


def _warn_of_hidden_neighbours(path: Path, module: ModuleType) -> None:
    for imported in filter(inspect.ismodule, vars(module).values()):
        beside = path.with_name(f"{imported.__name__}.py")
        if beside != path and beside.exists() and getattr(imported, "__file__", None) != str(beside):
            log.warning("%s is not used, because a library has that name. Rename it.", beside)


def find_bot(bot: str, game: str) -> type[Bot]:
    """For a file, its neighbours stay in place for it."""
    refuse_acpc(bot)
    if is_file(bot):
        return _load(Path(full_name(bot)))
    if bot.lower() not in BUILT_IN[game]:
        for other, bots in BUILT_IN.items():
            if bot.lower() in bots:
                raise Refused(
                    "bad_bot", f"{quoted(bot)} plays {other}, and the game is {game}. Use --game {other}."
                )
        choices = either([*BUILT_IN[game], "a .py file"])
        raise Refused("bad_bot", f"There is no {game} bot {quoted(bot)}. Choose {choices}.")
    return BUILT_IN[game][bot.lower()]


def make_bot(kind: type[Bot], random: Random) -> Bot:
    try:
        bot = kind()
    except Refused:
        raise
    except (Exception, SystemExit) as error:
        raise Refused("bad_bot", f"{kind.__name__}() raised {describe(error)}") from None
    if "random" not in vars(bot):
        bot.random = random
    return bot


def _load(path: Path) -> type[Bot]:
    if not path.is_file():
        raise Refused("bad_bot", f"There is no file {path}.")
    neighbours_of(path).enter()
    name = f"holecard_bot_{next(_modules)}"
    loader = SourceFileLoader(name, str(path))
    spec = importlib.util.spec_from_file_location(name, path, loader=loader)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise Refused("bad_bot", f"{path.parent.name}/{path.name} did not load: {describe(error)}") from None
    classes = {each for each in vars(module).values() if inspect.isclass(each) and each.__module__ == name}
    found = [each for each in classes if issubclass(each, Bot) and not inspect.isabstract(each)]
    # A bot may be built on a base in the same file.
    found = [each for each in found if not any(each in other.__mro__[1:] for other in found)]
    if len(found) != 1:
        raise Refused(
            "bad_bot",
            f"{path.name} must hold one subclass of bots.Bot with an act method, and has {len(found)}.",
        )
    return found[0]
