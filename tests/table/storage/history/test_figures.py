import tomllib
from collections import Counter, defaultdict

import pytest

from table.histories.files.find import hands_in
from table.histories.files.history import FileHistory
from table.server.dealer import Dealer
from tests.support.evening import history_of, play_carelessly
from tests.support.night import token_of
from tests.support.reference import shared

POSITIONS = {
    "p1": "small-blind", "p2": "big-blind", "p3": "early", "p4": "middle", "p5": "cutoff", "p6": "button"
}  # fmt: skip


@pytest.mark.parametrize("rules", [{}, {"straddle": True, "show_one_card": True, "bomb_pot_every": 3}])
def test_the_parts_add_up_and_agree_with_the_filters(night, rules):
    night.start(None, rules, Ann=300, Bo=500, Cy=80, Di=200, Ed=900, Flo=400)
    history = history_of(play_carelessly(night, 20, all_in=0.2))
    for each in history.stats({}):
        own = {"player": each["name"]}

        def figures(name=each["name"], **which):
            found = history.stats({"player": name, **which})
            return next((row for row in found if row["name"] == name), defaultdict(int))

        lines = [figures(showdown=True)["net"], figures(showdown=False)["net"]]
        assert [each["showdown_net"], each["non_showdown_net"]] == lines == history.winnings(own)[-1][3:]
        assert all(won == shown + unshown for _, won, _, shown, unshown in history.winnings(own))
        for key in ("hands", "net"):
            assert sum(there[key] for there in each["by_position"].values()) == each[key]
        for position, there in each["by_position"].items():
            assert not there["hands"] or there.items() <= figures(position=position).items()


def test_rivals_are_told_from_the_hands_that_the_asker_may_see(night):
    night.open(code="sesame")
    for name in ("Ann", "Bo", "Eve"):
        night.send(op="hello", name=name, token=token_of(name))
    for name in ("Ann", "Bo"):
        night.do(name, "enter", code="sesame"), night.join(name)
    night.play_out("fold")
    for viewer, seen in (("Ann", [("Bo", 1)]), ("Eve", []), (None, [])):
        asked = night.send(op="rivals", which={}, names=["Bo", "Nobody"], token=viewer and token_of(viewer))
        assert [(each["name"], each["hands"]) for each in asked["players"]] == seen
        assert history_of(night, viewer).rivals({}, ["Bo"]) == asked["players"]
    assert night.send(op="rivals", which={}, names=["Bo"] * 11)["code"] == "bad_field"


def test_asking_about_rivals_never_sets_anyone_indexing(night, monkeypatch):
    play_carelessly(night.start(Ann=300, Bo=500), 2)
    monkeypatch.setattr(Dealer, "index", lambda dealer: None)
    history = history_of(play_carelessly(night, 3))
    assert night.send(op="rivals", which={}, names=["Bo"])["players"][0]["hands"] == 2
    assert history.rivals({}, ["Bo"])[0]["hands"] == 2 and history.stats({})[0]["hands"] == 5


def count_from_text(hand):
    """By player, what PHH's own words say of a six-handed hand. It shares no code with the product."""
    streets, marks = [[]], defaultdict(Counter)
    for who, verb, *_ in map(str.split, hand["actions"]):
        if verb == "db":
            streets.append([])
        elif verb in ("f", "cc", "cbr"):
            streets[-1].append((who, verb))
    preflop, flop, *_ = *streets, []

    def mark(who, habit, did):
        marks[who].update({f"{habit} of": 1, habit: did})

    raiser = ([None] + [who for who, verb in preflop if verb == "cbr"])[-1]
    for place, (who, verb) in enumerate(preflop):
        entered = [each for each in preflop[:place] if each[1] != "f"]
        if not entered and who in ("p5", "p6", "p1"):
            mark(who, "steal", verb == "cbr")
        if who in ("p1", "p2") and entered in ([(thief, "cbr")] for thief in ("p5", "p6", "p1")):
            mark(who, "fold_to_steal", verb == "f")
    for place, (who, verb) in enumerate(flop):
        bettors = [each for each, did in flop[:place] if did == "cbr"]
        if who == raiser and not bettors:
            mark(who, "cbet", verb == "cbr")
        if bettors == [raiser]:
            mark(who, "fold_to_cbet", verb == "f")
    live = [who for who in POSITIONS if not any((who, "f") in street for street in streets)]
    for who, began, ended in zip(POSITIONS, hand["starting_stacks"], hand["finishing_stacks"], strict=True):
        verbs, is_shown = [verb for each, verb in preflop if each == who], who in live and len(live) > 1
        if len(streets) > 1 and "f" not in verbs:
            mark(who, "went_to_showdown", is_shown)
        if is_shown:
            # With equal stacks there is no side pot, so only someone who took no part of the pot is down.
            mark(who, "won_at_showdown", ended >= began)
        if verbs:
            is_free = who == "p2" and not raiser
            mark(who, f"{POSITIONS[who]} vpip", verbs != ["f"] and not is_free)
            mark(who, f"{POSITIONS[who]} pfr", "cbr" in verbs)
        marks[who].update({f"{POSITIONS[who]} hands": 1, f"{POSITIONS[who]} net": ended - began})
        marks[who].update({"showdown_net" if is_shown else "non_showdown_net": ended - began})
        marks[who]["half chips"] = ended % 1
    return {name: marks[who] for name, who in zip(hand["players"], POSITIONS, strict=True)}


def test_the_figures_of_a_file_agree_with_an_independent_count():
    path, counted = shared("hands/pluribus.phhs"), defaultdict(Counter)
    for hand in tomllib.loads(path.read_text()).values():
        for name, marks in count_from_text(hand).items():
            counted[name].update(marks)
    players = FileHistory([(path, entry) for entry in hands_in(path)]).stats({})
    assert {each["name"] for each in players} == counted.keys()
    for each in players:
        marks = counted[each["name"]]

        def share(habit, marks=marks):
            return round(marks[habit] / marks[f"{habit} of"], 4) if marks[f"{habit} of"] else None

        for habit in (
            "steal",
            "fold_to_steal",
            "cbet",
            "fold_to_cbet",
            "went_to_showdown",
            "won_at_showdown",
        ):
            assert (each[habit], each["chances"][habit]) == (share(habit), marks[f"{habit} of"]), habit
        # The file splits an odd chip, and the rules give it whole.
        assert abs(each["showdown_net"] - marks["showdown_net"]) <= marks["half chips"]
        assert each["non_showdown_net"] == marks["non_showdown_net"]
        for position, there in each["by_position"].items():
            assert there["hands"] == marks[f"{position} hands"]
            assert abs(there["net"] - marks[f"{position} net"]) <= marks["half chips"]
            assert there["per_100"] == pytest.approx(there["net"] / there["hands"], abs=0.006)
            assert (there["vpip"], there["pfr"]) == (share(f"{position} vpip"), share(f"{position} pfr"))
