"""Judging by a hand's share of a showdown against the rivals' likely ranges.

That settles a call which ends the betting. Anywhere else it is only a guide, so the margins are wide, and a
bluff or a trap that is not plainly wrong is left ungraded.
"""

import numpy as np

from bots.coach.grading.ranges import assumed, likely_ranges
from bots.coach.grading.verdicts import Advice, Grade, Option, error_of, option
from bots.poker.shark.multiway import Habits
from bots.poker.shark.multiway.choice import SHORT_STACK_BLINDS, reach_of
from bots.poker.shark.multiway.outlook import Outlook
from bots.poker.shark.multiway.ranges import Ranges
from bots.poker.shark.multiway.showdowns import Showdowns
from bots.poker.shark.strategy import load
from table import Action, HoldemView
from table.games.poker.walk import RAISES

FOLD = Action("fold")
# The ranges are guesses, so an equity may be this far out.
DOUBT = 0.06
# With bets to come: the least share of its equity that a hand keeps, and the most that a draw makes of its.
KEPT = {"preflop": 0.7, "flop": 0.7, "turn": 0.8, "river": 0.9}
PAID_OFF = 1.25
# A bet is faulted only if it seems to lose this share of the pot and of itself, counted up to two pots.
RECKLESS = 0.25
# A hand is bet for value with this much more than an even share, and on the river must be with this much.
VALUE_EDGE, SURE_OF_IT = 0.15, 0.95
USUAL_BET = 0.6
# A short stack's push or fold is faulted from this many big blinds.
PUSH_MARGIN = 0.4


class Equities:
    """One decision, weighed on a seeded sample of the ways that the hand could end."""

    def __init__(self, view: HoldemView) -> None:
        self._view, self._ranges = view, Ranges(view, Habits(), load())
        self._ranges.weights = likely_ranges(view)
        self._outlook = Outlook(view, self._ranges, np.random.default_rng(0))
        showdowns, chips = (
            Showdowns(view, self._ranges.weights, np.random.default_rng(0)),
            self._ranges.hand.chips,
        )
        me, rivals = chips.players[view.seat], [chips.players[seat] for seat in showdowns.rivals]
        # At its least it is against everyone, and at its best against only those who have paid the price.
        matched = np.array([[rival.bet >= max(each.bet for each in rivals)] for rival in rivals])
        self._equity = float(showdowns.shares(np.ones_like(matched)).mean())
        self._at_best = float(showdowns.shares(matched).mean())
        at_risk = me.paid + view.to_call
        self._pot = chips.dead + sum(min(each.paid, at_risk) for each in chips.players.values())
        self._need = view.to_call / (self._pot + view.to_call)
        is_last = all(rival.bet >= chips.price() or not rival.stack for rival in rivals)
        is_all_in = view.to_call == me.stack or not any(rival.stack for rival in rivals)
        self._ends_betting = is_last and (is_all_in or view.street == "river")
        self._is_ahead = self._equity > 1 / len(view.live) + VALUE_EDGE
        self._theirs = "their likely range" + "s" * (len(rivals) > 1)

    def advise(self, played: Action | None) -> Advice:
        view = self._view
        if is_short_and_unraised(view, self._ranges.hand.is_unraised):
            return self._push_or_fold(played)
        options = [self._fold(), self._call() if view.to_call else self._check()]
        if view.raise_range:
            usual = view.raise_to(view.pot_raise(USUAL_BET))
            options.append(self.raising(played if played and played.kind in RAISES else usual))
        wanted = int(self._equity >= self._need) + (
            self._is_ahead and (not view.to_call or self._equity > 0.8)
        )
        sound = [place for place, each in enumerate(options) if each["grade"] in ("fine", "ungraded")]
        return self._advice(options, min(sound, key=lambda place: abs(place - wanted)))

    def _advice(self, options: list[Option], best: int) -> Advice:
        if options[best]["grade"] == "fine":
            options[best]["grade"] = "best"
        view = self._view
        ranges = [
            assumed(view, seat, held) for seat, held in self._ranges.weights.items() if seat != view.seat
        ]
        return {"options": options, "best": best, "ranges": ranges}

    def _option(self, action: Action, grade: Grade, why: str, loss: float | None = None) -> Option:
        return option(self._view, action, grade, "equity", why, loss)

    def _fold(self) -> Option:
        if not self._view.to_call:
            why = f"Checking was free, and you have about {self._equity:.0%} against {self._theirs}."
            return self._option(FOLD, error_of(self._equity), why)
        kept = 1 if self._ends_betting else max(KEPT[self._view.street], self._equity)
        return self._at_a_price(FOLD, self._equity, kept * self._equity - self._need)

    def _call(self) -> Option:
        made = 1 if self._ends_betting or self._view.street == "river" else PAID_OFF
        return self._at_a_price(Action("call"), self._at_best, self._need - made * self._at_best)

    def _at_a_price(self, action: Action, equity: float, shortfall: float) -> Option:
        """`shortfall` is how much of the pot after a call the other move would gain, at the least."""
        why = f"A call needs {self._need:.0%}, and you have about {equity:.0%} against {self._theirs}"
        if shortfall > DOUBT:
            loss = shortfall * (self._pot + self._view.to_call)
            return self._option(
                action, error_of(loss / self._pot), f"{why}.", loss if self._ends_betting else None
            )
        if (equity >= self._need) == (action == FOLD):
            why += ", which is too close to fault" if self._ends_betting else ", with more betting to come"
        return self._option(action, "fine", f"{why}.", 0 if self._ends_betting else None)

    def _check(self) -> Option:
        view, check = self._view, Action("check")
        standing = f"With about {self._equity:.0%} against {self._theirs}"
        if not self._is_ahead:
            return self._option(check, "fine", f"{standing}, you need not build the pot.")
        is_last_chance = view.street == "river" and not self._ranges.hand.yet_to_act(view.seat)
        if is_last_chance and self._equity > SURE_OF_IT and view.raise_range:
            return self._option(check, "mistake", f"{standing}, this was the last chance to be paid.")
        return self._option(check, "ungraded", f"{standing} a bet is usual, but equity cannot judge a trap.")

    def raising(self, action: Action) -> Option:
        view, total = self._view, min(action.amount, reach_of(self._view))
        prospect, added = self._outlook.of(total), total - view.bets[view.seat]
        loss = max(0, self._outlook.of(view.bets[view.seat] + view.to_call).worth) - prospect.worth
        standing = f"With about {self._equity:.0%} against {self._theirs}"
        if loss > RECKLESS * (view.pot + min(added, 2 * view.pot)) and prospect.edge < 0:
            why = (
                f"This risks {added:,} to win {view.pot:,}: they fold about {prospect.folds:.0%} "
                "of the time, and you are behind when they do not."
            )
            return self._option(action, error_of(loss / (view.pot + min(added, view.pot))), why)
        if self._is_ahead and prospect.edge > 0:
            return self._option(action, "fine", f"{standing}, worse hands can pay you.")
        return self._option(action, "ungraded", f"{standing} this needs folds, which equity cannot judge.")

    def _push_or_fold(self, played: Action | None) -> Advice:
        view = self._view
        push = view.raise_to(reach_of(view))
        prospect = self._outlook.of(push.amount)
        gain = prospect.worth / view.big_blind
        why = (
            f"All-in wins at once about {prospect.folds:.0%} of the time, "
            f"and in all {'gains' if gain > 0 else 'loses'} about {abs(gain):.1f} big blinds."
        )

        def judged(action: Action, loss: float) -> Option:
            grade = (
                error_of((loss - PUSH_MARGIN) * view.big_blind / view.pot) if loss > PUSH_MARGIN else "fine"
            )
            return self._option(action, grade, why)

        is_push = played is not None and played.amount >= push.amount
        options = [judged(FOLD, gain), judged(played if played and is_push else push, -gain)]
        if played and played != FOLD and not is_push:
            options.append(
                self._option(played, "ungraded", "With so short a stack, only all-in and fold are judged.")
            )
        return self._advice(options, int(gain > 0))


def is_short_and_unraised(view: HoldemView, is_unraised: bool) -> bool:
    is_short = reach_of(view) <= SHORT_STACK_BLINDS * view.big_blind
    return is_unraised and is_short and bool(view.to_call and view.raise_range)
