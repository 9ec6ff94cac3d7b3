"""Write a bot: subclass `Bot`. The names in `__all__` are public; all else is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from bots.bot import Bot
from bots.matches import match
from table import Action, BlackjackView, HoldemView

__all__ = [
    "Action",
    "Batch",
    "BlackjackView",
    "Bot",
    "HoldemView",
    "built_in",
    "choices",
    "env",
    "equity",
    "match",
    "observe",
    "spot",
]

# These are loaded when they are first used, so that a bot's `from bots import Bot` stays light.
_MODULES = {
    "Batch": "bots.environments.batch",
    "built_in": "bots.registry",
    "choices": "bots.environments.views",
    "env": "bots.environments.factory",
    "equity": "bots.analysis.odds.estimate",
    "observe": "bots.environments.views",
    "spot": "bots.spots.words",
}

if TYPE_CHECKING:
    from bots.analysis.odds.estimate import equity
    from bots.environments.batch import Batch
    from bots.environments.factory import env
    from bots.environments.views import choices, observe
    from bots.registry import built_in
    from bots.spots.words import spot
else:

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'bots' has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)
