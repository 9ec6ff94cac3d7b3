"""The built-in blackjack bots."""

from bots.blackjack.players import Basic, CardCounter, Mimic
from bots.bot import Bot

BOTS: dict[str, type[Bot]] = {"basic": Basic, "counter": CardCounter, "mimic": Mimic}

LINE_UPS = {
    "Just the dealer": (),
    "Two bots": ("basic", "counter"),
    "Three bots": ("basic", "counter", "mimic"),
}
