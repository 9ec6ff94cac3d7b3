import json
import signal

from table.storage.keyring import Keyring
from tests.support import sites
from tests.support.night import Night
from tests.support.processes import eventually
from tests.support.sites import RAKED, STEAL, hand


def rows_of(premises, *flags):
    players = json.loads(premises.run("stats", "--json", *flags, check=True).stdout)["players"]
    return {(row["name"], row["currency"]): (row["hands"], row["net"]) for row in players}


def test_a_student_imports_a_folder_beside_a_running_dealer_and_studies_it(premises):
    premises.serve()
    (folder := premises.scratch / "site" / "Cy").mkdir(parents=True)
    (folder / "cash.txt").write_text(hand(STEAL) + hand(RAKED, number=2), "utf-16", newline="\r\n")
    (folder / "cup.txt").write_text(sites.TOURNAMENT, "utf-8-sig")
    (folder / "summary.txt").write_text("PokerStars Tournament #77, No Limit Hold'em\n")
    done = premises.run("import", "site", "--name", "Di")
    assert (done.returncode, done.stderr) == (0, "") and done.stdout.startswith("Imported 3 new hands.\n")
    assert "already had 3." in premises.run("import", "site", "--name", "di", check=True).stdout

    rows = rows_of(premises, "--name", "Di")
    assert (rows["Di", "USD"], rows["Di", "chips"]) == ((2, 9900), (1, 100))
    assert rows_of(premises) == {} and "+$99.00" in premises.run("stats", "--name", "Di").stdout
    assert json.loads(premises.run("ledger", "--json").stdout)["players"] == []
    kept, in_files = (premises.run("review", "--json", *how).stdout for how in (["--name", "Di"], ["site"]))
    assert kept == in_files and [json.loads(line)["hand"] for line in kept.splitlines()] == ["1", "2", "5"]

    screen = premises.terminal("history", "--name", "Di")
    screen.shows("3 hands", "Currency", "+$97.50")
    screen.type("s")
    screen.shows("Hold'em, USD", "Bo@PS")
    screen.type("q")
    screen.shows("History")
    screen.type("\x1b[B\r\x1b[F")
    screen.shows("50/100 cents", "You win", "rake $3.00", "your net +$97.50")


def test_what_cannot_be_imported_is_named_and_spoils_nothing_else(premises):
    (premises.scratch / "log.csv").write_text("entry,at,order\n")
    stud = hand(STEAL, about="7 Card Stud Limit ($1/$2)")
    done = premises.run("import", "-", input=stud * 30 + hand(STEAL), stdin=None)
    assert done.returncode == 1 and done.stdout.startswith("Imported 1 new hand. Left out 30.\n")
    assert done.stderr.count("The game is '7 Card Stud'") == 20
    for command in (["import"], ["replay", "--check"], ["review"]):
        done = premises.run(*command, "log.csv")
        assert done.returncode == 2 and done.stderr.startswith("log.csv is a Poker Now log.")
    assert (
        premises.run("import", ".").stderr
        == "log.csv is a Poker Now log. holecard reads PokerStars and GGPoker text, and PHH.\n"
    )
    assert "Your imported hands are private" in premises.run("stats").stderr


def test_an_import_that_is_killed_keeps_what_it_stored_and_the_next_adds_the_rest(premises):
    (premises.scratch / "many.txt").write_text("".join(hand(STEAL, number=number) for number in range(1500)))
    run = premises.spawn("import", "many.txt", "--name", "Di")
    logs = premises.folder.path / "imports"
    eventually(
        lambda: run.poll() is not None or any(log.stat().st_size > 500_000 for log in logs.glob("*-wal"))
    )
    run.send_signal(signal.SIGKILL)
    run.wait()
    assert "already had" in premises.run("import", "many.txt", "--name", "Di", check=True).stdout
    assert rows_of(premises, "--name", "Di")["Di", "USD"] == (1500, 1500 * 150)


def test_hands_go_to_the_one_person_who_has_played_from_this_account_and_can_be_forgotten(premises):
    def importing(*flags):
        return premises.run("import", "-", *flags, input=hand(STEAL), stdin=None)

    def play_as(name):
        with Night(premises.folder.path) as night:
            assert night.send(op="hello", name=name, token=Keyring(premises.folder).token(name))["ok"]

    premises.folder.create()
    play_as("Ann")
    assert "private to Ann." in importing().stdout
    play_as("Bo")
    assert "--name: Ann or Bo." in importing().stderr
    importing("--name", "Bo")
    assert (
        premises.run("import", "--forget", "--name", "Ann").stdout == "Forgot 1 hand that Ann had imported.\n"
    )
    assert rows_of(premises, "--name", "Ann") == {} and ("Bo", "USD") in rows_of(premises, "--name", "Bo")
    assert premises.run("import").returncode == importing("--forget").returncode == 2
