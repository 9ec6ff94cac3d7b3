"""Playing a finished hand again from what everyone saw of it."""

from collections.abc import Iterator

from table.games.interface import Action, Plain, read_log
from table.games.poker.hand import Blind, HoldemHand
from table.games.poker.player import Player


def forced_bets(public: Plain, rules: Plain) -> tuple[list[Blind], list[int]]:
    """The blinds and antes that were due. The log has what was paid, which a short stack makes less."""
    seats = [player["seat"] for player in public["players"]]
    due = {"small_blind": rules["small_blind"], "big_blind": rules["big_blind"], "post": rules["big_blind"]}
    posts = [line for line in public["log"] if line["kind"] in due]
    return (
        [Blind(seats.index(line["seat"]), line["kind"], due[line["kind"]]) for line in posts],
        [rules["ante"] + rules["big_blind_ante"] * (seat == public["big_blind"]) for seat in seats],
    )


def retrace(public: Plain, rules: Plain) -> Iterator[HoldemHand]:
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
