"""A hand's first line: its site, id, game, stakes and date."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from typing import NamedTuple
from zoneinfo import ZoneInfo

from table.games.poker.variants import HOLDEM, OMAHA, BettingName, GameKeys, game_keys
from table.histories.pokerstars.amounts import DIGITS, SIGN, amount_named, amount_of, currency_signed
from table.histories.recorded.hand import Occasion, is_a_rooms_id
from table.histories.recorded.text import bad_file
from table.text import quoted

SITE_TIME = ZoneInfo("America/New_York")

# By the word that begins a hand. The apps after the first two have their hands converted to this format.
_SITES = {"poker": "GGPoker"} | {
    name.lower(): name
    for name in ("PokerStars", "PokerMaster", "PokerBros", "PPPoker", "SupremaPoker", "MPLPoker")
}
HEADING = re.compile(
    rf"(?P<site>{'|'.join(_SITES)}) ?(?:Zoom |Home |Home Game )?(?:Hand|Game) "
    # A player may have such a name, but no action of theirs has a date.
    r"#(?P<id>[A-Z]{0,4}[0-9]{1,24}):(?=.{0,400}[0-9]{4}[/-][0-9])",
    re.IGNORECASE | re.ASCII,
)

_DATE = re.compile(
    r"([0-9]{4})[/-]([0-9]{1,2})[/-]([0-9]{1,2})[ -]{1,3}([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))? ?\(?([A-Z]*)"
)
_STAKES = re.compile(
    rf"(?:\((?:ante [0-9]+, )?|(?<=imit), )(?P<sign>{SIGN})(?P<small>{DIGITS})/{amount_named('big')}"
)
_CAP = re.compile(rf" - {amount_named('cap')} Cap\b")
_CURRENCY = re.compile(r" ([A-Z]{3,4}) ?\)")
_LEVEL = re.compile(r"(?: - )?(?:Match Round \w+, |Round \w+, )?Level ?\w+$", re.IGNORECASE)
_LIMIT = re.compile(r" (No|Pot|Fixed|)[ -]?Limit$", re.IGNORECASE)
_LIMITS: dict[str, BettingName] = {
    "no": "no-limit", "pot": "pot-limit", "fixed": "fixed-limit", "": "fixed-limit",
}  # fmt: skip
# A tournament's name comes first, and may itself name a game.
_DEALT = re.compile(r"(?:^|[ (])(Hold'?em|Omaha|NLH|PLO)$", re.IGNORECASE)
_NOT_DEALT = re.compile(
    r"(?:6\+|Short ?Deck|Swap|Unfold) Hold'em$|Short ?Deck$|Fusion$|Razz$|Badugi$|PLO-?[56]$"
    r"|(?:[56] Card Omaha|Omaha [56] Cards|Courchevel|7 Card Stud)(?: Hi/Lo)?$|Omaha (?:Hi/Lo|H/L)$"
    r"|(?:Triple|Single) Draw \S+ Lowball$|5 Card Draw$",
    re.IGNORECASE,
)
_LIMIT_CHANGES = re.compile(r"Pot Limit Pre-Flop|NL postflop", re.IGNORECASE)


class Heading(NamedTuple):
    """In fixed-limit the stakes are the two bets, and otherwise the blinds."""

    game: GameKeys
    small: Decimal
    big: Decimal
    cap: Decimal | None
    occasion: Occasion


def read_heading(start: re.Match[str]) -> Heading:
    """`start` is what `HEADING` found."""
    rest = " ".join(start.string[start.end() :].split())
    dates = list(_DATE.finditer(rest))
    about = rest[: dates[0].start()] if dates else rest
    # A tournament's name may have brackets too.
    stakes = max(_STAKES.finditer(about), key=re.Match.start, default=None)
    game = _game_in(about[: stakes.start()] if stakes else about.rpartition("(")[0] or about)
    if not stakes or not amount_of(stakes["big"]):
        raise bad_file("Its first line gives no stakes, such as ($0.25/$0.50).")
    is_tournament = "tournament #" in about.lower()
    cap, code = _CAP.search(about, stakes.end()), _CURRENCY.search(about, stakes.end())
    currency = code[1] if code else currency_signed(stakes["sign"])
    is_own = is_a_rooms_id(start["id"]) and [date[7] for date in dates] == ["UTC", "ET"]
    occasion = Occasion(
        site="holecard" if is_own else _SITES[start["site"].lower()],
        id=start["id"],
        date=_date_among(dates),
        currency="" if is_tournament else currency,
        is_tournament=is_tournament,
        is_from_a_room=is_own,
    )
    small, big = amount_of(stakes["small"]), amount_of(stakes["big"])
    return Heading(game, small, big, amount_of(cap["cap"]) if cap else None, occasion)


def _game_in(words: str) -> GameKeys:
    if _LIMIT_CHANGES.search(words):
        raise bad_file("It is pot-limit before the flop and no-limit after, which holecard does not deal.")
    # A mixed game puts the hand's own in brackets.
    title = _LEVEL.sub("", words.rstrip(" -")).rstrip(" -,)")
    limit = _LIMIT.search(title)
    name = title[: limit.start()] if limit else title
    dealt, other = _DEALT.search(name), _NOT_DEALT.search(name)
    if other or not dealt:
        called = other[0] if other else " ".join(title.split()[-4:])
        raise bad_file(f"The game is {quoted(called)}. Only hold'em and four-card Omaha high can be played.")
    variant = OMAHA if dealt[1].lower() in ("omaha", "plo") else HOLDEM
    return game_keys(variant, _LIMITS[limit[1].lower()] if limit else variant.usual_betting)


def _date_among(dates: list[re.Match[str]]) -> datetime | None:
    """PokerStars gives the player's time and its own. GGPoker names no zone, so ours is assumed."""
    zones = {"ET": SITE_TIME, "UTC": UTC}
    for date in sorted(dates, key=lambda date: date[7] not in zones):
        year, month, day, hour, minute, second = (int(part or 0) for part in date.groups()[:6])
        with suppress(ValueError):
            return datetime(year, month, day, hour, minute, second, tzinfo=zones.get(date[7]))
    return None
