"""The built-in hold'em bots."""

from bots.bot import Bot
from bots.holdem.regulars import Lag, Rock, Tag
from bots.holdem.shark import Shark
from bots.holdem.simple import Caller, Folder, RandomBot, Shover

BOTS: dict[str, type[Bot]] = {
    "shark": Shark,
    "tag": Tag,
    "lag": Lag,
    "rock": Rock,
    "caller": Caller,
    "folder": Folder,
    "shover": Shover,
    "random": RandomBot,
}

LINE_UPS = {
    "Five bots": ("tag", "lag", "rock", "tag", "lag"),
    "Heads-up": ("tag",),
    "Full ring": ("tag", "lag", "rock", "tag", "lag", "rock", "tag", "lag"),
    "Friends only": (),
}
