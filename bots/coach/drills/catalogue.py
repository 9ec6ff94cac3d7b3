"""Every drill, by the kind that people type. Most are imported late, so that listing them needs no numpy."""

from collections.abc import Mapping
from typing import NamedTuple

from bots.analysis.blackjack.chart import USUAL_RULES
from bots.coach.drills.blackjack.counting import CountingDrill
from bots.coach.drills.drill import TableDrill
from table.games.blackjack.rules import HouseRules


class DrillKind(NamedTuple):
    """How a drill is offered."""

    title: str
    about: str


# The one that `make_drill` cannot make, since it needs graded hands.
OWN_ERRORS = "errors"
DRILLS: Mapping[str, DrillKind] = {
    "opening": DrillKind("Opening ranges", "Hold'em. Everyone has folded to you: raise, or fold?"),
    "push-fold": DrillKind("Push or fold", "Hold'em, heads-up with short stacks: go all-in, call, or fold?"),
    "pot-odds": DrillKind("Pot odds", "Hold'em. You have a draw against an all-in: is the price right?"),
    OWN_ERRORS: DrillKind("Your own errors", "Hold'em. What the coach has faulted, dealt again."),
    "basic": DrillKind("Basic strategy", "Blackjack. The whole chart: hard totals, soft totals and pairs."),
    "hard": DrillKind("Hard totals", "Blackjack. Basic strategy where no ace counts as 11."),
    "soft": DrillKind("Soft totals", "Blackjack. Basic strategy where an ace counts as 11."),
    "pairs": DrillKind("Pairs", "Blackjack. Basic strategy where you could split."),
    "count": DrillKind("Counting a shoe", "Blackjack. Keep Hi-Lo's running count, and make it a true count."),
    "index": DrillKind("Index plays", "Blackjack. The true counts at which to leave basic strategy."),
}  # fmt: skip
# The parts of basic strategy's chart that each of these deals.
_CHART_KINDS = {"basic": ("hard", "soft", "pair"), "hard": ("hard",), "soft": ("soft",), "pairs": ("pair",)}
DRILLS_WITH_RULES = (*_CHART_KINDS, "count")


def make_drill(kind: str, rules: HouseRules = USUAL_RULES) -> TableDrill | CountingDrill:
    from bots.coach.drills.blackjack.basic import BasicDrill
    from bots.coach.drills.blackjack.indices import IndexDrill
    from bots.coach.drills.poker.opening import OpeningDrill
    from bots.coach.drills.poker.pot_odds import PotOddsDrill
    from bots.coach.drills.poker.push_fold import PushFoldDrill

    title = DRILLS[kind].title
    if kind in _CHART_KINDS:
        return BasicDrill(kind, title, _CHART_KINDS[kind], rules)
    if kind == "count":
        return CountingDrill(kind, title, rules)
    others: Mapping[str, type[TableDrill]] = {
        "opening": OpeningDrill,
        "push-fold": PushFoldDrill,
        "pot-odds": PotOddsDrill,
        "index": IndexDrill,
    }
    return others[kind](kind, title)
