"""The gateway's relay for bots, tried by a client that writes its own frames. The room is real."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count

import msgpack
import pytest

from table.protocol.identity import derived_token
from tests.support.processes import Premises
from tui.guests.admission import Admission
from tui.guests.sessions import Sessions
from tui.guests.ssh import door, session
from tui.guests.ssh.door import asyncssh
from tui.guests.ssh.relay import bus
from tui.guests.ssh.relay.author import MOST_BOTS
from tui.guests.ssh.relay.frames import SUBSYSTEM, Frame, FrameReader, Kind
from tui.visit.invitation import invite_code

_numbers = count(1)


@pytest.fixture(scope="module")
def premises(tmp_path_factory):
    with Premises(tmp_path_factory.mktemp("relay")) as premises:
        premises.serve()
        yield premises


class RawBot(asyncssh.SSHClientSession):
    def __init__(self):
        self.replies, self.snapshots, self.hung_up = asyncio.Queue(), asyncio.Queue(), asyncio.Event()
        self._reader = FrameReader(10**6)

    def connection_made(self, chan):
        self.channel = chan

    def connection_lost(self, exc):
        self.hung_up.set()

    def data_received(self, data, datatype):
        for frame in () if datatype else self._reader.read(data):
            queue = self.replies if frame.kind == Kind.REPLY else self.snapshots
            queue.put_nowait(msgpack.unpackb(frame.body))

    async def send(self, kind, body):
        self.channel.write(bytes(Frame(kind, 1, body)))
        return await self.replies.get()

    async def ask(self, op, **fields):
        return await self.send(Kind.REQUEST, msgpack.packb({"op": op, **fields}))

    async def follow(self, table):
        return await self.send(Kind.FOLLOW, table.encode())

    async def sit(self, table, **entering):
        self.name = f"bot {next(_numbers)}"
        assert (await self.ask("hello", name=self.name))["ok"]
        assert (await self.ask("enter", table=table, **entering))["ok"]
        assert (await self.follow(table))["ok"] and (await self.ask("join", table=table))["ok"]


class Gateway:
    """The door, in this process so that its limits can be made small. `key` is one of the host's."""

    def __init__(self, premises):
        self.premises, self.sessions, self.connections = premises, Sessions(), []
        self.admission, self.host = Admission(premises.folder), premises.client()
        self.key = asyncssh.generate_private_key("ssh-ed25519")

    async def log_in(self, key=None):
        options = {"known_hosts": None, "client_keys": [key or self.key], "agent_path": None, "config": None}
        self.connections.append(ssh := await asyncssh.connect("127.0.0.1", self.port, **options))
        return ssh

    async def connect(self, key=None, **more):
        ssh = await self.log_in(key)
        return (await ssh.create_session(RawBot, subsystem=SUBSYSTEM, encoding=None, **more))[1]

    async def bot(self, key=None, **more):
        bot = await self.connect(key, **more)
        assert (await bot.send(Kind.INVITE, invite_code(self.premises.folder).encode()))["ok"]
        return bot

    def as_host(self, op, **fields):
        return self.host.send(op, host=self.admission.host_token, **fields)

    def open(self, **options):
        self.as_host("open", table=(table := f"t{next(_numbers)}"), options=options)
        return table

    def author_arrives(self):
        token = derived_token(self.admission.host_token, "key", self.key.get_fingerprint())
        name = self.host.send("hello", token=token, name=f"author {next(_numbers)}")["name"]
        return name, token


@asynccontextmanager
async def gateway_to(premises):
    gateway = Gateway(premises)
    gateway.key.write_public_key(hosts := premises.scratch / "hosts")
    orders = {"address": ("127.0.0.1", 0, True), "host_keys": hosts}
    server = await door.listen(gateway.admission, gateway.sessions, orders, host="127.0.0.1", port=0)
    gateway.port = server.get_port()
    try:
        async with asyncio.timeout(40):
            yield gateway
    finally:
        server.close()
        for ssh in gateway.connections:
            ssh.close()
            await ssh.wait_closed()


@pytest.mark.parametrize("purpose", ["none", "wrong", "watch"])
async def test_only_the_code_for_playing_lets_a_bot_in(premises, purpose):
    code = {"none": "", "wrong": "aaaa.aaaa", "watch": invite_code(premises.folder, "watch")}[purpose]
    async with gateway_to(premises) as gateway:
        bot = await gateway.connect(asyncssh.generate_private_key("ssh-ed25519"))
        assert (await bot.send(Kind.INVITE, code.encode()))["code"] == "bad_code"
        await bot.hung_up.wait()


async def test_only_the_public_requests_are_relayed_and_the_dealers_details_are_not(premises):
    async with gateway_to(premises) as gateway:
        bot = await gateway.bot()
        await bot.sit(gateway.open())
        for op in ("open", "command", "hands", "broadcast", "welcome", "rejoin", "members"):
            reply = await bot.ask(op, table="main", host=gateway.admission.host_token)
            assert reply["code"] == "unknown_op"
        assert (await bot.ask("status")).keys() == {"ok", "v", "tables"}


async def test_a_bot_is_never_its_author_whatever_token_it_sends(premises):
    async with gateway_to(premises) as gateway:
        table, (name, token) = gateway.open(), gateway.author_arrives()
        gateway.host.send("join", token=token, table=table)
        bot = await gateway.bot()
        assert (await bot.ask("hello", name=name, bot=False, token=token))["code"] == "name_taken"
        await bot.sit(table)
        while not (snapshot := await bot.snapshots.get())["hand"]:
            pass
        assert {seat["name"]: seat["bot"] for seat in snapshot["seats"]} == {name: False, bot.name: True}
        authors = gateway.host.send("look", token=token, table=table)["private"]["cards"]
        seen = (await bot.ask("look", table=table, token=token))["private"]["cards"]
        assert len(seen) == 2 and not set(seen) & set(authors)


async def test_a_bot_leaves_its_authors_screen_open(premises):
    async with gateway_to(premises) as gateway:
        screen = await (await gateway.log_in()).create_process(term_type="xterm", encoding=None)
        await screen.stdout.read(1)
        await (await gateway.bot()).sit(gateway.open())
        assert len(list(gateway.sessions)) == 2 and screen.exit_status is None


async def test_a_bot_hears_one_table_and_a_private_one_only_with_its_code(premises):
    async with gateway_to(premises) as gateway:
        table, bot = gateway.open(code="sesame"), await gateway.bot()
        await bot.ask("hello", name="nosy")
        assert (await bot.ask("enter", table=table, host=gateway.admission.host_token))["code"] == "private"
        for topic in (table, "", "table/", "private/"):
            assert (await bot.follow(topic))["code"] == "no_table"
        assert "private" not in (await bot.ask("enter", table=table, code="sesame"))["topic"]
        for refused in (await bot.follow("main"), await bot.ask("join", table="main")):
            assert refused["code"] == "no_table"
        assert bot.snapshots.empty() and (await bot.follow(table))["ok"]
        assert (await bot.snapshots.get())["table"] == table


async def test_updates_go_on_when_a_ban_moves_a_private_tables_topic(premises, monkeypatch):
    monkeypatch.setattr(bus, "SILENCE_MS", 50)
    async with gateway_to(premises) as gateway:
        table = gateway.open(code="sesame")
        stays, goes = await gateway.bot(), await gateway.bot(asyncssh.generate_private_key("ssh-ed25519"))
        for bot in (stays, goes):
            await bot.sit(table, code="sesame")
        gateway.as_host("command", table=table, command={"kind": "ban", "name": goes.name})
        await stays.ask("chat", table=table, text="Good riddance")
        while not (await stays.snapshots.get())["chat"]:
            pass
        assert (await goes.ask("look", table=table))["code"] == "banned"
        assert not any(goes.snapshots.get_nowait()["chat"] for _ in range(goes.snapshots.qsize()))


async def test_a_key_has_only_so_many_names_and_each_is_played_once(premises):
    async with gateway_to(premises) as gateway:
        bots = [await gateway.bot() for _ in range(MOST_BOTS + 1)]
        replies = [await bot.ask("hello", name=f"clone {number}") for number, bot in enumerate(bots)]
        assert [reply["ok"] for reply in replies] == [True] * MOST_BOTS + [False]
        assert "'clone 0'" in replies[-1]["error"]
        assert (await bots[-1].ask("hello", name="CLONE 3"))["name"] == "clone 3"
        await bots[3].hung_up.wait()
        assert sum(bot.hung_up.is_set() for bot in bots) == 1


async def test_one_authors_bots_can_arrive_at_the_same_moment(premises):
    async with gateway_to(premises) as gateway:
        bots = {f"twin {number}": await gateway.bot() for number in range(4)}
        replies = await asyncio.gather(*(bot.ask("hello", name=name) for name, bot in bots.items()))
        assert [reply.get("name") for reply in replies] == list(bots)


async def test_a_ban_on_an_author_holds_for_a_bot_under_any_name(premises):
    async with gateway_to(premises) as gateway:
        table, (name, _), bot = gateway.open(), gateway.author_arrives(), await gateway.bot()
        gateway.as_host("command", table=table, command={"kind": "ban", "name": name})
        await bot.ask("hello", name="disguise")
        assert (await bot.ask("enter", table=table))["code"] == "banned"
        gateway.as_host("member_command", command={"kind": "ban", "name": name})
        assert (await (await gateway.bot()).ask("hello", name="false nose"))["code"] == "banned"


def request(body):
    return bytes(Frame(Kind.REQUEST, 1, body))


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"GET / HTTP/1.1\r\n\r\n", "malformed"),
        (request(b"\x91" * 16_000), "malformed"),
        (request(b"x" * 1_000_000), "too_large"),
        (request(msgpack.packb({"op": "status"})) * 50_000, "too_fast"),
    ],
    ids=["junk", "nested", "huge", "flood"],
)
async def test_junk_and_floods_are_hung_up_on_and_others_play_on(premises, data, code):
    async with gateway_to(premises) as gateway:
        rude, polite = await gateway.bot(), await gateway.bot()
        rude.channel.write(data)
        assert (await rude.replies.get())["code"] == code
        await rude.hung_up.wait()
        assert (await polite.ask("status"))["ok"]


async def test_a_bot_that_stops_reading_is_dropped(premises, monkeypatch):
    monkeypatch.setattr(session, "BUFFERED_OUTPUT", 256)
    monkeypatch.setattr(session, "STALLED_S", 0.2)
    async with gateway_to(premises) as gateway:
        bot = await gateway.bot(window=1024)
        await bot.sit(gateway.open(bots=["caller"]))
        bot.channel.pause_reading()
        await gateway.connections[0].wait_closed()
        assert not list(gateway.sessions)
