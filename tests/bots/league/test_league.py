"""A league as its organiser runs it."""

import json
import re
import shlex
import shutil
import signal
import sys
from html.parser import HTMLParser
from pathlib import Path

import psutil
import pytest

from tests.support.dask import cluster
from tests.support.entries import ACPC_SHOVER, CALL, FOLD, SHOVE, make_wheel, needs_bubblewrap
from tests.support.processes import eventually, is_running
from tests.support.reference import ROOT

MIXED = "return view.raise_to(0) if self.random.random() < 0.3 else view.check_or_call()"


def test_entries_are_ranked_with_their_hands_and_it_reads_at_80_columns(entries):
    entries.add("ann", SHOVE).add("bo", FOLD).add("cy " + "long" * 20, FOLD).write("dee/main.py", "")
    ann, bo, cy = entries.play("--jobs 2").values()
    assert [(line["rank"], line["per_100"], line["ci95"]) for line in (ann, bo, cy)] == [
        (1, 75, 0), (2, -37.5, 0), (2, -37.5, 0),
    ]  # fmt: skip
    assert (ann["name"], ann["clear_of_next"], bo["clear_of_next"]) == ("ann", True, False)
    assert "'dee' is left out" in entries.done.stderr and "Hands: 60 of 60" in entries.done.stderr
    checked = entries.premises.run("replay", "league/results/hands/ann-v-bo", "--check")
    assert checked.stdout == "20 hands: 20 ok.\n"
    printed = entries.run().stdout
    assert re.search(r"2 +bo +-37.5 +0.0 +≈", printed) and max(map(len, printed.splitlines())) <= 80


def test_only_the_pairings_of_a_changed_entry_are_played_again_and_with_new_cards(entries):
    entries.add("ann", MIXED).add("bo", CALL).add("cy", FOLD)

    def hands(pairing):
        return (entries.results / "hands" / pairing / "0001.phhs").read_text()

    first, kept, replaced = entries.play(), hands("ann-v-bo"), hands("bo-v-cy")
    entries.write("ann/__pycache__/bot.pyc", "").write("ann/.DS_Store", "")
    assert entries.play() == first and "Every pairing is played already" in entries.done.stderr
    entries.write("cy/weights.txt", "1").play()
    assert "Playing 2 pairings, and keeping 1" in entries.done.stderr and hands("ann-v-bo") == kept
    assert re.findall("d dh .{7}", hands("bo-v-cy")) != re.findall("d dh .{7}", replaced)
    (entries.folder / "cy/weights.txt").unlink()
    assert entries.play() == first and hands("bo-v-cy") == replaced


def test_ctrl_c_ends_every_entry_and_the_same_command_resumes(entries):
    wait, pid = entries.premises.scratch / "wait", entries.premises.scratch / "pid"
    wait.touch()
    stuck = f"if 'bo' in view.names.values() and os.path.exists({str(wait)!r}):\n"
    stuck += f" open({str(pid)!r}, 'w').write(str(os.getpid())); sum(range(10**12))\n{CALL}"
    entries.add("ann", MIXED).add("bo", CALL).add("cy", stuck)
    playing = entries.premises.spawn(
        "league",
        "league",
        "--hands=20",
        "--time-limit=100",
        "--json",
        env=entries.premises.env | {"TMPDIR": str(entries.index)},
    )
    hung = psutil.Process(int(eventually(lambda: pid.exists() and pid.read_text())))
    assert "Another league is playing" in entries.run().stderr
    playing.send_signal(signal.SIGINT)
    assert playing.wait(30) == 1 and "to resume" in playing.said()
    assert json.loads(playing.said().splitlines()[-1])["hands"] == 40
    eventually(lambda: not is_running(hung), "the entry to end")
    assert not list(entries.index.iterdir())
    wait.unlink()
    assert not any(line["faults"] for line in entries.play("--time-limit=100").values())
    assert "Playing 1 pairing, and keeping 2" in entries.done.stderr


def test_full_tables(entries):
    entries.add("ann", SHOVE).add("bo", FOLD).add("cy", FOLD).add("dee", FOLD)
    standings = entries.play("--seats 3 --hands 6 --jobs 2")
    assert standings["ann"]["per_100"] == pytest.approx(100) and standings["ann"]["rank"] == 1
    assert sum(line["per_100"] for line in standings.values()) == pytest.approx(0)
    assert len(list((entries.results / "hands").iterdir())) == 4


def test_a_program_that_speaks_acpc_is_an_entry(entries):
    entries.add("ann", FOLD).write("bo/player.py", ACPC_SHOVER).write(
        "bo/bot.toml", 'command = "python player.py"'
    )
    entries.write("cy/bot.toml", 'command = ["./missing"]').write("dee/bot.toml", 'comand = "x"')
    standings = entries.play("--jobs 2")
    assert (standings["bo"]["per_100"], standings["bo"]["faults"]) == (75, 0)
    assert "Cannot run" in entries.log("cy") and "Did you mean 'command'?" in entries.log("dee")
    assert "200 big blinds deep" in entries.run().stdout


def test_each_entry_has_its_own_dependencies(entries):
    for version, move in (("1.0", SHOVE), ("2.0", FOLD)):
        make_wheel(entries.index, "plan", version, f"def choose(view): {move}")
        block = f'# /// script\n# dependencies = ["plan=={version}", "holecard"]\n# ///\nimport plan'
        entries.add(f"v{version}", "return plan.choose(view)", top=block)
    entries.add("lost", CALL, top='# /// script\n# dependencies = ["plan==3"]\n# ///')
    entries.add("old", CALL, top='# /// script\n# requires-python = "<3"\n# ///')
    standings = entries.play("--jobs 2")
    assert [(standings[name]["per_100"] > 0, standings[name]["faults"]) for name in ("v1.0", "v2.0")] == [
        (True, 0), (False, 0),
    ]  # fmt: skip
    assert "did not install" in entries.log("lost") and "requires Python <3" in entries.log("old")
    asked = entries.premises.run("ask", "league/v1.0/bot.py", "league/results/hands/v1.0-v-v2.0", "--hand=2")
    assert "all-in for 10,000" in asked.stdout


def test_a_faults_log_has_its_traceback_and_a_command_that_leads_back_to_it(entries):
    entries.add("ann", CALL).add(
        "bo", f"print('\\x1b[2J' + 'x' * 999)\nassert view.street != 'turn', 'oh no'\n{CALL}"
    )
    assert (entries.play()["bo"]["faults"], entries.log("ann")) == (
        20,
        "It had no faults, and printed nothing.\n",
    )
    log = entries.log("bo")
    assert 'File "bot.py", line 7, in act' in log and "\x1b" not in log and "bytes are left out" in log
    shutil.copy(entries.results / "logs/bo.phhs", entries.folder / "bo")
    again = entries.premises.run(
        *shlex.split(re.search("holecard (ask .*)", log)[1]), cwd=entries.folder / "bo"
    )
    assert again.returncode == 1 and "3. Turn" in again.stdout and "AssertionError: oh no" in again.stderr
    assert "????" in (entries.results / "logs/bo.phhs").read_text()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for key, value in attributes if key in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_the_report_stands_alone_and_a_name_is_only_text(entries):
    name = '<img src=x onerror="alert(1)">[bold]'
    entries.add(name, "raise ValueError('<script>')").add("javascript:bo", SHOVE).play()
    page = Page((entries.results / "report.html").read_text())
    assert {"table", "polyline"} <= page.tags and not {"img", "script", "link"} & page.tags
    assert name in page.text and "ValueError: <script>" in page.text
    assert page.links and all(link.startswith(("logs/", "hands/")) for link in page.links)
    assert "<img src=x" in entries.run().stdout


def test_dask_gives_the_same_standings(entries):
    entries.add("ann", "return open('move').read()").write("ann/move", "all_in").add("bo", MIXED).add(
        "cy", "os._exit(1)"
    )
    expected = entries.play()
    for block in (entries.results / "blocks").iterdir():
        block.unlink()
    with cluster(entries.premises.scratch, workers=1) as (address, _):
        assert entries.play(f"--dask {address}") == expected and "Playing 3" in entries.done.stderr


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--seats 3", "2 entries cannot fill"),
        ("--game blackjack", "plays poker"),
        ("--hands 1000000m", "Ask for fewer"),
        ("--out league/ann/x", "an entry's folder"),
        ("--out .", "holds other files"),
        ("--memory 5", "'memory' must be"),
    ],
)
def test_a_bad_league_is_refused(entries, flags, words):
    done = entries.add("ann", CALL).add("bo", CALL).run(flags)
    assert (done.returncode, done.stdout) == (2, "") and words in done.stderr and not entries.results.exists()


def test_the_docs_league_plays(entries):
    (script,) = re.findall(
        r"## A first league.*?```sh\n(.*?)```", (ROOT / "docs/leagues.md").read_text(), re.DOTALL
    )
    env = entries.premises.env | {"PATH": f"{Path(sys.executable).parent}:{entries.premises.env['PATH']}"}
    done = entries.premises.running(["sh", "-ec", script], env=env)
    assert done.wait(120) == 0 and "3 entries, 3 pairings" in done.said(), done.said()


def test_a_hand_in_that_is_left_out_is_named_with_the_standings_and_old_results_are_not(entries):
    entries.add("ann", CALL).add("bo", CALL).add("cy/submission", CALL).play()
    printed = entries.run("--out elsewhere").stdout
    page = (entries.premises.scratch / "elsewhere/report.html").read_text()
    for report in (" ".join(printed.split()), page):
        assert "'cy' is left out: it has no bot.py or bot.toml, only 'submission/bot.py'." in report
        assert report.count("is left out") == 1


@pytest.mark.parametrize("flags", ["", "--sandbox"])
def test_a_library_wins_over_an_entrys_file_at_either_level(entries, flags):
    needs_bubblewrap()
    entries.add("ann", CALL, top="from colorsys import mine").write("ann/colorsys.py", "mine = 1")
    assert entries.add("bo", CALL).play(flags)["ann"]["mostly_forfeited"]
    assert "colorsys.py is not used" in entries.log("ann")
