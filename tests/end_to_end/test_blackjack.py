import json
import re
import subprocess
import sys

import pytest

from tests.support.processes import eventually
from tests.support.reference import ROOT

# The real dealer, but for the order of the shoe.
STACKED_DEALER = """
import random
from tests.support.blackjack import on_top
from tui.cli import main
random.SystemRandom.shuffle = lambda self, shoe: on_top("8T6 8TT 3 T T T")(shoe)
main()
"""


def test_a_round_with_a_split_across_four_processes(premises):
    command = [sys.executable, "-c", STACKED_DEALER, "serve", "--game", "blackjack", "--clock", "0"]
    with subprocess.Popen(command, env=premises.env, cwd=ROOT, stdout=subprocess.DEVNULL) as dealer:
        try:
            eventually(premises.folder.has_dealer)
            ann, spectator = premises.terminal("join", "--name", "Ann"), premises.terminal("watch")
            ann.shows("[Enter] Bet 10")
            premises.spawn("bot", "basic")
            spectator.shows("basic")
            ann.type("n")
            for prompt, keys in [
                ("Round 2", "50\r"),
                ("[p] Split", "p"),
                ("Hand 1 of 2", "d"),
                ("Hand 2 of 2", "s"),
            ]:
                ann.shows(prompt, "YOUR TURN")
                ann.type(keys)
            spectator.shows("Dealer busts with 26", "wins 150")
        finally:
            dealer.terminate()
    ledger = json.loads(premises.run("ledger", "--json").stdout)
    assert ([player["net"] for player in ledger["players"]], ledger["house_net"]) == ([150, 10], -160)


def test_play_deals_one_person_against_the_dealer(premises):
    ann = premises.terminal("play", "blackjack", "--rules", "simple")
    ann.shows("Any 21 wins at once", "[Enter] Bet 10")
    ann.type("\r")
    # A 21 would end the round at once.
    eventually(lambda: "Dealer shows" in ann.text or premises.hands(), lambda: ann.text)
    assert len(premises.status()["tables"][0]["players"]) == 1


def test_the_blackjack_bot_in_the_docs_plays(premises):
    sources = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.DOTALL)
    (premises.scratch / "mine.py").write_text(next(source for source in sources if "BlackjackView" in source))
    premises.serve("--fast", "--game", "blackjack")
    bot = premises.spawn("bot", "mine.py")
    premises.plays(60)
    assert ", hand " not in bot.said()


def test_odds_for_a_spot_from_a_rules_file_as_windows_saves_it(premises):
    (premises.scratch / "r.toml").write_bytes(
        '[rules]\r\ndecks = "6"\r\nSurrender = "NONE"\r\n'.encode("utf-16")
    )
    found = json.loads(premises.run("odds", "blackjack", "10,6", "k", "--rules", "r.toml", "--json").stdout)
    assert found["best"] == "hit"
    assert found["ev"] == pytest.approx({"stand": -0.540954439, "hit": -0.534675562, "double": -1.069351125})


def test_the_chart_and_the_edge_follow_the_rules(premises):
    chart = premises.run("odds", "blackjack", "--chart", "--rules", "simple").stdout
    assert re.search(r"^ +20 +(S +){9}S", chart, re.MULTILINE) and "Dh" not in chart
    assert (
        json.loads(premises.run("odds", "blackjack", "--rules", "simple", "--json").stdout)["house_edge_pct"]
        > 2
    )


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("blackjack T6", "up card"),
        ("blackjack TT5 6", "bust"),
        ("blackjack X6 T", "not a list of ranks"),
        ("blackjack AA A --removed AA --set decks=1", "the shoe holds 4"),
        ("blackjack --rules vegas", "standard, h17"),
        ("holdem AsAh AsKd", "As appears twice"),
        ("holdem As", "Give two cards"),
    ],
)
def test_bad_odds_questions_are_explained(premises, args, words):
    done = premises.run("odds", *args.split())
    assert done.returncode == 2 and words in done.stderr


def test_holdem_odds_are_exact(premises):
    found = json.loads(premises.run("odds", "holdem", "AsAh", "KdKc", "--json").stdout)
    assert found["equity"] == pytest.approx([0.81255, 0.18745], abs=1e-5)
