"""Writing a hand as PokerStars text, which is what trackers import."""

import unicodedata
import zlib
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import takewhile
from urllib.parse import quote_plus
from zoneinfo import ZoneInfo

from table.games.cards import Card
from table.games.poker.ranking import MANY_OF, ONE_OF, Category, made_hand
from table.games.poker.shapes import PokerRules, PublicPokerHand, PublicPot
from table.games.poker.walk import Step, walk, winnings
from table.protocol.history import SeenHand

_POSTS = {"ante": "the ante", "small_blind": "small blind", "big_blind": "big blind", "post": "big blind"}
_FOLDED = {"preflop": "before Flop", "flop": "on the Flop", "turn": "on the Turn", "river": "on the River"}
_FORCED = {"clock": "has timed out", "away": "is sitting out"}
_ROMAN = (("C", 100), ("XC", 90), ("L", 50), ("XL", 40), ("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1))
# What the site calls each kind of hand. `one` and `many` are its ranks, in the order that they count.
_HAND_WORDS: Mapping[Category, str] = {
    "high card": "high card {one[0]}",
    "pair": "a pair of {many[0]}",
    "two pair": "two pair, {many[0]} and {many[1]}",
    "three of a kind": "three of a kind, {many[0]}",
    "straight": "a straight, {one[4]} to {one[0]}",
    "flush": "a flush, {one[0]} high",
    "full house": "a full house, {many[0]} full of {many[1]}",
    "four of a kind": "four of a kind, {many[0]}",
    "straight flush": "a straight flush, {one[4]} to {one[0]}",
    "royal flush": "a Royal Flush",
}
_ONE = {rank: word.capitalize() for rank, word in ONE_OF.items()} | {"2": "Deuce"}
_MANY = {rank: word.capitalize() for rank, word in MANY_OF.items()} | {"2": "Deuces"}


def safe_name(name: str) -> str:
    """The format has no quoting, so punctuation is escaped as in a URL. No two names become one."""
    # Vowel signs and accents are marks, not letters, to Unicode.
    return "".join(char if unicodedata.category(char)[0] in "LMN" else quote_plus(char) for char in name)


def write_pokerstars(seen: SeenHand[PokerRules, PublicPokerHand]) -> str:
    writer = _Writer(seen)
    return "\n".join([*writer.heading(), *writer.play(), *writer.payout(), *writer.summary()]) + "\n\n\n\n"


class _Writer:
    """The parts of one hand's text."""

    def __init__(self, seen: SeenHand[PokerRules, PublicPokerHand]) -> None:
        self._seen, self._hand = seen, seen["hand"]
        self._names = {player["seat"]: safe_name(player["name"]) for player in seen["players"]}
        self._players = {player["seat"]: player for player in self._hand["players"]}
        # What is shown after the payout is told where the site would tell it.
        self._steps = list(takewhile(lambda step: step.event.kind != "win", walk(self._hand)))
        self._showdown = sum(not player["folded"] for player in self._hand["players"]) > 1

    def heading(self) -> Iterator[str]:
        seen, rules = self._seen, self._seen["rules"]
        began = datetime.fromisoformat(seen["began"])
        eastern = began.astimezone(ZoneInfo("America/New_York"))
        when = f"{began:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"
        game, table, money = " Hold'em No Limit", seen["table"], "(Play Money) "
        if seen["format"] != "cash":
            number = zlib.crc32(f"{table} {began.date()}".encode())
            game = f"Tournament #{number}, Freeroll {game} - Level {_roman(seen['level'] or 1)}"
            table, money = f"{number} 1", ""
        yield f"PokerStars Hand #{seen['id']}: {game} ({rules['small_blind']}/{rules['big_blind']}) - {when}"
        yield f"Table '{table}' {seen['max_seats']}-max {money}Seat #{self._hand['button']} is the button"
        for seat, player in sorted(self._players.items()):
            yield f"Seat {seat}: {self._names[seat]} ({player['started']} in chips)"

    def play(self) -> Iterator[str]:
        posts = [step for step in self._steps if step.event.kind in _POSTS]
        # The site lists antes first, whenever they were paid.
        yield from map(self._told, sorted(posts, key=lambda step: step.event.kind != "ante"))
        yield "*** HOLE CARDS ***"
        if (viewer := self._seen["viewer"]) and (cards := self._seen["private"].get("cards")):
            yield f"Dealt to {safe_name(viewer)} {_listed(cards)}"
        for step in self._steps[len(posts) :]:
            if step.forced:
                yield f"{self._names[step.event.seat]} {_FORCED[step.forced]}"
            if step.event.kind not in ("show", "muck"):
                yield self._told(step)
        # Even hands that were turned up early are listed after the river.
        if self._showdown:
            yield "*** SHOW DOWN ***"
            yield from (self._told(step) for step in self._steps if step.event.kind in ("show", "muck"))

    def _told(self, step: Step) -> str:
        street, seat, kind, amount, cards = step.event
        if kind == "board":
            return (
                f"*** {street.upper()} *** {_listed(step.board) + ' ' if step.board else ''}{_listed(cards)}"
            )
        name = self._names[seat]
        match kind:
            case "uncalled":
                return f"Uncalled bet ({amount}) returned to {name}"
            case "show":
                return self._shows(seat)
            case "check":
                return f"{name}: checks"
            case "muck":
                return f"{name}: mucks hand"
            case "fold":
                return f"{name}: folds{self._shown_later(seat)}"
            case "raise":
                words = f"raises {amount - step.price} to {amount}"
            case "call" | "bet":
                words = f"{kind}s {amount}"
            case _:
                words = f"posts {_POSTS[kind]} {amount}"
        return f"{name}: {words}{' and is all-in' if step.all_in else ''}"

    def _shows(self, seat: int) -> str:
        cards = self._players[seat]["cards"]
        return f"{self._names[seat]}: shows {_listed(cards)} ({self._described(cards)})"

    def payout(self) -> Iterator[str]:
        for name, pot in reversed(list(self._pots())):
            for winner in pot["winners"]:
                yield f"{self._names[winner['seat']]} collected {winner['chips']} from {name}"
        seat = next(seat for seat, player in self._players.items() if not player["folded"])
        if not self._showdown and self._players[seat]["cards"]:
            yield self._shows(seat)

    def _pots(self) -> Iterator[tuple[str, PublicPot]]:
        pots = self._hand["pots"]
        sides = ["side pot"] if len(pots) == 2 else [f"side pot-{number}" for number in range(1, len(pots))]
        # A hand can end with no pot at all.
        return zip(["main pot", *sides] if sides else ["pot"], pots, strict=False)

    def summary(self) -> Iterator[str]:
        yield "*** SUMMARY ***"
        parts = [f"{name.capitalize()} {pot['chips']}. " for name, pot in self._pots() if name != "pot"]
        yield f"Total pot {self._hand['pot']} {''.join(parts)}| Rake 0"
        if self._hand["board"]:
            yield f"Board {_listed(self._hand['board'])}"
        hand = self._hand
        positions = {
            "button": hand["button"],
            "small blind": hand["small_blind"],
            "big blind": hand["big_blind"],
        }
        for seat in sorted(self._names):
            marks = "".join(f" ({mark})" for mark, whose in positions.items() if whose == seat)
            yield f"Seat {seat}: {self._names[seat]}{marks} {self._fate(seat)}"

    def _fate(self, seat: int) -> str:
        own = [step.event for step in self._steps if step.event.seat == seat]
        kinds, won, cards = (
            {event.kind for event in own},
            winnings(self._hand)[seat],
            self._players[seat]["cards"],
        )
        if "fold" in kinds:
            idle = " (didn't bet)" if kinds <= {"ante", "fold"} else ""
            return f"folded {_FOLDED[own[-1].street]}{idle}"
        if not self._showdown:
            return f"collected ({won})"
        if "muck" in kinds:
            return f"mucked{self._shown_later(seat)}"
        outcome = f"won ({won})" if won else "lost"
        return f"showed {_listed(cards)} and {outcome} with {self._described(cards)}"

    def _shown_later(self, seat: int) -> str:
        cards = self._players[seat]["cards"]
        return f" {_listed(cards)}" if cards else ""

    def _described(self, cards: Sequence[Card]) -> str:
        made = made_hand([*cards, *self._hand["board"]])
        return made.spell(_HAND_WORDS[made.category], _ONE, _MANY)


def _listed(cards: Sequence[Card]) -> str:
    return f"[{' '.join(cards)}]"


def _roman(number: int) -> str:
    letters = ""
    for letter, worth in _ROMAN:
        times, number = divmod(number, worth)
        letters += letter * times
    return letters
