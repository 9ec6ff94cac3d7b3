"""Hands, actions and costs, as the coach names them."""

from bots.analysis.blackjack.chart import ChartCell, cell_of
from table import BlackjackView


def action_words(kind: str) -> str:
    return {"decline": "no insurance", "insure": "insurance"}.get(kind, kind.replace("_", " "))


def hand_words(view: BlackjackView) -> str:
    if view.phase == "insurance":
        return f"{'blackjack' if view.total == 21 else view.total} against an ace"
    return cell_words(cell_of(view))


def cell_words(cell: ChartCell) -> str:
    """'hard 16 against 9', or 'two 8s against an ace'."""
    kind, number, up = cell
    held = f"two {'ace' if number == 1 else number}s" if kind == "pair" else f"{kind} {number}"
    return f"{held} against {'an ace' if up == 1 else up}"


def in_bets(bets: float) -> str:
    return f"{bets:.3f} bets" if bets >= 0.0005 else "under 0.001 bets"


def in_chips(chips: float) -> str:
    return f"{chips:,.2f} chips" if chips >= 0.005 else "under 0.01 chips"


def cost_words(bets: float, wager: int) -> str:
    return f"{in_chips(bets * wager)} ({in_bets(bets)})"


def count_words(count: int) -> str:
    return f"{count:+}" if count else "0"
