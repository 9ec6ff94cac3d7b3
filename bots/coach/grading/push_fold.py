"""Short stacks before the flop, when only the two blinds are left: all-in or fold, solved."""

from bots.analysis.holes import KIND_OF, KINDS
from bots.analysis.odds.push_fold import share_of_hands, solve_push_fold
from bots.coach.grading.ranges import assumed, kind_held
from bots.coach.grading.verdicts import Advice, Grade, Option, error_of, option
from table import Action, HoldemView
from table.games.poker.walk import RAISES, ChipCount

# In big blinds. With more, good players make smaller raises too.
DEEPEST = 12
# A loss under this many big blinds is not worth remembering.
NOISE = 0.05


def advise(view: HoldemView, played: Action | None) -> Advice | None:
    """None if this is not such a spot, or the move is a limp or a small raise."""
    blinds = {event.kind: event.seat for event in view.actions if event.kind.endswith("_blind")}
    small, big = blinds.get("small_blind"), blinds.get("big_blind")
    if view.street != "preflop" or view.betting != "no-limit" or set(view.live) != {small, big}:
        return None
    chips = ChipCount(view.started, view.actions)
    stack = min(chips.players[seat].most for seat in view.live)
    moves = [event for event in view.actions if event.kind in ("call", "raise", "straddle", "post")]
    pushes = view.seat == small and not moves and view.raise_range
    calls = view.seat == big and len(moves) == 1 and moves[0].amount >= stack and view.to_call
    if not (pushes or calls) or not 1 < stack / view.big_blind <= DEEPEST:
        return None
    if pushes and played and played.kind != "fold" and (played.kind not in RAISES or played.amount < stack):
        return None
    # Whoever put it there, dead money weighs on the decision as an ante from each would.
    ante = (chips.pot() - sum(view.bets.values())) / 2 / view.big_blind
    return _advice(view, played, round(stack / view.big_blind, 1), round(ante, 2), bool(pushes))


def _advice(view: HoldemView, played: Action | None, stack: float, ante: float, pushes: bool) -> Advice:
    solved, kind = solve_push_fold(stack + ante, ante), kind_held(view)
    mine, theirs = (solved.push, solved.call) if pushes else (solved.call, solved.push)
    gain = float((solved.push_gain if pushes else solved.call_gain)[kind])
    all_in = view.raise_to(stack * view.big_blind * 2) if pushes else view.check_or_call()
    verb = "goes all-in" if pushes else "calls"
    why = (
        f"At {stack:g} big blinds this seat {verb} with {share_of_hands(mine):.0%} of hands, "
        f"and {KINDS[kind]} {'gains' if gain > 0 else 'loses'} {abs(gain):.2f} big blinds by it."
    )

    def judged(action: Action, value: float, often: float) -> Option:
        loss = max(0, gain) - value
        grade: Grade = "fine" if loss else "best"
        if loss >= NOISE:
            grade = error_of(loss * view.big_blind / view.pot)
        found = option(view, action, grade, "push-fold", why, loss * view.big_blind * (loss >= NOISE))
        return {**found, "value_bb": round(value, 2), "often": float(often)}

    go = played if played and played.kind != "fold" else all_in
    [rival] = set(view.live) - {view.seat}
    return {
        "options": [judged(Action("fold"), 0, 1 - mine[kind]), judged(go, gain, mine[kind])],
        "best": int(gain > 0),
        "ranges": [assumed(view, view.seat, mine[KIND_OF]), assumed(view, rival, theirs[KIND_OF])],
    }
