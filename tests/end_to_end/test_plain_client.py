"""A client written from docs/protocol.md. It imports nothing of holecard's."""

import json
import re
import secrets
import subprocess
import sys
from pathlib import Path

import msgpack
import zmq

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text()


def test_a_hand_is_played_with_only_pyzmq_msgpack_and_the_page(premises):
    premises.serve("--fast", "--bots", "caller")
    room = json.loads(premises.run("status", "--json").stdout)
    with zmq.Context() as context, context.socket(zmq.REQ) as requests, context.socket(zmq.SUB) as updates:
        requests.rcvtimeo = updates.rcvtimeo = 30_000
        requests.connect(room["requests"])
        updates.connect(room["updates"])
        updates.subscribe("table/main/")
        token, keys = secrets.token_hex(16), set()

        def note(value):
            if isinstance(value, dict):
                keys.update(value)
                note([inner for key, inner in value.items() if key != "news"])
            for inner in value if isinstance(value, list) else ():
                note(inner)
            return value

        def ask(op, **fields):
            requests.send(msgpack.packb({"op": op, "token": token, "table": "main", **fields}))
            return note(msgpack.unpackb(requests.recv()))

        assert ask("hello", name="Plain")["ok"]
        seat, cards = ask("join")["seat"], None
        while not (snapshot := note(msgpack.unpackb(updates.recv_multipart()[1])))["hand_over"]:
            for turn in snapshot["turns"]:
                if turn["seat"] == seat:
                    cards = cards or ask("look", hand=snapshot["hand_number"])["private"]["cards"]
                    assert ask(
                        "act", turn=turn["turn"], action="call" if "call" in turn["legal"] else "check"
                    )["ok"]
        note(room)
        assert ask("ledger")["house_net"] == 0
    hand = snapshot["hand"]
    assert len({*cards, *hand["board"]}) == 7 and sum(player["stack"] for player in hand["players"]) == 2000
    assert {key for key in keys if not re.search(f'[`"]{key}[`"]', PAGE)} == set(), "undocumented fields"


def test_the_pages_own_example_plays(premises):
    premises.serve("--fast", "--bots", "caller")
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    path = f"{Path(sys.executable).parent}:{premises.env['PATH']}"
    done = subprocess.run([sys.executable, "-c", example], env=premises.env | {"PATH": path}, timeout=60)
    assert done.returncode == 0 and premises.hands() >= 1
