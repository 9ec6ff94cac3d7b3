"""The SSH door in this process, so that its limits can be made small. Clients are real, on loopback."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest

from table.errors import Refused
from tui.guests import admission as limits
from tui.guests.admission import Admission
from tui.guests.request import GuestRequest, read_guest_request
from tui.guests.sessions import Sessions
from tui.guests.ssh import door, session
from tui.guests.ssh.credentials import Credentials
from tui.guests.ssh.door import asyncssh
from tui.visit.invitation import invite_code


@asynccontextmanager
async def listening(premises):
    sessions, orders = Sessions(), {"address": ("127.0.0.1", 0, False)}
    server = await door.listen(Admission(premises.folder), sessions, orders, host="127.0.0.1", port=0)
    key = asyncssh.generate_private_key("ssh-ed25519")

    def connect():
        options = {"known_hosts": None, "client_keys": [key], "agent_path": None, "config": None}
        return asyncssh.connect("127.0.0.1", server.get_port(), username="ann", **options)

    try:
        async with asyncio.timeout(40):
            yield connect, sessions
    finally:
        server.close()


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_FROM_ONE_ADDRESS"])
async def test_connections_are_capped(premises, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    async with listening(premises) as (connect, _), connect(), connect():
        with pytest.raises((asyncssh.Error, OSError)):
            await connect()


async def test_a_login_that_starts_no_screen_is_dropped(premises, monkeypatch):
    monkeypatch.setattr(door, "LOGIN_S", 20)
    loop = asyncio.get_running_loop()
    async with listening(premises) as (connect, _), connect() as idler:
        monkeypatch.setattr(loop, "time", lambda real=loop.time: real() + door.LOGIN_S)
        await idler.wait_closed()
        assert idler.is_closed()


async def test_a_guest_who_stops_reading_is_paused_and_then_dropped(premises, monkeypatch):
    premises.serve("--fast", "--bots", "caller,random")
    monkeypatch.setattr(session, "BUFFERED_OUTPUT", 4096)
    monkeypatch.setattr(session, "STALLED_S", 1)
    async with listening(premises) as (connect, sessions), connect() as guest:
        channel, _ = await guest.create_session(
            asyncssh.SSHClientSession, "watch", term_type="xterm", window=4096
        )
        channel.pause_reading()
        with pytest.raises(asyncssh.ChannelOpenError):
            await guest.create_session(asyncssh.SSHClientSession)
        buffered = 0
        while not guest.is_closed() or list(sessions):
            buffered = max([buffered, *(each._channel.get_write_buffer_size() for each in sessions)])
            await asyncio.sleep(0.01)
        assert 4096 < buffered <= 4096 + 65536


async def test_twenty_guests_connect_at_once(premises):
    async with listening(premises) as (connect, _):
        guests = await asyncio.gather(*(connect() for _ in range(20)))
        assert not any(guest.is_closed() for guest in guests)
        for guest in guests:
            guest.close()


async def test_codes_wait_their_turn_and_a_host_key_does_not(premises, monkeypatch):
    monkeypatch.setattr(limits, "AFTER_WRONG_CODE_S", 0.05)
    key, keys = asyncssh.generate_private_key("ssh-ed25519"), premises.scratch / "hosts"
    key.write_public_key(keys)
    entrance = Credentials(Admission(premises.folder), {"address": ("127.0.0.1", 0, True), "host_keys": keys})
    answers, began = [], time.monotonic()

    async def knock(who, code, fingerprint=None):
        try:
            await entrance.admit(GuestRequest(invite=code), fingerprint, entrance.admission.arrive("tunnel"))
            answers.append(who)
        except Refused:
            answers.append("no")

    await asyncio.gather(
        *(knock("guesser", "aaaa.aaaa") for _ in range(10)),
        knock("friend", invite_code(premises.folder)),
        knock("host", "aaaa.aaaa", key.get_fingerprint()),
    )
    assert "host" in answers[:2] and answers[2:] == ["no"] * 9 + ["friend"]
    # Even the right code waits, or a guesser could take silence for a no and hang up.
    assert time.monotonic() - began >= 10 * 0.05


async def test_guessers_in_the_queue_leave_room_for_a_friend_at_their_address(premises):
    admission, guesses = Admission(premises.folder), []
    entrance = Credentials(admission, {"address": ("127.0.0.1", 0, True)})
    for _ in range(100):
        admission.check_room(caller := admission.arrive("tunnel"))
        guesses.append(asyncio.create_task(entrance.admit(GuestRequest(invite="aaaa.aaaa"), None, caller)))
        await asyncio.sleep(0)
    admission.check_room(admission.arrive("tunnel"))
    for guess in guesses:
        guess.cancel()
    await asyncio.gather(*guesses, return_exceptions=True)
    with pytest.raises(Refused, match="no place"):
        admission.check_room(admission.arrive("tunnel"))


def test_the_words_after_the_address():
    assert read_guest_request("AB2C.DE3F watch Main") == GuestRequest(
        invite="ab2c.de3f", watching=True, table="main"
    )
    assert read_guest_request("main rejoin aaaa.bbbb") == GuestRequest(rejoin="aaaa.bbbb", table="main")
    assert read_guest_request("watch main --cards") == GuestRequest(watching=True, table="main", cards=True)
