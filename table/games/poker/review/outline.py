"""A finished hand of poker, as a list of hands needs it."""

from collections.abc import Sequence

from table.games.outline import Outline, Position
from table.games.poker.shapes import PublicPokerHand


def outline(public: PublicPokerHand) -> Outline:
    live = [player["seat"] for player in public["players"] if not player["folded"]]
    cards = {player["seat"]: player["cards"] for player in public["players"]}
    positions = positions_of(list(cards), public["small_blind"], public["big_blind"])
    return Outline(public["board"], cards, positions, live if len(live) > 1 else ())


def positions_of(seats: Sequence[int], small_blind: int | None, big_blind: int | None) -> dict[int, Position]:
    """`seats` are from the button's left. Heads-up the small blind has the button, and is named for that."""
    blinds: dict[int | None, Position] = {small_blind: "small-blind", big_blind: "big-blind"}
    blinds[seats[-1]] = "button"
    others = [seat for seat in seats if seat not in blinds]
    # Those before the cutoff are halved, and the odd one is early.
    early = len(others) // 2
    names: list[Position] = ["early" if place < early else "middle" for place in range(len(others) - 1)]
    names.append("cutoff")
    return {seat: blinds[seat] if seat in blinds else names[others.index(seat)] for seat in seats}
