"""Main and side pots, and who is paid from them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from table.games.poker.player import Player


class Pot(NamedTuple):
    chips: int
    # The unfolded players who paid into all of it, from the button's left.
    rivals: list[Player]


def make_pots(players: Sequence[Player], dead: int) -> list[Pot]:
    """The pots in the middle, main pot first. Bets still in front of players are in none of them."""
    live, middle, all_in = [], dead, False
    for player in players:
        middle += player.paid - player.bet
        if not player.folded:
            live.append(player)
            all_in = all_in or not player.stack
    if not all_in:
        return [Pot(middle, live)] if middle else []
    # Only an all-in caps a pot, and the last pot takes all that is left.
    top = max(player.paid - player.bet for player in live)
    caps = sorted({player.paid for player in live if not player.stack and player.paid < top})
    pots, taken = [], 0
    for cap in caps:
        so_far = dead + sum(min(player.paid - player.bet, cap) for player in players)
        pots.append(Pot(so_far - taken, live))
        live = [player for player in live if player.stack or player.paid > cap]
        taken = so_far
    left = middle - taken
    return [*pots, Pot(left, live)] if left else pots


def split_pot(chips: int, winners: Sequence[Player]) -> dict[int, int]:
    """Each winning seat's share. Odd chips go one each, starting left of the button."""
    share, odd_chips = divmod(chips, len(winners))
    return {player.seat: share + (place < odd_chips) for place, player in enumerate(winners)}


def best_of(rivals: Sequence[Player], strengths: Mapping[int, int]) -> list[Player]:
    best = max(strengths[player.seat] for player in rivals)
    return [player for player in rivals if strengths[player.seat] == best]
