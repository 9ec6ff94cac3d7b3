"""The real dealer, room and store, on virtual time and without sockets."""

import random

from bots.registry import built_in_names
from table.protocol.codec import decode, encode
from table.protocol.snapshot import seat_named, turn_of
from table.room.publish import snapshot_of
from table.room.room import Room
from table.room.settings import read_settings
from table.server.dealer import Dealer
from table.storage.store import Store
from tui.words.commands import read_command

HOST = "the-host-token-for-tests"


def token_of(name):
    return f"secret-token-of-{name.encode().hex()}"[:128]


class Night:
    def __init__(self, folder, seed=0):
        self.path = folder / "room.sqlite"
        self.now = 1_000_000
        self.wall = 1_800_000_000.0
        self.shuffle = random.Random(seed).shuffle
        self.published = []
        self.listeners = []
        self.store = None
        self.restart()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.store.close()

    def restart(self):
        """As after kill -9: only what was committed is left."""
        if self.store:
            self.store.close()
        self.store = Store(self.path)
        self.store._db.execute("PRAGMA synchronous = OFF")
        self.room = Room(HOST, lambda deck: self.shuffle(deck), False, built_in_names())
        self.dealer = Dealer(self.room, self.store, {"pid": 1}, self.now, calendar=lambda: self.wall)
        self.publish()

    def publish(self):
        self.dealer.commit()
        for table in self.dealer.take_news():
            self.published.append(decode(encode(snapshot_of(table, self.now))))
            for listener in self.listeners:
                listener(self.published[-1])
        self.dealer.index()

    def send(self, **request):
        reply = decode(self.dealer.answer([encode(request)], self.now))
        self.publish()
        return reply

    def ask(self, name, op, **fields):
        return self.send(op=op, **{"token": token_of(name), "table": "main", **fields})

    def do(self, name, op, **fields):
        reply = self.ask(name, op, **fields)
        assert reply["ok"], reply
        return reply

    def open(self, table="main", **options):
        self.room.arrange(table, read_settings(options), self.now)
        self.publish()
        return self

    def join(self, name, bot=False, **fields):
        assert self.send(op="hello", name=name, token=token_of(name), bot=bot)["ok"]
        return self.do(name, "join", **fields)

    def start(self, shuffle=None, options=None, **buy_ins):
        """Seat these players at `main`, in order, and run to the first turn."""
        self.shuffle = shuffle or self.shuffle
        self.open(**{"min_buy_in": 10, **(options or {})})
        for name, chips in buy_ins.items():
            self.join(name, buy_in=chips)
        return self.to_turn()

    @property
    def snapshot(self):
        return decode(encode(snapshot_of(self.room.tables["main"], self.now)))

    def seat(self, name):
        return seat_named(self.snapshot, name)

    def turn(self, name):
        return turn_of(self.snapshot, self.seat(name)["seat"])

    @property
    def to_act(self):
        snapshot = self.snapshot
        return [seat["name"] for seat in snapshot["seats"] if turn_of(snapshot, seat["seat"])]

    def step(self):
        """Skip to the next timer."""
        self.now = max(self.now, self.room.due())
        self.room.tick(self.now)
        self.publish()

    def wait(self, ms):
        end = self.now + ms
        while (due := self.room.due()) is not None and due <= end:
            self.step()
        self.now = end

    def until(self, condition):
        for _ in range(500):
            if condition(self.snapshot):
                return self
            self.step()
        raise AssertionError("It never happened.")

    def to_turn(self):
        return self.until(lambda snapshot: snapshot["turns"])

    def to_end(self):
        return self.until(lambda snapshot: snapshot["hand_over"])

    def act(self, name, action, amount=None):
        self.to_turn()
        return self.do(name, "act", turn=self.turn(name)["turn"], action=action, amount=amount)

    def play_out(self, *preferred):
        """Finish the hand, everyone taking the first of these actions that they may."""
        while not self.until(lambda s: s["turns"] or s["hand_over"]).snapshot["hand_over"]:
            turn = self.turn(name := self.to_act[0])
            kind = next((kind for kind in preferred if kind in turn["legal"]), turn["default"])
            self.act(name, kind, turn["legal"][kind][0])
        return self

    def host(self, command, table="main"):
        """`command` is as the host would type it."""
        return self.send(op="command", host=HOST, table=table, command=read_command(command))

    def ledger(self):
        return self.send(op="ledger")
