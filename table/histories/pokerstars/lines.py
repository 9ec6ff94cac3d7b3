"""A hand's lines, sorted by what they tell. Chat, and comings and goings, are passed over."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple, cast

from table.errors import Refused
from table.games.cards import Card, read_cards
from table.histories.pokerstars.amounts import amount_named, amount_of
from table.histories.pokerstars.split import LONGEST_LINE, SUMMARY
from table.histories.recorded.hand import NOTHING
from table.histories.recorded.text import bad_file
from table.text import quoted

Kind = Literal[
    "the ante", "small blind", "big blind", "small & big blinds", "missed blind", "straddle",
    "folds", "checks", "calls", "bets", "raises", "returned", "board",
    "mucks", "collected", "cashed out", "pays", "receives",
]  # fmt: skip

_AMOUNT = amount_named("amount")
_CARDS = r"\[(?P<cards>[^\]]{0,40})\]"
_TABLE = re.compile(r"Table (?:ID )?'(?P<name>.*)'")
_BUTTON = re.compile(r"Seat #([0-9]{1,2}) is the button")
_SEAT = re.compile(rf"Seat (?P<seat>[0-9]{{1,2}}): (?P<name>.*)\({_AMOUNT} in chips[,)](?P<remark>.*)")
_STREET = re.compile(rf"\*\*\* (?:(?P<run>\w+) )?(?:FLOP|TURN|RIVER) \*\*\*(?:.*{_CARDS})?")
_DEALT = re.compile(rf"Dealt to (?P<name>.*){_CARDS}$")
_RETURNED = re.compile(rf"Uncalled bet \({_AMOUNT}\) returned to(?P<name>.*)")
_CASH_DROP = re.compile(rf"Cash Drop to Pot ?: total {_AMOUNT}")
_TOTAL = re.compile(rf"Total pot {_AMOUNT}")
_FEE = re.compile(rf"\| [A-Za-z ]{{1,20}} {_AMOUNT}")
_SEEN_AT_THE_END = re.compile(rf"Seat (?P<seat>[0-9]{{1,2}}): .* (?:showed|mucked) {_CARDS}")
# What may follow a player's name.
_WITH_CARDS = re.compile(rf": (?P<kind>folds|checks|mucks|shows)\b(?: {_CARDS})?")
_WITH_AMOUNT = [
    re.compile(pattern)
    for pattern in (
        rf": (?P<kind>calls|bets|straddle) {_AMOUNT}",
        rf": (?P<kind>raises) (?:{amount_named('by')} )?to {_AMOUNT}",
        rf": posts (?P<kind>the ante|(?:small|big|missed) blind|small & big blinds|straddle) {_AMOUNT}",
        rf"(?P<kind>collected) {_AMOUNT} from ",
        rf"(?P<kind>cashed out) the hand for {_AMOUNT}",
        rf": (?P<kind>Pays|Receives) [^(]*\({_AMOUNT}\)",
    )
]
_MOVES_CHIPS = re.compile(
    r": (?:folds|checks|calls|bets|raises|posts|straddle)\b|\bcollected .* from |\bcashed out the hand for "
)


class SiteSeat(NamedTuple):
    """Someone at the table, who may not have been dealt in."""

    number: int
    name: str
    stack: Decimal
    is_out: bool


class SiteAction(NamedTuple):
    """Something that a player did, or with no `seat` the dealer."""

    number: int
    text: str
    kind: Kind
    seat: int = 0
    amount: Decimal = NOTHING
    cards: tuple[Card, ...] = ()


@dataclass
class Lines:
    """All that a hand tells after its heading. Players go by their seats."""

    table: str = ""
    button: int = 0
    seats: dict[int, SiteSeat] = field(default_factory=dict)
    play: list[SiteAction] = field(default_factory=list)
    # Dealt face up to the file's owner.
    dealt: dict[int, tuple[Card, ...]] = field(default_factory=dict)
    shown: dict[int, tuple[Card, ...]] = field(default_factory=dict)
    cash_drop: Decimal = NOTHING
    pot: Decimal | None = None
    fees: list[Decimal] = field(default_factory=list)
    has_summary: bool = False
    is_cancelled: bool = False


def read_lines(lines: list[str], first: int) -> Lines:
    """`first` is the number of the first in its file."""
    reader = _Reader()
    for number, line in enumerate(lines, start=first):
        try:
            reader.read(number, line[:LONGEST_LINE])
        except Refused as refused:
            raise bad_file(f"Line {number}, {quoted(line)}: {refused}") from None
    return reader.found


class _Reader:
    """It takes one line at a time."""

    def __init__(self) -> None:
        self.found = Lines()
        self._has_reached_summary = False
        # A name may have any character in it, and may begin another. So the longest is tried first.
        self._by_name: dict[str, int] = {}

    def read(self, number: int, line: str) -> None:
        found = self.found
        if self._has_reached_summary:
            self._in_summary(line)
        elif not found.play and (seat := _SEAT.match(line)):
            self._seat(seat)
        elif not found.seats:
            self._table(line)
        elif line.startswith("*** ") and line.split(" ***")[0].isupper():
            self._street(number, line)
        elif not self._by_player(number, line):
            self._by_dealer(number, line)

    def _table(self, line: str) -> None:
        if table := _TABLE.match(line):
            button = _BUTTON.search(line, table.end())
            self.found.table, self.found.button = table["name"], int(button[1]) if button else 0

    def _seat(self, found: re.Match[str]) -> None:
        number, name = int(found["seat"]), found["name"].strip()
        if not number or number in self.found.seats or name in self._by_name:
            raise bad_file("Each player must have a seat and a name of their own.")
        self.found.seats[number] = SiteSeat(
            number, name, amount_of(found["amount"]), " out" in found["remark"]
        )
        self._by_name[name] = number
        self._by_name = dict(sorted(self._by_name.items(), key=lambda each: -len(each[0])))

    def _street(self, number: int, line: str) -> None:
        self._has_reached_summary = line == SUMMARY
        if street := _STREET.match(line):
            if street["run"] not in (None, "FIRST", "SECOND"):
                raise bad_file("The board was run three times, and holecard runs it at most twice.")
            if not street["cards"]:
                raise bad_file("Its cards are missing.")
            self.found.play.append(SiteAction(number, line, "board", cards=_cards_in(street)))

    def _by_player(self, number: int, line: str) -> bool:
        for name, seat in self._by_name.items():
            if line.startswith(name) and self._did(number, line, seat, line[len(name) :].lstrip()):
                return True
        return False

    def _did(self, number: int, line: str, seat: int, words: str) -> bool:
        if found := _WITH_CARDS.match(words):
            self._see(seat, found)
            if found["kind"] != "shows":
                self.found.play.append(SiteAction(number, line, cast(Kind, found["kind"]), seat))
            return True
        for pattern in _WITH_AMOUNT:
            if found := pattern.match(words):
                kind, amount = cast(Kind, found["kind"].lower()), amount_of(found["amount"])
                self.found.play.append(SiteAction(number, line, kind, seat, amount))
                return True
        if _MOVES_CHIPS.match(words):
            raise bad_file("This is no bet that holecard knows, or its amount cannot be read.")
        return words.startswith("said, ")

    def _by_dealer(self, number: int, line: str) -> None:
        if dealt := _DEALT.match(line):
            self.found.dealt[self._seat_of(dealt["name"])] = _cards_in(dealt)
        elif back := _RETURNED.match(line):
            seat, amount = self._seat_of(back["name"]), amount_of(back["amount"])
            self.found.play.append(SiteAction(number, line, "returned", seat, amount))
        elif drop := _CASH_DROP.match(line):
            self.found.cash_drop += amount_of(drop["amount"])
        elif line.lower() in ("hand cancelled", "hand canceled"):
            self.found.is_cancelled = True
        elif line.startswith("Uncalled bet"):
            raise bad_file("Its amount cannot be read.")
        elif ' said, "' not in line and (move := _MOVES_CHIPS.search(line)):
            self._seat_of(line[: move.start()])

    def _in_summary(self, line: str) -> None:
        # The site may still have been writing the file.
        self.found.has_summary |= line.startswith("Seat ") or "Total pot" in line
        if total := _TOTAL.match(line):
            self.found.pot = amount_of(total["amount"])
            self.found.fees = [amount_of(fee["amount"]) for fee in _FEE.finditer(line)]
        elif "[" in line and (seen := _SEEN_AT_THE_END.match(line)):
            self._see(int(seen["seat"]), seen)

    def _see(self, seat: int, found: re.Match[str]) -> None:
        if found["cards"]:
            self.found.shown[seat] = tuple(dict.fromkeys(self.found.shown.get(seat, ()) + _cards_in(found)))

    def _seat_of(self, name: str) -> int:
        if name.strip() not in self._by_name:
            raise bad_file(f"No seat is listed for {quoted(name)}.")
        return self._by_name[name.strip()]


def _cards_in(found: re.Match[str]) -> tuple[Card, ...]:
    return tuple(read_cards(found["cards"]))
