import json

from tests.support.evening import play_carelessly
from tests.support.night import Night
from tests.support.phh import HAND
from tests.support.processes import HOLECARD
from tests.support.sights import a_few_hands


def test_history_and_stats_read_a_room_with_no_dealer(premises):
    assert premises.run("stats", "--json").stdout == '{"players": []}\n'
    premises.folder.create()
    with Night(premises.folder.path) as night:
        play_carelessly(night.start(**{"Ann": 300, "[red]김": 300}), 12)
    phh = premises.run("history", "--format", "PHH", "--name", "ann").stdout
    assert premises.run("replay", "-", "--check", input=phh, stdin=None).stdout == "12 hands: 12 ok.\n"
    unnamed = premises.run("history")
    assert "Dealt to" not in unnamed.stdout and "For your own cards too, add: --name" in unnamed.stderr
    assert not premises.run("history", "--name", "Ann").stderr
    lines = premises.run("history", "--format=json", "--since", "2027-01", "--min-pot", "21").stdout
    assert (
        all(hand["pot"] > 20 and not hand["private"] for hand in map(json.loads, lines.splitlines()))
        and lines
    )
    assert [each["hands"] for each in json.loads(premises.run("stats", "--json").stdout)["players"]] == [
        12,
        12,
    ]
    said = premises.run("stats", "--name", "Ann").stdout
    assert "[red]김" in said and "all-in adjusted" in said
    for words, advice in (("--name=Zed", "Nobody in this room"), ("--game=blackjack", "json format")):
        done = premises.run("history", words)
        assert (done.returncode, done.stdout) == (2, "") and advice in done.stderr
    screen = premises.terminal("history", "--name", "Ann")
    screen.shows("12 hands")
    screen.type("\r")
    screen.shows("Hand 12", "Step 1/")


def test_an_export_says_where_the_hands_of_another_game_are(premises):
    premises.folder.create()
    with Night(premises.folder.path) as night:
        night.start(options={"game": "blackjack"}, Ann=300).play_out("bet")
    assert "Only --format json holds every game." in premises.run("history").stderr
    assert premises.run("history", "--table", "other").stderr == "There are no such hands.\n"


def test_files_folders_and_standard_input(premises):
    (folder := premises.scratch / "hands" / "old").mkdir(parents=True)
    (folder / "A.PHH").write_text(HAND, "utf-16")
    (folder / "._A.PHH").write_bytes(b"\0\5\x16\7")
    (folder / "notes.txt").write_text("not a hand")
    (folder.parent / "b.phhs").write_text(f"[x]\n{HAND.replace('p2 f', 'p1 f')}[y]\n{HAND}")
    done = premises.run("replay", "hands", "-", "--check", input=HAND + HAND, stdin=None)
    assert (done.returncode, done.stdout) == (1, "5 hands: 4 ok, 1 error.\n")
    assert done.stderr == "hands/b.phhs, hand x: error. Action 6, 'p1 f': p1 is already all-in.\n"
    done = premises.run("replay", "missing.phh", "hands/old", "--check")
    assert (done.returncode, done.stdout) == (
        2,
        "1 hand: 1 ok.\n",
    ) and "Cannot read missing.phh" in done.stderr
    bare = HAND + HAND.split("finishing")[0]
    done = premises.run("replay", "-", "--check", input=bare, stdin=None)
    assert done.stdout == "2 hands: 2 ok.\n1 had no result in the file to compare.\n"
    screen = premises.terminal_running(["sh", "-c", f"cat hands/b.phhs | {HOLECARD} replay -"])
    screen.shows("2 hands", "Unfinished or faulty")
    screen.type("\r")
    screen.shows("Cannot be played", "hand x")
    screen.type("\x1b[B")
    screen.shows("Equity")


def test_stats_and_history_take_the_same_filters(premises):
    premises.folder.create()
    with Night(premises.folder.path) as night:
        a_few_hands(night)
    flags = (
        "--name",
        "Ann",
        "--position",
        "BTN",
        "--cards",
        "Q Q",
        "--showdown",
        "--result",
        "Won",
        "--size",
        "full",
    )
    rows = json.loads(premises.run("stats", "--json", *flags).stdout)["players"]
    assert [(each["name"], each["hands"], each["net"]) for each in rows] == [
        ("Ann", 1, 160),
        ("Cy", 1, -10),
        ("Bo", 1, -150),
    ]
    assert json.loads(premises.run("history", "--format=json", *flags).stdout)["number"] == 1
    for flag, advice in (("--position=dealer", "must be early"), ("--result=won", "name a player")):
        done = premises.run("stats", flag)
        assert done.returncode == 2 and advice in done.stderr
