"""Putting cards together again, where the shell has split them: `ah kh`, `[Ah Kh]`, `--board Ks 7d 2c`."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from typer.core import TyperCommand

from table.errors import Refused
from table.games.cards import UNKNOWN, Card, read_cards
from table.games.poker.variants import BOARD_SIZE
from table.text import quoted

VERSUS = ("v", "vs", "vs.", "versus")
# The flags that take cards, and how many.
_CARD_FLAGS = {"--board": range(3, BOARD_SIZE + 1), "--dead": range(1, 53)}
# More characters than a whole deck takes, however it is written.
_LONGEST_CARDS = 400
_NO_BRACKETS = str.maketrans("[]", "  ")


def typed_cards(text: str) -> list[Card]:
    cards = read_cards(text.translate(_NO_BRACKETS))
    if UNKNOWN in cards:
        raise Refused("bad_card", f"{quoted(text)} has an unknown card. For any hand at all, write random.")
    return cards


def typed_board(text: str) -> list[Card]:
    cards = typed_cards(text)
    if len(cards) not in (0, 3, 4, 5):
        raise Refused(
            "bad_usage", f"A board has three, four or five cards, and {quoted(text)} has {len(cards)}."
        )
    return cards


def hands_in(words: Sequence[str], hole_cards: int) -> list[str]:
    """A word is a hand or a range. One with too few cards for a hand takes the next words' too."""
    hands: list[str] = []
    for word in _whole_ranges(_bracketed(words)):
        if hands and _count(word) and 0 < _count(hands[-1]) <= hole_cards - _count(word):
            hands[-1] += f" {word}"
        elif word.lower() not in (*VERSUS, ","):
            hands.append(word)
    return hands


def could_be_of_a_board(word: str) -> bool:
    """Whether it is cards, and too few or too many for a hold'em hand. With commas it may be a range."""
    return "," not in word and _count(word) in (1, 3, 5)


def board_and_hands(words: Sequence[str], hands: int) -> tuple[str, list[str]]:
    """For a command that takes a board, and then so many hold'em hands or ranges."""
    board = [word for word in _whole_ranges(_bracketed(words)) if word.lower() not in VERSUS]
    taken: list[str] = []
    while board and len(taken) < hands:
        taken.insert(0, board.pop())
        if board and _count(board[-1]) == _count(taken[0]) == 1:
            taken[0] = f"{board.pop()} {taken[0]}"
    return " ".join(board), taken


def _bracketed(words: Sequence[str]) -> list[str]:
    whole: list[str] = []
    for word in words:
        if whole and whole[-1].count("[") > whole[-1].count("]") and not word.startswith("-"):
            whole[-1] += f" {word}"
        else:
            whole.append(word)
    return whole


def _whole_ranges(words: Sequence[str]) -> list[str]:
    """`qq+, ak` is one range, unless there are commas between all the words, which then part the players."""
    if all(word.endswith(",") for word in words[:-1]):
        return list(words)
    whole: list[str] = []
    for word in words:
        if whole and whole[-1].endswith(",") and whole[-1] != "," and not _count(whole[-1]):
            whole[-1] += word
        else:
            whole.append(word)
    return whole


def _count(word: str) -> int:
    """How many cards it is, if it is nothing else."""
    # A range that is being put together is asked about again as each term is added.
    if len(word) > _LONGEST_CARDS:
        return 0
    try:
        return len(typed_cards(word))
    except Refused:
        return 0


def with_whole_flags(words: Sequence[str], hole_cards: int) -> list[str]:
    """A command's words, with all the cards of each `--board` or `--dead` in one."""
    left, done, has_hand = _bracketed(words), [], False
    while left:
        word = left.pop(0)
        flag, equals, first = word.partition("=")
        if flag not in _CARD_FLAGS or not (equals or left):
            done.append(word)
            has_hand |= not word.startswith("-")
            continue
        first = first if equals else left.pop(0)
        taken = _cards_taken(first, left, _CARD_FLAGS[flag], hole_cards, has_hand)
        done += [flag, " ".join([first, *left[:taken]])]
        del left[:taken]
    return done


def _cards_taken(first: str, rest: Sequence[str], sizes: range, hole_cards: int, has_hand: bool) -> int:
    """How many of the lone cards after a flag's first word are the flag's, and not a hand's."""
    lone = 0 if "]" in first else len(list(takewhile(lambda word: _count(word) == 1, rest)))
    after = list(takewhile(lambda word: word.partition("=")[0] not in _CARD_FLAGS, rest))
    readings = [
        taken for taken in range(lone % hole_cards, lone + 1, hole_cards) if _count(first) + taken in sizes
    ]
    if not readings:
        return lone
    # Whoever wrote a whole flop as one word does not go on card by card.
    if _count(first) >= 3:
        return readings[0]
    if has_hand or len(after) < len(rest):
        return readings[-1]
    hands = [word for word in after if not word.startswith("-")]
    leaving_two = [taken for taken in readings if len(hands_in(hands[taken:], hole_cards)) >= 2]
    return leaving_two[-1] if leaving_two else readings[0]


def taking_cards(hole_cards: int) -> type[TyperCommand]:
    """The `cls` of a command whose `--board` and `--dead` may each be several words."""

    class CardsCommand(TyperCommand):
        def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
            return super().parse_args(ctx, with_whole_flags(args, hole_cards))

    return CardsCommand
