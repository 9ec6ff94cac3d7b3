import json
import shlex

import pytest
from typer.testing import CliRunner

from table.errors import Refused
from tui.cli.card_words import board_and_hands
from tui.cli.commands.odds import app
from tui.felt.canvas import Canvas
from tui.felt.look import Look
from tui.felt.range_grid import Band, Cell, paint_grid


def said(words, columns=80):
    return (
        CliRunner()
        .invoke(app, shlex.split(words), env={"COLUMNS": str(columns)}, catch_exceptions=False)
        .stdout
    )


def answer(words):
    return json.loads(said(f"{words} --json"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ah kh qs qd", "AhKh QsQd"),
        ("[Ah Kh] vs [Qs Qd]", "AhKh QsQd"),
        ("A♥, K♥ 'qs, qd'", "AhKh QsQd"),
        ("ah kh", "AhKh random"),
        ("ah kh QQ --board Ks 7d 2c", "AhKh QQ --board Ks7d2c"),
        ("ah kh QQ --board=Ks 7d 2c 10h 4s", "AhKh QQ --board Ks7d2cTh4s"),
        ("--board Ks 7d 2c ah kh qs qd", "AhKh QsQd --board Ks7d2c"),
        ("--board Ks 7d 2c 9h ah kh qs qd", "AhKh QsQd --board Ks7d2c9h"),
        ("--board Ks 7d 2c 9h 4s AA QQ", "AA QQ --board Ks7d2c9h4s"),
        ("--board Ks7d2c ah kh QQ 99", "AhKh QQ 99 --board Ks7d2c"),
        ("AA --board [Ks 7d 2c] qs qd", "AA QsQd --board Ks7d2c"),
        ("--board Ks 7d 2c --dead 3h 4h ah kh qs qd", "AhKh QsQd --board Ks7d2c --dead 3h4h"),
        ("AA --dead ah --board Ks 7d 2c QQ", "AA QQ --board Ks7d2c --dead Ah"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, meant):
    assert answer(f"holdem {typed}") == answer(f"holdem {meant}")


def test_omaha_takes_typed_and_dead_cards():
    typed = answer("omaha as ad kc 3h [Jc Tc 8d 7d] --board 9c 6c 2s Kd --dead 2d 2h")
    assert (
        typed
        == answer("omaha AsAd Kc3h JcTc8d7d --board 9c6c2sKd --dead 2d2h")
        == {"equity": [17 / 38, 21 / 38]}
    )


@pytest.mark.parametrize(
    ("words", "read"),
    [
        ("Ks 7d 2c QQ+ AK", ("Ks 7d 2c", ["QQ+", "AK"])),
        ("Ks 7d 2c 9h ah kh vs [Qs Qd]", ("Ks 7d 2c 9h", ["ah kh", "[Qs Qd]"])),
        ("AK", ("", ["AK"])),
    ],
)
def test_a_board_can_come_before_the_hands(words, read):
    assert board_and_hands(words.split(), 2) == read


def test_known_hands_get_one_line_each():
    assert said("holdem AhAs KdKc") == "Ah As   81.255%\nKd Kc   18.745%\n"


def test_a_sampled_answer_states_its_error():
    words = "holdem 20% 30% 40% --board Ks7d2c"
    assert said(words).count("% ± 0.") == 3 and 0 < max(answer(words)["ci95"]) < 0.001


@pytest.mark.parametrize("columns", [48, 80, 140])
def test_ranges_are_drawn_within_the_width_and_without_colour(columns):
    lines = said(
        "holdem QQ+,AKs,KQo:0.5 22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,85s+,75s+,64s+,54s", columns
    ).splitlines()
    assert max(map(len, lines)) <= columns
    first_rows = [line.replace("*", "* ").split()[:3] for line in lines[1:4]]
    s, o = ("s", "o") if columns == 140 else ("", "")
    assert first_rows == [["AA", f"AK{s}", "·"], ["·", "KK", "·"], ["·", f"KQ{o}*", "QQ"]]


def test_a_cell_is_divided_between_its_colours():
    canvas = Canvas(65, 13, Look())
    paint_grid(canvas, 0, 0, [Cell([Band("text", "red", 0.3), Band("text", "blue", 0.2)])] * 169, 5)
    assert [bg for _, _, bg, _ in canvas.rows[0][:6]] == ["red"] * 3 + ["blue"] * 2 + ["red"]


@pytest.mark.parametrize(
    ("words", "read"),
    [
        ("16 10", "Hard 16 (as a total) against T"),
        ("10 11", "Hard 10 (as a total) against A"),
        ("s17 6", "Soft 17 (as a total) against 6"),
        ("soft 17 vs 6", "Soft 17 (as a total) against 6"),
        ("22 6", "Hard 4 (2 2) against 6"),
        ("55 6", "Hard 10 (5 5) against 6"),
        ("106 k", "Hard 16 (T 6) against T"),
        ("ah 7d 6c", "Soft 18 (A 7) against 6"),
    ],
)
def test_blackjack_says_how_it_read_the_hand(words, read):
    assert said(f"blackjack {words}").startswith(read)


def test_a_blackjack_total_is_worth_the_average_of_its_hands():
    total, ten_six, nine_seven = (answer(f"blackjack {hand} 5")["ev"] for hand in ("16", "T6", "97"))
    assert total == pytest.approx(
        {action: 0.8 * ten_six[action] + 0.2 * nine_seven[action] for action in ten_six}
    )


@pytest.mark.parametrize("prizes", ["5000,3000,2000", "'5,000/3,000/2,000'", "'$5k, 3k, 2k'"])
def test_icm_gives_the_textbook_figures(prizes):
    worth = answer(f"icm 5,000 3000 2k --prizes {prizes}")["equity"]
    assert worth == pytest.approx([3839.2857, 3275, 2885.7143])


def test_push_or_fold_at_ten_big_blinds():
    found = answer("push-fold 10bb")
    assert (round(found["push_share"], 2), round(found["call_share"], 2)) == (0.58, 0.37)
    assert found["push"]["AA"] == found["call"]["K5o"] == 1 and found["push"]["72o"] == 0
    assert "Small blind pushes 58" in said("push-fold 10", 48)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("holdem ah kh qs", "'qs' is not a hold'em hand"),
        ("holdem AA KK --board Ks 7d", "has 2"),
        ("holdem AsKs QQ --board As7d2c", "As appears twice"),
        ("holdem AA KK --board Ks7d2c --dead ks", "Ks appears twice"),
        ("holdem AA KK --dead ??", "unknown card"),
        ("holdem " + "random " * 10, "1 to 9 hands"),
        ("omaha AsKs QQ+", "not an Omaha hand"),
        ("blackjack 16", "up card"),
        ("blackjack 21 6", "hard 4 to 20"),
        ("blackjack 4 6 --set decks=1 --removed 222", "no two cards make"),
        ("icm 5000 --prizes 1", "2 to 16 stacks"),
        ("icm 5000 0 --prizes 1", "no chips"),
        ("icm 1 2 --prizes 1,000,000", "largest down"),
        ("icm 1 2 --prizes 20,80", "largest down"),
        ("icm 1 2 --prizes 0", "largest down"),
        ("icm 1 2 --prizes ''", "not an amount"),
        ("push-fold nan", "not an amount"),
        ("push-fold 5000", "at most 1,000"),
        ("push-fold 10 --ante 25", "in big blinds"),
    ],
)
def test_a_bad_question_is_refused_with_advice(words, advice):
    with pytest.raises(Refused, match=advice):
        said(words)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("icm 5000 3000 2000 --prizes 50, 30, 20", "icm 5000 3000 2000 --prizes 50,30,20"),
        ("icm 5000 3000 2000 --prizes 50 30 20", "icm 5000 3000 2000 --prizes 50,30,20"),
        ("icm --prizes 50, 30, 20 5000 3000 2000", "icm 5000 3000 2000 --prizes 50,30,20"),
        ("holdem ahkh qq+, ak", "holdem AhKh QQ+,AK"),
        ("holdem AKs, QQ", "holdem AKs QQ"),
    ],
)
def test_a_list_that_the_shell_has_split_is_put_together_again(typed, meant):
    assert answer(typed) == answer(meant)


def test_a_board_without_its_flag_is_pointed_out():
    with pytest.raises(Refused, match="--board"):
        said("holdem ahkh qsqd jh9h2c")
