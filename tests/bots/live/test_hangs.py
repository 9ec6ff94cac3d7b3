"""House bots that hang, in real processes."""

import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from bots.live import checks, keeper
from bots.live.keeper import HouseProcesses
from bots.live.watchdog import Report
from table.room.house_bots import HouseSeat
from table.room.settings import read_settings
from tests.support.processes import eventually

# It hangs the first time that it reaches `stick`, which is line 11.
ONCE = """\
import pathlib, re, time
from bots import Bot

def stick(when):
    mark = pathlib.Path(__file__ + ".stuck")
    if when != {when!r} or mark.exists():
        return
    mark.touch()
    while True:
        try:
            {how}
        except BaseException:
            pass

class Sticky(Bot):
    def act(self, view):
        stick("act")
        if pathlib.Path(__file__ + ".stuck").exists():
            pathlib.Path(__file__ + ".played").touch()
        return view.check_or_call()

    def hand_finished(self, view):
        stick("hook")
"""
SLOW = """\
import time
from bots import Bot

class Slow(Bot):
    def act(self, view):
        time.sleep(6)
        return view.check_or_call()
"""


def write_bot(premises, name, source):
    (path := premises.scratch / f"{name}.py").write_text(source)
    return str(path)


def test_a_bot_that_hangs_is_reported_and_plays_on_but_a_slow_one_is_left_alone(premises):
    write_bot(premises, "sleeper", ONCE.format(when="hook", how="time.sleep(1000)"))
    write_bot(premises, "greedy", ONCE.format(when="act", how="re.match('(a+)+b', 'a' * 99)"))
    dealer = premises.serve("--fast", "--clock", "1", "--bots", "sleeper.py,greedy.py,caller")
    host = premises.client()
    options = {"clock": 0, "bots": [write_bot(premises, "slow", SLOW), "caller"]}
    host.send("open", table="unclocked", options=options, host=premises.folder.host_token())
    told = set()
    with host.follow("main") as feed:

        def is_told_of_both():
            news = [each for snapshot in feed.receive(100) for each in snapshot["news"]]
            told.update(each["name"] for each in news if each["kind"] == "hung")
            return told == {"sleeper", "greedy"}

        eventually(is_told_of_both, dealer.said)
    for name in ("sleeper", "greedy"):
        assert f"The house bot {name} at main hung ({name}.py, line 11, in stick)" in dealer.said()
        eventually((premises.scratch / f"{name}.py.played").exists, f"{name} to play again")
    assert dealer.said().count("hung") == 2


def seat_for(bot):
    return HouseSeat("main", "holdem", "Stuck", bot, token="t" * 16, clock_s=30)


def test_a_bot_that_never_loads_is_reported_ever_more_rarely(premises, monkeypatch, caplog):
    monkeypatch.setattr(keeper, "LOADING_S", 0.1)
    monkeypatch.setattr(keeper, "MOST_DOUBLINGS", 0)
    monkeypatch.setattr("table.children.RESTART_AFTER_S", 0)
    source = "from bots import Bot\nclass Stuck(Bot):\n  act = 0\n  def __init__(self):\n    10**10**10\n"
    seat = seat_for(write_bot(premises, "zoë", source))
    with closing(HouseProcesses(premises.folder)) as house:
        eventually(lambda: house.keep([seat]) == [seat] and len(caplog.messages) == 3, lambda: caplog.text)
    first = "The house bot Stuck at main hung (zoë.py, line 5, in __init__), and is restarted."
    assert caplog.messages == [
        first,
        f"{first} That is 2 times. The next report is at 4.",
        f"{first} That is 4 times. The next report is at 8.",
    ]


def test_a_process_that_is_stopped_is_replaced(premises, monkeypatch, caplog):
    monkeypatch.setattr(keeper, "STOPPED_S", 0.1)
    monkeypatch.setattr("table.children.RESTART_AFTER_S", 0)
    seat, others = seat_for("caller"), set(psutil.Process().children())
    with closing(HouseProcesses(premises.folder)) as house:
        house.keep([seat])
        [stopped] = set(psutil.Process().children()) - others
        stopped.suspend()
        assert eventually(lambda: house.keep([seat])) == [seat]
        [fresh] = set(psutil.Process().children()) - others
    assert fresh != stopped and caplog.messages == ["The house bot Stuck at main hung, and is restarted."]


def test_a_file_that_hangs_at_import_does_not_keep_the_room_from_opening(premises, monkeypatch, caplog):
    monkeypatch.setattr(checks, "CHECK_S", 0.3)
    bot = write_bot(premises, "stuck", "import time\ntime.sleep(1000)\n")
    checks.check_house_bot(bot, read_settings({}).game)
    assert "did not finish loading (stuck.py, line 2, in <module>)" in caplog.text


@pytest.mark.parametrize(("how", "is_named"), [("time.sleep(1000)", True), ("10**10**10", False)])
def test_a_hang_among_bots_that_share_a_process_ends_it_with_the_line(tmp_path, how, is_named):
    (script := tmp_path / "shared.py").write_text(
        "import time\n"
        "from bots.live import watchdog\n"
        "watchdog.BEAT_S, watchdog.LOCKED_S = 0.05, 0.5\n"
        "with watchdog.SharedWatchdog(1).watching('main/tag', 0.2):\n"
        f"    {how}\n"
    )
    ended = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=40)
    report = Report(ended.stdout)
    assert ended.returncode == -signal.SIGPROF and report.blames("main/tag") == is_named
    assert report.place_in(str(tmp_path)) == "shared.py, line 5, in <module>"
