"""What goes in before the cards: antes, blinds and a straddle."""

from collections.abc import Sequence
from typing import NamedTuple

from table.games.log import BlindKind, Event
from table.games.poker.engine.player import Player


class Blind(NamedTuple):
    """A forced live bet. A `post` is a big blind out of position."""

    place: int
    kind: BlindKind
    chips: int


class Posted(NamedTuple):
    """How things stand once the forced bets are in."""

    log: list[Event]
    # The place of the first to act, and what they face.
    first: int
    price: int
    full_raise: int
    # Antes that are matched by nobody.
    dead: int
    # What the blinds lacked the chips to post.
    short: int


def post(
    players: Sequence[Player],
    blinds: Sequence[tuple[int, BlindKind, int]],
    antes: Sequence[int],
    min_bet: int,
) -> Posted:
    log: list[Event] = []
    # An ante from everyone is matched like a bet. Any other is dead money, paid after the blind.
    if matched := all(antes):
        for player, ante in zip(players, antes, strict=True):
            player.paid += _pay_ante(player, ante, log)
    first, price, full_raise, dead, short = 0, 0, min_bet, 0, 0
    for place, kind, chips in blinds:
        player = players[place]
        player.put_in(min(chips, player.stack))
        log.append(Event("preflop", player.seat, kind, player.bet))
        price = max(price, chips)
        if kind != "post":
            first, full_raise, short = place + 1, max(full_raise, chips), short + chips - player.bet
    if any(antes) and not matched:
        dead = post_dead(players, antes, log)
    return Posted(log, first, price, full_raise, dead, short)


def post_dead(players: Sequence[Player], amounts: Sequence[int], log: list[Event]) -> int:
    """Chips that count towards nobody's bet. Returns how many were paid."""
    return sum(_pay_ante(player, chips, log) for player, chips in zip(players, amounts, strict=True))


def _pay_ante(player: Player, ante: int, log: list[Event]) -> int:
    if chips := min(ante, player.stack):
        player.stack -= chips
        log.append(Event("preflop", player.seat, "ante", chips))
    return chips
