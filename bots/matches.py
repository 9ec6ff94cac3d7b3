"""A match, as one function."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextvars import copy_context
from pathlib import Path

from bots.bot import Bot
from bots.scoring.results import MatchResult
from table.errors import Refused


def match(
    bots: Sequence[str | os.PathLike[str] | Callable[[], Bot]],
    *,
    game: str = "holdem",
    hands: int = 10_000,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    depth: int | None = None,
    raw: bool = False,
    until_sure: bool = False,
    jobs: int = 1,
    save: str | os.PathLike[str] | None = None,
) -> MatchResult:
    """Play bots against each other, and return what `holecard match --json` prints.

    Each is a built-in bot's name, a file, a subclass of `Bot`, or a function that returns a new bot.
    """
    # Imported here, so that a bot's `from bots import Bot` stays light.
    from bots.arena.match import Match
    from bots.arena.terms import Terms

    given = [os.fspath(bot) if isinstance(bot, os.PathLike) else bot for bot in bots]
    options, file = {**(rules or {}), "game": game}, None if save is None else Path(save)
    try:
        played = Match(Terms(given, options, hands, seed, depth, raw, until_sure, jobs=jobs, save=file))
        # The caller's own `equity` must not go on drawing from a bot's chances.
        copy_context().run(played.play)
    except Refused as refused:
        raise ValueError(refused.advice) from None
    played.log_faults()
    return played.result()
