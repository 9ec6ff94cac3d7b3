"""The dealer's side of the room. The names in `__all__` are public; all else is internal."""

from table.blackjack.view import BlackjackView
from table.game import Action, Event
from table.holdem.view import HoldemView

__all__ = ["Action", "BlackjackView", "Event", "HoldemView"]
