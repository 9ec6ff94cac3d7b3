"""Judging by a hand's share of a showdown against the rivals' likely ranges.

That settles a call which ends the betting. Anywhere else it is only a guide, so the margins are wide, and a
bluff or a trap that is not plainly wrong is left ungraded.
"""

from bots.coach.grading.sample import Sample
from bots.coach.grading.verdicts import ERRORS, Advice, Grade, Option, error_of, option
from bots.poker.shark.multiway.choice import reach_of
from bots.poker.shark.multiway.habits import OVERBET
from bots.poker.shark.multiway.outlook import ROOM_TO_BET
from table import Action, HoldemView
from table.games.poker.engine.betting import CALL, CHECK, FOLD
from table.games.poker.walk import RAISES

# The ranges are guesses, so an equity may be this far out. Late in a hand, it all hangs on the bluffs.
DOUBT = {"preflop": 0.08, "flop": 0.08, "turn": 0.12, "river": 0.16}
# With bets to come: the least share of its equity that a hand keeps, and the most that a draw adds to its.
KEPT = {"preflop": 0.75, "flop": 0.7, "turn": 0.8, "river": 0.9}
PAID_OFF = 0.25
# With less room than this for later bets, a call or a fold can be given a cost.
HARDLY_ANY_ROOM = 0.05
# A bet is reckless if it seems to lose this share of the pot and of itself, counted up to two pots.
RECKLESS = 0.25
# A hand bets for value with this much more than an even share, and raises with the second figure in all.
VALUE_EDGE, WORTH_A_RAISE = 0.15, 0.75
# With this much on the river, it must not let the betting end.
SURE_OF_IT = 0.95
USUAL_BET = 0.6
# In big blinds: the most that good players put all-in at once.
LARGEST_PUSH = 30


class Equities:
    """One decision."""

    def __init__(self, view: HoldemView) -> None:
        self._view, self._sample = view, Sample(view)
        self._hand, self._outlook, chips = self._sample.hand, self._sample.outlook, self._sample.hand.chips
        me = chips.players[view.seat]
        rivals = [chips.players[seat] for seat in view.live if seat != view.seat]
        self._called = me.bet + view.to_call
        self._equity, won = self._outlook.showdown(self._called)
        # Without what has been bet beyond this stack.
        self._pot = chips.dead + sum(
            min(each.paid, me.paid + view.to_call) for each in chips.players.values()
        )
        self._need = view.to_call / (self._pot + view.to_call)
        # What is set against the price: the equity, allowing for side pots and later callers.
        self._share = won / (self._pot + view.to_call)
        self._is_last = all(rival.bet >= chips.price() or not rival.stack for rival in rivals)
        behind = max(0, reach_of(view) - self._called)
        ends_betting = self._is_last and (not behind or view.street == "river")
        # From 0 to 1: how much later bets can matter.
        self._room = 0 if ends_betting else min(1, behind / (self._pot + view.to_call) / ROOM_TO_BET)
        self._theirs = "their likely ranges" if len(rivals) > 1 else "their likely range"

    def advise(self, played: Action | None) -> Advice:
        view = self._view
        options = [self._fold(), self._call() if view.to_call else self._check()]
        if view.raise_range:
            usual = view.raise_to(view.pot_raise(USUAL_BET))
            made = played if played and played.kind in RAISES else usual
            is_usual = usual.amount / 2 <= made.amount <= 2 * usual.amount
            options += map(self.raising, [made] if is_usual else [usual, made])
        sound = [place for place, each in enumerate(options[:3]) if each["grade"] not in ERRORS]
        return self._sample.advice(options, min(sound, key=lambda at: abs(at - self._wanted()), default=1))

    def _wanted(self) -> int:
        """0 to fold, 1 to check or call, and 2 to bet or raise."""
        if not self._view.to_call:
            return 1 + (self._is_ahead and not self._is_before_the_raiser)
        return 2 if self._equity > WORTH_A_RAISE else int(self._share >= self._need)

    @property
    def _is_ahead(self) -> bool:
        return self._equity > 1 / len(self._view.live) + VALUE_EDGE

    @property
    def _is_before_the_raiser(self) -> bool:
        return self._view.street != "river" and self._hand.leader in self._hand.yet_to_act(self._view.seat)

    @property
    def _standing(self) -> str:
        return f"With about {self._equity:.0%} against {self._theirs}"

    @property
    def _price(self) -> str:
        need = self._need * self._equity / self._share if self._share else self._need
        if abs(need - self._need) < 0.01:
            return f"A call needs {self._need:.0%}"
        return f"Allowing for the other players, a call needs {need:.0%}"

    def _option(self, action: Action, grade: Grade, why: str, loss: float | None = None) -> Option:
        return option(self._view, action, grade, "equity", why, loss)

    def _fold(self) -> Option:
        if not self._view.to_call:
            return self._option(FOLD, error_of(self._equity), f"{self._standing}, checking was free.")
        kept = 1 - self._room * (1 - max(KEPT[self._view.street], self._equity))
        return self._at_a_price(FOLD, kept * self._share - self._need, "later bets may drive you out")

    def _call(self) -> Option:
        if self._misses_the_last_chance():
            return self._option(CALL, "mistake", f"{self._standing}, a raise could only win more.")
        made = 1 + self._room * PAID_OFF * (self._view.street != "river")
        return self._at_a_price(CALL, self._need - made * self._share, "a hit may win more later")

    def _at_a_price(self, action: Action, shortfall: float, excuse: str) -> Option:
        """`shortfall` is how much of the pot after a call the other move would gain, at the least."""
        why = f"{self._price}, and you have about {self._equity:.0%} against {self._theirs}"
        if shortfall > DOUBT[self._view.street]:
            loss = shortfall * (self._pot + self._view.to_call)
            cost = loss if self._room < HARDLY_ANY_ROOM else None
            return self._option(action, error_of(loss / self._pot), f"{why}.", cost)
        if (self._share >= self._need) == (action == FOLD):
            why += f", but {excuse}" if self._room >= HARDLY_ANY_ROOM else ", which is too close to fault"
        return self._option(action, "fine", f"{why}.", 0 if self._room < HARDLY_ANY_ROOM else None)

    def _check(self) -> Option:
        if self._is_before_the_raiser:
            return self._option(CHECK, "fine", "It is usual to check to the raiser, with good hands and bad.")
        if not self._is_ahead:
            return self._option(CHECK, "fine", f"{self._standing}, you need not build the pot.")
        if self._misses_the_last_chance():
            return self._option(CHECK, "mistake", f"{self._standing}, this was the last chance to be paid.")
        return self._option(
            CHECK, "ungraded", f"{self._standing} you could bet, and equity cannot judge a trap."
        )

    def _misses_the_last_chance(self) -> bool:
        view = self._view
        is_last = self._is_last and not self._hand.yet_to_act(view.seat)
        return view.street == "river" and is_last and self._equity > SURE_OF_IT and bool(view.raise_range)

    def raising(self, action: Action) -> Option:
        view, total = self._view, min(action.amount, reach_of(self._view))
        prospect, added = self._outlook.of(total), total - view.bets[view.seat]
        loss = max(0, self._outlook.of(self._called).worth) - prospect.worth
        if_called = (
            f"you have about {self._outlook.showdown(total)[0]:.0%} against the hands that would go on"
        )
        risks = f"This risks {added:,} to win {view.pot:,}"
        if loss > RECKLESS * (view.pot + min(added, 2 * view.pot)) and prospect.edge < 0:
            grade = error_of(loss / (view.pot + min(added, view.pot)))
            return self._option(action, grade, f"{risks}, and {if_called}.")
        is_overbet = self._hand.chips.size_of_raise(view.seat, action.amount) > OVERBET
        if is_overbet and total > LARGEST_PUSH * view.big_blind and view.street in ("preflop", "flop"):
            return self._option(
                action, "inaccuracy", f"{risks}, which drives out every hand that might pay you."
            )
        if prospect.edge > 0 and (self._is_ahead or self._hand.preflop):
            return self._option(action, "fine", f"Worse hands can pay you: {if_called}.")
        return self._option(
            action, "ungraded", f"Equity cannot judge a bet that wants folds, and {if_called}."
        )
