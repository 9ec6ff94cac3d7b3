import json
import signal

import pytest

from bots.analysis.ranges import read_range
from bots.analysis.solver.betting import ALL_IN, Sizes
from bots.analysis.solver.question import Question
from bots.analysis.solver.solver import warm_up
from table.errors import Refused
from tui.cli.commands.solve.typed import read_question

NUTS_OR_AIR = ("2c2d2h3s3d", "AA,QQ", "KK", "--pot", "100", "--stack", "100", "--bets", "100")


@pytest.fixture(autouse=True)
def compiled():
    """Once and for all, so that no wait for a terminal has to allow for it."""
    warm_up()


def question(words, pot="100", stack="400", bets="50", raises="none"):
    return read_question(words.split(), pot, stack, bets, raises)


def test_json_has_the_values_and_how_sure_they_are(premises):
    done = premises.run("solve", *NUTS_OR_AIR, "--raises", "none", "--until", "0.05", "--jobs", "1", "--json")
    solved = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0, "") and solved["value"] == pytest.approx([75, 25], abs=0.1)
    assert solved["exploitability_percent"] == pytest.approx((sum(solved["best_response"]) - 100) / 2)
    assert solved["exploitability_percent"] <= 0.05 and solved["iterations"] > 0 and solved["seconds"] > 0


def test_on_a_terminal_the_tree_opens_and_what_was_solved_stays_behind(premises):
    terminal = premises.terminal("solve", *NUTS_OR_AIR)
    terminal.shows("First to act", "All-in 100")
    terminal.type("2")
    terminal.shows("Second to act", "Call 100")
    terminal.type("q")
    assert terminal.ends() == 0 and b"only for these ranges and sizes" in terminal.raw


def test_ctrl_c_stops_with_what_has_been_reached(premises):
    terminal = premises.terminal("solve", "Ks7d2c9h", "40%", "40%", "--until", "0.0001", "--json")
    terminal.shows("Ctrl-C stops here")
    terminal.process.send_signal(signal.SIGINT)
    assert (
        terminal.ends() == 1 and b'"exploitability_percent"' in terminal.raw and b"It stopped" in terminal.raw
    )


@pytest.mark.parametrize("words", ["Ks7d2c AhKh QQ, KK+", "ks 7d 2c ah kh QQ+", "[K♠ 7♦ 2♣] [Ah Kh] vs qq+"])
def test_cards_and_amounts_are_read_as_people_type_them(words):
    asked = question(words, pot="1,000", stack="2.5k", bets="33%, 75 All In", raises="allin")
    assert (asked.board, asked.pot, asked.stack) == (["Ks", "7d", "2c"], 1000, 2500)
    assert asked.sizes == Sizes((33, 75, ALL_IN), (ALL_IN,)) and [sum(r) for r in asked.ranges] == [1, 18]


def test_a_range_typed_as_hundreds_of_words_is_one_range():
    asked = question(f"Ks7d2c {'95s, ' * 500}QQ AA")
    assert [sum(weights) for weights in asked.ranges] == [10, 6]


@pytest.mark.parametrize(
    ("words", "flags", "says"),
    [
        ("AA KK", {}, "Give a board and two ranges"),
        ("[] AA KK", {}, "Give a board and two ranges"),
        ("Ks7d AA KK", {}, "three, four or five"),
        ("Ks7dKs AA KK", {}, "Ks appears twice"),
        ("Ks7d2c AA QQ KK", {}, "needs quotes"),
        ("Ks7d2c AA KK", {"bets": "0.5"}, "Half the pot is 50"),
        ("Ks7d2c AA KK", {"bets": "nan"}, "percent of the pot"),
        ("Ks7d2c AA KK", {"raises": "3x"}, "percent of the pot"),
        ("Ks7d2c AA KK", {"bets": ",".join(map(str, range(10, 30)))}, "1 to 8 sizes"),
        ("Ks7d2c AA KK", {"stack": "0"}, "--stack must be from 1"),
        ("Ks7d2c AA KK", {"pot": "6.5"}, "give 65 and 975"),
        ("Ks7d2c KsKh AA", {}, "First's range has no hand"),
        ("Ks7d2c AsAh AsKd", {}, "can be dealt against"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(words, flags, says):
    with pytest.raises(Refused, match=says):
        question(words, **flags).spot(10**10, jobs=1)


def test_a_tree_too_large_for_memory_is_refused_with_its_size_and_a_cut_that_fits():
    def asked(*sizes):
        return Question(["Ks", "7d", "2c"], [read_range("30%")] * 2, 50, 1000, Sizes(*sizes))

    with pytest.raises(
        Refused, match=r"needs \d+\.\d GB, and 2.0 GB is free. With --bets 75 --raises all-in it"
    ):
        asked((33, 75, 150), (100, ALL_IN)).spot(2 * 10**9, jobs=1)
    assert asked((75,), (ALL_IN,)).spot(2 * 10**9, jobs=1).bytes_to_solve(1) < 2e9
