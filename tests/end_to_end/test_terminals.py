"""Real processes on real ptys."""

import signal

import psutil

from tests.support.processes import HOLECARD, PATIENCE_S, eventually, is_running
from tests.support.reference import shared
from tui.preferences import Preferences


def check_or_call(*players):
    for player in players:
        if "YOUR TURN" in player.text:
            player.type("c")


def test_two_players_a_bot_and_a_spectator_finish_several_hands(premises):
    premises.serve("--fast")
    ann = premises.terminal("join", "--name", "Ann")
    minsu = premises.terminal("join", "--name", "김민수", size=(120, 40))
    spectator = premises.terminal("watch")
    premises.spawn("bot", "caller")
    spectator.shows("Ann", "김민수", "caller", "1 watching")
    ann.shows("Ann (you)", "░░░")

    def played():
        check_or_call(ann, minsu)
        return premises.hands() >= 4

    eventually(played, "four hands")
    spectator.shows("Hand 5")
    assert b"\a" in ann.raw and b"\x1b]2;Your turn" in ann.raw
    assert sum(player["net"] for player in premises.client().send("ledger")["players"]) == 0
    spectator.type("q")
    assert spectator.ends() == 0 and b"\x1b[?1049l" in spectator.raw


def test_a_spectator_of_bots_at_full_speed_still_has_the_keyboard(premises):
    premises.serve("--fast", "--bots", "caller,random")
    spectator = premises.terminal("watch")
    eventually(lambda: b"You are watching" in spectator.raw)
    premises.plays(50)
    spectator.type("?")
    eventually(lambda: b"At the table" in spectator.raw, "the help page")


def test_enter_deals_against_five_bots_and_leaving_leaves_no_process(premises):
    ann = premises.terminal()
    ann.shows("Deal me in")
    ann.type("Ann\r")
    ann.shows("Ann (you)", "Hand 1", "YOUR TURN")
    assert ann.text.count(" bot") >= 4 and len(premises.status()["tables"][0]["players"]) == 6
    family = psutil.Process(ann.process.pid).children(recursive=True)
    friend = premises.terminal("watch")
    friend.shows("Hand 1")
    ann.type("qy")
    ann.shows("You leave with", "Deal me in")
    ann.type("\x1b[27u")
    assert ann.ends() == 0
    assert len(family) == 2 and all(map(is_running, family))
    friend.hang_up()
    eventually(lambda: not any(map(is_running, family)), "the dealer and bots to go")


def test_a_screen_that_ignores_hang_ups_still_ends_with_its_terminal(premises):
    premises.serve("--fast", "--bots", "caller,random")
    spectator = premises.terminal_running(["sh", "-c", 'trap "" HUP; exec "$0" watch', HOLECARD])
    spectator.shows("You are watching")
    spectator.hang_up()
    assert spectator.process.wait(PATIENCE_S) == 128 + signal.SIGHUP


def test_a_dead_terminal_rejoins_and_a_lost_dealer_is_found_again(premises):
    dealer = premises.serve("--clock", "0")
    ann = premises.terminal("join", "--name", "Ann")
    ann.shows("Waiting for another player")
    premises.client("Bo").sit_down("main")
    ann.shows("YOUR TURN", "[c] Call 5")
    ann.process.kill()
    cards = premises.client("Ann").send("look", table="main")["private"]["cards"]
    ann = premises.terminal("join", "--name", "Ann", "--deck", "ascii")
    ann.shows("YOUR TURN", "Hand 1", *cards)
    dealer.kill()
    ann.shows("Lost the dealer")
    premises.serve()
    eventually(lambda: "Lost the dealer" not in ann.text, lambda: ann.text)
    ann.shows("Hand 1", *cards)
    ann.resize(120, 40)
    # Until the whole of the larger screen has come, the button may still be drawn in its old place.
    eventually(lambda: "[c] Call 5" not in "".join(ann.text.splitlines()[:24]), lambda: ann.text)
    ann.shows("THIS HAND")
    ann.click("[c] Call 5")
    ann.shows("You call 5")


def test_the_lobby_offers_a_seat_back_only_to_whoever_would_get_it(premises):
    premises.serve()
    name = Preferences().usual_name
    first = premises.terminal("join")
    first.shows("(you)")
    second = premises.terminal()
    second.shows("Running tables (1)", "Sit")
    assert "Back" not in second.text
    first.process.kill()
    second.shows("Back")
    assert premises.status()["tables"][0]["players"] == [name]


def test_a_screen_that_started_the_dealer_starts_it_again(premises):
    ann = premises.terminal("play", "--bots", "caller", "--name", "Ann")
    ann.shows("YOUR TURN")
    (dealer,) = psutil.Process(ann.process.pid).children()
    dealer.kill()
    eventually(lambda: not is_running(dealer) and premises.folder.has_dealer(), "a new dealer")
    eventually(lambda: check_or_call(ann) or "Flop" in ann.text, "the flop", pause=0.2)
    assert "Hand 1" in ann.text


def test_the_start_screen_lists_running_tables_and_explains_a_bad_name(premises):
    premises.serve("--bots", "tag,lag")
    ann = premises.terminal()
    ann.shows("Running tables", "2/9 seats")
    ann.type("tag\r")
    ann.shows("Someone else has that name")
    ann.type("o")
    ann.click("Watch")
    ann.shows("You are watching")


def test_a_hand_history_is_stepped_through_on_the_table(premises):
    viewer = premises.terminal("replay", shared("hands/single/NT-dwan-ivey-2009.phh"))
    viewer.shows("Phil Ivey", "Step 1/")
    viewer.type("\x1b[F")
    viewer.shows("Tom Dwan wins 1,109,500", "Straight, seven high")
    viewer.type("q")
    assert viewer.ends() == 0


def test_an_old_mouse_report_or_a_stray_byte_neither_acts_nor_ends_the_screen(premises):
    premises.serve("--clock", "0")
    ann = premises.terminal("join", "--name", "Ann")
    ann.shows("Waiting for another player")
    premises.client("Bo").sit_down("main")
    ann.shows("YOUR TURN")
    ann.send(b"\x1b[MC\x98*\xff/fair call\r")
    ann.shows("Ann: fair call", "YOUR TURN", "[c] Call 5")


def test_ctrl_z_suspends_a_screen_and_whatever_started_it(premises):
    premises.serve("--clock", "0")
    premises.client("Bo").sit_down("main")
    shell = premises.terminal_running(["bash", "--norc", "-i"], PS1="ready> ", HISTFILE="")
    shell.shows("ready>")
    # As `make play` does, this leaves a parent between the shell and the screen.
    shell.type(f"sh -c '{HOLECARD} join --name Ann; true'\r")
    shell.shows("Ann (you)")
    shell.type("\x1a")
    eventually(lambda: shell.read() or b"Stopped" in shell.raw, lambda: shell.text)
    assert shell.raw.rfind(b"?1049l") > shell.raw.rfind(b"?1049h")
    shell.type("fg\r")
    eventually(lambda: shell.read() or shell.raw.rfind(b"?1049h") > shell.raw.rfind(b"?1049l"))
    shell.type("/back again\r")
    shell.shows("Ann: back again")
    shell.type("qy")
    shell.shows("You leave with")


def test_ctrl_z_with_no_shell_to_return_to_changes_nothing(premises):
    ann = premises.terminal()
    ann.shows("Deal me in")
    ann.type("\x1a")
    eventually(lambda: ann.read() or ann.raw.count(b"?1049h") == 2)
    ann.type("Zed")
    ann.shows("Zed")


def test_play_says_so_when_it_returns_to_a_kept_seat(premises):
    premises.serve()
    premises.client("Ann").sit_down("main")
    premises.terminal("play", "--name", "Ann", "--blinds", "25/50").shows("5/10", "the seat that was kept")
