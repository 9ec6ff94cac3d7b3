import re
import sys

import pytest

from bots import match
from bots.arena.contestants.acpc import action_for, match_states
from table.games.cards import read_cards
from table.games.poker.engine.forced_bets import Blind
from table.games.poker.engine.hand import PokerHand
from table.games.poker.engine.player import Player
from tests.support.reference import shared

# Written from the protocol alone. Like the competition's own, it works out whose turn it is.
CALLER = r"""
import re, socket, sys
server = socket.create_connection((sys.argv[1], int(sys.argv[2])))
server.sendall(b"VERSION:2.0.0\r\n")
for line in server.makefile(newline="\r\n"):
    _, position, _, betting, cards = (state := line.strip()).split(":")
    rounds = betting.split("/")
    over = betting.endswith("f") or all(cards.split("/")[0].split("|"))
    if not over and (len(re.findall("[cr]", rounds[-1])) + (len(rounds) == 1)) % 2 == int(position):
        server.sendall(f"# thinking\r\nMATCHSTATE:9:9::|:f\r\n{state}:c\r\n".encode())
"""


def test_every_line_of_a_real_transcript():
    lines = shared("acpc/transcript.txt").read_text().splitlines()
    for record in (line.split(":") for line in lines if line.startswith("STATE")):
        number, (holes, *board) = int(record[1]), record[3].split("/")
        players = [
            Player(seat, 20_000, tuple(read_cards(hole))) for seat, hole in enumerate(holes.split("|"), 1)
        ]
        blinds = [Blind(1, "small_blind", 50), Blind(0, "big_blind", 100)]
        hand = PokerHand(players, [read_cards("".join(board))], blinds, [0, 0], 100, {"show_all": True})
        for state, reply in re.findall(rf"FROM \d (MATCHSTATE:\d:{number}:.*):(\w+)", "\n".join(lines)):
            view = hand.view(hand.waiting[0])
            assert match_states(view, number)[-1] == state
            hand.apply(view.seat, action_for(reply, view))
            while not hand.waiting and not hand.over:
                hand.advance()
        for position in (0, 1):
            sent = re.findall(rf"TO \d (MATCHSTATE:{position}:{number}:.*)", "\n".join(lines))
            assert match_states(hand.view(position + 1), number) == sent
        assert list(hand.result().values()) == [int(won) for won in record[4].split("|")]


def test_a_program_in_another_process_plays_just_as_the_built_in_caller_does(tmp_path):
    (tmp_path / "theirs.py").write_text(CALLER)
    theirs = match([f"acpc:{sys.executable} {tmp_path}/theirs.py", "random"], hands=300, seed=5)["bots"][0]
    ours = match(["caller", "random"], hands=300, seed=5, depth=200)["bots"][0]
    assert (theirs["name"], theirs["faults"], theirs["per_100"]) == ("theirs", 0, ours["per_100"])


def play(tmp_path, source, **more):
    (tmp_path / "theirs.py").write_text(source)
    return match(
        [f"acpc:{sys.executable} {tmp_path}/theirs.py", "caller"], **{"hands": 20, "seed": 5, **more}
    )


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        *((each, ("call", 0)) for each in "ckCK"),
        *((each, ("raise", 300)) for each in ("r300", "b300", "R300", "B300")),
        ("F", ("fold", 0)),
    ],
)
def test_every_spelling_that_the_reference_dealer_takes(reply, action):
    players = [Player(1, 20_000, ("As", "Ah")), Player(2, 20_000, ("Ks", "Kh"))]
    hand = PokerHand(players, [], [Blind(1, "small_blind", 50), Blind(0, "big_blind", 100)], [0, 0], 100, {})
    assert action_for(reply, hand.view(2)) == action


def test_an_unreadable_action_is_a_fault(tmp_path):
    theirs = play(tmp_path, CALLER.replace("{state}:c", "{state}:x"))["bots"][0]
    assert theirs["faults"] and "action was 'x'" in theirs["first_fault"]


def test_a_program_that_dies_gets_no_verdict_and_is_not_waited_for(tmp_path):
    result = play(tmp_path, CALLER + "    if ':3:' in state: break\n", hands=10**6, until_sure=True)
    assert (result["hands"], result["verdict"][:26]) == (1000, "No verdict: theirs stopped")


def test_a_round_robin_says_which_program_died(premises):
    (premises.scratch / "theirs.py").write_text(CALLER + "    break\n")
    done = premises.run("match", f"acpc:{sys.executable} theirs.py", "caller", "--round-robin", "--hands=20")
    assert "theirs stopped running" in done.stderr
