"""The built-in hold'em bots."""

from bots.bot import Bot
from bots.poker.regulars import Lag, Rock, Tag
from bots.poker.shark import Shark
from bots.poker.simple import AlwaysCalls, AlwaysFolds, AlwaysShoves, RandomBot

BOTS: dict[str, type[Bot]] = {
    "shark": Shark,
    "tag": Tag,
    "lag": Lag,
    "rock": Rock,
    "caller": AlwaysCalls,
    "folder": AlwaysFolds,
    "shover": AlwaysShoves,
    "random": RandomBot,
}

# The choice wraps round, so Easy is one step to the left of the usual table.
LINE_UPS = {
    "Medium: five bots": ("tag", "lag", "rock", "tag", "lag"),
    "Hard: five sharks": ("shark",) * 5,
    "Heads-up with shark": ("shark",),
    "Heads-up with tag": ("tag",),
    "Full ring: eight bots": ("tag", "lag", "rock", "shark", "lag", "rock", "tag", "lag"),
    "Friends only": (),
    "Easy: five bots": ("caller", "random", "rock", "caller", "random"),
}
