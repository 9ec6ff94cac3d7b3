"""Every game and home rule, out of the room and back in: as PHH, PokerStars text, and in the replayer."""

import io
import warnings

import pytest
from pokerkit import HandHistory

from table.histories.export import export
from table.histories.files.check import check_hand
from table.histories.files.formats import played_out, read_hand, split_hands
from table.histories.files.records import results_of
from tests.support.evening import history_of, play, play_carelessly
from tests.support.holdem import stacked
from tests.support.night import Night
from tui.felt.look import Look
from tui.games.poker.broadcast.commentary import commentary
from tui.games.poker.story import story
from tui.games.recorded import scenes_of_aired, scenes_of_text

EVERY_RULE = {
    "rotation": "omaha, limit holdem, pot-limit holdem, holdem, no-limit omaha, limit omaha",
    "straddle": True, "run_it_twice": True, "bomb_pot_every": 7, "show_one_card": True, "rabbit_hunt": True,
    "broadcast_delay": 0,
}  # fmt: skip
TWICE = """\
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 100]
actions = ["d dh p1 AsAh", "d dh p2 KsKh", "p2 cbr 100", "p1 cc", "p1 sm AsAh", "p2 sm KsKh",
  "d db 2c7d9h", "d db Js", "d db 3d", "d db Kd8c4h", "d db 5c", "d db Qd"]
finishing_stacks = [100, 100]
"""
LIMIT = """\
variant = "FT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
small_bet = 2
big_bet = 5
starting_stacks = [100, 100, 100]
actions = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????", "p3 cbr 4", "p1 cbr 6", "p2 cbr 8", "p3 f",
  "p1 cc", "d db 2c7d9h", "p1 cc", "p2 cc", "d db Js", "p1 cbr 5", "p2 f"]
finishing_stacks = [112, 92, 96]
"""


def checked(text):
    [entry] = split_hands(io.StringIO(text), "It")
    return check_hand(entry)


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Night(tmp_path_factory.mktemp("home")) as night:
        night.start(None, EVERY_RULE, Ann=300, Bo=201, Cy=83, Di=150)
        for name in ("Ann", "Bo", "Cy", "Di"):
            night.do(name, "opt_in", run_it_twice=True)
        play_carelessly(night, 30, all_in=5).host("set bomb_pot_boards 2")
        yield play_carelessly(night, 40, seed=1, all_in=3)


def test_the_evening_had_everything(room):
    hands = [seen["hand"] for seen in history_of(room).hands({})]
    kinds = {line["kind"] for hand in hands for line in hand["log"]}
    assert kinds >= {"straddle", "run_twice", "run_once", "second_board", "show_card", "rabbit"}
    assert {"second_board" in hand for hand in hands if "bomb_pot" in hand} == {True, False}


@pytest.mark.parametrize("viewer", [None, "Ann"])
def test_phh_settles_the_same_here_and_where_it_is_standard_in_pokerkit(room, viewer):
    standard = set()
    for text, seen in zip(
        export(history_of(room, viewer), {}, "phh"), history_of(room).hands({}), strict=True
    ):
        assert checked(text).status == "ok", text
        [code] = [line.split('"')[1] for line in text.splitlines() if line.startswith("variant")]
        if code in ("NT", "FT", "PO") and "second_board" not in seen["hand"]:
            with warnings.catch_warnings(action="ignore"):
                *_, state = next(HandHistory.loads_all(text))
            stacks = [player["stack"] for player in seen["hand"]["players"]]
            assert not state.status and list(state.stacks) == pytest.approx(stacks, abs=2), text
            standard.add(code)
    assert standard == {"NT", "FT", "PO"}


def test_every_hand_is_replayed_step_by_step_and_can_be_told(room):
    for number, text in enumerate(export(history_of(room), {}, "phh"), start=1):
        aired = room.broadcast(number)["hand"]
        scenes = scenes_of_aired(aired)
        assert len(scenes) > 2 and scenes[-1].hand == aired["seen"]["hand"]
        [entry] = split_hands(io.StringIO(text), "It")
        assert story(scenes_of_text(entry, "file", 1)[-1], Look())[-1].title == "Result"
        assert all(
            commentary(scene, Look()) for scene in scenes[1 :: 1 if number % 9 == 7 else 99] + scenes[-1:]
        )


def test_pokerstars_text_pays_out_each_pot(room):
    for text, seen in zip(
        export(history_of(room), {}, "pokerstars"), history_of(room).hands({}), strict=True
    ):
        collected = [
            int(line.split()[2]) for line in text.splitlines() if " from " in line and " collected " in line
        ]
        assert sum(collected) == seen["pot"], text


def test_pokerstars_text_of_a_hand_that_was_run_twice(night):
    rules = {"game": "omaha", "run_it_twice": True}
    night.start(stacked("AsAd7c2h KhQhJc9c", "Th6h2cAc3s", "4h3d5c5d5h"), rules, Ann=91, Bo=91)
    night.do("Ann", "opt_in", run_it_twice=True), night.do("Bo", "opt_in", run_it_twice=True)
    play(night, "Ann raise 30, Bo call, Bo bet 60, Ann all_in, Bo call, Ann run_twice, Bo run_twice")
    [text] = export(history_of(night), {}, "pokerstars")
    assert "Omaha Pot Limit (5/10)" in text and "*** FLOP *** [Th 6h 2c]\n" in text
    assert text[text.index("*** FIRST TURN") :].splitlines()[:-3] == [
        "*** FIRST TURN *** [Th 6h 2c] [Ac]",
        "*** FIRST RIVER *** [Th 6h 2c Ac] [3s]",
        "*** SECOND TURN *** [Th 6h 2c] [4h]",
        "*** SECOND RIVER *** [Th 6h 2c 4h] [3d]",
        "*** FIRST SHOW DOWN ***",
        "Ann: shows [Kh Qh Jc 9c] (high card Ace)",
        "Bo: shows [As Ad 7c 2h] (three of a kind, Aces)",
        "Bo collected 91 from pot",
        "*** SECOND SHOW DOWN ***",
        "Ann: shows [Kh Qh Jc 9c] (a flush, King high)",
        "Bo: shows [As Ad 7c 2h] (a pair of Aces)",
        "Ann collected 91 from pot",
        "*** SUMMARY ***",
        "Total pot 182 | Rake 0",
        "Hand was run twice",
        "FIRST Board [Th 6h 2c Ac 3s]",
        "SECOND Board [Th 6h 2c 4h 3d]",
        "Seat 1: Ann (button) (small blind) showed [Kh Qh Jc 9c] and lost with high card Ace, "
        "and won (91) with a flush, King high",
        "Seat 2: Bo (big blind) showed [As Ad 7c 2h] and won (91) with three of a kind, Aces, "
        "and lost with a pair of Aces",
    ]


def test_a_pot_sized_raise_over_a_dead_blind_survives_export(night):
    night.start(None, {"game": "omaha"}, Ann=500, Bo=500, Cy=500, Di=500).play_out("fold").do("Bo", "leave")
    night.act("Di", "raise", 35)
    *_, text = export(history_of(night.play_out("fold")), {}, "phh")
    assert "[10, 0, 0]" in text and checked(text).status == "ok"


@pytest.mark.parametrize(
    ("text", "before", "after", "status", "words"),
    [
        (TWICE, "", "", "ok", ""),
        (TWICE, '"d db Js", "d db 3d", "d db Kd8c4h"', '"d db Kd8c4h", "d db Js", "d db 3d"', "ok", ""),
        (TWICE, ', "d db Qd"', "", "unfinished", "not given"),
        (TWICE, '"d db Qd"', '"d db Qd", "d db Qc"', "error", "No more cards are due"),
        (TWICE, "Kd8c4h", "Kd8c3d", "error", "3d appears twice"),
        (TWICE, '"NT"', '"PT"', "error", "The total must be from 4 to 6"),
        (TWICE, '"NT"', '"PO"', "error", "must be dealt 4 hole cards"),
        (LIMIT, "", "", "ok", ""),
        (LIMIT, "p3 f", "p3 cbr 10", "error", "capped"),
        (LIMIT, "p1 cbr 5", "p1 cbr 4", "error", "The total must be 5"),
        (LIMIT, "small_bet", "min_bet", "error", "'small_bet' is missing"),
    ],
    ids=lambda each: each[:20],
)
def test_phh_of_other_games(text, before, after, status, words):
    verdict = checked(text.replace(before, after))
    assert verdict.status == status and words in (verdict.reason or "")


def test_the_default_export_reads_back_with_every_result_and_the_viewers_cards(room):
    history = history_of(room, "Ann")
    entries = split_hands(io.StringIO("".join(export(history, {}, "pokerstars"))), "It")
    for seen, entry in zip(history.hands({}), entries, strict=True):
        assert check_hand(entry).status == "ok", entry.text
        replay = played_out(read_hand(entry))
        names, hero = replay.history.names, replay.history.hero
        won = {names[seat - 1]: chips for seat, chips in results_of(replay).items()}
        assert won == {player["name"]: player["won"] for player in seen["players"]}
        assert (replay.hand.private(hero) if hero else {}) == seen["private"]
