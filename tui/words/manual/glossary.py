"""The words of the games, and finding one."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tui.words.manual.games import BETTING_BY_THE_COUNT, HANDS, Entry, Section

# Such as J3s or TT.
_STARTING_HAND = re.compile(r"[2-9tjqka]{2}[so]?")


@cache
def glossary() -> list[Section]:
    topics = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    topics["Cards"] |= {hand.name: hand.text for hand in HANDS}
    topics["Blackjack"]["Bet spread, betting by the count"] = BETTING_BY_THE_COUNT
    return [
        Section(title, entries=[Entry(*each) for each in words.items()]) for title, words in topics.items()
    ]


def define(word: str) -> list[Section]:
    """The topic that has just this name, or else the entries that have."""
    wanted = _plain(word)
    if _STARTING_HAND.fullmatch(wanted):
        wanted = _plain("starting hand")
    topics = [topic for topic in glossary() if _plain(topic.title) == wanted]
    return topics or _entries_where(lambda entry: wanted in map(_plain, entry.name.split(",")))


def search(typed: str) -> list[Section]:
    """The entries with a name that begins so, the closest first, and then those that only mention it."""
    if not (wanted := _plain(typed)):
        return glossary()

    def is_in(text: str) -> bool:
        return any(_plain(text[word.start() :]).startswith(wanted) for word in re.finditer(r"\w+", text))

    every = [entry for topic in glossary() for entry in topic.entries]
    exact = [entry for topic in define(typed) for entry in topic.entries]
    named = list(dict.fromkeys([*exact, *(entry for entry in every if is_in(entry.name))]))
    mentions = [entry for entry in every if entry not in named and is_in(entry.text)]
    found = [Section("Found", entries=named), Section("Mentioned in", entries=mentions)]
    return [section for section in found if section.entries]


def _entries_where(is_wanted: Callable[[Entry], bool]) -> list[Section]:
    topics = (topic._replace(entries=list(filter(is_wanted, topic.entries))) for topic in glossary())
    return [topic for topic in topics if topic.entries]


def _plain(text: str) -> str:
    """So that 'cbet' finds 'C-bet', and 'blunders' finds 'Blunder'."""
    letters = re.sub(r"\W", "", text.casefold())
    return letters.removesuffix("s") if len(letters) > 3 else letters
