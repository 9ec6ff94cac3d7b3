"""The real dealer, room and store, on virtual time and without sockets."""

import random
import sqlite3
from contextlib import closing
from itertools import chain

from bots.registry import built_in_names
from table.protocol.codec import decode, encode
from table.protocol.snapshot import seat_named, turn_of
from table.room.publish import snapshot_of
from table.room.requests.presence import attend_table
from table.room.room import Room
from table.room.settings import read_settings
from table.server.dealer import Dealer
from table.storage import migrations
from table.storage.store import Store
from tui.words.commands import read_command
from tui.words.news import describe_news

HOST = "the-host-token-for-tests"


def token_of(name):
    return f"secret-token-of-{name.encode().hex()}"[:128]


class Night:
    def __init__(self, folder, seed=0):
        self.path = folder / "room.sqlite"
        self.now = 1_000_000
        self.wall = 1_800_000_000.0
        self.shuffle = random.Random(seed).shuffle
        self.seat_draw = random.Random(seed)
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
        self.room = Room(HOST, lambda deck: self.shuffle(deck), False, built_in_names(), self.seat_draw)
        self.dealer = Dealer(self.room, self.store, {"pid": 1}, self.now, calendar=lambda: self.wall)
        self.publish()

    def publish(self):
        self.dealer.commit()
        for table in self.dealer.take_unpublished():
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
        self.dealer.tick(self.now)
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

    def broadcast(self, hand=None, **fields):
        """As a spectator with no name asks for it."""
        return self.send(**{"op": "broadcast", "table": "main", "hand": hand, **fields})

    def ledger(self):
        return self.send(op="ledger")

    def night(self, number=0):
        return self.send(op="night", night=number)["night"]

    def about_night(self, kind, by=None, **fields):
        """As the owner, or `by` a member."""
        usual = {"title": "", "at_once": False, "night": 0, "other": ""}
        return self._command("night_command", {"kind": kind, **usual, **fields}, by)

    def about_member(self, kind, name, other="", by=None, **fields):
        usual = {"number": 0, "revoke": False}
        return self._command(
            "member_command", {"kind": kind, "name": name, "other": other, **usual, **fields}, by
        )

    def _command(self, op, command, by):
        return self.send(op=op, command=command, **({"token": token_of(by)} if by else {"host": HOST}))

    def connect(self, name, present=True, table="main"):
        """As a client's subscription begins or ends."""
        attend_table(self.room, table, f"random/{token_of(name)}", present, self.now)
        self.publish()
        return self

    def news(self):
        """Every line that `main` has had in its feed."""
        told = {
            each["number"]: each
            for seen in self.published
            if seen["table"] == "main"
            for each in seen["news"]
        }
        return [describe_news(each, in_tournament=False) for each in told.values()]

    def store_as_version(self, version):
        """Only the players, tables and hands are kept, as an earlier schema would hold them."""
        self.store.close()
        newer = self.path.rename(self.path.with_name("newer.sqlite"))
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            for statement in chain(*migrations.STEPS[:version]):
                db.execute(statement)
            db.execute("ATTACH ? AS newer", (str(newer),))
            db.executescript(
                f"""PRAGMA application_id = {migrations.APPLICATION_ID}; PRAGMA user_version = {version};
                INSERT INTO players SELECT name, json_extract(state, '$.tokens[0]'), bot, answers
                    FROM newer.players;
                INSERT INTO tables SELECT * FROM newer.tables;
                INSERT INTO hands SELECT * FROM newer.hands;"""
            )
