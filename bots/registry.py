"""All that `bots` holds for each game. The rest of the package finds a game only through here."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bots import blackjack, poker
from bots.bot import Bot
from bots.compiled import HAS_NUMBA
from bots.scoring.blackjack import BlackjackContest
from bots.scoring.contest import Contest
from bots.scoring.poker import PokerContest
from table.games.poker.variants import VARIANTS
from table.text import either, quoted


class GameBots(NamedTuple):
    """One game's bots, and how matches between them are scored."""

    built_in: Mapping[str, type[Bot]]
    # The tables that the start screen offers, and the one that it suggests.
    line_ups: Mapping[str, Sequence[str]]
    usual_line_up: Sequence[str]
    # A bot for authors to start from, and one to try it against.
    starter: Path
    first_rival: str
    contest: type[Contest[Any]]


_HERE = Path(__file__).parent
_POKER = GameBots(
    poker.BOTS, poker.LINE_UPS, poker.USUAL_LINE_UP, _HERE / "poker/starter.py", "caller", PokerContest
)

GAME_BOTS: Mapping[str, GameBots] = {
    **dict.fromkeys(VARIANTS, _POKER),
    "blackjack": GameBots(
        blackjack.BOTS, blackjack.LINE_UPS, (), _HERE / "blackjack/starter.py", "basic", BlackjackContest
    ),
}


BUILT_IN = {name: kind for game in GAME_BOTS.values() for name, kind in game.built_in.items()}


def built_in(name: str) -> type[Bot]:
    """The class of a built-in bot, such as "tag", to ask or to build on."""
    if name.lower() not in BUILT_IN:
        raise ValueError(f"There is no built-in bot {quoted(name)}. Choose {either(BUILT_IN)}.")
    return BUILT_IN[name.lower()]


def built_in_names() -> dict[str, list[str]]:
    """By game: those that can play on this machine."""
    missing = () if HAS_NUMBA else poker.SOLVERS
    return {game: [name for name in bots.built_in if name not in missing] for game, bots in GAME_BOTS.items()}
