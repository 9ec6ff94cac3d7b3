"""Where the button and blinds go next, as people come and go.

The big blind moves on by one ready player each hand, and all else follows from it. So nobody
skips it or pays it twice running, whoever arrives or leaves.

Each player is due the big blind at one seat, which is theirs unless they have left or moved since
they last paid it. If it passes that seat without them, they owe it.

In a tournament nobody chooses where to sit, so nobody owes anything. The blinds go by seats alone.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from table.games.interface import Entrant
from table.games.poker.shapes import BlindsDue, PokerCarry

# The carry is stored with every move, so only this many of those who have left are remembered.
REMEMBERED_PLAYERS = 200


class Positions(NamedTuple):
    """Where the button and blinds are for one hand."""

    # From the button's left; the button is last.
    order: list[Entrant]
    small_blind: Entrant | None
    big_blind: Entrant
    # They missed their big blind, so they post one now.
    posting: list[Entrant]
    carry: BlindsDue


def move_button(entrants: Sequence[Entrant], last: BlindsDue) -> Positions:
    """`entrants` are in seat order, at least two of them ready. `last` is the previous hand's `carry`."""
    ready = [entrant for entrant in entrants if entrant.ready]
    last_seat = last.get("big_blind_seat", ready[0].seat)
    clockwise = sorted(ready, key=lambda entrant: _distance(last_seat, entrant.seat))
    big = next(each for each in clockwise if each.name != last.get("big_blind"))
    order, small = _arrange(ready, big, last.get("big_blind"))

    due_at = dict(last.get("due_at", {}))
    for entrant in entrants:
        due_at.setdefault(entrant.name, entrant.seat)
    owing = [*last.get("owing", ()), *(_passed(due_at, last_seat, big.seat) if "big_blind" in last else ())]
    posting = [each for each in order if each.name in owing and each not in (small, big)]
    for payer in (big, *(each for each in order if each.name in owing)):
        due_at[payer.name] = payer.seat
    dealt_in = {each.name for each in order}
    still_owing = [name for name in dict.fromkeys(owing) if name not in dealt_in]

    carry: BlindsDue = {
        "big_blind_seat": big.seat,
        "big_blind": big.name,
        "due_at": {name: seat for name, seat in due_at.items() if name not in still_owing},
        "owing": still_owing[-REMEMBERED_PLAYERS:],
    }
    return Positions(order, small, big, posting, carry)


def move_tournament_button(entrants: Sequence[Entrant], last: BlindsDue) -> Positions:
    """A newcomer takes whatever their seat is due, but waits a hand between the button and small blind."""
    ready = [entrant for entrant in entrants if entrant.ready]
    small_seat = last.get("big_blind_seat", ready[0].seat)
    button_seat = last.get("small_blind_seat")
    if button_seat is not None:
        gap = _distance(button_seat, small_seat)
        playing = [each for each in ready if _distance(button_seat, each.seat) >= gap]
        ready = playing if len(playing) > 1 else ready
    big = min(ready, key=lambda entrant: _distance(small_seat, entrant.seat))
    order, small = _arrange(ready, big, next((each.name for each in ready if each.seat == small_seat), ""))
    carry: BlindsDue = {
        "big_blind_seat": big.seat,
        "big_blind": big.name,
        "small_blind_seat": small.seat if small else small_seat,
    }
    return Positions(order, small, big, [], carry)


def by_next_big_blind(seats: Iterable[int], last: BlindsDue) -> list[int]:
    """In the order that it will reach them."""
    return sorted(seats, key=lambda seat: _distance(last.get("big_blind_seat", 0), seat))


def bomb_pot_order(entrants: Sequence[Entrant], last_button: int) -> list[Entrant]:
    """From the button's left. Bomb pots have a button of their own, so that the blinds can stand still."""
    ready = [entrant for entrant in entrants if entrant.ready]
    button, *others = sorted(ready, key=lambda entrant: _distance(last_button, entrant.seat))
    return [*others, button]


def forgive_blinds(carry: PokerCarry) -> PokerCarry:
    """A new night starts with nobody owing."""
    kept = carry.copy()
    kept.pop("due_at", None)
    kept.pop("owing", None)
    return kept


def rename_payer(carry: PokerCarry, old: str, new: str) -> PokerCarry:
    """A new name owes what the old one did."""

    def renamed(name: str) -> str:
        return new if name == old else name

    kept = carry.copy()
    if "big_blind" in kept:
        kept["big_blind"] = renamed(kept["big_blind"])
        kept["due_at"] = {renamed(name): seat for name, seat in kept.get("due_at", {}).items()}
        kept["owing"] = [renamed(name) for name in kept.get("owing", ())]
    return kept


def _arrange(
    ready: list[Entrant], big: Entrant, last_big: str | None
) -> tuple[list[Entrant], Entrant | None]:
    """The order from the button's left, and who posts the small blind."""
    at = ready.index(big)
    *others, before = ready[at:] + ready[:at]
    if len(ready) == 2:
        # Heads-up the button is the small blind.
        return [*others, before], before
    if last_big in (before.name, None):
        return [before, *others], before
    # Only the last big blind owes the small one. They have gone, so it is dead.
    return [*others, before], None


def _passed(due_at: dict[str, int], start: int, end: int) -> list[str]:
    """Who is due the big blind at a seat that it reaches, as it moves from one seat to another."""
    return [name for name, seat in due_at.items() if _distance(start, seat) <= _distance(start, end)]


def _distance(start: int, seat: int) -> tuple[bool, int]:
    """Puts seats in order clockwise from `start`, which comes last."""
    return seat <= start, seat
