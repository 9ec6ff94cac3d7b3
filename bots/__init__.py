"""Write a bot: subclass `Bot`. The names in `__all__` are public; all else is internal."""

from bots.bot import Bot
from bots.holdem.odds import equity
from bots.matches import match
from table import Action, BlackjackView, HoldemView

__all__ = ["Action", "BlackjackView", "Bot", "HoldemView", "equity", "match"]
