"""The games a room can deal."""

from table.games.blackjack.game import Blackjack
from table.games.interface import Game
from table.games.poker.game import Holdem

GAMES: dict[str, type[Game]] = {game.name: game for game in (Holdem, Blackjack)}
USUAL_GAME = Holdem.name
