"""Reading one hand of PHH."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from math import isclose

from table.errors import Refused
from table.files import read_toml
from table.games.actions import LONGEST_NOTE
from table.games.cards import read_cards
from table.games.log import BlindKind
from table.games.poker.variants import betting_of
from table.histories.phh.codes import game_coded
from table.histories.phh.occasion import occasion_in
from table.histories.recorded.hand import (
    LARGEST_AMOUNT,
    LONGEST_NAME,
    MOST_DECIMALS,
    MOST_PLAYERS,
    Move,
    RecordedBlind,
    RecordedHand,
    StatedResult,
    Verb,
)
from table.histories.recorded.text import LONGEST_HAND, HandText, bad_file
from table.text import plain, quoted

# A result may cut a pot in three, so it can have any number of decimals.
_RESULTS = ("finishing_stacks", "winnings")

_ACTION = re.compile(
    r"d db (?P<board>.+)|d dh p(?P<dealt>\d\d?) (?P<hole>.+)"
    r"|p(?P<player>\d\d?) (?:(?P<verb>f|cc)|sm ?(?P<shown>.*)"
    r"|cbr (?P<amount>\d{1,20}(?:\.\d{0,20})?|\.\d{1,20}))",
    re.ASCII,
)


# A hand's TOML, before it is checked.
_Fields = Mapping[str, object]


def read_hand(entry: HandText) -> RecordedHand:
    if len(entry.text) > LONGEST_HAND:
        raise bad_file(
            f"A hand may take at most {LONGEST_HAND:,} characters. The rest of the file was not read."
        )
    fields = read_toml(entry.text, entry.line)
    game = game_coded(_required(fields, "variant"))
    least, most = ("small_bet", "big_bet") if betting_of(game) == "fixed-limit" else ("min_bet", "min_bet")
    stacks = _required(fields, "starting_stacks")
    if not isinstance(stacks, list) or not 2 <= len(stacks) <= MOST_PLAYERS:
        raise bad_file(f"'starting_stacks' must list 2 to {MOST_PLAYERS} players.")
    count = len(stacks)
    actions = _required(fields, "actions")
    if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
        raise bad_file("'actions' must be a list of strings.")
    # Heads-up the forced bets are written small blind first, though the big blind is p1.
    way = -1 if count == 2 else 1
    antes = _amounts(fields, "antes", count)[::way]
    blinds = _amounts(fields, "blinds_or_straddles", count)[::way]
    history = RecordedHand(
        game=game,
        names=_names(fields.get("players"), count),
        seats=_seats(fields.get("seats"), count),
        antes=antes,
        blinds=_posted(blinds),
        min_bet=_amount(_required(fields, least), least),
        big_bet=_amount(_required(fields, most), most),
        dead_blind=_amount(fields.get("_dead_blind", 0), "_dead_blind"),
        is_bomb_pot=fields.get("_bomb_pot") is True,
        stacks=_amounts(fields, "starting_stacks", count),
        moves=[move for action in actions if (move := _read_move(action, count))],
        result=StatedResult(
            _result(fields, "finishing_stacks", count),
            _winnings(fields, count),
            _amount(fields["_rake"], "_rake") if "_rake" in fields else None,
        ),
        occasion=occasion_in(fields),
    )
    if not (history.min_bet and history.big_bet and all(history.stacks)):
        raise bad_file(f"'{most if history.min_bet else least}' and every starting stack must be above zero.")
    if history.is_bomb_pot and (history.blinds or not all(history.antes)):
        raise bad_file("A bomb pot has an ante from everyone, and no blinds.")
    return history


def _posted(amounts: list[Decimal]) -> list[RecordedBlind]:
    places = range(len(amounts))[:: -1 if len(amounts) == 2 else 1]
    # Smallest first: the action starts after the last and largest.
    forced = sorted((place for place in places if amounts[place] > 0), key=amounts.__getitem__)
    kinds: list[BlindKind] = ["big_blind"] if len(forced) == 1 else ["small_blind", "big_blind"]
    kinds += ["straddle" for _ in forced[2:]]
    blinds = [RecordedBlind(place, kind, amounts[place]) for place, kind in zip(forced, kinds, strict=False)]
    return blinds + [RecordedBlind(place, "post", -amounts[place]) for place in places if amounts[place] < 0]


def _required(fields: _Fields, key: str) -> object:
    if key not in fields:
        raise bad_file(f"'{key}' is missing.")
    return fields[key]


def _names(players: object, count: int) -> list[str]:
    given = players if isinstance(players, list) and len(players) == count else [""] * count
    return [
        (isinstance(name, str) and plain(name[:LONGEST_NAME])) or f"p{number}"
        for number, name in enumerate(given, start=1)
    ]


def _seats(given: object, count: int) -> list[int]:
    numbers = [seat for seat in given if type(seat) is int and seat > 0] if isinstance(given, list) else []
    return numbers if len(numbers) == len(set(numbers)) == count else list(range(1, count + 1))


def _amounts(fields: _Fields, key: str, count: int) -> list[Decimal]:
    values = _required(fields, key)
    if not isinstance(values, list) or len(values) != count:
        raise bad_file(f"'{key}' must list {count} amounts, one for each player.")
    return [_amount(value, key) for value in values]


def _result(fields: _Fields, key: str, count: int) -> list[Decimal] | None:
    return _amounts(fields, key, count) if key in fields else None


def _winnings(fields: _Fields, count: int) -> list[Decimal] | None:
    """Published files have all zeros where the site's log did not say."""
    winnings = _result(fields, "winnings", count)
    return winnings if winnings and any(winnings) else None


def _amount(value: object, key: str) -> Decimal:
    if type(value) is not int and not (isinstance(value, Decimal) and not value.is_nan()):
        raise bad_file(f"'{key}' must hold numbers, without quotes.")
    amount = Decimal(value)
    if type(value) is int and 0 <= value <= LARGEST_AMOUNT:
        return amount
    # An infinite stack is an unknown one.
    if amount == Decimal("inf") and key.endswith("_stacks"):
        return amount
    if amount.copy_abs() > LARGEST_AMOUNT:
        raise bad_file(f"'{key}' must be at most {LARGEST_AMOUNT:,}.")
    amount = _without_float_error(amount)
    # A negative blind is a newcomer's post.
    if amount < 0 and key != "blinds_or_straddles":
        raise bad_file(f"'{key}' must not be negative.")
    if key not in _RESULTS and amount != round(amount, MOST_DECIMALS):
        raise bad_file(f"'{key}' must have at most {MOST_DECIMALS} decimal places.")
    return amount


def _without_float_error(amount: Decimal) -> Decimal:
    """A program that counts in floats writes 0.1 + 0.2 as 0.30000000000000004."""
    rounded = round(amount, MOST_DECIMALS)
    return rounded if rounded != amount and isclose(rounded, amount, rel_tol=1e-14, abs_tol=1e-9) else amount


# Nearly every action in a file is one that it has had before.
@lru_cache(maxsize=16_384)
def _read_move(action: str, count: int) -> Move | None:
    words, _, comment = action.partition("#")
    if not (text := " ".join(words.split())):
        return None
    note = plain(comment[: LONGEST_NOTE + 1])
    found = _ACTION.fullmatch(text.lower())
    if not found:
        raise bad_file(
            f"Action {quoted(text)}: expected d dh, d db, or a player and f, cc, cbr AMOUNT or sm."
        )
    player = int(found["dealt"] or found["player"] or 0)
    if not found["board"] and not 1 <= player <= count:
        raise bad_file(f"Action {quoted(text)}: the players are p1 to p{count}.")
    try:
        if found["verb"]:
            return Move(text, "f" if found["verb"] == "f" else "cc", player, note=note)
        if found["amount"]:
            return Move(text, "cbr", player, amount=_amount(Decimal(found["amount"]), "cbr"), note=note)
        if found["shown"] in ("", "-"):
            return Move(text, "sm" if found["shown"] else "muck", player)
        verb: Verb = "db" if found["board"] else "dh" if found["hole"] else "sm"
        return Move(text, verb, player, tuple(read_cards(found["board"] or found["hole"] or found["shown"])))
    except Refused as refusal:
        raise bad_file(f"Action {quoted(text)}: {refusal}") from None
