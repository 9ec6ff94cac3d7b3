"""The showdown: who shows first, and who can still claim a pot."""

from collections.abc import Sequence

from table.games.poker.player import Player
from table.games.poker.pots import Pot


def showing_order(live: list[Player], aggressor: Player | None) -> list[Player]:
    """TDA 17: the last to bet or raise the river shows first; if nobody did, the first left of the button."""
    first = live.index(aggressor) if aggressor in live else 0
    return live[first:] + live[:first]


def claimants(pot: Pot, mucks: Sequence[Player]) -> list[Player]:
    """Who still wants the pot. If all gave up, the last to do so had already won it."""
    return [player for player in pot.rivals if not player.mucked] or [max(pot.rivals, key=mucks.index)]
