"""What a match offers whoever is writing a bot."""

import json
import re
import shlex
from functools import partial

import pytest

from bots import Action, Bot, built_in, match
from bots.arena.match import Match
from bots.arena.runners.block import GLIMPSES_AT_FIRST
from bots.arena.terms import Terms
from bots.arena.watched import WatchedMatch
from table.histories.files.find import hands_in
from table.histories.files.formats import read_hand
from tests.support.entries import CALL, SHOVE, source_of
from tests.support.processes import eventually


class Raises(Bot):
    def __init__(self, to=300):
        self.to = to

    def act(self, view):
        return view.raise_to(self.to).with_note(f"to {self.to}")


def rates(result):
    return [(bot["name"], bot["per_100"]) for bot in result["bots"]]


def test_a_class_plays_in_the_callers_process_and_sees_each_deal_and_its_rivals_names():
    seen = []

    class Spy(built_in("caller")):
        def hand_started(self, view):
            super().hand_started(view)
            seen.append((view.names, view.pot, view.legal, len(view.cards), len(view.actions)))

    match([Spy, "shover", built_in("folder")], hands=6)
    assert seen == [({1: "Spy", 2: "shover", 3: "folder"}, 150, {}, 2, 2)] * 6


def test_classes_factories_and_files_mix_and_give_one_result_with_any_jobs(premises):
    (premises.scratch / "mine.py").write_text(
        source_of("return view.raise_to(int(self.random.random() * 900))")
    )
    bots = [Raises, partial(Raises, 500), lambda: Raises(200), premises.scratch / "mine.py"]
    here, apart = (rates(match(bots, hands=8, seed=1, jobs=jobs)) for jobs in (1, 2))
    assert here == apart and [name for name, _ in here] == ["Raises", "Raises 2", "bot", "mine"]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (Raises(), "each sitting needs a new bot"),
        (lambda: 3, "must return a Bot, not int"),
        (Bot, "abstract"),
    ],
)
def test_what_cannot_make_a_bot_is_refused(bot, cause):
    with pytest.raises(ValueError, match=cause):
        match([bot, "caller"], hands=2)
    with pytest.raises(ValueError, match="Choose pro, shark, tag"):
        built_in("tga")


def test_an_older_bots_own_hand_started_is_left_alone():
    class Flag(built_in("caller")):
        def __init__(self):
            self.hand_started = False

    class Helper(built_in("caller")):
        def hand_started(self):
            raise AssertionError

    class Lazy(Bot):
        def act(self, view):
            assert not hasattr(self, "hand_started")
            return view.check_or_call()

    assert [bot["faults"] for bot in match([Flag, Helper, Lazy], hands=3)["bots"]] == [0, 0, 0]


def test_a_noted_action_is_still_a_kind_and_an_amount():
    kind, amount = noted = Action("raise", 300).with_note("value")
    assert noted == Action(kind, amount) and isinstance(noted, Action)


def test_notes_names_and_hooks_are_the_same_wherever_a_bot_runs(premises):
    body = "return view.raise_to(self.random.randrange(400)).with_note(f'{self.dealt}\\n\\x1b\"{view.names}')"
    more = "def hand_started(self, view): self.dealt = view.cards, view.pot"
    (premises.scratch / "mine.py").write_text(source_of(body, more=more))
    for number, flags in enumerate([(), ("--bus",), ("--isolate",)]):
        premises.run(
            "match", "mine.py", "random", "--hands=30", "--seed=1", f"--save={number}", *flags, check=True
        )
    first, *others = ((premises.scratch / name).read_text() for name in "012")
    assert others == [first] * 2 and "150) \\\"{1: 'mine', 2: 'random'}" in first
    assert premises.run("replay", "0", "--check").stdout == "30 hands: 30 ok.\n"


def test_winnings_by_position_and_street_add_up_and_the_worst_hands_are_the_saved_ones(tmp_path):
    result = match(["random", "caller", "random"], hands=2100, seed=1, raw=True, save=tmp_path / "a.phhs")
    bot, lost = result["bots"][0], {}
    assert sum(bot["by_position"].values()) / 3 == pytest.approx(bot["per_100"])
    assert sum(bot["by_street"].values()) == pytest.approx(bot["per_100"])
    for entry in hands_in(tmp_path / "a.phhs"):
        hand = read_hand(entry)
        lost[int(entry.label)] = float(100 - hand.result.finishing_stacks[hand.names.index("random")] / 100)
    worst = sorted(lost.items(), key=lambda each: -each[1])[:5]
    assert [(each["hand"], each["lost"]) for each in bot["worst_hands"]] == worst


def test_known_winnings_and_both_meanings_of_vpip():
    folder, shover = match(["folder", "shover"], hands=20)["bots"]
    assert (
        folder["by_position"] == {"button": -50, "big-blind": -100} and folder["by_street"]["preflop"] == -75
    )
    # Half of its hands are walks, in which it has no choice.
    assert (shover["vpip"], shover["stats_vpip"], shover["stats_pfr"]) == (0.5, 1, 1)


def test_a_checkpoint_of_the_first_release_resumes_with_shares_that_make_sense(premises):
    words = ("match", "shover", "shover", "--hands", "20", "--checkpoint", "c.json", "--json")
    premises.run(*words, check=True)
    stored = json.loads((file := premises.scratch / "c.json").read_text())
    del stored["tally"]["worst"]
    stored["tally"]["counts"] = [
        {"entered": 20, "raised": 10, "decisions": 20, "seconds": 1, "faults": 0}
    ] * 2
    file.write_text(json.dumps(stored))
    bot = json.loads(premises.run(*words, check=True).stdout)["bots"][0]
    assert (bot["stats_vpip"], bot["stats_pfr"], bot["worst_hands"]) == (1, 0.5, [])
    assert "100%" in premises.run(*words[:-1], check=True).stdout


def test_the_verdict_is_about_the_users_bot():
    class Mine(built_in("folder")):
        pass

    verdict = match([Mine, "shover", "folder", "folder"], hands=40, seed=1)["verdict"]
    assert verdict.startswith("Mine is ") and verdict.endswith("of 4. shover beats Mine.")


def test_in_isolation_the_seed_is_secret_and_a_crash_does_not_end_the_match(premises):
    (premises.scratch / "mine.py").write_text(source_of("os._exit(1)"))
    result = json.loads(
        premises.run("match", "mine.py", "shover", "--hands=20", "--isolate", "--json").stdout
    )
    assert (
        result["seed"] >= 2**64 and result["hands"] == 20 and result["verdict"].startswith("No verdict: mine")
    )
    assert (
        "so small a seed"
        in premises.run("match", "caller", "caller", "--hands=2", "--isolate", "--seed=1").stderr
    )
    (premises.scratch / "mine.py").write_text(source_of(SHOVE, top="1 / 0"))
    refused = premises.run("match", "mine.py", "caller", "--isolate")
    assert refused.returncode == 2 and "mine cannot play" in refused.stderr


def test_a_match_can_be_watched_and_left_and_its_notes_are_only_text(premises):
    (premises.scratch / "mine.py").write_text(source_of(f"print('noise')\n{CALL}.with_note('[/x] a hunch')"))
    terminal = premises.terminal("match", "mine.py", "caller", "--hands=100m", "--watch", size=(140, 45))
    terminal.shows("bb/100", "([/x] a hunch)", "of 100,000,000")
    terminal.type("q")
    assert terminal.ends() == 1 and b"noise" not in terminal.raw
    assert b"hands are counted" in terminal.raw and b"The worst hands for mine" in terminal.raw


def test_a_quick_match_is_not_sampled_only_at_the_first_hand_of_each_sitting():
    watched = WatchedMatch(Match(Terms(["folder", "folder"], {}, 10**8, seed=1, raw=True)))
    try:
        eventually(lambda: len(watched.glimpses) >= GLIMPSES_AT_FIRST + 4)
    finally:
        with pytest.raises(KeyboardInterrupt):
            watched.stop()
    assert {glimpse.number % 100 for glimpse in watched.glimpses[GLIMPSES_AT_FIRST:]} != {1}


def test_a_watched_match_is_counted_and_drawn_before_a_block_is_scored_and_has_help(premises):
    stalls = "def hand_started(self, view): time.sleep(0.2 * (next(hands) >= 40))"
    top = "import itertools\nhands = itertools.count()"
    (premises.scratch / "mine.py").write_text(source_of(SHOVE, top, stalls))
    terminal = premises.terminal("match", "mine.py", "folder", "--hands=900", "--watch", size=(140, 45))
    terminal.shows("+")
    assert "bb/100" not in terminal.text and " 0 of 900" not in terminal.text
    terminal.type("?")
    terminal.shows("Hands, best first")


def test_the_worst_hand_opens_by_the_command_that_the_report_prints(premises):
    premises.env["COLUMNS"] = "200"
    (premises.scratch / "mine.py").write_text(source_of(CALL))
    report = premises.run(
        "match", "mine.py", "random", "--hands=40", "--seed=1", "--save=my hands.phhs"
    ).stdout
    words = shlex.split(re.search("To see one: holecard (.*)", report)[1])
    del premises.env["COLUMNS"]
    terminal = premises.terminal(*words)
    terminal.shows(f"{words[-1]} of 40 · Step 1/")
    terminal.type("?")
    terminal.shows("Replaying")
    assert "There is no hand '41'" in premises.run(*words[:-1], "41").stderr
