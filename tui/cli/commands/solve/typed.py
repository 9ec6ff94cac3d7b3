"""Reading the spot as it was typed."""

import re
from contextlib import suppress

from bots.analysis.ranges import read_range
from bots.analysis.solver.betting import ALL_IN, Sizes
from bots.analysis.solver.question import Question
from table.errors import Refused
from table.games.cards import check_distinct
from table.text import quoted
from tui.cli import options as flags
from tui.cli.card_words import board_and_hands, typed_board

MOST_SIZES, SMALLEST_SIZE, LARGEST_SIZE = 8, 5, 10_000
# Below this, what is measured is mostly the rounding of 32-bit numbers.
FINEST = 0.0001


def read_question(words: list[str], pot: str, stack: str, bets: str, raises: str) -> Question:
    typed, ranges = board_and_hands(words, 2)
    try:
        board = typed_board(typed)
    except Refused as refused:
        advice = " A range or a list of sizes with spaces in it needs quotes." if len(words) > 3 else ""
        raise Refused(refused.code, f"{refused}{advice}") from None
    if not board:
        raise Refused("bad_usage", "Give a board and two ranges, as in: holecard solve Ks7d2c9h 22+,AT+ 15%")
    check_distinct(board)
    chips = _chips("--pot", pot), _chips("--stack", stack)
    sizes = Sizes(_sizes("--bets", bets), _sizes("--raises", raises))
    return Question(board, list(map(read_range, ranges)), *chips, sizes)


def read_until(text: str) -> float:
    return _percent("--until", text, FINEST, 100, "Try 0.5.")


def _chips(flag: str, text: str) -> int:
    if re.fullmatch(r"\d*\.(?!0+\b)\d\d?|.*bb", text.strip().lower()):
        raise Refused("bad_usage", f"{flag} is in whole chips. For 6.5 and 97.5 big blinds, give 65 and 975.")
    return flags.amount_of(flag, text, least=1)


def _sizes(flag: str, text: str) -> tuple[float, ...]:
    words = re.sub(r"all[- _]?in", "all-in", text.lower()).replace(",", " ").replace("%", " ").split()
    if words == ["none"]:
        return ()
    if not 1 <= len(words) <= MOST_SIZES:
        raise Refused("bad_usage", f"{flag} takes 1 to {MOST_SIZES} sizes, such as 50,100,all-in; or none.")
    sizes = {
        ALL_IN
        if word == "all-in"
        else _percent(flag, word, SMALLEST_SIZE, LARGEST_SIZE, "Half the pot is 50.")
        for word in words
    }
    return tuple(sorted(sizes))


def _percent(flag: str, text: str, least: float, most: float, advice: str) -> float:
    with suppress(ValueError):
        if least <= (percent := float(text.strip().removesuffix("%"))) <= most:
            return percent
    limits = f"in percent of the pot, from {least:g} to {most:,}"
    raise Refused("bad_usage", f"{flag} is {limits}, and {quoted(text)} is not. {advice}")
