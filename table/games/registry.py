"""The games a room can deal."""

from collections.abc import Mapping

from table.games.blackjack.game import Blackjack
from table.games.interface import AnyGame
from table.games.poker.game import Holdem

GAMES: Mapping[str, type[AnyGame]] = {game.name: game for game in (Holdem, Blackjack)}
USUAL_GAME = Holdem.name
