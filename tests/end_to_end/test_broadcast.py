"""`watch --cards` and the watcher's code, in a terminal and over SSH."""

import json
import re

import pytest

from table.errors import Refused
from tests.support.ssh import SshRoom
from tui.visit.broadcast_line import BroadcastLine


def test_house_bots_are_shown_and_people_are_not(premises):
    room = SshRoom(premises, "--bots", "caller,caller", "--fast")
    premises.plays(2), premises.run("host", "pause", check=True)
    for spectator in (premises.terminal("watch", "--cards"), room.guest("bo", "watch", "--cards")):
        spectator.shows("All cards", "%")
    premises.client("Ann").sit_down("main")
    spectator.shows("off the air")
    refused = premises.run("watch", "--cards")
    assert refused.returncode == 2 and "broadcast_delay" in refused.stderr
    over_ssh = room.guest("bo", "watch", "--cards")
    assert over_ssh.ends() == 2 and "broadcast_delay" in over_ssh.text


def test_a_private_tables_broadcast_needs_its_code(premises):
    premises.serve("--set", "code=sesame", "--set", "broadcast_delay=90")
    for code in ((), ("--code", "open")):
        refused = premises.run("watch", "--cards", *code)
        assert refused.returncode == 2 and "code" in refused.stderr
    premises.terminal("watch", "--cards", "--code", "sesame").shows("90 seconds after it ends")
    # As a screen that was left open would ask, after the code had changed.
    left_open = BroadcastLine(premises.folder, "main", code="the old one")
    for _ in range(20):
        with pytest.raises(Refused, match=r"not this table's code|is private"):
            left_open.ask()
    assert BroadcastLine(premises.folder, "main", code="sesame").ask()["delay_s"] == 90


def test_players_are_told_before_they_sit(premises):
    room = SshRoom(premises, "--set", "broadcast_delay=120")
    # The second is as a phone on its side, with the keyboard up.
    people = (
        premises.terminal("join", "--name", "Ann"),
        room.guest("bo", size=(90, 10)),
        room.guest("cy", "main"),
    )
    for person in people:
        person.shows("This table is broadcast")
    assert premises.status()["tables"][0]["players"] == []
    for person in people:
        person.resize(80, 24), person.type("\r"), person.shows("On air")
    assert not any(
        seat["sitting_out"] for seat in premises.client("Di").send("look", table="main")["snapshot"]["seats"]
    )


def test_the_watch_code_lets_in_nobody_who_could_sit(premises):
    room = SshRoom(premises, "--ssh-name", "127.0.0.1", "--bots", "caller")
    premises.client("Ann").sit_down("main")
    code = json.loads(premises.run("invite", "--watch", "--json").stdout)["ssh"].split()[-1]
    watcher = room.guest("bo", code, "main")
    watcher.shows("Ann", "caller")
    watcher.type("\rs:sit\r/hello\rvhl:night\r:season\r")
    premises.run("night", "end", "--now", check=True)
    watcher.shows("The night is over")
    watcher.type("q"), watcher.shows("Tables to watch")
    assert not re.search(rb"History|Review|Bought|Season|pays", watcher.raw)
    assert room.guest("bo", code, "history").ends() == 2
    assert "bo" not in premises.run("members", "list").stdout.split()
    assert premises.run("invite", "--watch", "--new").stdout.split()[-1] not in (code, room.code)
    assert room.guest("bo", code).ends() == 2 and premises.run("invite").stdout.split()[-1] == room.code
