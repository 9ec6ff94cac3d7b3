"""The bot's own machine: what it is typed, which rooms it trusts, and what it makes of a bad one."""

import asyncio
import socket
import subprocess
import sys
from contextlib import asynccontextmanager

import msgpack
import pytest

from table.errors import Failed, Refused
from table.protocol.requests import StatusRequest
from tui.guests.ssh.door import asyncssh
from tui.guests.ssh.relay.frames import Frame, FrameReader, Kind
from tui.guests.ssh.remote.address import RoomAddress, read_address, read_fingerprint, read_invite
from tui.guests.ssh.remote.client import RemoteClient, distrusting
from tui.guests.ssh.remote.keys import own_key_file


@pytest.fixture(autouse=True)
def known_hosts(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
    (tmp_path / ".ssh").mkdir()
    return tmp_path / ".ssh" / "known_hosts"


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


class FakeRoom(asyncssh.SSHServer, asyncssh.SSHServerSession):
    """It lets anyone in, and gives every request the same answer."""

    def __init__(self, heard, answer):
        self._heard, self._answer, self._reader = heard, answer, FrameReader(10**6)

    def connection_made(self, either):
        self._channel = either

    def begin_auth(self, username):
        return False

    def session_requested(self):
        return FakeRoom(self._heard, self._answer)

    def subsystem_requested(self, subsystem):
        return True

    def data_received(self, data, datatype):
        for frame in self._reader.read(data):
            self._heard.append(frame.body)
            body = msgpack.packb({"ok": True}) if frame.kind == Kind.INVITE else self._answer
            self._channel.write(bytes(Frame(Kind.REPLY, frame.number, body)))


@asynccontextmanager
async def room_with(key, port=0, answer=b"\x81\xa2ok\xc3", version="holecard"):
    heard = []
    server = await asyncssh.create_server(
        lambda: FakeRoom(heard, answer),
        "127.0.0.1",
        port,
        server_host_keys=[key],
        server_version=version,
        encoding=None,
    )
    try:
        yield RoomAddress("127.0.0.1", server.get_port()), heard
    finally:
        server.close()


async def visit(address, fingerprint=None):
    def ask():
        with RemoteClient(address, "ab2c.de3f", fingerprint) as client, distrusting(address):
            return client.ask(StatusRequest())

    return await asyncio.to_thread(ask)


async def test_a_key_is_trusted_on_first_use_and_a_changed_one_is_sent_no_code(caplog):
    first, second = new_key(), new_key()
    async with room_with(first) as (address, heard):
        await visit(address), await visit(address)
    assert heard[0] == b"ab2c.de3f" and caplog.text.count(first.get_fingerprint()) == 1
    assert own_key_file().stat().st_mode & 0o077 == 0
    async with room_with(second, address.port) as (_, heard):
        with pytest.raises(Failed, match=r"has changed.*--fingerprint"):
            await visit(address)
        with pytest.raises(Failed, match="not the one that you gave"):
            await visit(address, first.get_fingerprint())
        assert heard == []
        await visit(address, second.get_fingerprint()), await visit(address)


async def test_the_users_known_hosts_are_honoured_for_that_port_only(known_hosts, caplog):
    key, other = new_key(), new_key().export_public_key().decode()
    async with room_with(key) as (address, heard):
        entry = f"[127.0.0.1]:{address.port}"
        known_hosts.write_text(f"nonsense\n{entry} {other}")
        with pytest.raises(Failed, match="ssh-keygen -R"):
            await visit(address)
        assert heard == []
        known_hosts.write_text(f"{entry} {key.export_public_key().decode()}")
        await visit(address)
        known_hosts.write_text(f"127.0.0.1 {other}")
        await visit(address)
    assert "new to this machine" not in caplog.text


async def test_another_kind_of_ssh_server_is_sent_no_code():
    async with room_with(new_key(), version="OpenSSH_9.9") as (address, heard):
        with pytest.raises(Failed, match="not a holecard room"):
            await visit(address)
    assert heard == []


async def test_a_port_where_nothing_listens_is_named():
    with socket.socket() as closed, pytest.raises(Failed, match=r"127.0.0.1:\d+: Connection refused"):
        closed.bind(("127.0.0.1", 0))
        await visit(RoomAddress(*closed.getsockname()))


@pytest.mark.parametrize("answer", [b"\xc1", b"\x80", b"\x91" * 5000, b"x" * 2**21], ids=len)
async def test_a_reply_that_makes_no_sense_is_a_sentence(answer):
    async with room_with(new_key(), answer=answer) as (address, _):
        with pytest.raises(Failed, match="cannot read"):
            await visit(address)


async def test_a_rooms_words_cannot_drive_the_terminal():
    answer = msgpack.packb({"ok": False, "code": "banned", "error": "Go\x1b[2J\naway.\x07"})
    async with room_with(new_key(), answer=answer) as (address, _):
        with pytest.raises(Refused) as refused:
            await visit(address)
    assert str(refused.value) == "Go[2J away."


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("myhost:2222", ("myhost", 2222, "bot")),
        (" ssh://ann@MyHost:2222/ ", ("myhost", 2222, "ann")),
        ("myhost", ("myhost", 22, "bot")),
        ("[::1]:2222", ("::1", 2222, "bot")),
        ("ann@fe80::1", ("fe80::1", 22, "ann")),
    ],
)
def test_an_address_as_people_type_it(typed, meant):
    assert read_address(typed) == meant


@pytest.mark.parametrize(
    "typed",
    ["", "2222", ":2222", "a:b", "a:0", "a:99999", "[::1", "http://a:80", "../a", "ssh -p 2222 a", "\x1bc@a"],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(Refused, match="HOST:PORT"):
        read_address(typed)


def test_codes_and_fingerprints_as_people_paste_them():
    for typed in ("AB2C.DE3F", " ab2c de3f ", "http://myhost:8080/#ab2c.de3f"):
        assert read_invite(typed) == "ab2c.de3f"
    fingerprint = new_key().get_fingerprint()
    assert read_fingerprint(f" {fingerprint.removeprefix('SHA256:')} ") == fingerprint


def test_a_local_bot_does_not_load_ssh():
    commands = "tui.cli.commands.authors.bots, tui.cli.commands.hosting"
    code = f"import sys, {commands}; sys.exit('asyncssh' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0
