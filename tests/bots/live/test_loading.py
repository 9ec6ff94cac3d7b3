"""`pro` at a table: it has a process of its own, and is not dealt in until it is ready."""

import psutil

from bots.analysis.solver.solver import warm_up
from tests.support.cup import Cup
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


def test_a_table_opened_meanwhile_waits_too(night):
    night.dealer.wait_for_bots(frozenset({"pro"}), night.now)
    night.open(bots=["pro", "caller"]).wait(20_000)
    assert not night.snapshot["hand"]
    night.dealer.wait_for_bots(frozenset(), night.now)
    night.wait(2000)
    assert night.snapshot["hand"]


def test_every_table_of_a_tournament_waits_and_so_do_its_blinds(night):
    night.dealer.wait_for_bots(frozenset({"pro"}), night.now)
    cup = Cup(night, 6, seats=3, bots=["pro"], level_seconds=60)
    night.wait(100_000)
    assert [table.hands.dealt for table in cup.tournament.tables] == [0, 0, 0]
    night.dealer.wait_for_bots(frozenset(), night.now)
    night.wait(2000)
    assert [table.hands.dealt for table in cup.tournament.tables] == [1, 1, 1]
    assert cup.tournament.clock.period.level == 1
