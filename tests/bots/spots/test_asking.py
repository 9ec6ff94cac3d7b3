import json
import random
import re
import shlex
from dataclasses import replace

import pytest

from bots.faults import BotFault
from bots.spots.saved import as_seen
from bots.spots.way_back import FaultRecord
from table.histories.recorded.text import HandText
from tests.support.entries import CALL, source_of
from tests.support.holdem import random_action, random_deal
from tests.support.processes import eventually

ON_THE_TURN = f"self.seen.append(view.street)\nif view.street == 'turn': {{}}\n{CALL}"
REMEMBERING = "def hand_started(self, view): self.seen = []"


def write_bot(premises, line):
    (premises.scratch / "mine.py").write_text(source_of(ON_THE_TURN.format(line), more=REMEMBERING))


def test_the_hand_that_a_fault_leaves_gives_the_very_same_view():
    compared = 0
    for seed in range(300):
        game, deal = random_deal(rng := random.Random(seed))
        hand = game.start(deal)
        while not hand.over:
            if not hand.waiting:
                hand.advance()
                continue
            seat = hand.waiting[0]
            if not hand.question and rng.random() < 0.4:
                fault = BotFault("")
                fault.view = view = replace(
                    hand.view(seat), names={each: f"b{each}" for each in hand.stacks()}
                )
                record = FaultRecord.of(1, fault)
                seen = as_seen(HandText("1", 1, record.history), None, ())
                assert seen.decisions[record.decision - 1].view == view, seed
                compared += 1
            hand.apply(seat, random_action(rng, hand.legal(seat)))
    assert compared > 500


@pytest.mark.parametrize("flags", [(), ("--isolate",), ("--bus",)])
def test_a_fault_in_a_match_prints_its_traceback_and_the_way_back(premises, flags):
    premises.env["TMPDIR"] = str(premises.scratch)
    write_bot(premises, "raise KeyError(self.seen)")
    said = premises.run("match", "mine.py", "caller", "--hands=4", *flags).stderr
    assert "Traceback" in said and "line 7, in act" in said and "guard.py" not in said
    again = premises.run(*shlex.split(re.search("holecard (ask .*)", said)[1]))
    assert again.returncode == 1 and "KeyError: ['preflop', 'flop', 'turn']" in again.stderr


def test_a_fault_at_a_live_table_is_explained_once(premises):
    premises.env["TMPDIR"] = str(premises.scratch)
    write_bot(premises, "raise KeyError(sorted(view.names.values()), self.seen)")
    premises.serve("--fast", "--bots", "caller")
    bot = premises.spawn("bot", "mine.py")
    eventually(lambda: bot.said().count("It will check instead") > 2, bot.said)
    [command] = re.findall("holecard (ask .*)", bot.said())
    assert "(['caller', 'mine'], ['preflop', 'flop', 'turn'])" in premises.run(*shlex.split(command)).stderr


def test_breakpoint_stops_at_the_decision_that_was_asked_for(premises):
    (premises.scratch / "mine.py").write_text(source_of(f"breakpoint()\n{CALL}"))
    played = premises.run("match", "mine.py", "caller", "--hands=2", "--save=a.phhs", "--json")
    assert "stops only in holecard ask" in json.loads(played.stdout)["bots"][0]["first_fault"]
    terminal = premises.terminal("ask", "mine.py", "a.phhs", "--hand=1", "--decision=3")
    terminal.shows("(Pdb)")
    terminal.type("p view.street.upper()\r")
    terminal.shows("'TURN'")
    terminal.type("c\r")
    assert terminal.ends() == 0 and "The bot now:  check" in terminal.text


@pytest.mark.parametrize("stops", [{"body": f"breakpoint()\n{CALL}"}, {"body": CALL, "top": "breakpoint()"}])
def test_quitting_the_debugger_is_no_fault(premises, stops):
    (premises.scratch / "mine.py").write_text(source_of(**stops))
    premises.run("match", "caller", "caller", "--hands=2", "--save=a.phhs", check=True)
    terminal = premises.terminal("ask", "mine.py", "a.phhs", "--hand=1", "--player=caller")
    terminal.shows("(Pdb)")
    terminal.type("q\ry\r")  # Later Pythons ask whether you are sure.
    assert terminal.ends() == 0 and "BdbQuit" not in terminal.text


def test_any_bot_can_take_any_players_place(premises):
    premises.run("match", "caller", "folder", "--hands=4", "--seed=1", "--save=a.phhs")
    done = premises.run("ask", "shover", "a.phhs", "--hand=2", "--player=CALLER", "--decision=1", "--json")
    answer = json.loads(done.stdout)
    assert (answer["played"]["kind"], answer["action"]) == ("call", {"kind": "all_in", "amount": 10_000})
    for flags, cause in [
        ("", "holds several hands"),
        ("--hand 9", "has no hand '9'"),
        ("--hand 2", "--player: folder or caller"),
        ("--hand 2 --player p1 --decision 9", "folder has 4 decisions"),
    ]:
        done = premises.run("ask", "shover", "a.phhs", *flags.split())
        assert done.returncode == 2 and cause in done.stderr


def test_a_bot_finds_its_own_place_whatever_the_others_are_called(premises):
    premises.env["TMPDIR"] = str(premises.scratch)
    for folder, body in (("p1", CALL), ("p2", "1 / 0")):
        (premises.scratch / folder).mkdir()
        (premises.scratch / folder / "bot.py").write_text(source_of(body))
    said = premises.run("match", "p1/bot.py", "p2/bot.py", "--hands=2").stderr
    assert "bot 2 holds" in premises.run(*shlex.split(re.search("holecard (ask .*)", said)[1])).stdout
    premises.run("league", ".", "--hands=2", check=True)
    for hand in "12":
        assert "p1 holds" in premises.run("ask", "p1/bot.py", "results/hands/p1-v-p2", "--hand", hand).stdout
