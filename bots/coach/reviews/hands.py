"""One player's hands of poker, from a room or from files."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple, cast

from bots.coach.grading.known import KnownHand, known_hand
from table.errors import Refused
from table.games.poker.review.luck import all_in_luck
from table.games.poker.review.stats import LUCK_SAMPLES
from table.games.poker.shapes import PublicPokerHand
from table.games.poker.variants import HOLDEM
from table.histories.phh.files import name_of
from table.histories.phh.history import FileHistory, table_of
from table.histories.phh.read import read_hand
from table.histories.phh.replay import PhhReplay
from table.histories.phh.split import HandText
from table.histories.reader import History
from table.protocol.history import HandFilter, SeenHand


class OwnHand(NamedTuple):
    """A hand that the player was dealt. Only `known` goes to the grader."""

    # The id that an export gives it, or its label in its file.
    id: str
    table: str
    # What a list calls it.
    number: str
    known: KnownHand
    # By seat.
    names: Mapping[int, str]
    # None if a file does not finish it.
    won: int | None
    # The chips of that which were all-in luck.
    luck: float
    # What it can be replayed from.
    source: SeenHand | HandText
    in_cents: bool = False


class HandsToReview(NamedTuple):
    """One player's. Fetching `each` may wait on the disk or the dealer."""

    player: str
    total: int
    each: Iterable[OwnHand]

    def first(self, most: int) -> "HandsToReview":
        return HandsToReview(self.player, min(self.total, most), islice(self.each, most))


class HandInFile(NamedTuple):
    """A hand from a file, played as far as it goes."""

    path: Path
    entry: HandText
    replay: PhhReplay


def in_room(history: History, which: HandFilter, newest_first: bool) -> HandsToReview:
    """The viewer's own hold'em, among the hands that `which` means."""
    if not history.viewer:
        return HandsToReview("", 0, ())
    which = {**which, "game": HOLDEM.name, "player": history.viewer}
    found = history.count(which)
    seen = history.hands({**which, "before": found["newest"] + 1}, newest_first)
    return HandsToReview(history.viewer, found["count"], _own_hands(seen))


def _own_hands(seen: Iterable[SeenHand]) -> Iterator[OwnHand]:
    for each in seen:
        me = next((player for player in each["players"] if player["name"] == each["viewer"]), None)
        if me:
            public = cast(PublicPokerHand, each["hand"])
            known = known_hand(public, me["seat"], each["private"].get("cards", ()))
            luck = _luck(public, me["seat"])
            names = {player["seat"]: player["name"] for player in each["players"]}
            yield OwnHand(each["id"], each["table"], str(each["number"]), known, names, me["won"], luck, each)


def played_in_files(
    entries: Iterable[tuple[Path, HandText]], complain: Callable[[str], object]
) -> Iterator[HandInFile]:
    """A hand that cannot be played is complained of, and spoils no other."""
    for path, entry in entries:
        try:
            replay = PhhReplay(read_hand(entry))
            for _ in replay.steps():
                pass
        except Refused as refused:
            complain(f"{name_of(path)}, hand {entry.label}: {refused}")
        else:
            yield HandInFile(path, entry, replay)


def in_files(player: str, played: Iterable[HandInFile]) -> HandsToReview:
    hands = list(_hands_of(player, played))
    return HandsToReview(player, len(hands), hands)


def in_file_history(history: FileHistory, which: HandFilter) -> HandsToReview:
    entries = (history.entries[seen["number"] - 1] for seen in history.hands(which))
    # A list has shown which hands are faulty, and those have no players to be found by.
    return in_files(which.get("player") or "", played_in_files(entries, lambda _: None))


def _hands_of(player: str, played: Iterable[HandInFile]) -> Iterator[OwnHand]:
    for path, entry, replay in played:
        if seat := replay.history.place_of(player):
            hand, names = replay.hand, dict(enumerate(replay.history.names, start=1))
            public, won = hand.public(), hand.result()[seat] if hand.over else None
            known = known_hand(public, seat, hand.by_seat[seat].cards)
            yield OwnHand(
                entry.label,
                table_of(path),
                entry.label,
                known,
                names,
                won,
                _luck(public, seat),
                entry,
                replay.scale == 100,
            )


def _luck(public: PublicPokerHand, seat: int) -> float:
    """A file may stop before an all-in is paid, or leave out its cards."""
    is_told = all(player["cards"] or player["folded"] for player in public["players"])
    is_paid = any(pot["winners"] for pot in public["pots"])
    return all_in_luck(public, LUCK_SAMPLES).get(seat, 0) if is_told and is_paid else 0
