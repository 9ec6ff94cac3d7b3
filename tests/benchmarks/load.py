"""100 six-seat tables acting once a second, 600 players and 500 spectators subscribed, full durability"""

import multiprocessing
import random
import selectors
import time

import msgpack
import psutil
import zmq

from table.protocol.addresses import WATCHING, topic_of
from tests.benchmarks.report import megabytes, percentile, report
from tests.support.night import token_of

TABLES = [f"t{number}" for number in range(100)]
SECONDS = 40


def listen(address, ready, results):
    """Five spectators and five more players at each table. Notes when each snapshot had reached them all."""
    context = zmq.Context()
    context.set(zmq.MAX_SOCKETS, 2000)
    sockets, heard = {}, {}
    for table in TABLES:
        for number in range(10):
            socket = context.socket(zmq.SUB)
            socket.subscribe(topic_of(table))
            if number < 5:
                socket.subscribe(f"{WATCHING}{table}/{number}")
            socket.connect(address)
            sockets[socket.FD] = socket
    # zmq.Poller would visit all 1,000 sockets on every wake-up.
    selector = selectors.DefaultSelector()
    for fd, socket in sockets.items():
        selector.register(fd, selectors.EVENT_READ, socket)
        # The descriptor signals only a change, so each socket must start empty.
        while socket.get(zmq.EVENTS) & zmq.POLLIN:
            socket.recv_multipart()
    ready.set()
    end = time.monotonic() + SECONDS + 6
    while time.monotonic() < end:
        for key, _ in selector.select(0.2):
            while key.data.get(zmq.EVENTS) & zmq.POLLIN:
                topic, frame = key.data.recv(), key.data.recv()
                heard.setdefault((topic, frame[:40]), []).append(time.monotonic())
    results.put({(topic.decode(), seq_in(start)): times for (topic, start), times in heard.items()})
    context.destroy(linger=0)


def seq_in(start):
    unpacker = msgpack.Unpacker()
    unpacker.feed(start)
    unpacker.read_map_header()
    while unpacker.unpack() != "seq":
        unpacker.skip()
    return unpacker.unpack()


def run(premises):
    dealer, client, rng = psutil.Process(premises.serve().pid), premises.client(), random.Random(1)
    for table in TABLES:
        client.send("open", host=premises.folder.host_token(), table=table, options={"seats": 6})
        for seat in range(6):
            client.send("hello", name=f"{table}-{seat}", token=token_of(f"{table}-{seat}"))
            client.send("join", table=table, token=token_of(f"{table}-{seat}"))
    spawn, address = multiprocessing.get_context("spawn"), premises.status()["updates"]
    ready, results = spawn.Event(), spawn.Queue()
    (audience := spawn.Process(target=listen, args=(address, ready, results))).start()
    assert ready.wait(60)
    with zmq.Context.instance().socket(zmq.SUB) as updates:
        updates.linger = 0
        updates.subscribe("table/")
        updates.connect(address)
        time.sleep(3)
        dealer.cpu_percent()
        sent = act_for_a_while(client, updates, rng)
    cpu, memory = dealer.cpu_percent(), megabytes(dealer)
    watchers = sum(table["watchers"] for table in premises.status()["tables"])
    heard = results.get(timeout=60)
    audience.join()
    # Until the tenth subscriber has it. Later arrivals are heartbeats.
    delays = [1000 * (heard[key][9] - at) for key, at in sent.items()]
    report("actions a second", len(sent) / SECONDS, "")
    report("spectators counted by the dealer", watchers, "")
    report("action to its table's last subscriber, median", percentile(delays, 0.5), "ms")
    report("action to its table's last subscriber, 99%", percentile(delays, 0.99), "ms", 20)
    report("CPU of the dealer", cpu, "%")
    report("memory of the dealer", memory, "MB", 150)


def act_for_a_while(client, updates, rng):
    """Returns when each action was sent, by the topic and number of the snapshot that shows it."""
    start = time.monotonic()
    due, latest, sent = {table: start + rng.random() for table in TABLES}, {}, {}
    while (now := time.monotonic()) < start + SECONDS:
        while updates.poll(0):
            snapshot = msgpack.unpackb(updates.recv_multipart()[1])
            if (topic_of(snapshot["table"]), snapshot["seq"] + 1) not in sent:
                latest[snapshot["table"]] = snapshot
        ready = [table for table, snapshot in latest.items() if snapshot["turns"] and due[table] <= now]
        if not ready:
            updates.poll(3)
            continue
        snapshot = latest.pop(table := min(ready, key=due.get))
        turn = snapshot["turns"][0]
        kind = "check" if "check" in turn["legal"] else rng.choice(["call", "call", "fold"])
        # A table that was paused between streets catches up, so that the average stays one a second.
        due[table] += 1
        sent[topic_of(table), snapshot["seq"] + 1] = time.monotonic()
        client.send(
            "act", table=table, token=token_of(f"{table}-{turn['seat'] - 1}"), turn=turn["turn"], action=kind
        )
    return sent
