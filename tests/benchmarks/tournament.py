"""500 `random` house bots, nine to a table on 5-second levels; then 500 entrants at an ordinary pace"""

import json
import time

import msgpack
import psutil
import zmq

from tests.benchmarks.report import megabytes, percentile, report
from tests.support.night import token_of

ENTRANTS = 500
# One player at each table is the benchmark's own, and the rest are house bots.
TIMED = 56
SECONDS = 240


def run(premises):
    dealer = premises.serve("--fast")
    to_a_winner(premises, psutil.Process(dealer.pid))
    dealer.terminate()
    dealer.wait()
    at_an_ordinary_pace(premises, psutil.Process(premises.serve().pid))


def to_a_winner(premises, dealer):
    began, memory, client = time.monotonic(), 0, premises.client()
    options = "--bots", f"random*{ENTRANTS}", "--set", "seats=9", "--set", "level_seconds=5"
    premises.run("tournament", "open", "cup", *options, check=True)
    while client.send("tournament", which="cup")["state"] != "finished":
        memory = max(memory, megabytes(dealer))
        time.sleep(1)
    seconds = time.monotonic() - began
    result = json.loads(premises.run("tournament", "show", "cup", "--json").stdout)
    assert (
        len(result["places"]) == ENTRANTS
        and sum(each["prize"] for each in result["places"]) == result["pool"]
    )
    report("from opening to a winner, with --fast", seconds, "s", 300)
    report("most memory of the dealer", memory, "MB", 300)


def at_an_ordinary_pace(premises, dealer):
    client, tokens = premises.client(), {f"p{number}": token_of(f"p{number}") for number in range(TIMED)}
    # Wild bots and short levels, so that places, moves and announcements are all in the timing.
    options = "--bots", f"random*{ENTRANTS - TIMED}", "--set", "level_seconds=60"
    premises.run("tournament", "open", "open", *options, check=True)
    for name, token in tokens.items():
        client.send("hello", name=name, token=token)
        client.send("join", table="open", token=token)
    with zmq.Context.instance().socket(zmq.SUB) as updates:
        updates.linger = 0
        updates.subscribe("table/open")
        updates.connect(premises.status()["updates"])
        # Until every bot has found its seat.
        time.sleep(10)
        dealer.cpu_percent()
        delays = time_actions(client, updates, tokens)
    report("actions timed", len(delays), "")
    report("players left at the end", client.send("tournament", which="open")["left"], "")
    report("action to its table, median", percentile(delays, 0.5), "ms")
    report("action to its table, 99%", percentile(delays, 0.99), "ms", 20)
    report("CPU of the dealer", dealer.cpu_percent(), "%")
    report("memory of the dealer", megabytes(dealer), "MB", 300)


def time_actions(client, updates, tokens):
    """From sending each to hearing the first snapshot without its turn. Each player thinks for a second."""
    end, due, sent, delays = time.monotonic() + SECONDS, {}, {}, []
    while (now := time.monotonic()) < end:
        if updates.poll(2):
            snapshot = msgpack.unpackb(updates.recv_multipart()[1])
            table, turn = snapshot["table"], next(iter(snapshot["turns"]), None)
            if table in sent and sent[table][0] != (turn and turn["turn"]):
                delays.append(1000 * (time.monotonic() - sent.pop(table)[1]))
            name = turn and next(seat["name"] for seat in snapshot["seats"] if seat["seat"] == turn["seat"])
            if name in tokens and table not in sent:
                due.setdefault(table, (now + 1, name, turn))
        elif table := next((table for table, (at, _, _) in due.items() if at <= now), None):
            _, name, turn = due.pop(table)
            sent[table] = turn["turn"], time.monotonic()
            client.send("act", table=table, token=tokens[name], turn=turn["turn"], action=turn["default"])
    return delays
