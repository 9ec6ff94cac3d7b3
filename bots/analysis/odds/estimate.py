"""A quick estimate of one hand's equity, for a bot that has a decision to make."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from bots.analysis.equity import equity_against, usual_random
from bots.analysis.holes import HOLES, clear_of
from bots.analysis.odds.sampling import Pool
from bots.analysis.odds.trials import Known, best_holes, share_against, share_against_one
from bots.analysis.ranges import read_range
from bots.analysis.starting_hands import top, top_count
from table.errors import Refused
from table.games.cards import Card
from table.games.poker.card_ids import card_ids
from table.games.poker.odds.equity import elsewhere
from table.games.poker.variants import BOARD_SIZE, HOLDEM, VARIANTS, Variant

_BY_SIZE = {variant.hole_cards: variant for variant in reversed(VARIANTS.values())}
_read_range = lru_cache(256)(read_range)


def equity(
    cards: Sequence[Card],
    board: Sequence[Card] = (),
    opponents: int = 1,
    *,
    against: str | Sequence[str] | None = None,
    trials: int = 500,
    random: Random | None = None,
) -> float:
    """The share of the pot, from 0 to 1, that a hand wins against random ones. Four cards are Omaha's.

    In hold'em, `against` is a range that every opponent holds, such as "QQ+,AK", or a list with one for each.
    """
    if against is not None and not isinstance(against, str):
        if opponents not in (1, len(against)):
            raise ValueError(
                f"There are {opponents} opponents, so give `against` one range, or one for each."
            )
        opponents = len(against)
    if len(cards) not in _BY_SIZE or len(board) > BOARD_SIZE or not 1 <= opponents <= 9 or trials < 1:
        raise ValueError(
            "Give two cards or four, at most five on the board, 1 to 9 opponents and at least one trial."
        )
    variant, source = _BY_SIZE[len(cards)], random or usual_random.get() or Random()
    if against is None:
        return equity_against_top(variant, cards, [board], [1] * opponents, trials, source)
    if variant is not HOLDEM:
        raise ValueError("A range is of hold'em hands, so `against` cannot be used with four cards.")
    known, seen = Known(cards, board), card_ids([*cards, *board])
    pools = [_pool(text, seen) for text in ([against] * opponents if isinstance(against, str) else against)]
    if (share := share_against(known, pools, trials, source)) is None:
        raise ValueError("Those ranges cannot be dealt together, as they need the same cards.")
    return share


def _pool(text: str, seen: Sequence[int]) -> Pool:
    try:
        weights = _read_range(text) * clear_of(seen)
    except Refused as refused:
        raise ValueError(refused.advice) from None
    if not weights.any():
        raise ValueError(f"Every hand in {text!r} needs a card that you hold, or that is on the board.")
    return Pool.of(weights)


def equity_against_top(
    variant: Variant,
    cards: Sequence[Card],
    boards: Sequence[Sequence[Card]],
    fractions: Sequence[float],
    trials: int,
    random: Random,
) -> float:
    """Where each opponent holds one of the best starting hands, from so large a fraction of them."""
    if variant is not HOLDEM:
        ranges = [top(fraction, len(cards)) if fraction < 1 else None for fraction in fractions]
        return equity_against(variant, cards, boards, ranges, trials, random)
    won, sizes = 0.0, sorted(map(top_count, fractions))
    for board in boards:
        known = Known(cards, board, elsewhere(boards, board) if len(boards) > 1 else ())
        share = share_against_one(known, sizes[0], trials, random) if len(sizes) == 1 else None
        widest = sizes
        while share is None:
            share = share_against(known, list(map(best_holes, widest)), trials, random)
            # Should they not all be so strong, one more may hold anything.
            widest = [*widest[1:], len(HOLES)]
        won += share
    return won / len(boards)
