"""Asking a bot for one decision, as every table and match does."""

from bots.guard import GuardedBot


class _Strict(GuardedBot):
    def report(self, hand, fault, instead=None):
        raise fault


def decide(bot, view, legal):
    """Its legal action, or else its `BotFault`."""
    played = []
    _Strict(bot).take_turn(1, view, legal, None, played.append)
    return played[0]
