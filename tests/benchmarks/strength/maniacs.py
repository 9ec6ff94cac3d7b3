"""Three kinds of maniac, and a plain bot to compare `shark` with at their tables."""

from bots import Bot, equity
from bots.poker.simple import AlwaysShoves


class PotRaiser(Bot):
    """Raises the pot at every turn."""

    def act(self, view):
        return view.raise_to(view.pot_raise())


class Wild(Bot):
    """Raises by half the pot to a pot and a half seven times in ten, calls twice and folds once."""

    def act(self, view):
        roll = self.random.random()
        if roll < 0.7:
            return view.raise_to(view.pot_raise(self.random.uniform(0.5, 1.5)))
        return view.check_or_call() if roll < 0.9 else view.check_or_fold()


class ValueOnly(Bot):
    """Raises the pot when well ahead of random hands, calls at the right price, and never bluffs."""

    def act(self, view):
        price = max(view.bets.values())
        rivals = sum(view.bets[seat] == price for seat in view.live if seat != view.seat)
        share = equity(view.cards, view.board, opponents=max(1, rivals))
        if share > 1 / (1 + max(1, rivals)) + 0.15:
            return view.raise_to(view.pot_raise())
        worthwhile = share > view.to_call / (view.pot + view.to_call) + 0.05
        return view.check_or_call() if worthwhile else view.check_or_fold()


MANIACS = {"shoves every hand": AlwaysShoves, "always raises the pot": PotRaiser, "raises 70%": Wild}
