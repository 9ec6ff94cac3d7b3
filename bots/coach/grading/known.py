"""A hand as one player knew it. It has no card of anyone else's, and nothing after their last decision."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypedDict, cast, get_args

from table import Action, HoldemView
from table.errors import Refused
from table.games.cards import Card
from table.games.interface import AnyGame
from table.games.log import BlindKind, Forced, LogLine, Street, read_log, write_log
from table.games.poker.deal import blind_due, start_hand
from table.games.poker.engine.hand import PokerHand
from table.games.poker.shapes import PokerDeal, PublicPokerHand, Stakes
from table.games.poker.variants import BettingName, betting_of, variant_of
from table.games.poker.walk import DECISIONS, started_with
from table.games.registry import GAMES

# A file may not know a stack. This one is past any bet, and still fits numpy's integers.
_DEEPEST = 2**52


class KnownHand(TypedDict):
    """Plain data, so that it can be sent to a worker, and be the key that its verdicts are kept under."""

    game: str
    betting: BettingName
    big_blind: int
    # From the button's left.
    seats: list[int]
    stacks: list[int]
    seat: int
    # Empty if a file does not tell them.
    cards: list[Card]
    log: list[LogLine]


class Decision(NamedTuple):
    """One of the player's turns. `at` is the place in the log of what they did."""

    at: int
    street: Street
    # None where the rules do not lead here.
    view: HoldemView | None
    # None if it is yet to be made.
    played: Action | None
    forced: Forced | None


def known_so_far(public: PublicPokerHand, seat: int, cards: Sequence[Card]) -> KnownHand:
    """For a hand that is waiting for this seat."""
    started = dict(started_with(public))
    return {
        "game": variant_of(public).name,
        "betting": betting_of(public),
        "big_blind": public["min_bet"],
        "seats": list(started),
        "stacks": [min(stack, _DEEPEST) for stack in started.values()],
        "seat": seat,
        "cards": list(cards),
        "log": list(public["log"]),
    }


def known_hand(public: PublicPokerHand, seat: int, cards: Sequence[Card]) -> KnownHand:
    known = known_so_far(public, seat, cards)
    return up_to(known, max(turns_in(known), default=-1) + 1)


def up_to(known: KnownHand, events: int) -> KnownHand:
    return {**known, "log": known["log"][:events]}


def board_in(known: KnownHand) -> list[Card]:
    return [card for line in known["log"] if line["kind"] == "board" for card in line["cards"]]


def game_of(known: KnownHand) -> AnyGame:
    """With the hand's blinds, as far as it tells them."""
    stakes = _usual_stakes(known["big_blind"])
    for _, kind, chips in _deal(known)["blinds"]:
        if kind == "small_blind":
            stakes["small_blind"] = min(chips, known["big_blind"])
    return GAMES[known["game"]]({**stakes, "betting": known["betting"]})


def turns_in(known: KnownHand) -> list[int]:
    lines = enumerate(known["log"])
    return [at for at, line in lines if line["seat"] == known["seat"] and line["kind"] in DECISIONS]


def decisions_in(known: KnownHand) -> Iterator[Decision]:
    """Those that were made, and then the one that the hand is waiting for, if any."""
    views, seat = {}, known["seat"]
    with suppress(Refused, LookupError):
        for hand in _steps(known, {seat: known["cards"]}, ()):
            if seat in hand.waiting:
                views[len(hand.log)] = hand.view(seat)
    for at in turns_in(known):
        line = known["log"][at]
        played = Action(line["kind"], line.get("amount", 0))
        yield Decision(at, cast(Street, line["street"]), views.get(at), played, line.get("forced"))
    if (end := len(known["log"])) and end - 1 not in turns_in(known):
        yield Decision(end, cast(Street, known["log"][-1]["street"]), views.get(end), None, None)


def after(known: KnownHand, action: Action) -> KnownHand:
    """For a hand that is waiting for the player."""
    hand = set_up(known, {}, ())
    hand.apply(known["seat"], action)
    return {**known, "log": [*known["log"], *write_log(hand.log[-1:])]}


def set_up(known: KnownHand, holes: Mapping[int, Sequence[Card]], to_come: Sequence[Card]) -> PokerHand:
    """The hand as far as it is known, with these cards by seat, and these for the rest of the board."""
    *_, hand = _steps(known, holes, to_come)
    return hand


def _steps(
    known: KnownHand, holes: Mapping[int, Sequence[Card]], to_come: Sequence[Card]
) -> Iterator[PokerHand]:
    log = read_log(known["log"])
    dealt = [tuple(holes.get(seat, ())) for seat in known["seats"]]
    hand = start_hand(_deal(known), dealt, [[*board_in(known), *to_come]])
    yield hand
    while len(hand.log) < len(log) and not hand.over:
        event = log[len(hand.log)]
        if hand.waiting:
            hand.apply(event.seat, Action(event.kind, event.amount))
        else:
            hand.advance()
        yield hand


def _deal(known: KnownHand) -> PokerDeal:
    """From what was paid, which a file's hand tells as well as a room's. A short blind is guessed at."""
    seats, log, big_blind = known["seats"], read_log(known["log"]), known["big_blind"]
    antes = {event.seat: event.amount for event in log if event.kind == "ante"}
    blinds = []
    for _, seat, kind, chips, _ in log:
        if kind in get_args(BlindKind):
            place, usual = seats.index(seat), blind_due(_usual_stakes(big_blind), cast(BlindKind, kind))
            is_short = chips + antes.get(seat, 0) == known["stacks"][place]
            blinds.append((place, cast(BlindKind, kind), max(chips, usual) if is_short else chips))
    deal: PokerDeal = {
        "game": known["game"], "betting": known["betting"], "min_bet": big_blind, "deck": [], "carry": {},
        "seats": seats, "stacks": known["stacks"], "blinds": blinds,
        "antes": [antes.get(seat, 0) for seat in seats],
    }  # fmt: skip
    if blinds and all(kind != "small_blind" for _, kind, _ in blinds):
        deal["dead_blind"] = _usual_stakes(big_blind)["small_blind"]
    if not blinds and not any(event.street == "preflop" and event.kind in DECISIONS for event in log):
        deal["bomb_pot"] = max(antes.values(), default=0)
    return deal


def _usual_stakes(big_blind: int) -> Stakes:
    return Stakes(small_blind=big_blind // 2, big_blind=big_blind, ante=0, big_blind_ante=0)
