"""Which judge each decision goes to."""

from typing import TYPE_CHECKING

from bots.analysis.holes import HOLE_OF, clear_of
from bots.analysis.solver.real_hands import begins_at
from bots.analysis.strengths import Cards, strengths_on
from bots.coach.grading import preflop, push_fold, short_stack
from bots.coach.grading.equity import Equities
from bots.coach.grading.known import Decision, KnownHand, decisions_in
from bots.coach.grading.verdicts import Advice, Verdict, ungraded, verdict_on
from bots.compiled import HAS_NUMBA
from bots.poker.shark.multiway.habits import OVERBET
from bots.poker.shark.multiway.situations import HandSoFar
from table import Action, HoldemView
from table.games.cards import UNKNOWN
from table.games.poker.card_ids import card_ids
from table.games.poker.variants import HOLDEM
from table.games.poker.walk import RAISES

if TYPE_CHECKING:
    from bots.coach.grading.solved import Endgame

_FORCED = {"clock": "Your time ran out", "away": "You were away"}


def grade(known: KnownHand) -> list[Verdict]:
    """One for each of the player's decisions, and for the one that the hand is waiting for, if any."""
    grader = _Grader(known)
    return [grader.verdict(decision) for decision in decisions_in(known)]


class _Grader:
    """One hand's decisions, in order."""

    def __init__(self, known: KnownHand) -> None:
        self._known = known
        self._endgame: Endgame | None = None

    def verdict(self, decision: Decision) -> Verdict:
        view, played = decision.view, decision.played
        if (obstacle := self._obstacle(decision)) or not view:
            return ungraded(decision, obstacle)
        advice = self._advise(view, played)
        _fault_folding_the_nuts(view, advice)
        return verdict_on(decision, advice)

    def _obstacle(self, decision: Decision) -> str:
        """Why it cannot be graded, if it cannot."""
        known, view = self._known, decision.view
        if decision.forced:
            return f"{_FORCED[decision.forced]}, so the dealer made this move."
        if known["game"] != HOLDEM.name:
            return "Only hold'em is graded."
        if any(line["kind"] == "second_board" for line in known["log"]):
            return "A hand with two boards is not graded."
        if not view:
            return "This hand was played under rules that the coach cannot follow."
        if len(view.cards) != HOLDEM.hole_cards or UNKNOWN in (*view.cards, *view.board):
            return "The hand does not tell the cards."
        if view.street == "preflop" and view.betting == "fixed-limit":
            return "The charts are not for a fixed limit."
        return ""

    def _advise(self, view: HoldemView, played: Action | None) -> Advice:
        if view.street == "preflop":
            return push_fold.advise(view, played) or _before_the_flop(view, played)
        if HAS_NUMBA and view.betting == "no-limit" and (start := begins_at(view)) is not None:
            # Imported here, so that hands which end sooner do not wait for numba.
            from bots.coach.grading.solved import Endgame

            self._endgame = self._endgame or Endgame(view, start)
            return self._endgame.advise(view, played)
        return Equities(view).advise(played)


def _before_the_flop(view: HoldemView, played: Action | None) -> Advice:
    """A chart's raises are of the usual sizes, so a far larger one is weighed by itself."""
    hand = HandSoFar.of(view)
    if short_stack.is_first_in(view, hand):
        return short_stack.advise(view, played)
    if not preflop.has_chart(view, hand):
        return Equities(view).advise(played)
    advice = preflop.advise(view, played)
    if played and played.kind in RAISES and hand.chips.size_of_raise(view.seat, played.amount) > OVERBET:
        usual, weighed = preflop.advise(view, None), Equities(view)
        advice = {**usual, "options": [*usual["options"], weighed.raising(played)]}
        advice["ranges"] = weighed.advise(None)["ranges"] + usual["ranges"]
    return advice


def _fault_folding_the_nuts(view: HoldemView, advice: Advice) -> None:
    """It is a blunder at any price, and even where the pot would be shared."""
    if view.street != "river":
        return
    made, mine = strengths_on(Cards.of(card_ids(view.board))), card_ids(view.cards)
    if made[HOLE_OF[mine]] >= made[clear_of(mine)].max():
        for each in advice["options"]:
            if each["kind"] == "fold":
                each["grade"], each["why"] = "blunder", "No hand can beat yours."
