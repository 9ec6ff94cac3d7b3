"""How people play, counted as the usual trackers count it. docs/history.md has the definitions."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from table.games.interface import Line, Measures, Plain, read_log
from table.games.poker.equity import board_when_turned_up, showdown_shares
from table.games.poker.view import started_with
from table.games.poker.walk import Recount

# Exact from the flop on. Before it the dealer has no time for more than a sample.
MOST_BOARDS = 1000
DECISIONS = ("fold", "check", "call", "bet", "raise")


def measure(public: Plain, rules: Plain) -> Measures:
    log, chips = read_log(public["log"]), Recount(started_with(public))
    before_the_flop: dict[int, set[str]] = {seat: set() for seat in chips.players}
    counts: dict[int, Counter[str]] = {seat: Counter() for seat in chips.players}
    raises = 0
    for line in log:
        street, seat, kind, _, _ = line
        if kind in DECISIONS and street == "preflop":
            before_the_flop[seat].update(_marks(kind, raises == 1 and _could_raise(chips, seat)))
            raises += kind == "raise"
        elif kind in DECISIONS:
            counts[seat][kind] += 1
        elif kind == "board" and street == "flop":
            for player in chips.players.values():
                counts[player.seat]["flops"] += not player.folded
        chips.follow((line,))
    live = [seat for seat, player in chips.players.items() if not player.folded]
    winners = {seat for _, seat, kind, _, _ in log if kind == "win"}
    for seat, marks in before_the_flop.items():
        counts[seat].update(marks)
        if len(live) > 1 and seat in live:
            counts[seat].update(showdowns=1, showdowns_won=int(seat in winners))
    return Measures(public["pot"], rules["big_blind"], _luck(public, log), counts)


def _marks(kind: str, could_three_bet: bool) -> set[str]:
    marks = {"asked"} | {"call": {"entered"}, "raise": {"entered", "raised"}}.get(kind, set())
    if could_three_bet:
        marks |= {"three_bet_chances", "three_bets"} if kind == "raise" else {"three_bet_chances"}
    return marks


def _could_raise(chips: Recount, seat: int) -> bool:
    price = max(player.bet for player in chips.players.values())
    deep = [each.seat for each in chips.players.values() if not each.folded and each.bet + each.stack > price]
    return seat in deep and len(deep) > 1


def _luck(public: Plain, log: Sequence[Line]) -> dict[int, float]:
    """Folded cards were never seen, so they count as still in the deck."""
    if (board := board_when_turned_up(log)) is None:
        return {}
    holes = {player["seat"]: player["cards"] for player in public["players"] if not player["folded"]}
    luck = dict.fromkeys(holes, 0.0)
    for pot in public["pots"]:
        dead = [card for seat, cards in holes.items() if seat not in pot["seats"] for card in cards]
        hands = [holes[seat] for seat in pot["seats"]]
        shares = showdown_shares(hands, board, MOST_BOARDS, Random(str((hands, public["board"]))), dead)
        for seat, share in zip(pot["seats"], shares, strict=True):
            luck[seat] -= share * pot["chips"]
        for winner in pot["winners"]:
            luck[winner["seat"]] += winner["chips"]
    return luck


def style(counts: Counter[str]) -> Plain:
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
