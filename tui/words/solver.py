"""A solved tree's moves and values, in words."""

from bots.analysis.solver.betting import Betting, Move


def name_move(move: Move, betting: Betting) -> str:
    """'Bet 40'."""
    if move.kind in ("fold", "check"):
        return move.kind.capitalize()
    if move.kind == "call":
        return f"Call {move.total - betting.bets[betting.actor]:,}"
    return f"{'All-in' if move.total == betting.stack else move.kind.capitalize()} {move.total:,}"


def in_chips(value: float, pot: float) -> str:
    """With as many decimals as a pot of that size deserves."""
    return f"{value:z,.{0 if pot >= 1000 else 1 if pot >= 50 else 2}f}"
