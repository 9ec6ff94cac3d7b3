"""One entry cannot stop the rest."""

import pytest

from tests.support.entries import CALL, FOLD, SHOVE

LINE = "os.write(int(sys.argv[1]), {})\ntime.sleep(9)"


@pytest.mark.parametrize(
    ("body", "cause", "logged"),
    [
        ("os._exit(3)", "Its process ended, with exit code 3.", ""),
        ("import ctypes; ctypes.string_at(0)", "ended by SIGSEGV", "line 6 in act"),
        ("time.sleep(99)", "longer than 1 seconds again", "time.sleep(99)"),
        ("sum(range(10**12))", "hung, and could not be interrupted", "line 6 in act"),
        ("self.kept = b'x' * 300_000_000; time.sleep(99)", "used more than 200 MB", ""),
        (LINE.format("b'[' * 100_000 + b'\\n'"), "wrote nonsense", ""),
        (LINE.format("b'x' * 300_000"), "wrote nonsense", ""),
    ],
    ids=["exit", "crash", "slow", "stuck", "memory", "nested", "endless"],
)
def test_an_entry_that_cannot_go_on_folds_the_rest_of_that_sitting(entries, body, cause, logged):
    entries.add("bad", body).add("good", SHOVE)
    good, bad = entries.play("--raw --time-limit 1 --memory 200").values()
    assert (good["name"], good["per_100"], good["faults"], good["forfeits"]) == ("good", 75, 0, 0)
    assert (bad["forfeits"], bad["mostly_forfeited"]) == (1, True)
    assert cause in entries.log("bad") and logged in entries.log("bad")


def test_it_starts_afresh_in_the_next_sitting(entries):
    body = f"if view.names[2] == 'bo' and not view.position and self.hands == 1: os._exit(1)\n{SHOVE}"
    entries.add("bad", body, more="hands = 0\ndef hand_started(self, view): self.hands += 1")
    bad = entries.add("bo", FOLD).add("cy", FOLD).play()["bad"]
    assert (bad["forfeits"], bad["mostly_forfeited"], bad["rank"]) == (1, False, 1)


def test_one_that_never_starts_is_waited_for_once_and_placed_below_one_that_plays_badly(entries):
    entries.add("stuck", CALL, more="def __init__(self): time.sleep(999)").add("broken", "return (")
    entries.add("wild", SHOVE)
    standings = entries.add("limps", "return 'fold' if view.to_call > 2000 else view.raise_to(2000)").play(
        "--jobs 2 --time-limit 1"
    )
    assert standings["limps"]["per_100"] < standings["stuck"]["per_100"]
    assert set(list(standings)[-2:]) == {"stuck", "broken"} and standings["stuck"]["forfeits"] == 6
    assert "seconds to start" in entries.log("stuck") and "in __init__" in entries.log("stuck")
    assert "\nbot.py did not load: SyntaxError" in entries.log("broken")


def test_an_entry_that_kills_its_referee_costs_only_that_table(entries):
    entries.add("ann", f"if view.names[2] == 'bo': os.kill(os.getppid(), 9)\n{CALL}").add("bo", CALL).add(
        "cy", CALL
    )
    done = entries.run()
    assert done.returncode == 1 and "The referee of ann-v-bo failed, or was killed" in done.stderr
    assert "40 hands" in done.stdout and "Unfinished" in done.stdout


def test_memory_that_processes_share_is_counted_once(entries):
    top = "import multiprocessing as m, time\nKEPT = b'x' * 60_000_000\nPOOL = m.get_context('fork').Pool(3)"
    entries.add("ann", CALL, top=f"{top}\ntime.sleep(1)").add("bo", CALL)
    assert entries.play("--raw --memory 200")["ann"]["forfeits"] == 0


def test_a_folder_that_cannot_be_taken_in_changes_nothing_for_the_others(entries):
    entries.add("ann", CALL).add("bo", CALL).play()
    entries.write("unbuilt/bot.toml", 'command = "./player"').write(
        "endless/bot.py", "# /// script\n" * 500_000
    )
    entries.add("deep", CALL).write(f"deep/{'x/' * 40}x", "")
    assert [name for name, line in entries.play("--jobs 2").items() if not line["forfeits"]] in (
        ["ann", "bo"],
        ["bo", "ann"],
    )
    assert "keeping 1" in entries.done.stderr and "nested at most" in entries.log("deep")
