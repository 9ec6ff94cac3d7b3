import random
import subprocess
import sys

import numpy as np
import pytest

from bots import equity
from bots.analysis.equity import equity_against
from bots.analysis.holes import HOLE_OF
from bots.analysis.odds.estimate import equity_against_top
from bots.analysis.odds.holdem import range_shares
from bots.analysis.ranges import read_range
from bots.analysis.starting_hands import percentile, top
from table.games.poker.card_ids import card_ids
from table.games.poker.odds.equity import showdown_shares
from table.games.poker.variants import HOLDEM


def test_starting_hands_are_in_a_sane_order():
    ranks = [
        percentile([hand[:2], hand[2:]]) for hand in ("AsAh", "QsQh", "AsKs", "AsJh", "7s6s", "Js4h", "3s2h")
    ]
    assert ranks == sorted(set(ranks)) and ranks[0] == 6 / 1326


def test_equity_matches_known_figures():
    assert equity(["As", "Ah"], trials=5000, random=random.Random(1)) == pytest.approx(0.852, abs=0.02)
    assert showdown_shares(HOLDEM, [["As", "Ah"], ["Kd", "Kc"]], ["2c", "7d", "9h", "Js"], 99, None) == [
        42 / 44,
        2 / 44,
    ]
    with pytest.raises(ValueError, match="twice"):
        equity(["As", "As"])


@pytest.mark.parametrize("board", ["", "Ks", "Ks 7d", "Ks 7d 2h", "Ks 7d 2h 9h", "Ks 7d 2h 9h 3c"])
def test_the_quick_estimate_is_right_on_every_street(board):
    board, source = board.split(), random.Random(1)
    if len(board) in (1, 2):
        true = equity_against(HOLDEM, ["Ah", "Qh"], [board], [top(0.2)], 20_000, source)
    else:
        weights = np.bincount(HOLE_OF[*np.transpose(top(0.2))], minlength=1326).astype(float)
        true = range_shares([read_range("AhQh"), weights], card_ids(board)).equity[0]
    many = [equity_against_top(HOLDEM, ["Ah", "Qh"], [board], [0.2], 120, source) for _ in range(500)]
    assert np.mean(many) == pytest.approx(true, abs=0.01) and np.std(many) < 0.5 / 120**0.5


@pytest.mark.parametrize(
    ("more", "ranges"),
    [
        ({"against": "QQ+,AK:0.25"}, ["QQ+,AK:0.25"]),
        ({"against": "QQ+,AK", "opponents": 2}, ["QQ+,AK"] * 2),
        ({"against": ["KK,77", "random"]}, ["KK,77", "random"]),
    ],
)
def test_a_bot_can_ask_for_its_equity_against_ranges(more, ranges):
    board = ["Kh", "7h", "2c"]
    true = range_shares(list(map(read_range, ["AhQh", *ranges])), card_ids(board)).equity[0]
    found = equity(["Ah", "Qh"], board, trials=40_000, random=random.Random(1), **more)
    assert found == pytest.approx(true, abs=0.01)


def test_a_full_table_of_random_hands_is_dealt_fairly():
    assert equity(["As", "Ah"], (), 9, trials=20_000, random=random.Random(1)) == pytest.approx(
        0.311, abs=0.01
    )


def test_a_seed_repeats_an_estimate():
    first, again, other = (equity(["As", "Kd"], random=random.Random(seed)) for seed in (1, 1, 2))
    assert first == again != other and type(first) is float


def test_regulars_still_get_an_answer_when_every_rival_claims_aces():
    assert (
        0
        < equity_against_top(HOLDEM, ["As", "Ah"], [["Ad", "2c", "7h"]], [0] * 8, 120, random.Random(1))
        <= 1
    )


@pytest.mark.parametrize(
    ("cards", "more", "advice"),
    [
        ("As Ah", {"against": "QQ+,AKx"}, "not a hand or a range"),
        ("As Ah", {"against": "AsKs"}, "needs a card that you hold"),
        ("As Ah", {"against": ["AA", "AA"]}, "cannot be dealt together"),
        ("As Ah", {"against": ["KK", "QQ"], "opponents": 3}, "one for each"),
        ("As Ah", {"against": []}, "1 to 9 opponents"),
        ("As Ah Ks Kh", {"against": "QQ"}, "hold'em"),
        ("As 1h", {}, "not a card"),
    ],
)
def test_a_bad_question_says_what_is_wrong(cards, more, advice):
    with pytest.raises(ValueError, match=advice):
        equity(cards.split(), **more)


@pytest.mark.parametrize("bot", ["tag", "mine.py"])
def test_numpy_is_loaded_with_a_bot_and_not_during_its_first_decision(tmp_path, bot):
    mine = "import bots\nclass Mine(bots.Bot):\n    def act(self, view): return bots.equity(view.cards)\n"
    (tmp_path / "mine.py").write_text(mine)
    code = (
        f"import sys; from bots.loader.find import find_bot; find_bot({bot!r}, 'holdem')();"
        "sys.exit('bots.analysis.odds.estimate' not in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path, timeout=60).returncode == 0
