"""Players, a bad network and a crashing dealer."""

import random
from collections import Counter
from dataclasses import dataclass

from table.protocol.requests import decode, encode
from table.protocol.snapshot import seat_named, turn_of
from table.storage.database import StoreFailed
from table.storage.store import BETWEEN_NIGHTS_S
from tests.simulation import checks
from tests.support.night import Night, token_of

NAMES = ["ann", "bo", "cy", "di", "ed", "fay", "gus"]
TABLES = {
    "poker": {"seats": 5, "ante": 1, "clock": 10, "time_bank": 5, "min_buy_in": 20},
    "twenty-one": {
        "game": "blackjack",
        "seats": 3,
        "decks": 1,
        "penetration": 0.9,
        "clock": 10,
        "time_bank": 5,
    },
}
# A copy of a request may be overtaken by this many others. The dealer remembers more than that.
MOST_IN_FLIGHT = 12


@dataclass
class Letter:
    name: str
    request: dict
    sent: int
    # The reply that its one application earned.
    reply: dict | None = None


class World:
    """`crashes` is the chance of a kill at each commit: just before it, just after, or once all is told."""

    def __init__(self, folder, seed, crashes=0.01):
        self.rng = random.Random(seed)
        self.night = Night(folder, seed)
        self.crashes = crashes
        self.tally = Counter()
        self.in_flight = []
        # What players last heard, which may be behind the truth.
        self.heard = {}
        self.night.listeners.append(self._hear)
        for table, options in TABLES.items():
            self.night.open(table, **options)
        for name in NAMES:
            self.night.send(op="hello", name=name, token=token_of(name))
        self.durable = checks.picture(self.night)

    def run(self, steps):
        for step in range(steps):
            roll = self.rng.random()
            if roll < 0.38:
                self._write(self.rng.choice(NAMES))
            elif roll < 0.8 and self.in_flight:
                self._deliver()
            else:
                self._pass_time()
            if step % 25 == 0:
                checks.chips_are_conserved(self.night)
        self._calm()
        checks.chips_are_conserved(self.night)
        self.tally["hands"] = sum(table.hands_finished for table in self.night.room.tables.values())
        self.night.store.close()
        return self.tally

    def _hear(self, snapshot):
        checks.nothing_secret(snapshot, self.night.room.tables[snapshot["table"]])
        self.night.published.clear()
        if self.rng.random() < 0.95:
            self.heard[snapshot["table"]] = snapshot

    def _write(self, name):
        rng, table = self.rng, self.rng.choice(list(TABLES))
        snapshot = self.heard.get(table)
        if snapshot and snapshot["turns"] and rng.random() < 0.8:
            name = next(s["name"] for s in snapshot["seats"] if s["seat"] == snapshot["turns"][-1]["seat"])
        seat = snapshot and seat_named(snapshot, name)
        turn = seat and turn_of(snapshot, seat["seat"])
        if not seat:
            fields = {"op": "join", "buy_in": rng.choice([None, 20, 150])}
        elif turn and rng.random() < 0.93:
            kinds = [
                kind for kind in turn["legal"] for _ in range(1 if kind in ("all_in", "pass", "fold") else 4)
            ]
            kind = rng.choice(kinds)
            fields = {"op": "act", "turn": turn["turn"], "action": kind, "amount": turn["legal"][kind][0]}
        else:
            op = rng.choice(["leave", "sit_out", "show", "time_bank", "look", *["buy", "sit_in"] * 3])
            fields = {
                "op": op,
                "amount": 20,
                "hand": snapshot["hand_number"],
                "turn": turn["turn"] if turn else 0,
            }
        self.tally["written"] += 1
        request = {**fields, "table": table, "token": token_of(name), "id": str(self.tally["written"])}
        letter, copies = (
            Letter(name, request, self.tally["written"]),
            rng.choices([0, 1, 2, 3], [5, 80, 10, 5])[0],
        )
        self.tally["lost" if not copies else "repeated" if copies > 1 else "sent once"] += 1
        self.in_flight += [letter] * copies
        self.in_flight = [each for each in self.in_flight if each.sent > letter.sent - MOST_IN_FLIGHT]

    def _deliver(self):
        late = self.rng.random() < 0.3
        letter = self.in_flight.pop(self.rng.randrange(len(self.in_flight)) if late else -1)
        before, night = self.durable, self.night
        seqs = [table.seq for table in night.room.tables.values()]

        def answer():
            reply = decode(night.dealer.answer([encode(letter.request)], night.now))
            changed = seqs != [table.seq for table in night.room.tables.values()]
            if letter.request["op"] == "look":
                checks.only_own_cards(reply, letter, night)
            elif letter.reply:
                assert not changed, f"applied twice: {letter}"
                assert reply == letter.reply or letter.request["op"] == "act", (
                    f"answered differently: {letter}"
                )
            elif reply["ok"]:
                letter.reply = reply
                self.tally[letter.request["op"]] += 1
                if changed and letter.request["op"] == "act":
                    checks.one_move_was_made(before, night, letter)
            else:
                assert not changed and reply["code"] != "dealer_fault", (
                    f"a refusal changed something: {letter}"
                )
                self.tally[reply["code"]] += 1

        self._perhaps_crashing(answer)

    def _pass_time(self):
        night = self.night
        # Mostly on to the dealer's next step; now and then long enough for a clock to run out.
        night.now += self.rng.choice([300, 300, 900, 900, 2000]) if self.rng.random() < 0.98 else 15_000
        # The date moves too, and now and then far enough to begin a new night.
        self.tally["pauses"] += 1
        night.wall += 1 if self.tally["pauses"] % 300 else 2 * BETWEEN_NIGHTS_S

        def tick():
            night.room.tick(night.now)
            night.dealer.commit()

        self._perhaps_crashing(tick)

    def _perhaps_crashing(self, work):
        night = self.night
        when = self.rng.choice(["before", "after", "told"]) if self.rng.random() < self.crashes else None
        if when == "before":
            # In the middle of the transaction, with every write made but the commit.
            night.store._db.set_authorizer(_refuse_commit)
        try:
            work()
        except StoreFailed:
            assert when == "before"
        else:
            if when != "after":
                night.publish()
            if any(table.seq != self.durable[name]["seq"] for name, table in night.room.tables.items()):
                self.durable = checks.picture(night)
        if when:
            self.tally[f"killed {when}"] += 1
            night.restart()
            self.durable = checks.nothing_was_lost(self.durable, night)

    def _calm(self):
        """With the faults over, every table must deal again."""
        night = self.night
        for name, table in night.room.tables.items():
            target = table.hands_finished + 2
            for _ in range(2000):
                for player in NAMES:
                    seat = table.seating.find(player)
                    op = (
                        "join"
                        if not seat
                        else "sit_in"
                        if seat.sitting_out or seat.leaving
                        else "buy" * (seat.stack < 10)
                    )
                    if op:
                        night.ask(player, op, table=name)
                    if seat and (turn := table.turns.get(seat.number)):
                        legal = table.dealt.hand.legal(seat.number)
                        kind = next(
                            kind for kind in ("check", "call", "bet", "decline", "stand") if kind in legal
                        )
                        night.do(
                            player, "act", table=name, turn=turn.number, action=kind, amount=legal[kind][0]
                        )
                night.wait(1000)
                if table.hands_finished >= target:
                    break
            assert table.hands_finished >= target, f"play stopped at {name}"


def _refuse_commit(action, what, *_):
    return int(what == "COMMIT")
