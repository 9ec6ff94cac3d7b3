"""Write a bot: subclass `Bot`. The names in `__all__` are public; all else is internal."""

from bots.analysis.equity import equity
from bots.bot import Bot
from bots.matches import match
from table import Action, BlackjackView, HoldemView

__all__ = ["Action", "BlackjackView", "Bot", "HoldemView", "equity", "match"]
