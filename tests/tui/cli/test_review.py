"""`holecard review`, as a script runs it."""

import json

import pytest

from tests.support.coach import FOLDED_NUTS
from tests.support.evening import history_of, play
from tests.support.holdem import stacked

FOLDED_ACES = FOLDED_NUTS.split("actions")[0] + 'actions = ["d dh p1 7c2d", "d dh p2 AhAd", "p2 f"]\n'


def lines_of(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_file_gets_a_line_for_each_decision_of_the_player_whose_cards_it_tells(premises):
    (premises.scratch / "nuts.phh").write_text(FOLDED_NUTS)
    run = premises.run("review", "nuts.phh", "--json")
    *earlier, last = lines_of(run)
    assert run.returncode == 0 and [each["street"] for each in earlier] == ["preflop", "flop", "turn"]
    assert last == {
        "hand": "1", "table": "nuts", "street": "river", "action": "fold", "amount": 0, "best": "call",
        "best_amount": 40, "loss_bb": 8.0, "grade": "blunder", "basis": "solved",
        "why": "No hand can beat yours.",
    }  # fmt: skip
    printed = premises.run("review", "nuts.phh").stdout
    assert "Hand 1 at nuts, Ah Kh, river: fold; better: call 40 (blunder, -8.0 bb, solved)" in printed


def test_a_rooms_hands_have_the_ids_of_an_export_and_a_forced_fold_is_ungraded(night, premises):
    play(night.start(stacked("7c2d AhAd", "Qh9h4c2hJd"), Ann=500, Bo=500), "Ann fold")
    play(night, "Bo fold").to_turn().to_end()
    lines = lines_of(premises.run("review", "--room", night.path.parent, "--name", "ann", "--json"))
    first, _, third = (seen["id"] for seen in history_of(night).hands({}))
    assert [(each["hand"], each["grade"]) for each in lines] == [(first, "blunder"), (third, "ungraded")]


def test_a_faulty_hand_is_reported_and_the_rest_are_graded(premises):
    (premises.scratch / "two.phhs").write_text(f"[1]\nactions = 3\n[2]\n{FOLDED_ACES}")
    run = premises.run("review", "two.phhs", "--name", "p2", "--json")
    assert run.returncode == 2 and "two.phhs, hand 1:" in run.stderr
    assert [(each["hand"], each["basis"]) for each in lines_of(run)] == [("2", "push-fold")]


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["aces.phh"], "Give --name, such as Bo or Ann."),
        (["aces.phh", "--name", "Cy"], "Nobody in these hands is called"),
        (["aces.phh", "--since", "today"], "are for your history"),
    ],
)
def test_bad_usage_gets_advice(premises, args, advice):
    (premises.scratch / "aces.phh").write_text(FOLDED_ACES)
    run = premises.run("review", *args, "--json")
    assert (run.returncode, run.stdout) == (2, "") and advice in run.stderr
