"""What is said beside a seat of its draws and outs."""

import random

import pytest

from table.games.actions import Action
from tests.support.holdem import on_the_flop
from tui.games.poker.aids import aids
from tui.games.recorded import Setting, scene_of

# The lines that a phone, 80x24, 140x45 and the list of seats have.
PHONE, SMALL, LARGE, LIST = (25, 46), (28, 28, 27), (37, 37, 36), (43, 43)


def scene(hole, board, bet=0):
    game = "holdem" if len(hole) == 4 else "omaha"
    rival = "2s2d" if game == "holdem" else "2s2d3s3d"
    hand = on_the_flop(holes=f"{rival} {hole}", board=board, terms={"game": game}, bo=9000, ann=9000).hand
    hand.apply(1, Action("bet", bet) if bet else Action("check"))
    return scene_of(Setting("main", game, "5/10", {}, 1, {1: ("Bo", False), 2: ("Ann", False)}), hand, 2, 1)


@pytest.mark.parametrize(
    ("hole", "bet", "widths", "lines"),
    [
        ("AhQh", 0, PHONE, ["Ace high, flush draw", "9 outs: 19% on the turn, 35% by the river"]),
        ("9h8h", 0, PHONE, ["Flush draw, open-ended", "15 outs: 32% on the turn, 54% by the river"]),
        ("9h8h", 20, PHONE, ["Flush draw, open-ended", "15 outs: 32% · call 20 to win 40: need 33%"]),
        ("9c7c", 20, SMALL, ["Pair of sevens", "Call 20 to win 40: need 33%", ""]),
        (
            "8c5c",
            20,
            SMALL,
            ["King high, open-ended", "Call 20 to win 40: need 33%", "8 outs: 17% (31% by river)"],
        ),
    ],
)
def test_the_draws_are_named_and_the_outs_counted(hole, bet, widths, lines):
    assert aids(scene(hole, "7h6hKc4dJs", bet), widths) == lines


def test_nothing_is_cut_off_at_any_size():
    rng = random.Random(20)
    for _ in range(300):
        cards = rng.sample([rank + suit for rank in "456789TJQ" for suit in "hsc"], 9)
        hole, board = "".join(cards[: rng.choice([2, 4])]), "".join(cards[4:])
        seen = scene(hole, board, rng.choice([0, 20, 8000]))
        for widths in (PHONE, SMALL, LARGE, LIST):
            lines = aids(seen, widths)
            assert all(len(line) <= width for line, width in zip(lines, widths, strict=False)), lines
            assert any(" out" in line for line in lines) == any(
                " out" in each for each in aids(seen, (99, 99))
            )
