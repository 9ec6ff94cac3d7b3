import json
import re
import signal
import subprocess
import sys

import psutil
import pytest
from typer.main import get_group

from tests.support.phh import HAND
from tests.support.processes import eventually
from tests.support.reference import ROOT
from tui.cli.parser import COMMANDS, make_parser


@pytest.mark.parametrize(
    ("args", "code", "words"),
    [
        (["status", "--json"], 1, "No dealer is running"),
        (["join"], 1, "holecard serve"),
        (["play"], 2, "needs a terminal"),
        (["play", "razz"], 2, "no game 'razz'"),
        (["serve", "--bots", "tag,shork"], 2, "no holdem bot 'shork'"),
        (["serve", "--bots", "acpc:python player.py"], 2, "only in a match or a league"),
        (["history", "--min-pot", "1.000"], 2, "--min-pot: '1.000' is ambiguous"),
        (["match", "tag", "lag", "--hands", "1.5"], 2, "--hands: '1.5' is not a whole number"),
        (["serve", "--blinds", "ten"], 2, "such as 5/10"),
        (["serve", "--set", "seets=6"], 2, "Did you mean 'seats'"),
        (["replay", "nowhere.phh", "--check"], 2, "Cannot read nowhere.phh"),
    ],
)
def test_an_error_is_one_sentence_and_an_exit_code(premises, args, code, words):
    done = premises.run(*args)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (code, "", 1) and words in done.stderr


def test_replay_check_prints_a_line_for_each_hand(premises):
    unfinished = HAND[: HAND.index(', "p1 cbr 10"')] + "]\n"
    hands = [HAND, HAND.replace("14.70]", "14.71]"), unfinished, HAND.replace('"NT"', '"PO"')]
    (premises.scratch / "a.phhs").write_text("".join(f"[{n}]\n{hand}" for n, hand in enumerate(hands, 1)))
    done = premises.run("replay", "a.phhs", "--check", "--json")
    assert [
        (line["status"], line["stacks"], line["next"]) for line in map(json.loads, done.stdout.splitlines())
    ] == [
        ("ok", [2.7, 9.91, 14.7], None),
        ("mismatch", [2.7, 9.91, 14.7], None),
        ("unfinished", [9.95, 9.91, 7], [1, 0.25, 0.5]),
        ("error", None, None),
    ]
    assert done.returncode == 1 and "a.phhs, hand 4: error." in done.stderr


def test_a_room_runs_many_tables_from_a_long_path(premises):
    room = premises.scratch / ("long-" * 30)
    premises.folder = type(premises.folder)(room)
    premises.serve("--fast", "--bots", "tag,lag,rock", "--room", room)
    assert (
        premises.run("open", "main2", "--bots", "caller,shover", "--blinds", "1/2", "--room", room).returncode
        == 0
    )
    eventually(
        lambda: all(table["hands"] > 20 for table in premises.status()["tables"]), "hands at both tables"
    )
    status = json.loads(premises.run("--room", room, "status", "--json").stdout)
    assert [(table["id"], table["stakes"]) for table in status["tables"]] == [
        ("main", "5/10"),
        ("main2", "1/2"),
    ]
    assert premises.run("host", "close", "--table", "main2", "--room", room).returncode == 0
    assert len(premises.status()["tables"]) == 1


def test_the_bots_in_the_docs_play_beside_files_named_like_ours(premises):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.DOTALL)
    examples += re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    examples = [source for source in examples if "BlackjackView" not in source]
    (premises.scratch / "bots").mkdir()
    for decoy in ("table.py", "bots/__init__.py", "bots/table.py", "bots/random.py"):
        (premises.scratch / decoy).write_text("raise SystemExit('the wrong module was imported')")
    for number, source in enumerate(examples):
        (premises.scratch / f"bots/mine{number}.py").write_text(source)
    dealer = premises.serve("--fast", "--bots", "caller,bots/mine0.py")
    bots = [premises.spawn("bot", f"bots/mine{number}.py") for number in range(len(examples))]
    eventually(lambda: len(premises.status()["tables"][0]["players"]) == len(examples) + 2, "everyone seated")
    premises.plays(30)
    assert "mine0 2 is seated" in bots[0].said()
    assert not any(", hand " in process.said() for process in [dealer, *bots])
    bots[0].send_signal(signal.SIGINT)
    assert bots[0].wait(30) == 0
    assert "mine0 2" not in premises.status()["tables"][0]["players"]


def bot_file(premises, body, hook="pass"):
    source = f"import time\nfrom bots import Bot\nclass Mine(Bot):\n def act(self, view): {body}\n"
    (premises.scratch / "mine.py").write_text(f"{source} def hand_finished(self, view): {hook}\n")
    return premises.spawn("bot", "mine.py")


def test_a_crashing_bot_is_reported_plays_the_default_and_sees_every_hand(premises):
    premises.serve("--fast", "--bots", "folder")
    bot = bot_file(premises, "return {}['oops']", "print('saw', len(view.cards), view.net, flush=True)")
    premises.plays(20)
    eventually(lambda: bot.said().count("saw 2") >= 20, "the hook")
    assert "act raised KeyError: 'oops' (mine.py, line 4). It will fold instead." in bot.said()
    assert re.findall(r"saw 2 (-?\d+)", bot.said())[:20] == ["5", "-5"] * 10


def test_a_hung_bot_is_sat_out_and_the_others_play_on(premises):
    premises.serve("--fast", "--bots", "caller,caller", "--clock", "1")
    bot_file(premises, "time.sleep(600)")
    onlooker = premises.client("onlooker")
    eventually(
        lambda: any(s["sitting_out"] for s in onlooker.send("look", table="main")["snapshot"]["seats"])
    )
    premises.plays(10)


def test_a_busted_bot_rebuys(premises):
    # It is blinded away whatever the cards.
    premises.serve("--fast", "--bots", "shover", "--set", "max_buy_in=200")
    premises.spawn("bot", "folder")
    client = premises.client()
    eventually(
        lambda: [p for p in client.send("ledger")["players"] if p["name"] == "folder" and p["bought"] > 200]
    )


def test_the_dealer_and_bots_start_without_the_heavy_libraries():
    heavy = "{'textual', 'asyncssh', 'numpy'} & set(sys.modules)"
    code = f"import sys, tui.cli.commands.serving, tui.cli.parser, bots.live.house; sys.exit({heavy} or None)"
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0


def test_every_command_has_help_with_an_example(premises):
    commands = get_group(make_parser())
    assert len(COMMANDS) >= 10
    assert all("Example: holecard " in commands.get_command(None, name).help for name in COMMANDS)
    assert "Example: holecard serve" in premises.run("help", "serve").stdout
    assert re.fullmatch(r"holecard \d+\.\d+\.\d+\n", premises.run("-V").stdout)


def test_help_groups_the_commands_and_lists_the_games_bots_and_presets(premises):
    said = premises.run("help", check=True).stdout
    assert said == premises.run("--help").stdout
    assert re.search(
        r"Playing:\n  play .*Hosting:\n  serve .*Games:.*blackjack.*shark, tag.*single-deck", said, re.S
    )
    assert "shark, tag" in " ".join(premises.run("play", "-h").stdout.split())
    mistyped = premises.run("help", "plya")
    assert mistyped.returncode == 2 and "Did you mean 'play'" in mistyped.stderr


def test_a_dead_watcher_stops_being_counted(premises):
    premises.serve()
    watcher = premises.terminal("watch")
    watcher.shows("1 watching")
    psutil.Process(watcher.process.pid).kill()
    eventually(lambda: premises.status()["tables"][0]["watchers"] == 0)


def test_a_drill_that_there_is_not_is_answered_with_those_that_there_are(premises):
    refused = premises.run("drill", "bluffing")
    assert refused.returncode == 2 and "opening, push-fold, pot-odds" in refused.stderr


def completions(premises, typed):
    asked = {"COMP_WORDS": f"holecard {typed}", "COMP_CWORD": str(len(typed.split(" ")))}
    return " ".join(
        premises.run(env=premises.env | asked | {"_HOLECARD_COMPLETE": "complete_bash"}).stdout.split()
    )


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("hi", "history"),
        ("match tag sh", "shark shover"),
        ("play --deck m", "mono"),
        ("play blackjack --bots basic,c", "basic,counter"),
        ("play --rules s", "standard single-deck simple"),
        ("serve --set hit_", "hit_soft_17= hit_split_aces="),
        ("host b", "blinds bomb-pot bot ban"),
        ("host bot add l", "lag"),
        ("drill p", "push-fold pot-odds pairs"),
        ("join ", ""),
    ],
)
def test_the_shell_completes_commands_and_values(premises, typed, offered):
    assert completions(premises, typed) == offered


def test_the_shell_completes_running_tables_and_only_names_that_are_safe_to_type(premises):
    premises.serve()
    for name in ("Ann", "$(date)"):
        premises.client(name).sit_down("main")
    assert completions(premises, "join m") == completions(premises, "host pause --table ") == "main"
    assert completions(premises, "host kick ") == "Ann"


def test_help_has_the_rules_and_the_words(premises):
    assert "Showdown:" in premises.run("help", "rules", check=True).stdout
    assert "Pot odds: The price" in premises.run("help", "pot", "odds", check=True).stdout
    unknown = premises.run("help", "words", "zugzwang")
    assert unknown.returncode == 2 and "no word like" in unknown.stderr
