"""Saying who is better, and how sure that is."""

from collections.abc import Sequence

from bots.scoring.results import BotResult
from bots.scoring.tally import Tally
from table.text import ordinal


def verdict_on(
    bots: Sequence[BotResult], tally: Tally, sequential: bool, dead: Sequence[str], own: Sequence[int]
) -> str:
    """`dead` names the programs that stopped running. `own` has the places of the user's bots."""
    if dead:
        return f"No verdict: {' and '.join(dead)} stopped running."
    if tally.units < 2:
        return "Too few hands to say anything."
    ranked = sorted(range(len(bots)), key=lambda index: -bots[index]["per_100"])
    subject = next((index for index in ranked if index in own), ranked[0])
    # It is compared with the best of the others.
    other = subject if subject != ranked[0] else next(iter(ranked[1:]), None)
    verdict = _compare(bots, tally, sequential, ranked[0], other)
    if own and len(bots) > 2:
        verdict = f"{bots[subject]['name']} is {ordinal(ranked.index(subject) + 1)} of {len(bots)}. {verdict}"
    if faulty := [bot["name"] for bot in bots if bot["faults"]]:
        verdict += f" This includes default actions after faults by {', '.join(faulty)}."
    return verdict


def _compare(bots: Sequence[BotResult], tally: Tally, sequential: bool, best: int, other: int | None) -> str:
    lead, margin = tally.per_100(best, other, sequential=sequential)
    winner, loser = bots[best]["name"], "the house" if other is None else bots[other]["name"]
    if abs(lead) > margin:
        return f"{winner} beats {loser}." if lead > 0 else f"The house beats {winner}."
    if abs(lead) > margin / 100:
        more = max(1, float(f"{tally.hands * ((margin / lead) ** 2 - 1):.2g}"))
        return (
            f"Too close to call between {winner} and {loser}; about {more:,.0f} more hands, if the gap holds."
        )
    return f"Too close to call: nothing separates {winner} and {loser}."
