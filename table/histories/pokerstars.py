"""Writing a hand as PokerStars text, which is what trackers import."""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from urllib.parse import quote_plus
from zoneinfo import ZoneInfo

from table.games.cards import Card
from table.games.interface import Line, Plain, read_log
from table.games.poker.ranking import hand_name
from table.games.poker.view import started_with
from table.games.poker.walk import Recount

_POSTS = {"ante": "the ante", "small_blind": "small blind", "big_blind": "big blind", "post": "big blind"}
_FOLDED = {"preflop": "before Flop", "flop": "on the Flop", "turn": "on the Turn", "river": "on the River"}
_FORCED = {"clock": "has timed out", "away": "is sitting out"}
_MARKS = {"button": "button", "small_blind": "small blind", "big_blind": "big blind"}
_ROMAN = (("C", 100), ("XC", 90), ("L", 50), ("XL", 40), ("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1))
# From our words for a hand to the site's.
_HAND_WORDS = (
    (r"(\w+) high", "high card {0}"),
    (r"Pair of (\w+)", "a pair of {0}"),
    (r"Two pair, (\w+) and (\w+)", "two pair, {0} and {1}"),
    (r"Three (\w+)", "three of a kind, {0}"),
    (r"Straight, (\w+) high", "a straight, {low} to {0}"),
    (r"Flush, (\w+) high", "a flush, {0} high"),
    (r"Full house, (\w+) over (\w+)", "a full house, {0} full of {1}"),
    (r"Four (\w+)", "four of a kind, {0}"),
    (r"Straight flush, (\w+) high", "a straight flush, {low} to {0}"),
    (r"Royal flush", "a Royal Flush"),
)
_RUN = (
    "Ace", "Deuce", "Three", "Four", "Five", "Six", "Seven",
    "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace",
)  # fmt: skip


def safe_name(name: str) -> str:
    """The format has no quoting, so punctuation is escaped as in a URL. No two names become one."""
    # Vowel signs and accents are marks, not letters, to Unicode.
    return "".join(char if unicodedata.category(char)[0] in "LMN" else quote_plus(char) for char in name)


def write_pokerstars(seen: Plain) -> str:
    writer = _Writer(seen)
    return "\n".join([*writer.heading(), *writer.play(), *writer.payout(), *writer.summary()]) + "\n\n\n\n"


class _Writer:
    def __init__(self, seen: Plain) -> None:
        self._seen, self._hand = seen, seen["hand"]
        self._names = {player["seat"]: safe_name(player["name"]) for player in seen["players"]}
        self._chips = Recount(started_with(self._hand))
        self._log = read_log(self._hand["log"])
        self._paid_at = [line[2] for line in self._log].index("win")
        self._shown = {each["seat"]: tuple(each["cards"]) for each in self._hand["players"] if each["cards"]}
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
        for seat, player in sorted(self._chips.players.items()):
            yield f"Seat {seat}: {self._names[seat]} ({player.started} in chips)"

    def play(self) -> Iterator[str]:
        posts = [(line[2], self._told(line)) for line in self._log if line[2] in _POSTS]
        # The site lists antes first, whenever they were paid.
        yield from (words for _, words in sorted(posts, key=lambda post: post[0] != "ante"))
        yield "*** HOLE CARDS ***"
        if cards := self._seen["private"].get("cards"):
            yield f"Dealt to {safe_name(self._seen['viewer'])} {_listed(cards)}"
        rest = self._log[len(posts) : self._paid_at]
        for line, event in zip(rest, self._hand["log"][len(posts) :], strict=False):
            if why := event.get("forced"):
                yield f"{self._names[event['seat']]} {_FORCED[why]}"
            if event["kind"] not in ("show", "muck"):
                yield self._told(line)
        # Even hands that were turned up early are listed after the river.
        if self._showdown:
            yield "*** SHOW DOWN ***"
            yield from (self._told(line) for line in rest if line[2] in ("show", "muck"))

    def _told(self, line: Line) -> str:
        street, seat, kind, amount, cards = line
        board, price = self._chips.board, max(player.bet for player in self._chips.players.values())
        self._chips.follow((line,))
        if kind == "board":
            return f"*** {street.upper()} *** {_listed(board) + ' ' if board else ''}{_listed(cards)}"
        name = self._names[seat]
        if kind == "uncalled":
            return f"Uncalled bet ({amount}) returned to {name}"
        if kind == "show":
            return f"{name}: shows {_listed(cards)} ({self._described(cards)})"
        if kind in ("check", "muck"):
            return f"{name}: {kind}s{' hand' * (kind == 'muck')}"
        if kind == "fold":
            return f"{name}: folds{self._shown_later(seat)}"
        if kind == "raise":
            words = f"raises {amount - price} to {amount}"
        else:
            words = f"posts {_POSTS[kind]} {amount}" if kind in _POSTS else f"{kind}s {amount}"
        return f"{name}: {words}{'' if self._chips.players[seat].stack else ' and is all-in'}"

    def payout(self) -> Iterator[str]:
        for name, pot in reversed(list(self._pots())):
            for winner in pot["winners"]:
                yield f"{self._names[winner['seat']]} collected {winner['chips']} from {name}"
        if not self._showdown and (seat := self._log[self._paid_at][1]) in self._shown:
            yield self._told(("", seat, "show", 0, self._shown[seat]))

    def _pots(self) -> Iterator[tuple[str, Plain]]:
        pots = self._hand["pots"]
        sides = ["side pot"] if len(pots) == 2 else [f"side pot-{number}" for number in range(1, len(pots))]
        return zip(["main pot", *sides] if sides else ["pot"], pots, strict=True)

    def summary(self) -> Iterator[str]:
        yield "*** SUMMARY ***"
        parts = [f"{name.capitalize()} {pot['chips']}. " for name, pot in self._pots() if name != "pot"]
        yield f"Total pot {self._hand['pot']} {''.join(parts)}| Rake 0"
        if self._hand["board"]:
            yield f"Board {_listed(self._hand['board'])}"
        for seat in sorted(self._names):
            marks = "".join(f" ({mark})" for key, mark in _MARKS.items() if self._hand[key] == seat)
            yield f"Seat {seat}: {self._names[seat]}{marks} {self._fate(seat)}"

    def _fate(self, seat: int) -> str:
        own = [line for line in self._log if line[1] == seat]
        player, kinds = self._chips.players[seat], Counter(line[2] for line in own)
        won = sum(line[3] for line in own if line[2] == "win")
        if player.folded:
            street = next(line[0] for line in own if line[2] == "fold")
            idle = kinds.keys() <= {"ante", "fold", "show"}
            return f"folded {_FOLDED[street]}" + " (didn't bet)" * idle
        if not self._showdown:
            return f"collected ({won})"
        if kinds["muck"]:
            return f"mucked{self._shown_later(seat)}"
        outcome = f"won ({won})" if won else "lost"
        return f"showed {_listed(player.cards)} and {outcome} with {self._described(player.cards)}"

    def _shown_later(self, seat: int) -> str:
        return f" {_listed(self._shown[seat])}" if seat in self._shown else ""

    def _described(self, cards: Sequence[Card]) -> str:
        name = hand_name([*cards, *self._hand["board"]])
        found, words = next(
            (found, words) for ours, words in _HAND_WORDS if (found := re.fullmatch(ours, name))
        )
        ranks = [rank.capitalize().replace("Two", "Deuce") for rank in found.groups()]
        return words.format(*ranks, low="{low}" in words and _RUN[_RUN.index(ranks[0], 1) - 4])


def _listed(cards: Sequence[Card]) -> str:
    return f"[{' '.join(cards)}]"


def _roman(number: int) -> str:
    letters = ""
    for letter, worth in _ROMAN:
        times, number = divmod(number, worth)
        letters += letter * times
    return letters
