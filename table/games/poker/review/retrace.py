"""Playing a finished hand again from what everyone saw of it."""

from collections.abc import Iterator

from table.games.actions import Action
from table.games.log import read_log
from table.games.poker.button import ante_due
from table.games.poker.hand import Blind, HoldemHand
from table.games.poker.player import Player
from table.games.poker.shapes import PokerRules, PublicPokerHand


def forced_bets(public: PublicPokerHand, rules: PokerRules) -> tuple[list[Blind], list[int]]:
    """The blinds and antes that were due. The log has what was paid, which a short stack makes less."""
    seats = [player["seat"] for player in public["players"]]
    blinds = [
        Blind(seats.index(line["seat"]), kind, rules["small_blind" if kind == "small_blind" else "big_blind"])
        for line in public["log"]
        if (kind := line["kind"]) in ("small_blind", "big_blind", "post")
    ]
    return blinds, [ante_due(rules, is_big_blind=seat == public["big_blind"]) for seat in seats]


def retrace(public: PublicPokerHand, rules: PokerRules) -> Iterator[HoldemHand]:
    players = [Player(each["seat"], each["started"], tuple(each["cards"])) for each in public["players"]]
    # Who mucks is taken from the log, since the cards that would decide it are not known.
    hand = HoldemHand(players, public["board"], *forced_bets(public, rules), public["min_bet"], show_all=True)
    log = read_log(public["log"])
    yield hand
    while len(hand.log) < len(log):
        _, seat, kind, amount, _ = log[len(hand.log)]
        if hand.waiting:
            hand.apply(seat, Action(kind, amount))
        elif hand.over:
            hand.show(seat)
        elif kind == "muck":
            hand.muck(seat)
        else:
            hand.advance()
        yield hand
