"""Evenings with real ssh guests, a host at the command line, and a dealer that is killed."""

import json
import socket
from functools import partial

from tests.support.processes import eventually
from tests.support.ssh import SshRoom, new_key, rejoin_code_on

PHONE = (48, 43)


def printed(premises, *words):
    return json.loads(premises.run(*words, "--json", check=True).stdout)


def fold_one_hand(premises, *guests):
    def is_over():
        for guest in guests:
            guest.type("f" * ("YOUR TURN" in guest.text))
        return premises.hands() > before

    before = premises.hands()
    eventually(is_over, lambda: guests[0].text, pause=0.2)


def test_two_nights_with_a_crash_between_them(premises):
    terms = ("--ssh-name", "127.0.0.1", "--owner", "Ana", "--clock", "0", "--set", "wait_for_start=on")
    room, key = SshRoom(premises, *terms), new_key(premises.scratch, "kim")
    premises.run("night", "start", "First", "Friday", check=True)
    kim = room.guest("김민수", room.code, key=key)
    kim.shows("First Friday · Ana's room", "You are the first here")
    kim.type("\r")
    phil = room.guest("root", room.code, size=PHONE)
    phil.shows("김민수 is playing")
    phil.type("phil\x1b[B600\r")
    code = rejoin_code_on(phil)
    assert b"\x1b[?1049l\x1b[?7hTo come back as phil, your rejoin code is\r" in phil.raw
    kim.shows("phil sits down with 600", "Waiting for the host")
    premises.run("host", "start", check=True)
    kim.shows("YOUR TURN")
    assert "ends when play finishes at main" in premises.run("night", "end").stdout
    fold_one_hand(premises, kim, phil)
    for guest in (kim, phil):
        guest.shows("Result · First Friday", "김민수 → phil")
    phil.type("\rq")
    phil.click("Lobby")
    phil.shows("Running tables (1)")

    room.dealer.kill()
    assert phil.ends() == 1
    bare = premises.serve()
    eventually(lambda: "holecard reopen" in bare.said(), bare.said)
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", int(room.port))) and premises.run("invite").returncode == 2
    bare.terminate(), bare.wait(30)
    again = premises.spawn("reopen")
    eventually(lambda: f"-p {room.port} 127.0.0.1 {room.code}" in again.said(), again.said)

    phil = room.guest("phil", room.code)
    phil.shows("Ana's room")
    phil.type("\r")
    phil.shows("Someone has played here as phil")
    phil.type("aaaa.aaaa\r")
    phil.shows("not a rejoin code for 'phil'")
    phil.type(f"{code.upper().replace('.', ' ')}\r")
    phil.shows("phil (you)")
    phil.type(":code\r")
    phil.shows("Your rejoin code is", code)
    premises.run("night", "paid", "김민수", "phil", "--night", "1", check=True)
    premises.run("night", "correct", "phil", "-20", "--reason", "a side bet", check=True)
    assert [each["id"] for each in printed(premises, "night", "list")["nights"]] == [1, 2]
    assert printed(premises, "night", "show", "1")["payments"] == [
        {"from": "김민수", "to": "phil", "chips": 5, "paid": True}
    ]
    season = [(each["name"], each["nights"], each["net"]) for each in printed(premises, "season")["players"]]
    assert season == [("김민수", 1, -5), ("phil", 2, -15)]


def test_a_guest_is_let_back_in_renamed_and_at_last_banned(premises):
    room, laptop = SshRoom(premises), new_key(premises.scratch, "laptop")
    premises.client("phil").sit_down("main")
    phil = room.guest("phil", "main", key=laptop)
    phil.click("Ask the host")
    phil.shows("Waiting for the host")
    assert (
        "members let-in phil" in room.dealer.said()
        and "asks to come back" in premises.run("members", "list").stdout
    )
    premises.run("members", "let-in", "phil", check=True)
    phil.shows("phil (you)")
    premises.run("members", "rename", "phil", "Philip", check=True)
    phil.shows("Philip (you)")
    phil = room.guest("anyone", key=laptop)
    phil.shows("Philip (you)")
    code = premises.run("members", "code", "Philip").stdout.split()[5]
    room.guest("anyone", "rejoin", code).shows("Philip (you)")
    assert printed(premises, "members", "list")["members"][0]["keys"] == 3
    premises.run("members", "ban", "Philip", check=True)
    phil.shows("You are banned from this room")
    for refused in (room.guest("new name", key=laptop), room.guest("x", "rejoin", code)):
        assert refused.ends() == 2 and "banned from this room" in refused.text


def test_a_guest_who_is_banned_in_the_lobby_is_turned_away_like_one_at_the_door(premises):
    dee = SshRoom(premises).guest("dee", "main", key=new_key(premises.scratch, "dee"))
    dee.shows("dee (you)")
    dee.type("q")
    dee.shows("Running tables (1)")
    premises.run("members", "ban", "dee", check=True)
    assert dee.ends() == 2 and "banned from this room" in dee.text


def test_a_renamed_guest_with_no_key_comes_back_as_herself(premises):
    room = SshRoom(premises)
    code = rejoin_code_on(room.guest("dee", "main"))
    premises.run("members", "rename", "dee", "Deirdre", check=True)
    dee = room.guest("dee", "main")
    dee.shows("dee is now called Deirdre")
    dee.type(f"{code}\r")
    dee.shows("Deirdre (you)")

    dee = room.guest("root")
    dee.shows("Deirdre is playing")
    dee.type(f"{code}\r")
    dee.shows("That is a rejoin code")
    dee.click("I have played here")
    dee.shows("Give your rejoin code")
    dee.type(f"{code}\r")
    dee.shows("Deirdre (you)")

    newcomer = room.guest("dee", "main")
    newcomer.click("I am someone else")
    newcomer.shows("A seat at main", "Buy-in")
    newcomer.type("\r")
    newcomer.shows("dee (you)")
    assert [each["name"] for each in printed(premises, "members", "list")["members"]] == ["dee", "Deirdre"]


def test_a_guests_practice_stays_out_of_the_night_and_stops_when_they_drop(premises):
    room = SshRoom(premises, "--fast", "--clock", "0")
    phil = room.guest("phil")
    phil.click("Other tables")
    phil.shows("Running tables")
    phil.click("Practise")
    phil.shows("phil (you)", "YOUR TURN")
    phil.process.kill()
    look = partial(premises.client("Ana").send, "look", table="holdem-2")
    eventually(lambda: look()["snapshot"]["seats"][-1]["connected"] is False)
    eventually(lambda: look()["snapshot"]["pace"]["waiting"], "the five bots to stop")
    assert printed(premises, "night", "list") == {"nights": []}
    assert "phil" in [each["name"] for each in printed(premises, "ledger")["players"]]


def test_the_books_are_kept_the_morning_after_with_no_dealer(premises):
    dealer = premises.serve("--set", "wait_for_start=on")
    for name in ("Ann", "ann 2"):
        premises.client(name).sit_down("main")
    premises.run("host", "stack", "Ann", "-50", "to", "ann 2", "because", "of", "a", "misdeal", check=True)
    left_open = premises.folder.be_present()
    dealer.terminate(), dealer.wait(30)
    assert "Ann pays 50 to ann 2" in premises.run("night", "end").stdout
    premises.run("members", "merge", "ann 2", "Ann", check=True)
    premises.run("members", "rename", "Ann", "Anna", check=True)
    assert "Anna 0\n" in premises.run("night", "show", "--chat").stdout
    for mistake in (("night", "show", "9"), ("members", "merge", "Anna", "Bo"), ("season", "--since", "May")):
        refused = premises.run(*mistake)
        assert (refused.returncode, refused.stdout, len(refused.stderr.splitlines())) == (2, "", 1)
    assert not premises.folder.has_dealer()
    left_open.close()
    premises.serve()
    premises.terminal("join", "--name", "Anna").shows("Anna (you)")
