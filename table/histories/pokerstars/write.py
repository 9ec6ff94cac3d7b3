"""Writing a hand as PokerStars text, which is what trackers import."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import chain, takewhile
from urllib.parse import quote_plus

from table.games.cards import Card
from table.games.poker.engine.boards import BOARD_KINDS, CARDS_BEFORE
from table.games.poker.ranking import MANY_OF, ONE_OF, Category
from table.games.poker.shapes import PublicPokerHand, PublicPot, Stakes, Winner, boards_of, cards_seen
from table.games.poker.variants import betting_of, variant_of
from table.games.poker.walk import Step, walk
from table.histories.pokerstars.heading import SITE_TIME
from table.protocol.history import SeenHand
from table.text import ordinal

_POSTS = {
    "ante": "the ante", "small_blind": "small blind", "big_blind": "big blind", "straddle": "straddle",
    "post": "big blind",
}  # fmt: skip
_BETTING = {"no-limit": "No Limit", "pot-limit": "Pot Limit", "fixed-limit": "Limit"}
_FOLDED = {"preflop": "before Flop", "flop": "on the Flop", "turn": "on the Turn", "river": "on the River"}
_UNTOLD = ("run_once", "run_twice", "show_card", "rabbit")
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


def write_pokerstars(seen: SeenHand[Stakes, PublicPokerHand]) -> str:
    writer = _Writer(seen)
    parts = writer.heading(), writer.play(), writer.payout(), writer.places(), writer.summary()
    return "\n".join(chain(*parts)) + "\n\n\n\n"


class _Writer:
    """The parts of one hand's text."""

    def __init__(self, seen: SeenHand[Stakes, PublicPokerHand]) -> None:
        self._seen, self._hand = seen, seen["hand"]
        self._names = {player["seat"]: safe_name(player["name"]) for player in seen["players"]}
        self._players = {player["seat"]: player for player in self._hand["players"]}
        # What is shown after the payout is told where the site would tell it.
        steps = takewhile(lambda step: step.event.kind != "win", walk(self._hand))
        self._steps = [step for step in steps if step.event.kind not in _UNTOLD]
        self._variant, self._boards = variant_of(self._hand), boards_of(self._hand)
        # What goes before the name of each board's streets and showdown.
        self._ordinals = ["FIRST ", "SECOND "] if len(self._boards) > 1 else [""]
        self._showdown = sum(not player["folded"] for player in self._hand["players"]) > 1

    def heading(self) -> Iterator[str]:
        seen, rules = self._seen, self._seen["rules"]
        began = datetime.fromisoformat(seen["began"])
        eastern = began.astimezone(SITE_TIME)
        when = f"{began:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"
        betting, big = betting_of(self._hand), rules["big_blind"]
        # A limit game goes by its two bets, and not by its blinds.
        stakes = f"{big}/{2 * big}" if betting == "fixed-limit" else f"{rules['small_blind']}/{big}"
        game = f" {self._variant.title.capitalize()} {_BETTING[betting]}"
        table, money = seen["table"], "(Play Money) "
        if tournament := seen["tournament"]:
            game = f"Tournament #{tournament['id']}, Freeroll {game} - Level {_roman(seen['level'] or 1)}"
            table, money = f"{tournament['id']} {tournament['table']}", ""
        yield f"PokerStars Hand #{seen['id']}: {game} ({stakes}) - {when}"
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

    def _told(self, step: Step) -> str:
        street, seat, kind, amount, cards = step.event
        if kind in BOARD_KINDS:
            return self._street(street, BOARD_KINDS.index(kind), cards)
        name = self._names[seat]
        match kind:
            case "uncalled":
                return f"Uncalled bet ({amount}) returned to {name}"
            case "check":
                return f"{name}: checks"
            case "fold":
                return f"{name}: folds{self._shown_later(seat)}"
            case "raise":
                words = f"raises {amount - step.price} to {amount}"
            case "call" | "bet":
                words = f"{kind}s {amount}"
            case _:
                words = f"posts {_POSTS[kind]} {amount}"
        return f"{name}: {words}{' and is all-in' if step.all_in else ''}"

    def _street(self, street: str, place: int, cards: Sequence[Card]) -> str:
        before = self._boards[place][: CARDS_BEFORE[street]]
        is_shared = all(cards[0] in board for board in self._boards)
        name = ("" if is_shared else self._ordinals[place]) + street.upper()
        return f"*** {name} *** {_listed(before) + ' ' if before else ''}{_listed(cards)}"

    def _shows(self, seat: int, board: Sequence[Card]) -> str:
        player = self._players[seat]
        described = f" ({self._described(seat, board)})" if player["cards"] else ""
        return f"{self._names[seat]}: shows {_listed(cards_seen(player))}{described}"

    def payout(self) -> Iterator[str]:
        if not self._showdown:
            yield from self._collections(1)
            seat = next(seat for seat, player in self._players.items() if not player["folded"])
            if cards_seen(self._players[seat]):
                yield self._shows(seat, self._boards[0])
            return
        for number, (which, board) in enumerate(zip(self._ordinals, self._boards, strict=True), start=1):
            yield f"*** {which}SHOW DOWN ***"
            # Even hands that were turned up early are listed here.
            for _, seat, kind, _, _ in (step.event for step in self._steps):
                if kind in ("show", "muck"):
                    yield self._shows(seat, board) if kind == "show" else f"{self._names[seat]}: mucks hand"
            yield from self._collections(number)

    def _collections(self, board: int) -> Iterator[str]:
        for name, winner in self._winners(board):
            yield f"{self._names[winner['seat']]} collected {winner['chips']} from {name}"

    def _winners(self, board: int) -> Iterator[tuple[str, Winner]]:
        """With the name of the pot, the last side pot first."""
        for name, pot in reversed(list(self._pots())):
            yield from ((name, winner) for winner in pot["winners"] if winner.get("board", 1) == board)

    def _pots(self) -> Iterator[tuple[str, PublicPot]]:
        pots = self._hand["pots"]
        sides = ["side pot"] if len(pots) == 2 else [f"side pot-{number}" for number in range(1, len(pots))]
        # A hand can end with no pot at all.
        return zip(["main pot", *sides] if sides else ["pot"], pots, strict=False)

    def places(self) -> Iterator[str]:
        """Of those whose last hand of a tournament it was, the worst first."""
        for each in reversed(self._seen["tournament"]["places"] if self._seen["tournament"] else []):
            name, place, prize = safe_name(each["name"]), each["place"], each["prize"]
            if place == 1:
                yield f"{name} wins the tournament{f' and receives {prize}' * bool(prize)} - congratulations!"
            else:
                paid = f" and received {prize}." if prize else ""
                yield f"{name} finished the tournament in {ordinal(place)} place{paid}"

    def summary(self) -> Iterator[str]:
        yield "*** SUMMARY ***"
        parts = [f"{name.capitalize()} {pot['chips']}. " for name, pot in self._pots() if name != "pot"]
        yield f"Total pot {self._hand['pot']} {''.join(parts)}| Rake 0"
        if len(self._boards) > 1:
            yield "Hand was run twice"
        for which, board in zip(self._ordinals, self._boards, strict=True):
            if board:
                yield f"{which}Board {_listed(board)}"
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
        kinds = {event.kind for event in own}
        if "fold" in kinds:
            idle = " (didn't bet)" if kinds <= {"ante", "fold"} else ""
            return f"folded {_FOLDED[own[-1].street]}{idle}"
        if not self._showdown:
            return f"collected ({self._won(seat, 1)})"
        if "muck" in kinds:
            return f"mucked{self._shown_later(seat)}"
        outcomes = []
        for number, board in enumerate(self._boards, start=1):
            won = self._won(seat, number)
            outcomes.append(f"{f'won ({won})' if won else 'lost'} with {self._described(seat, board)}")
        return f"showed {_listed(self._players[seat]['cards'])} and {', and '.join(outcomes)}"

    def _won(self, seat: int, board: int) -> int:
        return sum(winner["chips"] for _, winner in self._winners(board) if winner["seat"] == seat)

    def _shown_later(self, seat: int) -> str:
        cards = cards_seen(self._players[seat])
        return f" {_listed(cards)}" if cards else ""

    def _described(self, seat: int, board: Sequence[Card]) -> str:
        made = self._variant.made_hand(self._players[seat]["cards"], board)
        return made.spell(_HAND_WORDS[made.category], _ONE, _MANY)


def _listed(cards: Sequence[Card]) -> str:
    return f"[{' '.join(cards)}]"


def _roman(number: int) -> str:
    letters = ""
    for letter, worth in _ROMAN:
        times, number = divmod(number, worth)
        letters += letter * times
    return letters
