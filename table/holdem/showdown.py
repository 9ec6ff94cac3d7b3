"""The showdown: who shows, in what order, and who may muck."""

from collections.abc import Sequence

from table.cards import Card
from table.holdem.player import Player
from table.holdem.pots import Pot
from table.holdem.ranking import strength


def showing_order(live: list[Player], aggressor: Player | None) -> list[Player]:
    """TDA 17: the last to bet or raise the river shows first; if nobody did, the first left of the button."""
    first = live.index(aggressor) if aggressor in live else 0
    return live[first:] + live[:first]


def is_beaten(player: Player, live: Sequence[Player], board: Sequence[Card]) -> bool:
    """Whether a better hand is already face up. With nobody all-in there is one pot, so that settles it."""
    mine = strength((*player.cards, *board))
    return any(rival.shown and strength((*rival.cards, *board)) > mine for rival in live)


def claimants(pot: Pot, mucks: Sequence[Player]) -> list[Player]:
    """Who still wants the pot. If all gave up, the last to do so had already won it."""
    return [player for player in pot.rivals if not player.mucked] or [max(pot.rivals, key=mucks.index)]
