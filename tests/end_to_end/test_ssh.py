"""Poker night through the real OpenSSH client, on loopback."""

import os
import re
import signal
import subprocess

import psutil

from tests.support.processes import eventually, is_running
from tests.support.ssh import SshRoom, new_key, rejoin_code_on


def cards_on(terminal):
    return re.findall(r"\w+[♣♦♥♠]", terminal.text)


def test_two_guests_and_a_spectator_play_both_games_and_one_is_cut_off(premises):
    room, key = SshRoom(premises, "--fast", "--clock", "0"), new_key(premises.scratch, "ann")
    premises.run("open", "21", "--game", "blackjack", "--clock", "0")
    assert "To open it up" in room.dealer.said() and not room.code
    ann = room.guest("ann", "main", key=key)
    ann.shows("ann (you)")
    bo, cy = room.guest("bo"), room.guest("cy", "watch", "main")
    bo.shows("ann is playing")
    bo.type("\r")
    code = rejoin_code_on(bo)
    cy_code = rejoin_code_on(cy)
    ann.shows("YOUR TURN", "cy watching")
    ann.click("[c] Call 5")
    bo.shows("YOUR TURN")
    cy.shows("call 10")
    cy.type("/안녕 [@click=app.quit]x[/x]\r")
    bo.shows("cy: 안녕", "[@click=app.quit]x[/x]")
    held = cards_on(bo)
    assert len(held) == 2 and cards_on(cy) == [] and b"\a" in bo.raw

    bo.process.kill()
    eventually(lambda: len(room.screens()) == 2, "the dropped guest's process to go")
    bo = room.guest("whoever", "rejoin", code)
    bo.shows("bo (you)", "YOUR TURN", *held)
    bo.resize(120, 40)
    bo.shows("THIS HAND", "WATCHING")

    def play(until, table):
        for guest in (ann, bo):
            if "YOUR TURN" in guest.text:
                at_blackjack = "n" if "No thanks" in guest.text else "\r" if "] Bet" in guest.text else "s"
                guest.type(at_blackjack if table else "c")
        return premises.status()["tables"][table]["hands"] >= until

    eventually(lambda: play(2, 0), "two hands", pause=0.1)
    first, ann = ann, room.guest("other-name", "21", key=key)
    assert (
        first.ends() == 0
        and "takes over" in first.text
        and first.raw.rfind(b"?1049l") > first.raw.rfind(b"?1049h")
    )
    ann.shows("Blackjack", "ann (you)")
    bo, cy = room.guest("bo", "21", "rejoin", code), room.guest("cy", "watch", "21", "rejoin", cy_code)
    cy.shows("ann", "bo")
    eventually(lambda: play(3, 1), "three rounds", pause=0.1)
    cy.type("q")
    cy.shows("Running tables (2)")
    cy.type("q")
    assert cy.ends() == 0 and cy.raw.rfind(b"?1049l") > cy.raw.rfind(b"?1049h")

    family = psutil.Process(room.dealer.pid).children(recursive=True)
    room.dealer.kill()
    assert ann.ends() == 1 and "The room has stopped" in ann.text
    eventually(lambda: not any(map(is_running, family)), "the gateway and its guests to go")


def test_a_sit_and_go_runs_to_its_results(premises):
    terms = ["format=sit-and-go", "seats=3", "starting_stack=30", "payouts=[70, 30]"]
    room = SshRoom(premises, "--fast", "--bots", "shover", *(f"--set={each}" for each in terms))
    ann = room.guest("ann", "main")
    rejoin_code_on(ann)
    ann.shows("2 of 3 seats taken")
    bo = room.guest("bo", "main")

    def finished():
        for guest in (ann, bo):
            guest.type("c" * ("YOUR TURN" in guest.text))
        return "3 played" in ann.text

    eventually(finished, lambda: ann.text, pause=0.1)
    ann.shows("1st", "wins 210", "prize pool 300")
    nets = sorted(player["net"] for player in premises.client().send("ledger")["players"])
    assert nets in ([-100, -10, 110], [-55, -55, 110])


def test_a_guest_takes_the_lessons_and_then_plays_easy_bots(premises):
    ann = SshRoom(premises).guest("ann")
    ann.click("Other tables")
    ann.shows("Running tables (1)")
    ann.click("Learn")
    ann.shows("Welcome to hold'em")
    ann.type("\t\t\t\t\r")
    rejoin_code_on(ann)
    ann.shows("ann (you)", "caller")


def test_the_lobby_creates_a_private_table_and_its_creator_runs_it(premises):
    room = SshRoom(premises)
    ann, bo = room.guest("ann"), room.guest("bo")
    for guest in (ann, bo):
        guest.click("Other tables")
        guest.shows("Running tables (1)")
    ann.type("n")
    ann.shows("A new table")
    ann.type("Back Room\x1b[Asesame\r")
    rejoin_code_on(ann)
    ann.shows("back-room", "ann (you)")
    bo.shows("private holdem 5/10 · 1/9 seats")
    bo.type("\x1b[B\r")
    bo.shows("Its code")
    bo.type("wrong\r")
    bo.shows("not this table's code")
    bo.type("\x15SESAME\r")
    bo.shows("Bring 200 to 2,000")
    bo.type("\r")
    bo.shows("bo (you)")
    rejoin_code_on(bo)
    bo.shows("bo (you)", "Hand 1")
    bo.type(":pause\r")
    bo.shows("Only the host")
    ann.type(":pause\r")
    bo.shows("Paused")
    ann.type(":bot add tag\r:ban bo\r")
    bo.shows("You are banned")
    ann.type(":resume\r")
    ann.shows("tag bot", "YOUR TURN")
    ann.type("f")
    ann.shows("Hand 2")
    bo.type("q")
    bo.shows("Running tables")


def turned_away(terminal):
    assert terminal.ends() != 0
    return " ".join(terminal.text.split())


def test_the_invite_code_is_needed_changeable_and_never_locked_out(premises):
    key = new_key(premises.scratch, "boss")
    room = SshRoom(premises, "--ssh-name", "127.0.0.1", "--host-keys", f"{key}.pub")
    assert "needs its invite code" in turned_away(room.guest("ann"))
    room.guest("ann", room.code.upper(), "main").shows("ann (you)")
    boss = room.guest("boss", "main", key=key)
    boss.shows("boss (you)")
    boss.type(":blinds 25/50\r")
    boss.shows("25/50 from the next hand")
    new = premises.run("invite", "--new").stdout.split()[-1]
    room.guest("bo", new).shows("ann and boss are playing")
    assert "has changed" in turned_away(room.guest("cy", room.code))
    guessers = [room.guest("cy", new, "rejoin", "aaaa.aaaa") for _ in range(7)]
    assert all("does not know that rejoin code" in turned_away(each) for each in guessers)
    room.guest("di", new, "main").shows("di (you)")


def test_authorized_keys_admit_only_those_keys_and_the_rooms_key_is_kept(premises):
    ann, stranger = (new_key(premises.scratch, name) for name in ("ann", "stranger"))
    room = SshRoom(premises, "--authorized-keys", f"{ann}.pub")
    room.guest("ann", key=ann).shows("You are the first here")
    for key in (stranger, None):
        assert "Permission denied" in turned_away(room.guest("ann", key=key))
    room.dealer.terminate()
    room.dealer.wait(30)
    assert re.search(r"SHA256:\S+", room.dealer.said())[0] in SshRoom(premises).dealer.said()


def test_a_public_key_alone_is_not_an_identity(premises):
    room, key = SshRoom(premises), new_key(premises.scratch, "ann")
    ann = room.guest("ann", "main", key=key)
    ann.shows("ann (you)")
    stolen = premises.scratch / "stolen.pub"
    stolen.write_text(key.with_suffix(".pub").read_text())
    stolen.chmod(0o600)
    room.guest("ann", "main", key=stolen).shows("Someone has played here as ann")
    assert ann.process.poll() is None


def test_guests_get_no_shell_files_forwarding_or_say_in_the_environment(premises):
    room, marker = SshRoom(premises), premises.scratch / "marker"

    def run(*words, flags):
        command = room.command("ann", *words, flags=flags)
        return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=60)

    assert run(flags=["-T"]).stderr.strip().startswith("holecard needs a terminal. Run the same line with -t")
    assert "runs no commands" in run(f"main; touch {marker}", flags=["-tt"]).stdout
    assert "subsystem request failed" in run("sftp", flags=["-s"]).stderr
    assert run(flags=["-W", f"127.0.0.1:{room.port}"]).returncode == 255
    assert (
        "forwarding failed"
        in run(flags=["-N", "-oExitOnForwardFailure=yes", "-R", "127.0.0.1:0:127.0.0.1:1"]).stderr
    )

    flags = ["-t", f"-oSetEnv=TEXTUAL_LOG={marker} COLORTERM=truecolor"]
    ann, bo = room.guest("ann", "main", flags=flags), room.guest("bo", "main", TERM="xterm", size=(1000, 24))
    bo.shows("bo (you)")
    ann.shows("ann (you)")
    # Junk, then the keys for the command palette, suspending and dumping core.
    os.write(ann.fd, b"\xff\xfe\x10\x1a\x1c:deck ascii\r")
    ann.shows("Deck: ascii")
    assert b"48;2;" in ann.raw and b"48;2;" not in bo.raw and b"48;5;" not in bo.raw
    assert max(len(line.rstrip()) for line in bo.text.splitlines()) <= 400
    assert not marker.exists() and not (premises.folder.path / "screen.json").exists()


def test_a_frozen_or_crashed_guest_troubles_nobody_and_the_gateway_is_restarted(premises):
    room = SshRoom(premises, "--fast", "--bots", "caller")
    frozen = room.guest("frozen", "watch")
    frozen.shows("You are watching")
    frozen.process.send_signal(signal.SIGSTOP)
    premises.run("host", "bot", "add", "random")
    premises.plays(10)
    before = set(room.screens())
    ann = room.guest("ann", "main")
    ann.shows("YOUR TURN")
    (screen,) = set(room.screens()) - before
    screen.kill()
    assert "Your seat is kept" in turned_away(ann) and b"Traceback" not in ann.raw
    (gateway,) = (
        each for each in psutil.Process(room.dealer.pid).children() if "tui.guests" in each.cmdline()
    )
    gateway.kill()
    eventually(lambda: not any(map(is_running, before)), "the old gateway's guests to go")
    room.guest("bo", "watch").shows("You are watching")


def test_a_guest_downloads_and_browses_their_own_hands(premises):
    room, key = SshRoom(premises, "--fast", "--bots", "folder,folder"), new_key(premises.scratch, "ann")

    def download(*words, key=key):
        command = room.command("ann", "history", *words, key=key, flags=())
        return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=60)

    stranger = download()
    assert (stranger.returncode, stranger.stdout) == (2, "") and "does not know you" in stranger.stderr
    premises.plays(3)
    ann = room.guest("ann", room.code, "main", key=key)
    ann.shows("YOUR TURN")
    ann.type("qy")
    # She may have had a walk in the big blind before her first turn.
    eventually(lambda: "You leave with" in ann.text or "Your sitting" in ann.text, lambda: ann.text)
    eventually(lambda: premises.run("history", "--player", "ann").stdout)
    # Or the bots would keep both cores busy for the rest of the test.
    premises.run("host", "pause", check=True)
    text = download().stdout
    assert text.count("PokerStars Hand #") == text.count("Dealt to ann [") > 0
    assert (
        download("--format", "phh").stdout
        == premises.run("history", "--name=ann", "--player=ann", "--format=phh").stdout
    )
    assert "you can add pokerstars, phh or json" in download("csv").stderr
    screen = room.guest("ann", room.code, "history", key=key)
    screen.shows("as ann saw them")
    screen.type("e")
    screen.shows("history > mine.txt")
    assert not list(premises.scratch.glob("holecard-hands*"))


def test_a_guests_terminal_can_neither_act_for_them_nor_jam_their_keyboard(premises):
    room = SshRoom(premises, "--clock", "0")
    ann = room.guest("Ann😀", "main")
    ann.shows("Ann😀", "(you)")
    premises.client("bo").sit_down("main")
    ann.shows("YOUR TURN")
    paste = b"\x1b[200~" + b"fold call " * 20_000 + b"\x1b[201~"
    for junk in (b"\x1b[MC\x98*", b"\x1b[48;4000;8000;1;1t", paste):
        ann.send(junk)
    ann.type("/still here\r")
    ann.shows("still here", "YOUR TURN", "[c] Call 5", "q leave")
    assert all(screen.memory_info().rss < 200e6 for screen in room.screens())


def test_the_gateway_restarts_after_the_hosts_terminal_has_gone(premises):
    room = SshRoom(premises)
    room.dealer.terminate()
    room.dealer.wait(30)
    room.dealer = premises.serve("--ssh", room.port, stdout=subprocess.PIPE)
    assert any(b"To open it up" in line for line in room.dealer.stdout)
    room.dealer.stdout.close()
    (gateway,) = (
        each for each in psutil.Process(room.dealer.pid).children() if "tui.guests" in each.cmdline()
    )
    gateway.kill()
    eventually(lambda: not is_running(gateway))
    room.guest("bo", "main").shows("bo (you)")
    assert "Traceback" not in room.dealer.said()


def test_a_guests_choices_are_kept_for_them_alone_and_their_terminal_is_asked_for_true_colour(premises):
    room, key = SshRoom(premises, "--clock", "0"), new_key(premises.scratch, "ann")
    ann = room.guest("ann", "main", key=key)
    ann.shows("ann (you)")
    premises.client("bo").sit_down("main")
    ann.shows("YOUR TURN")
    assert b"\x1bP$qm" in ann.raw and b"48;2;19;106;66" not in ann.raw
    ann.send(b"\x1bP1$r0;48:2::1:2:3m\x1b\\:stacks bb\r/fair call\r")
    ann.shows("99.5bb", "ann: fair call", "YOUR TURN")
    assert b"48;2;19;106;66" in ann.raw
    ann.process.kill()
    room.guest("ann", "main", key=key).shows("99.5bb")
    cy = room.guest("cy", "watch", TERM="xterm-kitty")
    rejoin_code_on(cy)
    cy.shows("995")
    assert b"48;2;19;106;66" in cy.raw
