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
from table.histories.files.find import name_of, table_of
from table.histories.files.formats import played_out, read_hand
from table.histories.files.history import FileHistory
from table.histories.files.records import origin_of, results_of
from table.histories.reader import History
from table.histories.recorded.replay import Replay
from table.histories.recorded.text import HandText
from table.protocol.history import (
    OTHER_CHIPS,
    ROOM_CHIPS,
    HandFilter,
    Origin,
    SeenHand,
    currency_of,
    luck_after_rake,
)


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
    currency: str = ROOM_CHIPS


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
    replay: Replay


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
            public, origin = cast(PublicPokerHand, each["hand"]), each.get("imported")
            yield OwnHand(
                id=origin["id"] if origin else each["id"],
                table=each["table"],
                number=origin["id"] if origin else str(each["number"]),
                known=known_hand(public, me["seat"], each["private"].get("cards", ())),
                names={player["seat"]: player["name"] for player in each["players"]},
                won=me["won"],
                luck=_luck(public, me["seat"], origin),
                source=each,
                currency=currency_of(each),
            )


def played_in_files(
    entries: Iterable[tuple[Path, HandText]], complain: Callable[[str], object]
) -> Iterator[HandInFile]:
    """A hand that cannot be played is complained of, and spoils no other."""
    for path, entry in entries:
        try:
            replay = played_out(read_hand(entry))
        except Refused as refused:
            complain(f"{name_of(path)}, hand {entry.label}: {refused}")
        else:
            yield HandInFile(path, entry, replay)


def in_files(player: str, played: Iterable[HandInFile]) -> HandsToReview:
    hands = [_own_hand(each, seat) for each in played if (seat := each.replay.history.place_of(player))]
    return HandsToReview(player, len(hands), hands)


def of_heroes(played: Iterable[HandInFile]) -> HandsToReview:
    """A site says whose each hand is, and one person's names at two sites may differ."""
    hands = [_own_hand(each, seat) for each in played if (seat := each.replay.history.hero)]
    return HandsToReview(hands[0].names[hands[0].known["seat"]] if hands else "", len(hands), hands)


def in_file_history(history: FileHistory, which: HandFilter) -> HandsToReview:
    entries = (history.entries[seen["number"] - 1] for seen in history.hands(which))
    # A list has shown which hands are faulty, and those have no players to be found by.
    return in_files(which.get("player") or "", played_in_files(entries, lambda _: None))


def _own_hand(played: HandInFile, seat: int) -> OwnHand:
    path, entry, replay = played
    history, hand = replay.history, replay.hand
    public, origin = hand.public(), origin_of(replay, entry)
    return OwnHand(
        id=entry.label,
        table=table_of(path, history),
        number=entry.label,
        known=known_hand(public, seat, hand.by_seat[seat].cards),
        names=dict(enumerate(history.names, start=1)),
        won=results_of(replay)[seat] if hand.over else None,
        luck=_luck(public, seat, origin) if hand.over else 0,
        source=entry,
        currency=origin["currency"] if replay.scale == 100 else OTHER_CHIPS,
    )


def _luck(public: PublicPokerHand, seat: int, origin: Origin | None) -> float:
    return luck_after_rake(all_in_luck(public, LUCK_SAMPLES).get(seat, 0), seat, public["pot"], origin)
