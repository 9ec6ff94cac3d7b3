import json
import random
import re
import signal
import statistics
import subprocess
import sys
from pathlib import Path

import pytest
from pokerkit import HandHistory

from bots import Action, match
from bots.scoring.tally import Tally
from table.games.interface import Entrant
from tests.support.blackjack import game_with, random_rules
from tests.support.dask import cluster
from tests.support.holdem import random_action, random_deal
from tests.support.processes import eventually
from tests.support.reference import ROOT


def outcome(result):
    """Everything but the timings."""
    bots = [{key: value for key, value in bot.items() if key != "ms_per_decision"} for bot in result["bots"]]
    return result["hands"], result["decisions"], result["verdict"], bots


def run(premises, words, code=0):
    seed = [] if "--seed" in words or "--checkpoint" in words else ["--seed", "1"]
    done = premises.run("match", *words.split(), *seed, "--json")
    assert done.returncode == code, done.stderr
    return json.loads(done.stdout)


def write_bot(premises, body, name="mine", top=""):
    source = (
        f"import os, time\nfrom bots import *\n{top}\nclass Mine(Bot):\n def act(self, view):\n  {body}\n"
    )
    (premises.scratch / f"{name}.py").write_text(source)


def check_the_chips(view, public):
    """A view counts them from the log, and the dealer from the table."""
    players = {player["seat"]: player for player in public["players"]}
    assert view.pots == tuple((pot["chips"], tuple(pot["seats"])) for pot in public["pots"])
    assert (view.pot, view.seats) == (public["pot"], tuple(players))
    assert view.live == tuple(seat for seat, player in players.items() if not player["folded"])
    assert view.stacks == {seat: player["stack"] for seat, player in players.items()}
    assert view.bets == {seat: player["bet"] for seat, player in players.items()}
    assert view.shown == {seat: tuple(player["cards"]) for seat, player in players.items() if player["cards"]}
    assert view.net == players[view.seat]["stack"] - players[view.seat]["started"]


def test_a_bot_in_a_match_sees_exactly_what_it_would_over_the_bus():
    for seed in range(400):
        game, deal = random_deal(rng := random.Random(seed))
        if seed % 4 == 0:
            game = game_with(**random_rules(rng))
            deal = game.deal([Entrant(seat, str(seat), 500, True) for seat in (2, 4)], {}, rng.shuffle)
        hand = game.start(deal)
        while True:
            for seat in hand.stacks() if hand.over else hand.waiting[:1]:
                assert hand.view(seat) == game.view(
                    hand.public(), hand.private(seat), seat, hand.legal(seat)
                ), seed
                if game.name == "holdem":
                    check_the_chips(hand.view(seat), hand.public())
            if hand.over:
                break
            if not hand.waiting:
                hand.advance()
            elif game.name == "holdem":
                hand.apply(seat, random_action(rng, hand.legal(seat)))
            else:
                kind = rng.choice(list(legal := hand.legal(seat)))
                hand.apply(seat, Action(kind, legal[kind][0]))


@pytest.mark.parametrize("raw", [True, False])
def test_folder_loses_exactly_75_per_100_to_shover(raw):
    bots = match(["folder", "shover"], hands=200, raw=raw, seed=1)["bots"]
    assert [(bot["per_100"], bot["ci95"], bot["vpip"]) for bot in bots] == [(-75, 0, 0), (75, 0, 0.5)]


def test_duplicate_deals_cancel_the_cards_between_equal_bots():
    assert [bot["per_100"] for bot in match(["caller"] * 3, hands=300, seed=1)["bots"]] == pytest.approx(
        [0] * 3
    )
    assert match(["caller"] * 3, hands=300, seed=1, raw=True)["bots"][0]["ci95"] > 10


def test_the_all_in_adjustment_cuts_the_noise_and_keeps_the_mean(premises):
    write_bot(premises, 'return view.raise_to(10**9) if view.cards[0][0] in "AK" else view.check_or_fold()')
    bots = [premises.scratch / "mine.py", "caller"]
    raw, adjusted = (
        match(bots, hands=n, seed=2, depth=20, raw=raw)["bots"][0]
        for n, raw in ((12_000, True), (3000, False))
    )
    # A quarter of the hands would otherwise mean twice the interval.
    assert (
        adjusted["ci95"] < raw["ci95"]
        and abs(raw["per_100"] - adjusted["per_100"]) < raw["ci95"] + adjusted["ci95"]
    )


def test_the_interval_covers_a_known_answer_95_times_in_100():
    """Equal bots have a true win rate of zero."""
    results = [match(["caller", "caller"], hands=60, seed=seed, raw=True)["bots"][0] for seed in range(300)]
    assert 0.92 <= statistics.fmean(abs(bot["per_100"]) <= bot["ci95"] for bot in results) <= 0.98


def test_the_interval_covers_when_units_differ_in_length_as_shoes_do():
    rng, covered = random.Random(1), 0
    for _ in range(600):
        units = [[rng.gauss(0.3 * hands, hands**0.5), hands] for hands in rng.choices([5, 40, 60], k=40)]
        rate, margin = Tally.of_block(units, [{}], [None]).per_100(0)
        covered += abs(rate - 30) <= margin
    assert 0.92 <= covered / 600 <= 0.98


def test_looking_after_every_block_keeps_the_error_rate_only_with_the_sequential_interval():
    rng, wrong = random.Random(1), {True: 0, False: 0}
    for _ in range(300):
        tally, fooled = Tally(), set()
        for _ in range(200):
            # The sums of 500 units with no true edge and a variance of one.
            won = rng.gauss(0, 500**0.5)
            tally.add(Tally(1, 500, [won, 500], [[500, won], [won, 500]], [{}], [None]))
            fooled |= {
                kind for kind in wrong if abs((found := tally.per_100(0, sequential=kind))[0]) > found[1]
            }
        wrong = {kind: count + (kind in fooled) for kind, count in wrong.items()}
    assert wrong[True] <= 0.05 * 300 < 0.25 * 300 < wrong[False]


def test_until_sure_stops_early():
    result = match(["shover", "folder"], hands=10**6, until_sure=True, seed=1)
    assert (result["hands"], result["verdict"]) == (1000, "shover beats folder.")


@pytest.mark.parametrize(
    ("words", "venue"),
    [
        ("random caller random --hands 1100", "--jobs 2"),
        ("random shover random --hands 45", "--bus"),
        ("folder shover --hands 1010 --raw", "--bus"),
        ("mimic mimic --game blackjack --hands 60", "--bus"),
    ],
)
def test_the_same_seed_gives_the_same_result_anywhere(premises, words, venue):
    assert outcome(run(premises, f"{words} --seed 3")) == outcome(run(premises, f"{words} --seed 3 {venue}"))


SHOVE, FOLD = "'all_in'", "'check' if 'check' in view.legal else 'fold'"


@pytest.mark.parametrize(
    ("top", "body", "helper", "venue"),
    [
        ("import utils", "return utils.choose(view)", "utils.py", ""),
        ("import utils", "return utils.choose(view)", "utils.py", "--bus"),
        ("", "import utils; return utils.choose(view)", "utils.py", "--jobs 2"),
        ("from lib.utils import choose", "return choose(view)", "lib/utils.py", ""),
        ("import sys; sys.path.insert(0, __file__[:-6] + 'lib')", "import utils; return utils.choose(view)",
         "lib/utils.py", ""),
    ],
)  # fmt: skip
def test_each_bot_imports_its_own_neighbours(premises, top, body, helper, venue):
    for author, choice in (("alice", SHOVE), ("bob", FOLD)):
        (premises.scratch / author / "lib").mkdir(parents=True)
        (premises.scratch / author / helper).write_text(f"def choose(view): return {choice}\n")
        write_bot(premises, body, f"{author}/bot", top)
    bots = run(premises, f"alice/bot.py bob/bot.py --hands 40 {venue}")["bots"]
    assert [(bot["per_100"], bot["faults"]) for bot in bots] == [(75, 0), (-75, 0)]


def test_a_bots_neighbours_hide_no_library(premises):
    write_bot(premises, "return view.check_or_call()", "pyte", top="from pyte import Screen")
    assert run(premises, "pyte.py folder --hands 4")["bots"][0]["faults"] == 0


def test_a_neighbour_that_a_library_hides_is_named(premises):
    (premises.scratch / "table.py").write_text("MOVE = 'fold'\n")
    write_bot(premises, "return table.MOVE", top="import table")
    assert "table.py is not used" in premises.run("match", "mine.py", "folder", "--hands=2").stderr


def test_the_report_says_which_of_two_files_with_one_name_is_which(premises):
    for version in ("v1", "v2"):
        (premises.scratch / version).mkdir()
        write_bot(premises, "return 'fold'", f"{version}/bot")
    report = premises.run("match", "v2/bot.py", "v1/bot.py", "--hands=2").stdout
    assert "bot is v2/bot.py; bot 2 is v1/bot.py" in report


def test_a_callers_own_modules_are_neither_used_nor_disturbed(premises, monkeypatch):
    monkeypatch.setitem(sys.modules, "utils", random)
    (premises.scratch / "utils.py").write_text("MOVE = 'all_in'\n")
    write_bot(premises, "return MOVE", top="from utils import MOVE")
    assert match([premises.scratch / "mine.py", "folder"], hands=20, seed=1)["bots"][0]["per_100"] == 75
    assert sys.modules["utils"] is random and str(premises.scratch) not in sys.path


@pytest.mark.parametrize(
    ("given", "blinds"),
    [("big_blind=200", "[100, 200]"), ("small_blind=25", "[25, 50]"), ("big_blind=1", "[1, 1]"),
     ("big_blind=1k", "[500, 1000]"), ("ante=0.1bb", "[50, 100]")],
)  # fmt: skip
def test_one_blind_sets_the_other(premises, given, blinds):
    run(premises, f"folder folder --hands 2 --set {given} --save a.phhs")
    assert f"blinds_or_straddles = {blinds}" in (premises.scratch / "a.phhs").read_text()


def test_the_readmes_bot_repeats_with_a_seed_wherever_it_plays(premises):
    [source] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    (premises.scratch / "mine.py").write_text(source)
    words = "mine.py mine.py --hands 60 --seed 1"
    assert outcome(run(premises, words)) == outcome(run(premises, f"{words} --bus"))


def test_dask_gives_the_same_result_though_a_worker_is_killed(premises):
    (premises.scratch / "lib").mkdir()
    (premises.scratch / "lib/style.py").write_text("BOLD = 0.1\n")
    marker = premises.scratch / "playing"
    top = f"from lib import style\nopen({str(marker)!r}, 'a').write(str(os.getppid()) + ' ')"
    write_bot(
        premises,
        "return view.raise_to(0) if self.random.random() < style.BOLD else view.check_or_call()",
        top=top,
    )
    words = "mine.py folder --hands 16000 --seed 4 --raw"
    expected = outcome(run(premises, words))
    marker.unlink()
    with cluster(premises.scratch, workers=2) as (address, workers):
        playing = premises.spawn("match", *words.split(), "--json", "--dask", address)
        eventually(lambda: marker.exists() and str(workers[0].pid) in marker.read_text().split())
        # The workers must be playing from the copies that they were sent.
        (premises.scratch / "lib/style.py").unlink()
        workers[0].kill()
        assert playing.wait(90) == 0, playing.said()
        assert outcome(json.loads(playing.said().splitlines()[-1])) == expected


@pytest.mark.parametrize(
    ("body", "cause", "flags"),
    [
        (
            "print('noise'); 1 / 0",
            r"Hand 2: act raised ZeroDivisionError: division by zero \(mine.py, line 6\)",
            "",
        ),
        (
            "return Action('raise', 1)",
            "Hand 2: act chose 'raise' 1. The amount for raise must be between",
            "--bus",
        ),
        (
            "while True:\n   try: time.sleep(9)\n   except Exception: pass",
            "Hand 2: It took longer than 0.1 seconds",
            "--time-limit 0.1",
        ),
    ],
)
def test_a_fault_is_counted_explained_once_and_takes_the_default(premises, body, cause, flags):
    write_bot(premises, body)
    result = run(premises, f"mine.py folder --hands 20 --raw {flags}")
    bot = result["bots"][0]
    assert (bot["faults"], bot["per_100"]) == (10, 0) and re.match(cause, bot["first_fault"])
    assert "faults by mine" in result["verdict"]


@pytest.mark.parametrize(
    "body", ["os._exit(1)", "while True:\n   try: time.sleep(9)\n   except BaseException: pass"]
)
def test_a_bot_that_cannot_be_stopped_ends_the_match_and_does_not_hang_it(premises, body):
    write_bot(premises, body)
    done = premises.run("match", "mine.py", "caller", "--time-limit", "0.1", "--json")
    assert (done.returncode, json.loads(done.stdout)["hands"]) == (1, 0) and "mine ended its" in done.stderr


def test_ctrl_c_reports_what_is_done_and_the_match_resumes_with_its_saved_hands(premises):
    # It dawdles until the interrupt has landed, so that the match cannot finish first.
    (premises.scratch / "slow.py").write_text(
        "import os, time\nfrom bots import Bot\nclass Slow(Bot):\n def act(self, view):\n"
        "  if os.path.getsize('a.phhs') and not os.path.exists('hurry'): time.sleep(0.02)\n"
        "  return view.raise_to(0) if self.random.random() < 0.2 else view.check_or_call()\n"
    )
    words = "slow.py random --hands 3000 --raw --set ante=10"
    playing = premises.spawn("match", *words.split(), "--json", "--checkpoint", "c.json", "--save", "a.phhs")
    saved = premises.scratch / "a.phhs"
    eventually(lambda: saved.exists() and saved.stat().st_size, pause=0.005)
    playing.send_signal(signal.SIGINT)
    assert playing.wait(30) == 1 and "to resume" in playing.said()
    part = json.loads(playing.said().splitlines()[-1])
    assert 0 < part["hands"] < 3000 and not part["bots"][0]["faults"]
    (premises.scratch / "hurry").touch()
    assert "another match" in premises.run("match", "random", "caller", "--checkpoint", "c.json").stderr
    resumed = run(premises, f"{words} --checkpoint c.json --save a.phhs")
    assert outcome(resumed) == outcome(run(premises, f"{words} --seed {part['seed']} --save b.phhs"))
    assert saved.read_bytes() == (premises.scratch / "b.phhs").read_bytes()


@pytest.mark.parametrize("bots", ["random shover", "random random caller --set big_blind_ante=100"])
def test_saved_hands_replay_here_and_in_pokerkit(premises, bots):
    run(premises, f"{bots} --hands 60 --seed 1 --save a.phhs")
    assert premises.run("replay", "a.phhs", "--check").stdout == "60 hands: 60 ok.\n"
    with (premises.scratch / "a.phhs").open("rb") as file:
        for history in HandHistory.load_all(file):
            assert list(history)[-1].stacks == history.finishing_stacks


def test_a_round_robin_and_the_report(premises):
    words = "folder shover folder --round-robin --hands 20 --checkpoint field"
    result = run(premises, words)
    assert run(premises, words) == result, "It was played again, and not resumed."
    bots = result["bots"]
    assert [(bot["name"], bot["per_100"]) for bot in bots] == [
        ("folder", -37.5),
        ("shover", 75),
        ("folder 2", -37.5),
    ]
    assert bots[1]["against"] == [{"per_100": 75, "ci95": 0}, None, {"per_100": 75, "ci95": 0}]
    report = premises.run("match", "folder", "shover", "--hands", "200").stdout
    assert (
        "+75.00 ± 0.00" in report
        and "VPIP" in report
        and "+150 │" in report
        and "shover beats folder." in report
    )


def test_the_docs_walk_from_a_starter_to_a_measured_improvement(premises):
    (script,) = re.findall(
        r"## A better bot.*?```sh\n(.*?)```", (ROOT / "docs/matches.md").read_text(), re.DOTALL
    )
    env = premises.env | {"PATH": f"{Path(sys.executable).parent}:{premises.env['PATH']}"}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=premises.scratch, env=env, capture_output=True, text=True, timeout=120
    )
    assert done.stdout.splitlines()[-1] == "patient beats starter.", done.stderr
    premises.run("new-bot", "b.py", "--game", "blackjack")
    assert run(premises, "b.py --game blackjack --hands 300")["bots"][0]["faults"] == 0


@pytest.mark.parametrize(
    ("bots", "more", "words"),
    [
        (["tag"], {}, "2 to 9 bots"),
        (["tag", "nobody"], {}, "no holdem bot"),
        (["basic", "counter"], {}, "'basic' plays blackjack"),
        (["tag", "lag"], {"hands": 0}, "'hands'"),
        (["tag"] * 3, {"until_sure": True}, "exactly two"),
        (["tag", "lag"], {"rules": {"clock": 5}}, "live tables"),
        (["tag", "acpc:/no/such/program"], {}, "Cannot run"),
        (["tag", "acpc:true"], {"rules": {"ante": 10}}, "no antes"),
        (["tag", "acpc:true"], {"rules": {"big_blind_ante": 10}}, "no antes"),
    ],
)
def test_a_bad_match_is_refused(bots, more, words):
    with pytest.raises(ValueError, match=words):
        match(bots, **more)


def test_a_matchs_files_are_checked_before_it_plays(premises):
    run(premises, "folder caller --hands 4 --checkpoint c")
    for flags, words in [
        ("--hands 8 --checkpoint c", "another match"),
        ("--save z --checkpoint z", "a file each"),
        ("--checkpoint no/c", "There is no folder"),
        ("--save c", "exists already"),
    ]:
        done = premises.run("match", "folder", "caller", *flags.split())
        assert done.returncode == 2 and words in done.stderr
