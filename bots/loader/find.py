"""Finding a bot: built in by name, or in a user's file."""

import importlib.util
import inspect
import logging
import sys
from functools import partial
from importlib.machinery import SourceFileLoader
from itertools import count
from pathlib import Path, PurePath
from random import Random
from types import ModuleType

from bots.bot import Bot
from bots.faults import describe
from bots.loader.games import check_plays, warn_of_limits
from bots.loader.neighbours import Neighbours, neighbours_of
from bots.poker.pro import Pro, check_for_numba
from bots.registry import GAME_BOTS, built_in_names
from bots.scoring.plan import Maker
from table.bot_names import is_file, refuse_acpc
from table.errors import Refused
from table.games.interface import AnyGame
from table.paths import full_bot_name
from table.text import either, quoted

log = logging.getLogger(__name__)
_modules = count(1)
_HIDDEN = "%s is not used, because a library has that name. Rename it."


def check_bot(bot: str, game: AnyGame) -> None:
    """Refuse one that could not play, and leave this process's imports as they were."""
    try:
        kind = find_bot(bot, game.name)
        if issubclass(kind, Pro):
            check_for_numba()
        check_plays(kind, PurePath(bot).name, game)
        warn_of_limits(kind, PurePath(bot).name, game)
        if is_file(bot):
            _warn_of_hidden_neighbours(Path(full_bot_name(bot)), sys.modules[kind.__module__])
    except Refused as refused:
        is_missing_a_module = isinstance(refused.__context__, ModuleNotFoundError) and is_file(bot)
        if is_missing_a_module and b"# /// script" in Path(full_bot_name(bot)).read_bytes():
            advice = "Install the dependencies that it lists, or play it with match --isolate, which does."
            raise Refused(refused.code, f"{refused} {advice}") from None
        raise
    finally:
        Neighbours.leave()


def _warn_of_hidden_neighbours(path: Path, module: ModuleType) -> None:
    for imported in filter(inspect.ismodule, vars(module).values()):
        if hidden := _hidden_by(imported, path):
            log.warning(_HIDDEN, hidden)


def _hidden_by(imported: ModuleType, path: Path) -> Path | None:
    """The file beside a bot that its author may have meant."""
    beside = path.with_name(f"{imported.__name__}.py")
    is_hidden = beside != path and beside.exists() and getattr(imported, "__file__", None) != str(beside)
    return beside if is_hidden else None


def find_bot(bot: str, game: str) -> type[Bot]:
    """For a file, its neighbours stay in place for it."""
    refuse_acpc(bot)
    if is_file(bot):
        return _load(Path(full_bot_name(bot)))
    if kind := GAME_BOTS[game].built_in.get(bot.lower()):
        return kind
    for other, names in built_in_names().items():
        if bot.lower() in names:
            raise Refused(
                "bad_bot", f"{quoted(bot)} plays {other}, and the game is {game}. Use --game {other}."
            )
    choices = either([*GAME_BOTS[game].built_in, "a .py file"])
    raise Refused("bad_bot", f"There is no {game} bot {quoted(bot)}. Choose {choices}.")


def name_of(maker: Maker) -> str:
    """A lambda has none."""
    name = getattr(maker.func if isinstance(maker, partial) else maker, "__name__", "")
    return name if name.isidentifier() else "bot"


def make_bot(maker: Maker, random: Random) -> Bot:
    try:
        bot = maker()
    except Refused:
        raise
    except (Exception, SystemExit) as error:
        raise Refused("bad_bot", f"{name_of(maker)}() raised {describe(error)}") from None
    if not isinstance(bot, Bot):
        raise Refused("bad_bot", f"{name_of(maker)}() must return a Bot, not {type(bot).__name__}.")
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
        failure = f"{path.parent.name}/{path.name} did not load: {describe(error)}"
        imported = sys.modules.get(error.name or "") if isinstance(error, ImportError) else None
        if imported and (hidden := _hidden_by(imported, path)):
            failure += f" {_HIDDEN % hidden.name}"
        raise Refused("bad_bot", failure) from None
    # `bots.equity` loads numpy when it is first named, which must not be on a decision's clock.
    if b"equity" in path.read_bytes():
        importlib.import_module("bots.analysis.odds.estimate")
    classes = {each for each in vars(module).values() if inspect.isclass(each) and each.__module__ == name}
    found = [each for each in classes if issubclass(each, Bot) and not inspect.isabstract(each)]
    # A bot may be built on a base in the same file.
    found = [each for each in found if not any(each in other.__mro__[1:] for other in found)]
    if len(found) != 1:
        held = ", ".join(sorted(each.__name__ for each in found))
        raise Refused(
            "bad_bot",
            f"{path.name} must hold one subclass of bots.Bot with an act method, and has {len(found)}"
            + (f": {held}." if held else "."),
        )
    return found[0]
