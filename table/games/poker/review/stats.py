"""How people play, counted as the usual trackers count it. docs/history.md has the definitions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from table.games.log import Event
from table.games.poker.review.luck import all_in_luck
from table.games.poker.shapes import PokerRules, PublicPokerHand
from table.games.poker.walk import DECISIONS, Step, walk, winnings
from table.games.stats import HandStats, Style

# The dealer has no time for more.
LUCK_SAMPLES = 1000

_PREFLOP_MARKS: Mapping[str, Sequence[str]] = {
    "fold": ("asked",),
    "check": ("asked",),
    "call": ("asked", "entered"),
    "raise": ("asked", "entered", "raised"),
}


def measure(public: PublicPokerHand, rules: PokerRules) -> HandStats:
    steps = list(walk(public))
    counts: dict[int, Counter[str]] = {player["seat"]: Counter() for player in public["players"]}
    count_decisions((step.event for step in steps), counts)
    _count_three_bets(steps, counts)
    _count_flops_and_showdowns(public, counts)
    return HandStats(public["pot"], rules["big_blind"], all_in_luck(public, LUCK_SAMPLES), counts)


def count_decisions(log: Iterable[Event], counts: Mapping[int, Counter[str]]) -> None:
    """Add to each seat's counts. Before the flop a mark counts once a hand; after it, each action counts."""
    marks: set[tuple[int, str]] = set()
    for street, seat, kind, _, _ in log:
        if street == "preflop":
            for mark in _PREFLOP_MARKS.get(kind, ()):
                marks.add((seat, mark))
        elif kind in DECISIONS:
            counts[seat][kind] += 1
    for seat, mark in marks:
        counts[seat][mark] += 1


def _count_three_bets(steps: Sequence[Step], counts: Mapping[int, Counter[str]]) -> None:
    raises = 0
    for step in steps:
        street, seat, kind, _, _ = step.event
        if street == "preflop" and kind in DECISIONS:
            if raises == 1 and step.could_raise:
                counts[seat]["three_bet_chances"] = 1
                counts[seat]["three_bets"] = int(kind == "raise")
            raises += kind == "raise"


def _count_flops_and_showdowns(public: PublicPokerHand, counts: Mapping[int, Counter[str]]) -> None:
    out_early = {
        line["seat"] for line in public["log"] if (line["street"], line["kind"]) == ("preflop", "fold")
    }
    live = [player["seat"] for player in public["players"] if not player["folded"]]
    winners = winnings(public)
    for seat in counts:
        if public["board"] and seat not in out_early:
            counts[seat]["flops"] = 1
        if len(live) > 1 and seat in live:
            counts[seat].update(showdowns=1, showdowns_won=int(seat in winners))


def style(counts: Counter[str]) -> Style:
    def share(part: int, whole: int) -> float | None:
        return round(part / whole, 4) if whole else None

    bold = counts["bet"] + counts["raise"]
    return {
        "vpip": share(counts["entered"], counts["asked"]),
        "pfr": share(counts["raised"], counts["asked"]),
        "three_bet": share(counts["three_bets"], counts["three_bet_chances"]),
        "aggression": share(bold, bold + counts["call"] + counts["fold"]),
        "aggression_factor": share(bold, counts["call"]),
        "flops": counts["flops"],
        "showdowns": counts["showdowns"],
        "showdowns_won": counts["showdowns_won"],
    }
