"""A blackjack bot to start from. docs/bots.md describes everything in the view."""

from bots import Action, BlackjackView, Bot


class Starter(Bot):
    """A first strategy. Change `act`, and play it against `basic`."""

    def act(self, view: BlackjackView) -> Action | str:
        if view.phase == "betting":
            return view.bet()
        if view.phase == "insurance":
            return "decline"
        dealer_is_weak = view.dealer[0][0] in "23456"
        stand_on = 18 if view.soft else 12 if dealer_is_weak else 17
        return "hit" if view.total < stand_on and "hit" in view.legal else "stand"
