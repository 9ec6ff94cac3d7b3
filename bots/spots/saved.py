"""A saved hand, as one of its players saw it at each of their decisions."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from table import Action, HoldemView
from table.errors import Refused
from table.games.poker.walk import DECISIONS
from table.histories.files.find import files_in, hands_in, is_labelled, name_of
from table.histories.files.formats import read_hand
from table.histories.recorded.hand import RecordedHand
from table.histories.recorded.replay import Replay
from table.histories.recorded.text import HandText
from table.text import either, quoted


class Decision(NamedTuple):
    """What a player faced, and what they did if the hand goes that far."""

    view: HoldemView
    played: Action | None


class PlayedHand(NamedTuple):
    """One player's views: of the deal, each decision, and the end if there is one."""

    player: str
    dealt: HoldemView
    decisions: list[Decision]
    finished: HoldemView | None


def find_hand(path: Path, label: str | None) -> HandText:
    """In a file, or a folder of them. With no `label`, it must be the only one."""
    hands = chain.from_iterable(map(hands_in, files_in([path])))
    if label is None:
        first = next(hands)
        if next(hands, None):
            raise Refused(
                "bad_usage", f"{name_of(path)} holds several hands. Choose one, as in --hand {first.label}"
            )
        return first
    if not (found := next((hand for hand in hands if is_labelled(hand, label)), None)):
        raise Refused("bad_usage", f"{name_of(path)} has no hand {quoted(label)}.")
    return found


def as_seen(entry: HandText, player: str | None, usual: Sequence[str]) -> PlayedHand:
    """With no `player`: the one who saved it or alone has known cards, or the first with a `usual` name."""
    history = read_hand(entry)
    replay = Replay(history)
    hand = replay.hand
    known = [each.seat for each in hand.players if each.cards]
    place = _place_of(history, player, usual, known)
    if place not in known:
        raise Refused("bad_usage", f"The hand does not give the cards of {history.names[place - 1]}.")
    dealt, turns = hand.view(place), {}
    for _ in chain([None], replay.steps()):
        if place in hand.waiting and not hand.question:
            turns[len(hand.log)] = hand.view(place)
    played = {
        at: Action(each.kind, each.amount) for at, each in enumerate(hand.log) if each.kind in DECISIONS
    }
    return PlayedHand(
        history.names[place - 1],
        _reseated(dealt, history),
        [Decision(_reseated(view, history), played.get(at)) for at, view in turns.items()],
        _reseated(hand.view(place), history) if hand.over else None,
    )


def _place_of(history: RecordedHand, player: str | None, usual: Sequence[str], known: Sequence[int]) -> int:
    if player is None and (history.hero or len(known) == 1):
        return history.hero or known[0]
    for name in usual if player is None else [player]:
        if place := history.place_of(name):
            return place
    raise Refused("bad_usage", f"Say whose place the bot takes, with --player: {either(history.names)}.")


def _reseated(view: HoldemView, history: RecordedHand) -> HoldemView:
    """A bot may keep its notes by seat, so it is given the numbers that the table had."""
    seats = [0, *history.seats]
    return replace(
        view,
        seat=seats[view.seat],
        started=tuple((seats[place], stack) for place, stack in view.started),
        actions=tuple(event._replace(seat=seats[event.seat]) for event in view.actions),
        names=dict(sorted(zip(history.seats, history.names, strict=True))),
    )
