"""What has happened in a room and must be kept for good: hands, chips that moved, notes and new names."""

from copy import copy
from typing import Literal, NamedTuple, NotRequired, TypedDict

from table.games.interface import PrivateHand, PublicHand, Rules
from table.protocol.books import EntryKind
from table.protocol.history import Origin
from table.protocol.tournaments import FormatName


class ChipMovement(NamedTuple):
    """A line for the ledger, and at a table that counts for the books. The house has no name."""

    name: str | None
    kind: EntryKind | Literal["hand"]
    # The ledger's chips that they had at the table until now.
    held: int = 0
    bought: int = 0
    cashed: int = 0
    won: int = 0
    # For a prize.
    place: int = 0
    # For a correction.
    other: str | None = None
    reason: str = ""


class Renaming(NamedTuple):
    """All that was under the old name goes to the new, which for a merge has some of its own."""

    old: str
    new: str

    def applied_to(self, name: str) -> str:
        return self.new if name == self.old else name


class NoteChange(NamedTuple):
    """What one member now has written about another. Empty text is no note."""

    writer: str
    about: str
    text: str


class RecordedPlayer(TypedDict):
    """Someone who played in a finished hand, with their hidden cards."""

    seat: int
    name: str
    won: int
    private: PrivateHand


class TournamentMark(TypedDict):
    """Which tournament a hand is of, and which of its tables, counting from 1."""

    id: int
    table: int


class HandRecord(TypedDict):
    """A finished hand as it is stored: its results, so that reading it never needs the rules again."""

    game: str
    rules: Rules
    format: FormatName
    # Early records lack these three.
    max_seats: NotRequired[int]
    level: NotRequired[int | None]
    began: NotRequired[float | None]
    # A cash game's lacks it.
    tournament: NotRequired[TournamentMark]
    # Only a hand from a file has it.
    imported: NotRequired[Origin]
    # Who may see it, or None for anyone.
    admitted: list[str] | None
    players: list[RecordedPlayer]
    public: PublicHand


class Journal:
    """The hands, chip movements, notes and new names that have yet to be stored."""

    def __init__(self) -> None:
        self.chips: list[ChipMovement] = []
        # By table and number. Cards shown after a hand replace its record.
        self.hands: dict[tuple[str, int], HandRecord] = {}
        self.notes: list[NoteChange] = []
        self.renamings: list[Renaming] = []

    def take(self) -> "Journal":
        """A copy. This one is left empty."""
        taken = copy(self)
        self.chips, self.hands, self.notes, self.renamings = [], {}, [], []
        return taken

    def __bool__(self) -> bool:
        return bool(self.chips or self.hands or self.notes or self.renamings)
