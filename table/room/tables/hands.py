"""One hand after another at a table: the one on show, and what passes from each to the next."""

from collections.abc import Sequence

from table.games.cards import Shuffle
from table.games.interface import AnyGame, Carry, Entrant, PrivateHand
from table.room.journal import Renaming
from table.room.tables.format import Format
from table.room.tables.open_hand import OpenHand
from table.room.tables.seats import Seat

REMEMBERED_HANDS = 16


class Hands:
    """A table's run of hands."""

    def __init__(self, shuffle: Shuffle) -> None:
        # None between hands. One that is over stays on show until the next deal.
        self.current: OpenHand | None = None
        self.dealt = self.finished = 0
        self.carry: Carry = {}
        # A night has begun since the last deal.
        self.new_night = False
        # What the host has called for the next deal. It is kept apart, since a hand's end replaces the carry.
        self.called: Carry = {}
        # Since the last deal, whose carry has the old names in it.
        self.renamings: list[Renaming] = []
        self._shuffle = shuffle
        # By hand, then name. A quick table can finish a hand before a player has asked for their cards.
        self._recent_cards: dict[int, dict[str, PrivateHand]] = {}

    def deal(self, game: AnyGame, entrants: Sequence[Entrant], format: Format) -> OpenHand:
        self.dealt += 1
        if self.new_night:
            self.carry, self.new_night = game.overnight(self.carry), False
        while self.renamings:
            self.carry = game.renamed(self.carry, *self.renamings.pop(0))
        carry, self.called = {**self.carry, **self.called}, {}
        deal = format.deal(game, entrants, carry, self._shuffle)
        names = {entrant.seat: entrant.name for entrant in entrants}
        self.put_out(hand := OpenHand(game, self.dealt, deal, names, format.level))
        return hand

    def put_out(self, hand: OpenHand) -> None:
        self.current = hand
        self._recent_cards[hand.number] = hand.private
        if len(self._recent_cards) > REMEMBERED_HANDS:
            del self._recent_cards[min(self._recent_cards)]

    def set_date(self, date: float) -> None:
        if self.current and not self.current.began:
            self.current.began = date

    def rename(self, change: Renaming) -> None:
        if self.carry or self.current:
            self.renamings.append(change)
        # The hand on show shares its cards with these.
        for cards in self._recent_cards.values():
            if change.old in cards:
                cards.setdefault(change.new, cards.pop(change.old))
        if self.current:
            self.current.names = {seat: change.applied_to(name) for seat, name in self.current.names.items()}

    def cards_of(self, name: str, number: int) -> PrivateHand | None:
        return self._recent_cards.get(number, {}).get(name)

    @property
    def in_play(self) -> OpenHand | None:
        return self.current if self.current and not self.current.play.over else None

    @property
    def names_dealt_in(self) -> set[str]:
        return set(self.current.names.values()) if self.current else set()

    def is_dealt_in(self, seat: Seat) -> bool:
        return self.current is not None and seat.number in self.current.names

    def is_playing(self, seat: Seat) -> bool:
        return self.in_play is not None and self.is_dealt_in(seat)

    def has_stake(self, seat: Seat) -> bool:
        """Whether the seat can still win or lose anything."""
        return self.current is not None and seat.number in self.current.at_stake

    def awaits_result(self, seat: Seat) -> bool:
        """A bet against the house may be settled early, as by a bust, and the dealer has yet to show."""
        hand = self.in_play
        return self.has_stake(seat) or bool(hand and hand.game.banked and seat.number in hand.play.result())

    def stack_of(self, seat: Seat) -> int:
        """A hand in play keeps its own count, and the seat is paid only when it ends."""
        return self.in_play.stacks.get(seat.number, seat.stack) if self.in_play else seat.stack
