"""Players, a bad network and a crashing dealer."""

import random
from collections import Counter
from dataclasses import dataclass
from functools import partial

from table.protocol.codec import decode, encode
from table.protocol.internal_requests import NightRequest
from table.room.books.ledger import LONG_BREAK_S
from table.room.formats.tournament_table import tournament_at
from table.room.requests.presence import attend_table
from table.room.settings import read_settings
from table.storage.database import StoreFailed
from tests.simulation import book_checks, checks, tournament_checks
from tests.simulation.audience import Audience, name_of_game
from tests.simulation.notes import NOTE_MARK, NoteTakers
from tests.simulation.people import (
    CODE,
    CUP,
    NAMES,
    PASSING,
    PRACTICE,
    TABLES,
    hosts_request,
    needs_the_host,
    owners_request,
    players_request,
)
from tests.support.night import HOST, Night, token_of

# A copy of a request may be overtaken by this many others. The dealer remembers more than that.
MOST_IN_FLIGHT = 12
AT_HOME = {f"at home: {kind}" for kind in ("straddle", "run_twice", "second_board", "show_card", "rabbit")}


@dataclass
class Letter:
    # As of its latest delivery.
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
        # Each table's latest snapshot.
        self.told = {}
        self.audience = Audience(self.night, seed)
        self.note_takers = NoteTakers(self.night, seed)
        self.night.listeners.append(self._hear)
        for table in TABLES:
            self._open(table)
        self.tokens = [token_of(name) for name in NAMES]
        for name in NAMES:
            self.night.send(op="hello", name=name, token=token_of(name))
        self.durable, self.durable_date = checks.picture(self.night), self.night.wall
        self.durable_versions = _versions(self.night)

    def _open(self, table):
        night = self.night
        night.room.open(
            table, read_settings(TABLES[table]), night.now, "practice" if table == PRACTICE else "counted"
        )
        night.publish()

    @property
    def players(self):
        """Each one's token, by the name that they now have."""
        members = self.night.room.members
        return {member.name: token for token in self.tokens if (member := members.find(token))}

    def run(self, steps):
        for step in range(steps):
            roll = self.rng.random()
            if roll < 0.02:
                self._come_or_go()
            elif roll < 0.42:
                self._write()
            elif roll < 0.87 and self.in_flight:
                self._deliver()
            else:
                self._pass_time()
            if step % 4 == 0:
                self.audience.ask()
            if step % 25 == 0:
                checks.chips_are_conserved(self.night)
                self.note_takers.write(self.players)
            if step % 200 == 0:
                book_checks.the_books_add_up(self.night)
                self.note_takers.check(self.players)
        self._calm()
        checks.chips_are_conserved(self.night)
        book_checks.the_books_add_up(self.night)
        self.note_takers.check(self.players)
        self.tally["hands"] = checks.readers_see_every_hand(self.night)
        self.night.store.close()
        return self.tally + self.audience.tally + self.note_takers.tally

    def _hear(self, snapshot):
        name, before = snapshot["table"], self.heard.get(snapshot["table"])
        checks.nothing_secret(snapshot, self.night.room.tables.get(name))
        checks.nobody_sets_anothers_pace(snapshot, self.told.get(name))
        self.told[name] = snapshot
        self.audience.hear(snapshot)
        if snapshot["tournament"]:
            was = before and before["tournament"]["state"]
            self.tally["tournaments"] += (was, snapshot["tournament"]["state"]) == ("running", "finished")
            self.tally["a large field finished"] += name == CUP and (
                was,
                snapshot["tournament"]["state"],
            ) == ("running", "finished")
        self.tally.update(f"news of {each['kind']}" for each in snapshot["news"][-3:])
        if name == "home" and snapshot["hand_over"]:
            self.tally.update({f"at home: {line['kind']}" for line in snapshot["hand"]["log"]} & AT_HOME)
        self.night.published.clear()
        if self.rng.random() < 0.95:
            self.heard[name] = snapshot

    def _come_or_go(self):
        """A connection is made or lost, or a stranger comes to the door."""
        rng, night, players = self.rng, self.night, self.players
        stranger = token_of(f"stranger {self.tally['written']}")

        def connect():
            for table in night.room.tables:
                for token in rng.sample(self.tokens, 3):
                    attend_table(night.room, table, f"random/{token}", rng.random() < 0.7, night.now)
            night.dealer.commit()

        def ask(**request):
            self._perhaps_crashing(lambda: night.dealer.answer([encode(request)], night.now))

        if len(players) < len(NAMES):
            self.tokens[-1] = stranger
            ask(op="hello", name=PASSING, token=stranger)
        elif rng.random() < 0.4:
            ask(op="knock", name=next(iter(players)), token=stranger)
        else:
            self._perhaps_crashing(connect)

    def _write(self):
        # Each of a tournament's tables is written to, but none of them once it has broken.
        rng, players = self.rng, self.players
        table = rng.choice(list(dict.fromkeys([*TABLES, *self.night.room.tables])))
        snapshot, names = self.heard.get(table), list(players)
        name = names[0]
        if table not in self.night.room.tables:
            # The host would see it missing from the room's list.
            fields = {"op": "open", "host": HOST, "options": TABLES[table]}
            fields |= dict.fromkeys(("quick", "temporary"), table == PRACTICE)
        elif rng.random() < (0.4 if needs_the_host(snapshot) else 0.07):
            fields = hosts_request(rng, names, table, snapshot)
        elif rng.random() < 0.05:
            fields = owners_request(rng, names, self.night.store.look_in_books(NightRequest())["night"])
        else:
            name, fields = players_request(rng, names, snapshot)
        if "card" in fields and rng.random() < 0.8:
            # Mostly it is one that they hold.
            held = self.night.room.tables[table].hands.cards_of(name, fields["hand"])
            fields["card"] = rng.choice(held["cards"]) if held else None
        self.tally["written"] += 1
        request = {**fields, "table": table, "token": players[name], "id": str(self.tally["written"])}
        letter, [copies] = (
            Letter(name, request, self.tally["written"]),
            rng.choices([0, 1, 2, 3], [5, 80, 10, 5]),
        )
        self.tally["lost" if not copies else "repeated" if copies > 1 else "sent once"] += 1
        self.in_flight += [letter] * copies
        self.in_flight = [each for each in self.in_flight if each.sent > letter.sent - MOST_IN_FLIGHT]

    def _deliver(self):
        late = self.rng.random() < 0.3
        letter = self.in_flight.pop(self.rng.randrange(len(self.in_flight)) if late else -1)
        before, night = self.durable, self.night
        op, versions = letter.request["op"], _versions(night)
        letter.name = night.room.members.find(letter.request["token"]).name
        is_stranger = checks.is_kept_out(letter, night)
        table = night.room.tables.get(letter.request["table"])
        was_seated = bool(table) and any(seat.name == letter.name for seat in table.lifetime.seats)
        place = table and name_of_game(table)

        def answer():
            reply = decode(night.dealer.answer([encode(letter.request)], night.now))
            assert NOTE_MARK not in str(reply), "a secret was told: a note"
            changed = versions != _versions(night)
            if not reply["ok"]:
                assert not changed and reply["code"] != "dealer_fault", (
                    f"a refusal changed something: {letter}"
                )
                assert not letter.reply or op == "act" or reply["code"] == "banned", (
                    f"answered differently: {letter}"
                )
                self.tally[reply["code"]] += 1
            elif letter.reply:
                assert not changed, f"applied twice: {letter}"
                assert reply == letter.reply, f"answered differently: {letter}"
            else:
                # The same action in another letter is a repeat too, and is answered even after a ban.
                is_repeat = op == "act" and not changed
                assert is_repeat or not is_stranger, f"let in without the code: {letter}"
                self._check_first_answer(letter, reply, before if changed else None)
                if op in ("join", "sit_in"):
                    self.audience.note_terms(letter.request, place, was_seated)

        self._perhaps_crashing(answer)

    def _check_first_answer(self, letter, reply, before):
        op = letter.request["op"]
        self.tally[letter.request["command"]["kind"] if op.endswith("command") else op] += 1
        if op == "look":
            checks.only_own_cards(reply, letter, self.night)
        # These two carry no id, and are answered afresh each time.
        if op not in ("look", "enter"):
            letter.reply = reply
        if before and op == "act":
            checks.one_move_was_made(before, self.night, letter)

    def _pass_time(self):
        night = self.night
        # Mostly on to the dealer's next step; now and then long enough for a clock to run out.
        night.now += self.rng.choice([300, 300, 900, 900, 2000]) if self.rng.random() < 0.98 else 15_000
        # The date moves too, and now and then far enough to begin a new night.
        self.tally["pauses"] += 1
        night.now += 0 if self.tally["pauses"] % 170 else 20 * 60_000
        night.wall += 1 if self.tally["pauses"] % 300 else 2 * LONG_BREAK_S

        def tick():
            night.dealer.tick(night.now)

        self._perhaps_crashing(tick)

    def _perhaps_crashing(self, work):
        night = self.night
        when = self.rng.choice(["before", "after", "told"]) if self.rng.random() < self.crashes else None
        room = when and book_checks.picture(night)
        if when == "before":
            # In the middle of the transaction, with every write made but the commit.
            night.store._db.set_authorizer(_refuse_commit)
        try:
            work()
        except StoreFailed:
            assert when == "before"
        else:
            checks.every_change_was_committed(night)
            tournament_checks.every_tournament_adds_up(night)
            if when != "after":
                night.publish()
            if _versions(night) != self.durable_versions:
                self.durable, self.durable_versions = checks.picture(night), _versions(night)
            room, self.durable_date = when and book_checks.picture(night), night.wall
        if when:
            self.tally[f"killed {when}"] += 1
            night.store.close()
            checks.readers_see_every_hand(night)
            # Or the night could end by itself as the dealer starts, which would look like a loss.
            night.wall = self.durable_date
            night.restart()
            self.durable, self.durable_versions = (
                checks.nothing_was_lost(self.durable, night),
                _versions(night),
            )
            tournament_checks.every_tournament_adds_up(night)
            self.audience.ask()
            assert book_checks.picture(night) == room, "lost in a restart: a member or the night"

    def _calm(self):
        """With the faults over, every table must deal again, or finish its tournament."""
        night = self.night
        night.about_night("end_night", at_once=True)
        for player in self.players:
            night.about_member("unban", player)
        for name in TABLES:
            if name not in night.room.tables:
                self._open(name)
            for command in (
                "resume",
                "resume",
                "set approve_buy_ins off",
                *(f"unban {each}" for each in self.players),
                # Nothing here plays them, and they could fill every seat but one.
                *(
                    f"{'remove' if name == CUP else 'bot remove'} {seat.name}"
                    for seat in night.room.tables[name].lifetime.seats
                    if seat.house_bot
                ),
            ):
                night.host(command, name)
            table = night.room.tables[name]
            tournament, target = tournament_at(table), table.hands.finished + 2
            for _ in range(2000):
                if tournament.state == "finished" if tournament else table.hands.finished >= target:
                    break
                for player, token in self.players.items():
                    at = (tournament and tournament.table_of(player)) or table
                    self._play_on(at.seats.find(player), token, at)
                if tournament:
                    night.host("start", name)
                night.wait(1000)
            else:
                raise AssertionError(f"play stopped at {name}")

    def _play_on(self, seat, token, table):
        ask = partial(self.night.send, token=token, table=table.name)
        if not seat or seat.is_lost:
            ask(op="enter", code=CODE)
            ask(op="join")
        elif seat.sitting_out or seat.leaving:
            ask(op="sit_in")
        elif seat.stack < 10:
            ask(op="buy")
        if seat and not table.closed and (turn := table.turns.open.get(seat.number)):
            legal = table.hands.current.play.legal(seat.number)
            kind = next(
                kind for kind in ("check", "call", "bet", "decline", "stand", "run_once") if kind in legal
            )
            assert ask(op="act", turn=turn.number, action=kind, amount=legal[kind][0])["ok"]


def _versions(night):
    """They differ after any commit of a table or a tournament."""
    committed = night.room.floor.changes._committed
    tournaments = [committed[each] for each in night.room.tournaments.values()]
    return {name: table.seq for name, table in night.room.tables.items()}, tournaments


def _refuse_commit(action, what, *_):
    return int(what == "COMMIT")
