"""Killing, starving and flooding real dealers."""

import csv
import io
import json
import re
import resource
import shutil
import signal
import sqlite3
import stat
import threading
import time
from contextlib import closing

import psutil
import pytest
import zmq

from table.protocol.codec import decode, encode
from tests.support.processes import eventually, is_running


def test_play_goes_on_through_repeated_kills_and_nothing_published_is_lost(premises):
    dealer = premises.serve("--fast", "--bots", "random,caller")
    premises.run("open", "twenty-one", "--game", "blackjack", "--bots", "mimic")
    outsider, client = premises.spawn("bot", "random", "--name", "outsider"), premises.client()
    eventually(lambda: "outsider" in premises.status()["tables"][0]["players"])
    seen = {}
    with client.follow("main") as feed:
        for hands in (3, 1, 8, 2, 5, 1):
            premises.plays(hands)
            children = psutil.Process(dealer.pid).children()
            dealer.kill()
            dealer.wait(30)
            eventually(lambda gone=children: not any(map(is_running, gone)), "the house bots to go")
            while snapshots := feed.receive(50):
                seen |= {each["hand_number"]: each["hand"] for each in snapshots if each["hand"]}
            dealer = premises.serve("--fast")
            assert len(children) == 1
    premises.plays(5)
    assert [table["players"] for table in premises.status()["tables"]] == [
        ["random", "caller", "outsider"],
        ["mimic"],
    ]
    assert outsider.poll() is None
    dealer.terminate()
    assert dealer.wait(30) == 0
    with closing(sqlite3.connect(premises.folder.database)) as db:
        rows = db.execute("SELECT number, record FROM hands WHERE table_name = 'main'")
        stored = {number: json.loads(record)["public"]["log"] for number, record in rows}
        states = [json.loads(state) for (state,) in db.execute("SELECT state FROM tables")]
    assert seen and sorted(stored) == list(range(1, len(stored) + 1))
    assert all(stored[number][: len(hand["log"])] == hand["log"] for number, hand in seen.items())
    ledger = json.loads(premises.run("ledger", "--json").stdout)
    assert sum(player["net"] for player in ledger["players"]) + ledger["house_net"] == 0
    stacks = {seat["name"]: seat["stack"] for state in states for seat in state["seats"]}
    assert {player["name"]: player["on_table"] for player in ledger["players"]} == stacks


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_polite_stop_is_clean_and_resumes(premises, stop):
    dealer, ann = premises.serve("--bots", "caller", "--clock", "0"), premises.client("ann")
    ann.sit_down("main")
    before = eventually(lambda: (look := ann.send("look", table="main"))["private"] and look)
    children = psutil.Process(dealer.pid).children()
    dealer.send_signal(stop)
    assert dealer.wait(30) == 0 and "Traceback" not in dealer.said() and not any(map(is_running, children))
    premises.serve()
    assert ann.send("look", table="main")["private"] == before["private"]


def test_dead_house_bots_are_replaced(premises):
    dealer = psutil.Process(premises.serve("--fast", "--bots", "caller,random").pid)
    premises.plays(1)
    dealer.children()[0].kill()
    premises.plays(50)
    assert len(dealer.children()) == 1


def test_a_second_dealer_is_refused_and_the_first_plays_on(premises):
    premises.serve("--fast", "--bots", "caller,random")
    second = premises.run("serve")
    assert second.returncode == 1 and "already running" in second.stderr
    premises.plays(3)


def test_a_full_disk_stops_the_dealer_with_one_sentence_and_loses_nothing(premises):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    dealer = premises.spawn("serve", "--fast", "--bots", "caller,random", preexec_fn=small_disk)
    assert dealer.wait(40) == 1
    assert "the disk is full" in dealer.said().splitlines()[-1] and "Traceback" not in dealer.said()
    premises.serve("--fast")
    premises.plays(3)
    assert sum(player["net"] for player in premises.client().send("ledger")["players"]) == 0


def test_the_room_is_private_and_tokens_stay_in_their_files(premises):
    premises.folder.path.mkdir(mode=0o755)
    dealer = premises.serve("--fast", "--bots", "caller")
    bot, ann = premises.spawn("bot", "random"), premises.terminal("join", "--name", "ann")
    eventually(lambda: "is seated" in bot.said())
    ann.shows("YOUR TURN")
    files = [premises.folder.path, *premises.folder.path.rglob("*"), premises.folder.sockets[0].parent]
    assert [path for path in files if stat.S_IMODE(path.stat().st_mode) & 0o077] == []
    processes = [psutil.Process(each.pid) for each in (dealer, bot, ann.process)] + psutil.Process(
        dealer.pid
    ).children()
    exposed = repr([(each.cmdline(), each.environ()) for each in processes]) + dealer.said() + bot.said()
    exposed += repr(
        [ann.raw, *(path.read_bytes() for path in files if path.is_file() and path.suffix != ".token")]
    )
    tokens = [path.read_text() for path in files if path.suffix == ".token"]
    assert len(tokens) == 3 and not any(token in exposed for token in tokens)


def test_the_ledger_as_text_and_as_a_spreadsheet(premises):
    premises.serve("--fast", "--bots", "shover")
    premises.spawn("bot", "folder", "--name", "=1+1")
    premises.plays(4)
    rows = list(csv.DictReader(io.StringIO(premises.run("ledger", "--csv").stdout)))
    assert [row["name"] for row in rows] == ["shover", "'=1+1", "House"]
    assert sum(int(row["net"]) for row in rows) == 0
    assert re.search(r"=1\+1 pays [\d,]+ to House\n", premises.run("ledger").stdout)


def test_bad_envelopes_and_huge_frames_do_not_stop_the_dealer(premises):
    premises.serve()
    with zmq.Context() as context, context.socket(zmq.DEALER) as raw:
        raw.linger, raw.rcvtimeo = 0, 30_000
        raw.connect(premises.status()["requests"])
        raw.send(b"no envelope")
        for frames, code in [
            ([b"\xc1"], "malformed"),
            ([b"a", b"b"], "malformed"),
            ([b"x" * 60_000], "too_large"),
        ]:
            raw.send_multipart([b"", *frames])
            assert decode(raw.recv_multipart()[1])["code"] == code
        raw.send_multipart([b"", b"x" * 1_000_000])
        assert premises.status()["tables"]


def test_a_deaf_subscriber_and_a_flood_neither_grow_the_dealer_nor_starve_the_table(premises):
    dealer = psutil.Process(premises.serve("--fast", "--bots", "random,random,caller").pid)
    status, stop, sent = premises.status(), threading.Event(), []
    with zmq.Context() as context, context.socket(zmq.SUB) as deaf, context.socket(zmq.DEALER) as flooder:
        deaf.linger = flooder.linger = 0
        deaf.rcvhwm = flooder.rcvhwm = 1
        flooder.sndtimeo = 30_000
        deaf.subscribe("")
        deaf.connect(status["updates"])
        flooder.connect(status["requests"])

        def flood():
            while not stop.is_set() and len(sent) < 500_000:
                sent.append(flooder.send_multipart([b"", encode({"op": "status", "pad": "x" * 10_000})]))

        (thread := threading.Thread(target=flood)).start()
        try:
            premises.plays(100)
            settled = dealer.memory_info().rss
            premises.plays(200)
            grown = dealer.memory_info().rss - settled
        finally:
            stop.set()
            thread.join(30)
    # Keeping it all would take over 20 MB.
    assert len(sent) > 2000 and grown < 3_000_000


def test_a_suspended_dealer_folds_nobody_and_skips_no_level(premises):
    terms = ["format=sit-and-go", "seats=2", "level_seconds=3", "time_bank=0"]
    dealer = premises.serve("--clock", "3", *(f"--set={each}" for each in terms))
    ann, bo = premises.client("ann"), premises.client("bo")
    for client in (ann, bo):
        client.sit_down("main")
    before = eventually(lambda: (seen := ann.send("look", table="main")["snapshot"])["turns"] and seen)
    dealer.send_signal(signal.SIGSTOP)
    # Real time has to pass here: more than a turn, and more than two levels.
    time.sleep(6.5)
    dealer.send_signal(signal.SIGCONT)
    after = ann.send("look", table="main")["snapshot"]
    assert after["hand"] == before["hand"] and after["tournament"]["level"] <= 2


def test_a_stopped_house_bot_holds_up_nothing(premises):
    dealer = premises.serve("--bots", "caller")
    [house] = eventually(psutil.Process(dealer.pid).children)
    # Stopped before it has begun its own program, it would hold the dealer in the fork.
    eventually(lambda: "bots.live.house" in house.cmdline())
    house.suspend()
    host = {"host": premises.folder.host_token(), "options": {"bots": ["caller"] * 9}}
    # Each table sends the house its whole list of seats again, which soon fills a pipe.
    for number in range(30):
        premises.client().send("open", table=f"t{number}", **host)
    house.resume()
    with premises.client().follow("t29") as feed:
        eventually(lambda: any(each["hand"] and each["hand"]["pot"] > 15 for each in feed.receive(100)))


def test_removed_sockets_are_put_back(premises):
    premises.serve()
    connected = premises.client("ann")
    for path in premises.folder.sockets:
        path.unlink()
    assert premises.run("status").returncode == 0 and connected.send("status")["tables"]
    with premises.client().follow("main") as feed:
        assert eventually(lambda: feed.receive(100))[0]["table"] == "main"


def test_a_dealer_whose_room_is_deleted_says_so_and_stops(premises):
    dealer = premises.serve()
    shutil.rmtree(premises.folder.path)
    assert dealer.wait(40) == 1 and "has been deleted" in dealer.said()
    assert not premises.folder.path.exists() and not premises.folder.has_dealer()
