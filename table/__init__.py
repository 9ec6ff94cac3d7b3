"""The dealer's side of the room. The names in `__all__` are public; all else is internal."""

from table.games.actions import Action
from table.games.blackjack.view import BlackjackView
from table.games.log import Event
from table.games.poker.view import HoldemView

__all__ = ["Action", "BlackjackView", "Event", "HoldemView"]
