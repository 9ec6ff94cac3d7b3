"""How people play, counted as the usual trackers count it. docs/history.md has the definitions."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from table.games.log import Event, Street
from table.games.poker.review.luck import all_in_luck
from table.games.poker.review.outline import outline
from table.games.poker.shapes import PokerRules, PublicPokerHand
from table.games.poker.walk import DECISIONS, Step, walk, winnings
from table.games.stats import Habit, HandStats, Style

# The dealer has no time for more.
LUCK_SAMPLES = 1000

_PREFLOP_MARKS: Mapping[str, Sequence[str]] = {
    "fold": ("asked",),
    "check": ("asked",),
    "call": ("asked", "entered"),
    "raise": ("asked", "entered", "raised"),
}
_STEALING_POSITIONS = ("cutoff", "button", "small-blind")
_STAYING_IN = ("check", "call", "raise")


def measure(public: PublicPokerHand, rules: PokerRules) -> HandStats:
    steps = list(walk(public))
    counts: dict[int, Counter[str]] = {player["seat"]: Counter() for player in public["players"]}
    count_decisions((step.event for step in steps), counts)
    preflop, flop = _decisions_on("preflop", steps), _decisions_on("flop", steps)
    _count_three_bets(preflop, counts)
    # With a straddle there is a third blind to get past, and the seats act in another order.
    if all(step.event.kind != "straddle" for step in steps):
        _count_steals(public, preflop, counts)
    _count_continuation_bets(preflop, flop, counts)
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


def _decisions_on(street: Street, steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if step.event.street == street and step.event.kind in DECISIONS]


def _count_three_bets(preflop: Sequence[Step], counts: Mapping[int, Counter[str]]) -> None:
    raises = 0
    for step in preflop:
        _, seat, kind, _, _ = step.event
        if raises == 1 and step.could_raise:
            counts[seat]["three_bet_chances"] = 1
            counts[seat]["three_bets"] = int(kind == "raise")
        raises += kind == "raise"


def _count_steals(
    public: PublicPokerHand, preflop: Sequence[Step], counts: Mapping[int, Counter[str]]
) -> None:
    """A steal is a raise from late position when everyone before has folded."""
    positions, unopened = outline(public).positions, _up_to(_STAYING_IN, preflop)
    for step in unopened:
        _, seat, kind, _, _ = step.event
        if positions[seat] in _STEALING_POSITIONS and step.could_raise:
            _count_chance(counts[seat], "steal_chances", "steals", kind == "raise")
    if any(each["steals"] for each in counts.values()):
        # Once someone else has come in, it is more than a fight for the blinds.
        for _, seat, kind, _, _ in (step.event for step in _up_to(_STAYING_IN, preflop[len(unopened) :])):
            if seat in (public["small_blind"], public["big_blind"]):
                _count_chance(counts[seat], "steals_faced", "steals_folded_to", kind == "fold")


def _count_continuation_bets(
    preflop: Sequence[Step], flop: Sequence[Step], counts: Mapping[int, Counter[str]]
) -> None:
    """A continuation bet is the flop's first bet, made by whoever raised last before the flop."""
    raiser = next((step.event.seat for step in reversed(preflop) if step.event.kind == "raise"), None)
    unopened = _up_to(("bet",), flop)
    for _, seat, kind, _, _ in (step.event for step in unopened):
        if seat == raiser:
            _count_chance(counts[seat], "cbet_chances", "cbets", kind == "bet")
    if any(each["cbets"] for each in counts.values()):
        # Whoever acts after a raise is answering that.
        for _, seat, kind, _, _ in (step.event for step in _up_to(("raise",), flop[len(unopened) :])):
            _count_chance(counts[seat], "cbets_faced", "cbets_folded_to", kind == "fold")


def _up_to(kinds: Collection[str], steps: Sequence[Step]) -> Sequence[Step]:
    """As far as the first of those kinds, and with it."""
    return next((steps[: place + 1] for place, step in enumerate(steps) if step.event.kind in kinds), steps)


def _count_chance(counts: Counter[str], chance: str, deed: str, is_taken: bool) -> None:
    counts[chance] = 1
    if is_taken:
        counts[deed] = 1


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
    bold = counts["bet"] + counts["raise"]
    chances: dict[Habit, int] = {
        "vpip": counts["asked"],
        "pfr": counts["asked"],
        "three_bet": counts["three_bet_chances"],
        "aggression": bold + counts["call"] + counts["fold"],
        "cbet": counts["cbet_chances"],
        "fold_to_cbet": counts["cbets_faced"],
        "steal": counts["steal_chances"],
        "fold_to_steal": counts["steals_faced"],
        "went_to_showdown": counts["flops"],
        "won_at_showdown": counts["showdowns"],
    }
    return {
        "vpip": _share(counts["entered"], chances["vpip"]),
        "pfr": _share(counts["raised"], chances["pfr"]),
        "three_bet": _share(counts["three_bets"], chances["three_bet"]),
        "aggression": _share(bold, chances["aggression"]),
        "aggression_factor": _share(bold, counts["call"]),
        "flops": counts["flops"],
        "showdowns": counts["showdowns"],
        "showdowns_won": counts["showdowns_won"],
        "cbet": _share(counts["cbets"], chances["cbet"]),
        "fold_to_cbet": _share(counts["cbets_folded_to"], chances["fold_to_cbet"]),
        "steal": _share(counts["steals"], chances["steal"]),
        "fold_to_steal": _share(counts["steals_folded_to"], chances["fold_to_steal"]),
        "went_to_showdown": _share(counts["showdowns"], chances["went_to_showdown"]),
        "won_at_showdown": _share(counts["showdowns_won"], chances["won_at_showdown"]),
        "chances": chances,
    }


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
