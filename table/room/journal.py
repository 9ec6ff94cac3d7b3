"""What has happened in a room and must be kept for good: finished hands, and chips that moved."""

from typing import NamedTuple, NotRequired, TypedDict

from table.games.interface import PrivateHand, PublicHand, Rules
from table.protocol.snapshot import FormatName


class ChipMovement(NamedTuple):
    """A line for the ledger. The house has no name."""

    name: str | None
    bought: int = 0
    cashed: int = 0
    won: int = 0


class RecordedPlayer(TypedDict):
    """Someone who played in a finished hand, with their hidden cards."""

    seat: int
    name: str
    won: int
    private: PrivateHand


class HandRecord(TypedDict):
    """A finished hand as it is stored: its results, so that reading it never needs the rules again."""

    game: str
    rules: Rules
    format: FormatName
    # Early records lack these three.
    max_seats: NotRequired[int]
    level: NotRequired[int | None]
    began: NotRequired[float | None]
    # Who may see it, or None for anyone.
    admitted: list[str] | None
    players: list[RecordedPlayer]
    public: PublicHand


class Journal:
    """The hands and chip movements that have yet to be stored."""

    def __init__(self) -> None:
        self.chips: list[ChipMovement] = []
        # By table and number. Cards shown after a hand replace its record.
        self.hands: dict[tuple[str, int], HandRecord] = {}

    def take(self) -> tuple[list[ChipMovement], dict[tuple[str, int], HandRecord]]:
        taken = self.chips, self.hands
        self.chips, self.hands = [], {}
        return taken
