"""A room: its players, its tables, and the answer to each request about them. No I/O happens here."""

import hmac
from collections import Counter
from pathlib import PurePath
from typing import NamedTuple

from table.cards import Shuffle
from table.game import Action, Plain
from table.members import Member, Members, house_token
from table.protocol import Request
from table.publish import snapshot_of
from table.refused import Refused
from table.seating import Seat
from table.settings import Settings, read_settings
from table.table import Table
from table.text import either, plain

MOST_TABLES = 200
MOST_WATCHERS = 1000


class HouseSeat(NamedTuple):
    """A seat that the house must find a process to play."""

    table: str
    game: str
    name: str
    bot: str
    token: str


class Room:
    def __init__(self, host_token: str, shuffle: Shuffle, fast: bool) -> None:
        self.members = Members()
        self.tables: dict[str, Table] = {}
        self.shuffle = shuffle
        self.fast = fast
        # Closed since the last commit.
        self.closed: list[Table] = []
        # Where each closed table's counters stopped, so that a namesake never reuses a hand or turn number.
        self.retired: dict[str, tuple[int, int, int]] = {}
        # Goes up whenever `house_seats` may have changed.
        self.house_changes = 0
        self._host_token = host_token

    def table(self, name: str) -> Table:
        if name not in self.tables:
            hint = f"Try {either(list(self.tables)[:8])}." if self.tables else "No table is open."
            raise Refused("no_table", f"There is no table '{name}'. {hint}")
        return self.tables[name]

    # Requests

    def handle(self, request: Request, now: int) -> Plain:
        """The fields of the reply, or `Refused` with nothing changed."""
        if request["op"] == "hello":
            return {"name": self.members.register(request["name"], request["token"], request["bot"]).name}
        if "host" in request:
            return self._for_host(request, now)
        member = self.members.identify(request["token"])
        if not member.requests.spend(now):
            raise Refused("too_fast", "That is too many requests. Follow the updates instead of asking.")
        key = _repeat_key(request)
        if key in member.answers:
            return member.answers[key]
        reply = self._for_player(request, member, self.table(request["table"]), now)
        if key:
            self.members.remember(member, key, reply)
        return reply

    def _for_host(self, request: Request, now: int) -> Plain:
        if not hmac.compare_digest(request["host"], self._host_token):
            raise Refused("not_host", "Only the room's host may do that.")
        if request["op"] == "close":
            self.close(self.table(request["table"]), now)
        elif request["table"] in self.tables:
            raise Refused(
                "table_exists", f"There is already a table '{request['table']}'. Choose another name."
            )
        else:
            self.open(request["table"], read_settings(request["options"]), now).temporary = request[
                "temporary"
            ]
        return {}

    def _for_player(self, request: Request, member: Member, table: Table, now: int) -> Plain:
        match request["op"]:
            case "look":
                return self._look(member, table, request["hand"], now)
            case "join":
                return {"seat": self._join(member, table, request["seat"], request["buy_in"], now).number}
        seat = table.seating.of(member.name)
        match request["op"]:
            case "act":
                table.act(seat, request["turn"], Action(request["action"], request["amount"] or 0), now)
                # However quick the table, playing it is never flooding.
                member.requests.refill()
            case "time_bank":
                table.use_bank(seat, request["turn"], now)
            case "show":
                table.show(seat, request["hand"], now)
            case "buy":
                table.buy(seat, request["amount"], now)
            case "sit_out":
                table.sit_out(seat, now)
            case "sit_in":
                table.sit_in(seat, now)
            case "chat":
                self._chat(member, table, request["text"], now)
            case "leave":
                table.leave(seat, now)
                self._close_if_deserted(table, now)
        return {}

    def _look(self, member: Member, table: Table, hand: int | None, now: int) -> Plain:
        if hand is not None:
            return {"private": table.recent_private.get(hand, {}).get(member.name)}
        private = table.dealt.private.get(member.name) if table.dealt else None
        return {"private": private, "snapshot": snapshot_of(table, now)}

    def _join(self, member: Member, table: Table, wanted: int | None, buy_in: int | None, now: int) -> Seat:
        if seat := table.seating.find(member.name):
            seat.bot, table.changed = member.bot, True
            if seat.absent:
                table.sit_in(seat, now)
            return seat
        number = table.seating.free_number(wanted, table.settings.seats)
        seat = Seat(number, member.name, member.bot, table.settings.time_bank_ms)
        table.join(seat, buy_in, now)
        return seat

    def _chat(self, member: Member, table: Table, text: str, now: int) -> None:
        if not (remark := plain(text)):
            raise Refused("bad_field", "'text' must have something to say.")
        if not member.remarks.spend(now):
            raise Refused("too_fast", "Wait a moment before you say more.")
        table.say(member.name, remark)

    # Tables

    def open(self, name: str, settings: Settings, now: int) -> Table:
        if len(self.tables) >= MOST_TABLES:
            raise Refused("room_full", f"A room holds at most {MOST_TABLES} tables. Close one first.")
        table = self.tables[name] = Table(name, settings, self.shuffle, self.fast)
        table.seq, table.hands_dealt, table.turns_given = self.retired.pop(name, (0, 0, 0))
        self._seat_house_bots(table, now)
        return table

    def settings_for(self, name: str, options: Plain) -> Settings:
        """These options, over those of the table if it is already dealing the same game."""
        table = self.tables.get(name)
        if table and options.get("game", table.settings.game.name) == table.settings.game.name:
            return read_settings({**table.settings.options, **options})
        return read_settings(options)

    def arrange(self, name: str, settings: Settings, now: int) -> None:
        """Have this table open. New stakes start with the next hand; a new game needs a new table."""
        table = self.tables.get(name)
        if table and table.settings.game.name == settings.game.name:
            table.settings, table.temporary, table.changed = settings, False, True
            self._seat_house_bots(table, now)
            return
        if table:
            self.close(table, now)
        self.open(name, settings, now)

    def close(self, table: Table, now: int) -> None:
        table.close(now)
        self.house_changes += 1
        self.closed.append(self.tables.pop(table.name))
        self.retired[table.name] = (table.seq + 1, table.hands_dealt, table.turns_given)

    def _close_if_deserted(self, table: Table, now: int) -> None:
        guests = [seat for seat in table.seating if not seat.house_bot and not seat.leaving]
        if table.temporary and not guests and not table.watchers:
            self.close(table, now)

    def watch(self, name: str, watcher: str, watching: bool, now: int) -> None:
        if not (table := self.tables.get(name)):
            return
        if watching and len(table.watchers) < MOST_WATCHERS:
            table.watchers.add(watcher)
            table.changed = True
        elif not watching and watcher in table.watchers:
            table.watchers.remove(watcher)
            table.changed = True
            self._close_if_deserted(table, now)

    # House bots

    def _seat_house_bots(self, table: Table, now: int) -> None:
        self.house_changes += 1
        missing = Counter(table.settings.bots)
        for seat in table.seating:
            if seat.house_bot and not seat.leaving:
                missing[seat.house_bot] -= 1
                if missing[seat.house_bot] < 0:
                    table.leave(seat, now)
        for bot in table.settings.bots:
            names = [seat.name for seat in table.seating]
            if missing[bot] > 0 and len(names) < table.settings.seats:
                missing[bot] -= 1
                member = self.members.house_member(self._host_token, PurePath(bot).stem, names)
                self._join(member, table, None, None, now).house_bot = bot

    def house_seats(self) -> set[HouseSeat]:
        return {
            HouseSeat(
                table.name,
                table.settings.game.name,
                seat.name,
                seat.house_bot,
                house_token(self._host_token, seat.name),
            )
            for table in self.tables.values()
            for seat in table.seating
            if seat.house_bot and not seat.leaving
        }

    # Time

    def due(self) -> int | None:
        return min((due for table in self.tables.values() if (due := table.due()) is not None), default=None)

    def tick(self, now: int) -> None:
        for table in self.tables.values():
            table.tick(now)


def _repeat_key(request: Request) -> str:
    """Equal for a request and its repeats, and empty where a repeat cannot be told from a new request."""
    if request["op"] == "act":
        return f"act {request['table']} {request['turn']} {request['action']} {request['amount'] or 0}"
    return f"{request['op']} {request['table']} {request['id']}" if request.get("id") else ""
