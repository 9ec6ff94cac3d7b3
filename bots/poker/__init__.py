"""The built-in poker bots."""

from bots.bot import Bot
from bots.compiled import HAS_NUMBA
from bots.poker.pro import Pro
from bots.poker.regulars import Lag, Rock, Tag
from bots.poker.shark import Shark
from bots.poker.simple import AlwaysCalls, AlwaysFolds, AlwaysShoves, RandomBot

BOTS: dict[str, type[Bot]] = {
    "pro": Pro,
    "shark": Shark,
    "tag": Tag,
    "lag": Lag,
    "rock": Rock,
    "caller": AlwaysCalls,
    "folder": AlwaysFolds,
    "shover": AlwaysShoves,
    "random": RandomBot,
}

# These need numba, and are slow to start.
SOLVERS = {"pro"}

EASY_LINE_UP = ("caller", "random", "rock", "caller", "random")
# For after the lessons. None of them bets wildly, so a beginner's chips last.
FIRST_LINE_UP = ("caller", "rock", "caller")
USUAL_LINE_UP = ("tag", "lag", "rock", "tag", "lag")
LINE_UPS = {
    "Easy: five bots": EASY_LINE_UP,
    "Medium: five bots": USUAL_LINE_UP,
    "Hard: five sharks": ("shark",) * 5,
    "Hardest: five pros": ("pro",) * 5,
    "Heads-up with pro": ("pro",),
    "Heads-up with shark": ("shark",),
    "Heads-up with tag": ("tag",),
    "Full ring: eight bots": ("tag", "lag", "rock", "shark", "lag", "rock", "tag", "lag"),
    "Friends only": (),
}
if not HAS_NUMBA:
    LINE_UPS = {name: bots for name, bots in LINE_UPS.items() if SOLVERS.isdisjoint(bots)}
