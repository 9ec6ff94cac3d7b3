"""Bots that never look at their cards: yardsticks for better ones."""

from bots.bot import Bot
from table import Action, HoldemView


class AlwaysFolds(Bot):
    """Checks where it can, and otherwise folds."""

    def act(self, view: HoldemView) -> Action:
        return view.check_or_fold()


class AlwaysCalls(Bot):
    """Checks or calls, to the end of every hand."""

    def act(self, view: HoldemView) -> Action:
        return view.check_or_call()


class AlwaysShoves(Bot):
    """Goes all-in whenever it may."""

    def act(self, view: HoldemView) -> Action:
        return Action("all_in") if "all_in" in view.legal else view.check_or_call()


class RandomBot(Bot):
    """15% fold, 65% call, 10% least raise, 10% pot raise."""

    def act(self, view: HoldemView) -> Action:
        roll = self.random.random()
        if roll < 0.15:
            return view.check_or_fold()
        if roll < 0.80:
            return view.check_or_call()
        return view.raise_to(0 if roll < 0.90 else view.pot_raise())
