"""How far the cards strayed from what all-in hands were worth when they were turned up."""

from random import Random

from table.games.poker.odds.equity import pot_shares
from table.games.poker.shapes import PublicPokerHand
from table.games.poker.variants import variant_of
from table.games.poker.walk import walk

# From the flop on there are at most this many ways for the board to end, and all are tried.
ALL_BOARDS = 990


def all_in_luck(public: PublicPokerHand, samples: int) -> dict[int, float]:
    """By seat: the chips won beyond a fair share. It is empty unless there was an all-in with cards to come.

    Before the flop, shares come from so many `samples`, which the cards themselves seed. Cards that nobody
    saw count as still in the deck.
    """
    if all(line["kind"] != "show" for line in public["log"]):
        return {}
    ending = next(step for step in walk(public) if step.event.kind in ("show", "win"))
    if ending.event.kind == "win" or len(ending.board) == 5:
        return {}
    holes = {player["seat"]: player["cards"] for player in public["players"] if not player["folded"]}
    # A site lets the loser of an all-in keep their cards hidden.
    if not all(holes.values()):
        return {}
    luck = dict.fromkeys(holes, 0.0)
    for pot in public["pots"]:
        hands = [holes[seat] for seat in pot["seats"]]
        dead = [card for seat in holes if seat not in pot["seats"] for card in holes[seat]]
        source = Random(str((hands, public["board"])))
        most_boards = ALL_BOARDS if ending.board else samples
        shares = pot_shares(variant_of(public), hands, ending.boards, most_boards, source, dead)
        for seat, share in zip(pot["seats"], shares, strict=True):
            luck[seat] -= share * pot["chips"]
        for winner in pot["winners"]:
            luck[winner["seat"]] += winner["chips"]
    return luck
