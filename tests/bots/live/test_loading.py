"""`pro` at a table: it has a process of its own, and is not dealt in until it is ready."""

import psutil

from bots.analysis.solver.solver import warm_up
from tests.support.processes import eventually


def has_numba(process):
    return any("llvmlite" in part.path for part in process.memory_maps())


def test_a_pro_that_is_loading_misses_no_turn_and_holds_up_no_other_bot(premises):
    warm_up()
    dealer = psutil.Process(premises.serve("--fast", "--bots", "pro,caller,caller").pid)
    dealt_in = []
    with premises.client().follow("main") as feed:

        def has_played():
            for snapshot in feed.receive(100):
                if hand := snapshot["hand"]:
                    dealt_in.append(len(hand["players"]))
                    assert not any(line.get("forced") for line in hand["log"])
            return dealt_in.count(3) > 30

        eventually(has_played)
    assert dealt_in[0] == 2
    assert not has_numba(dealer) and sorted(map(has_numba, dealer.children())) == [False, True]


def test_a_tournament_waits_for_a_bot_that_is_loading(night):
    night.open(format="sit-and-go", seats=2, bots=["pro", "caller"])
    night.dealer.wait_for([seat for seat in night.dealer.house_seats if seat.bot == "pro"], night.now)
    night.wait(20_000)
    assert not night.room.tables["main"].hands.dealt
    night.dealer.wait_for([], night.now)
    night.wait(5000)
    assert night.room.tables["main"].hands.dealt
