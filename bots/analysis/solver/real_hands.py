"""Between a hand at a table and the solver's way of telling it."""

from collections.abc import Sequence

from bots.analysis.solver.betting import Betting, Move
from table import Action, HoldemView
from table.games.log import Event
from table.games.poker.walk import RAISES, ChipCount


def begins_at(view: HoldemView) -> int | None:
    """How many events there were when this street was first between two players. None before the turn.

    Going back to an earlier street would take the time to solve that one too.
    """
    if view.street not in ("turn", "river") or len(view.live) != 2:
        return None
    return max(
        number for number, event in enumerate(view.actions, start=1) if event.kind in ("fold", "board")
    )


def betting_between(chips: ChipCount, seats: Sequence[int], actor: int) -> Betting:
    """`actor` is one of the two `seats`. Neither can bet more than the other has."""
    first, second = (chips.players[each] for each in seats)
    stack = min(first.most, second.most)
    bets = min(first.bet, stack), min(second.bet, stack)
    pot = chips.pot() - first.bet - second.bet
    return Betting(len(chips.boards[0]), pot, stack, bets, seats.index(actor), int(min(bets) > 0))


def move_of(made: Event | Action, betting: Betting) -> Move:
    price = max(betting.bets)
    if made.kind in RAISES and (total := min(made.amount, betting.stack)) > price:
        return Move("raise" if price else "bet", total)
    if made.kind == "fold":
        return Move("fold", betting.bets[betting.actor])
    return Move("call", price) if price else Move("check", 0)


def action_for(move: Move, view: HoldemView) -> Action:
    if move.kind in RAISES:
        return view.raise_to(move.total)
    return view.check_or_fold() if move.kind == "fold" else view.check_or_call()
