import csv
import json
import shlex

from tests.support.processes import eventually
from tests.support.reference import ROOT

FIRST_RELEASE_BOT = ROOT / "tests/compatibility/v1/sample_bot.py"


def show(premises, *more):
    return json.loads(premises.run("tournament", "show", "cup", "--json", *more, check=True).stdout)


def wait_until(premises, condition):
    """Asked over the bus, since a command for each look would keep a core busy."""
    client = premises.client()
    eventually(lambda: condition(client.send("tournament", which="cup")), pause=0.1)


def test_bots_play_to_a_winner_through_a_kill_and_a_first_release_bot_follows_its_seat(premises):
    dealer = premises.serve("--fast")
    # Only a bot that followed its seat could finish: the clock is long, and the folders last.
    options = "seats=2", "starting_stack=300", "level_seconds=2", "clock=3600"
    premises.run(
        "tournament",
        "open",
        "cup",
        "--bots",
        "folder*8,random*4",
        *(f"--set={each}" for each in options),
        check=True,
    )
    bots = [
        premises.spawn("bot", FIRST_RELEASE_BOT, "--table", "cup", "--name", f"old {n}") for n in range(3)
    ]
    wait_until(premises, lambda cup: cup["entrants"] == 15)
    assert "15 entrants" in premises.run("tournament", "start", "cup", check=True).stdout
    wait_until(premises, lambda cup: cup["places"])
    dealer.kill(), dealer.wait()
    dealer = premises.serve("--fast")
    for bot in bots:
        eventually(lambda bot=bot: bot.poll() is not None, bot.said)
        assert bot.returncode == 0 and ", hand " not in bot.said()
    assert any("is moved to" in bot.said() for bot in bots) and any("finishes" in bot.said() for bot in bots)
    wait_until(premises, lambda cup: cup["state"] == "finished")
    result = show(premises)
    assert len({each["name"] for each in result["places"]}) == 15
    assert sum(each["prize"] for each in result["places"]) == result["pool"] == 1500
    dealer.terminate(), dealer.wait()
    assert show(premises) == result
    rows = list(csv.DictReader(premises.run("tournament", "show", result["id"], "--csv").stdout.splitlines()))
    assert [(row["name"], int(row["place"])) for row in rows] == [
        (e["name"], e["place"]) for e in result["places"]
    ]
    assert result["places"][0]["name"] in premises.run("tournament", "list").stdout


def test_a_person_registers_in_the_lobby_is_moved_and_is_told_how_it_ended(premises):
    premises.serve("--clock", "0")
    premises.run("host", "close", check=True)
    premises.run("tournament", "open", "cup", "--bots", "folder*2", "--set", "seats=2", check=True)
    television, ann = premises.terminal("tournament", "watch", "cup"), premises.terminal("--name", "Ann")
    ann.shows("2 registered")
    ann.click("Register")
    ann.shows("The entry is 100")
    ann.type("\r")
    ann.shows("cup-2 ·", "3 registered")
    premises.run("tournament", "start", "cup", check=True)
    ann.shows("Seats are drawn. You are at")
    television.shows("3 of 3")
    premises.run("host", "remove", "folder", check=True)
    ann.type("o")
    ann.shows("cup ·", "You have made the final table")
    premises.run("host", "remove", "Ann", check=True)
    ann.shows("You finish 2nd of 3")
    television.shows("folder 2 wins the tournament!")


def test_a_plan_prints_the_command_that_opens_it_and_mistakes_are_sentences(premises):
    premises.serve()
    planned = premises.run("tournament", "plan", "10", "about", "two", "hours", check=True).stdout
    assert "Prizes: 1st 500, 2nd 300, 3rd 200" in planned
    premises.run(*shlex.split(planned.split("To open it: holecard ")[1]), check=True)
    assert show(premises)["state"] == "registering"
    for command, words in (
        (["start", "cup"], "at least two"),
        (["start", "main"], "no tournament"),
        (["open", "cup"], "already a table"),
        (["open", "big", "--entrants", "501"], "from 2 to 500"),
        (["open", "late", "--start-at", "8"], "not a time"),
        (["plan", "10", "all", "night"], "not a length"),
    ):
        refused = premises.run("tournament", *command)
        assert refused.returncode == 2 and words in refused.stderr and "Traceback" not in refused.stderr


def test_the_house_bot_that_won_plays_in_the_next_of_that_name(premises):
    premises.serve("--fast")
    for _ in range(2):
        options = "--entrants", "2", "--bots", "shover*2", "--clock", "3600"
        premises.run("tournament", "open", "cup", *options, check=True)
        wait_until(premises, lambda cup: cup["state"] == "finished")
    assert len(json.loads(premises.run("tournament", "list", "--json").stdout)["tournaments"]) == 2


def test_a_tournament_is_opened_from_the_lobby(premises):
    ann = premises.terminal("--name", "Ann")
    ann.shows("Deal me in")
    ann.click("New table")
    ann.shows("A new table")
    ann.type("cup\x1b[B\x1b[D\x1b[D")
    ann.shows("Hold'em tournament", "Structure", "About 2 hours", "Starts at")
    ann.type("\r")
    ann.shows("1 registered", "It starts with 11 more")
    assert show(premises)["tables"] == [{"id": "cup", "players": [{"name": "Ann", "stack": 10_000}]}]
