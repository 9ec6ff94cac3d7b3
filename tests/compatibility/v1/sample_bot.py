"""Written against the first release. It touches every documented name, and plays both games."""

from bots import Action, BlackjackView, Bot, HoldemView, equity
from table import Event


class Sample(Bot):
    def act(self, view):
        assert all(isinstance(each, Event) and each.street and each.kind for each in view.actions)
        assert all(each.seat >= 0 and each.amount >= 0 and len(each.cards) < 4 for each in view.actions)
        return self.holdem(view) if isinstance(view, HoldemView) else self.blackjack(view)

    def holdem(self, view):
        assert view.seat in view.live and view.seats[-1 - view.position] == view.seat and not view.shown
        assert view.pot == sum(view.bets.values()) + sum(chips for chips, _ in view.pots)
        chance = equity(view.cards, view.board, opponents=1, trials=20, random=self.random)
        if chance > 0.8 and view.raise_range and view.stacks[view.seat] < 20 * view.big_blind:
            return Action(kind="all_in", amount=view.raise_range[1])
        if chance > 0.6 and view.street != "river":
            return view.raise_to(total=view.pot_raise(fraction=0.5))
        return view.check_or_call() if view.to_call < view.pot / 3 else view.check_or_fold()

    def blackjack(self, view: BlackjackView):
        assert view.unseen == 52 * view.rules["decks"] - sum(view.seen.values()) and view.seat
        if view.phase == "betting":
            return view.bet(chips=min(view.stack, 10 * view.bet_step))
        if view.phase == "insurance":
            return "decline"
        assert view.cards in view.hands and view.wager and len(view.dealer) == 1
        return Action("hit" if "hit" in view.legal and (view.total < 13 or view.soft) else "stand")

    def hand_finished(self, view):
        print("net", view.net, flush=True)
