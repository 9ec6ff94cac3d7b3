"""A match, as one function."""

import os
from collections.abc import Mapping, Sequence

from bots.scoring.results import MatchResult
from table.errors import Refused


def match(
    bots: Sequence[str | os.PathLike[str]],
    *,
    game: str = "holdem",
    hands: int = 10_000,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    depth: int | None = None,
    raw: bool = False,
    until_sure: bool = False,
    jobs: int = 1,
) -> MatchResult:
    """Play bots against each other, and return what `holecard match --json` prints."""
    # Imported here, so that a bot's `from bots import Bot` stays light.
    from bots.arena.match import Match
    from bots.arena.terms import Terms

    try:
        options = {**(rules or {}), "game": game}
        played = Match(
            Terms([os.fspath(bot) for bot in bots], options, hands, seed, depth, raw, until_sure, jobs=jobs)
        )
        played.play()
    except Refused as refused:
        raise ValueError(refused.advice) from None
    return played.result()
