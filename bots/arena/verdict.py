"""Saying who is better, and how sure that is."""

from collections.abc import Sequence

from bots.scoring.results import BotResult
from bots.scoring.tally import Tally


def verdict_on(bots: Sequence[BotResult], tally: Tally, sequential: bool, dead: Sequence[str]) -> str:
    """`dead` names the programs that stopped running."""
    if dead:
        return f"No verdict: {' and '.join(dead)} stopped running, and default actions played on."
    if tally.units < 2:
        return "Too few hands to say anything."
    verdict = _compare_best_two(bots, tally, sequential)
    if faulty := [bot["name"] for bot in bots if bot["faults"]]:
        verdict += f" This includes default actions after faults by {', '.join(faulty)}."
    return verdict


def _compare_best_two(bots: Sequence[BotResult], tally: Tally, sequential: bool) -> str:
    best, *rest = sorted(range(len(bots)), key=lambda index: -bots[index]["per_100"])
    lead, margin = tally.per_100(best, rest[0] if rest else None, sequential=sequential)
    winner, loser = bots[best]["name"], bots[rest[0]]["name"] if rest else "the house"
    if abs(lead) > margin:
        return f"{winner} beats {loser}." if lead > 0 else f"The house beats {winner}."
    if abs(lead) > margin / 100:
        more = max(1, float(f"{tally.hands * ((margin / lead) ** 2 - 1):.2g}"))
        return (
            f"Too close to call between {winner} and {loser}; about {more:,.0f} more hands, if the gap holds."
        )
    return f"Too close to call: nothing separates {winner} and {loser}."
