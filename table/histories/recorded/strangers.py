"""Files that cannot be read, known by how they begin so that each is refused by its name."""

import re

WHAT_IS_READ = "holecard reads PokerStars and GGPoker text, and PHH."

_SITES = {
    "Winamax": r"^Winamax Poker",
    "888poker": r"^\*{5} (?:888|Pacific|Cassava|LuckyAce|Snap Poker)",
    "partypoker": r"^\*{5} Hand History for Game|^Game #\d+ starts\.|^#Game No ?:",
    "Betfair": r"^\*{5} Betfair",
    "Ongame": r"^\*{5} History for hand",
    "Full Tilt": r"^Full ?Tilt",
    "Ignition, Bovada or Bodog": r"^(?:Ignition|Bovada|Bodog)\S* (?:\w+ )?Hand #",
    "Winning Poker Network": r"^Game started at:|^Game Hand #\d|^Hand #\d+ - (?:Holdem|Omaha|7Stud)",
    "iPoker": r"<session sessioncode|^GAME #\d+",
    "Unibet": r"^Unibet |^Game #\d+: Table ",
    "CoinPoker": r"^CoinPoker ",
    "BetOnline": r"^(?:BetOnline|PayNoRake|ActionPoker|SportsBetting)",
    "Run It Once": r"^Run It Once",
    "WPT Global": r"^WPT ?Global",
    "SwC Poker": r"^(?:SwC ?Poker|Seals ?With ?Clubs)",
    "Absolute Poker": r"^Stage #C?\d+",
    "Everleaf": r"^Everleaf|^\*{5} Hand history for game #",
    "Merge": r"^<description type=|^<game id=\"\d+-",
    "Microgaming": r"<Game hhversion",
    "Boss Media": r"<HISTORY ID=",
    "Cake": r"^Hand#\w+ - ",
    "PKR": r"^Starting Hand #\d+",
}
_HISTORIES = {
    "a Poker Now log": r'\A"?entry"?[,;\t]"?at"?[,;\t]"?order|-- starting hand #\d',
    **{f"a hand history from {site}": pattern for site, pattern in _SITES.items()},
    "PokerStars text in a language other than English, which you can choose in its settings": (
        r"^(?!PokerStars Tournament)[^=#\n]{0,20}PokerStars[^=\n]{0,200}[0-9]{4}/[0-9]{2}/"
        r"|^[^=#\n]{0,20}PokerStars [#n][^=\n]{0,9}[0-9]{8}"
    ),
}
_OTHER_FILES = {
    "compressed, and must be unpacked first": r"\A(?:\x1f|PK\x03|7z\ufffd|Rar!|BZh|\ufffd7zXZ)",
    "a tournament summary, with no hands in it": r"^(?:PokerStars )?Tournament #\d+",
    "JSON": r"\A\s*(?:\{|\[\s*\{)",
}


def other_history(opening: str) -> str | None:
    """Such as "a Poker Now log", from a file's first lines."""
    return _first_fit(_HISTORIES, opening)


def other_file(opening: str) -> str | None:
    return _first_fit(_OTHER_FILES, opening)


def _first_fit(kinds: dict[str, str], opening: str) -> str | None:
    return next((kind for kind, pattern in kinds.items() if re.search(pattern, opening, re.MULTILINE)), None)
