"""Playing a finished round again from its log, with the shoe as the table knew it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from table.games.actions import Action
from table.games.blackjack.round import Round
from table.games.blackjack.rules import POINT_RANK, POINT_RANKS, HouseRules
from table.games.blackjack.shapes import BlackjackRules, PublicRound, PublicShoe
from table.games.blackjack.shoe import Shoe
from table.games.cards import DECK, UNKNOWN, Card
from table.games.log import Event, read_log


def retrace(public: PublicRound, rules: BlackjackRules) -> Iterator[Round]:
    """Those who made no bet are left out."""
    log = [event for event in read_log(public["log"]) if event.kind != "pass"]
    stacks = [(spot["seat"], spot["started"]) for spot in public["players"] if spot["hands"]]
    hand = Round(HouseRules(**rules), stacks, _shoe_before(public["shoe"], log))
    yield hand
    while not hand.over:
        if hand.waiting:
            _, seat, kind, amount, _ = next(each for each in log[len(hand.log) :] if each.kind != "reshuffle")
            hand.apply(seat, Action(kind, amount if kind == "bet" else 0))
        else:
            hand.advance()
        yield hand


def _shoe_before(after: PublicShoe, log: Sequence[Event]) -> Shoe:
    [hole] = [event for event in log if event.kind == "reveal"]
    drawn = [event for event in log if event is not hole]
    last_dealt = max(
        at for at, each in enumerate(drawn) if each.street == "deal" and each.kind in ("card", "reshuffle")
    )
    drawn.insert(last_dealt + 1, hole)
    stretches: list[list[Card]] = [[]]
    for _, _, kind, _, cards in drawn:
        stretches[-1] += cards
        if kind == "reshuffle":
            stretches.append([])
    (first, *refills), decks = stretches, after["size"] // 52
    # If the shoe ran out, all but its last cards had been seen.
    seen = Counter(POINT_RANK[card] for card in DECK * decks) if refills else Counter(after["seen"])
    seen.subtract(POINT_RANK[card] for card in first)
    stretches[-1] += [UNKNOWN] * after["left"]
    return Shoe(
        {
            "cards": first,
            "refills": refills,
            "seen": [seen[rank] for rank in POINT_RANKS],
            "number": after["number"] - len(refills),
            "decks": decks,
        }
    )
