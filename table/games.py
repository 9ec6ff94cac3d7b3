"""The games a room can deal."""

from table.blackjack.game import Blackjack
from table.game import Game
from table.holdem.game import Holdem

GAMES: dict[str, type[Game]] = {game.name: game for game in (Holdem, Blackjack)}
USUAL_GAME = Holdem.name
