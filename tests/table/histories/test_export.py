import io
import json
import warnings
from urllib.parse import unquote_plus

import pytest
from pokerkit import HandHistory

from table.histories.export import FORMATS, export
from table.histories.files.check import check_hand
from table.histories.files.formats import read_hand
from table.histories.phh.split import split_hands
from table.histories.pokerstars.write import safe_name
from tests.support.evening import a_walk_with_no_small_blind, history_of, play, play_carelessly
from tests.support.holdem import stacked
from tests.support.night import Night
from tui.felt.look import Look
from tui.games.poker.story import story
from tui.games.recorded import scenes_of_seen
from tui.games.registry import STAGES

ODD_NAMES = ["[" * 20, "a: folds (5 in chips", 'Seat 1: "\\ #1', "*** FLOP *** [As]", "김민수 'x'"]
STARS = """\
PokerStars Hand #1800000000000001:  Hold'em No Limit (5/10) - 2027/01/15 08:00:00 UTC [2027/01/15 03:00:00 ET]
Table 'main' 9-max (Play Money) Seat #4 is the button
Seat 1: Bo (101 in chips)
Seat 2: Cy (301 in chips)
Seat 3: Di (1001 in chips)
Seat 4: Ann (501 in chips)
Bo: posts the ante 1
Cy: posts the ante 1
Di: posts the ante 1
Ann: posts the ante 1
Bo: posts small blind 5
Cy: posts big blind 10
*** HOLE CARDS ***
Dealt to Di [5c 6d]
Di: folds
Ann: raises 20 to 30
Bo: raises 70 to 100 and is all-in
Cy: calls 90
Ann: calls 70
*** FLOP *** [2c 7h 9c]
Cy: checks
Ann: bets 400 and is all-in
Cy: calls 200 and is all-in
Uncalled bet (200) returned to Ann
*** TURN *** [2c 7h 9c] [3h]
*** RIVER *** [2c 7h 9c 3h] [Jd]
*** SHOW DOWN ***
Ann: shows [Qs Qd] (a pair of Queens)
Bo: shows [As Ad] (a pair of Aces)
Cy: shows [Ks Kd] (a pair of Kings)
Cy collected 400 from side pot
Bo collected 304 from main pot
*** SUMMARY ***
Total pot 704 Main pot 304. Side pot 400. | Rake 0
Board [2c 7h 9c 3h Jd]
Seat 1: Bo (small blind) showed [As Ad] and won (304) with a pair of Aces
Seat 2: Cy (big blind) showed [Ks Kd] and won (400) with a pair of Kings
Seat 3: Di folded before Flop (didn't bet)
Seat 4: Ann (button) showed [Qs Qd] and lost with a pair of Queens
"""


def exported(night, format, viewer=None):
    return list(export(history_of(night, viewer), {}, format))


def evening(folder, hands, **options):
    with Night(folder) as night:
        play_carelessly(
            night.start(None, options, **dict(zip(ODD_NAMES, (300, 501, 83, 200, 7 * 11), strict=True))),
            hands,
        )
    return night


@pytest.fixture(scope="module", params=[{}, {"ante": 2}, {"big_blind_ante": 10}], ids=str)
def room(request, tmp_path_factory):
    return evening(tmp_path_factory.mktemp("room"), 40, **request.param)


def finishing_stacks(history):
    with warnings.catch_warnings(action="ignore"):
        *_, state = history
    assert not state.status
    return list(state.stacks)


def agree(theirs, seen):
    """pokerkit gives all of a split pot's odd chips to one winner."""
    odd_chips = sum(len(pot["winners"]) - 1 for pot in seen["hand"]["pots"])
    return theirs == pytest.approx([player["stack"] for player in seen["hand"]["players"]], abs=odd_chips)


@pytest.mark.parametrize("viewer", [None, ODD_NAMES[2]])
def test_phh_settles_the_same_here_and_in_pokerkit(room, viewer):
    text, hands = "".join(exported(room, "phh", viewer)), list(history_of(room, viewer).hands({}))
    entries = list(split_hands(io.StringIO(text)))
    assert [check_hand(entry).status for entry in entries] == ["ok"] * 40
    assert {name for entry in entries for name in read_hand(entry).names} == set(ODD_NAMES)
    for history, seen in zip(HandHistory.loads_all(text), hands, strict=True):
        assert history.hand == int(seen["id"]) and agree(finishing_stacks(history), seen), history.dumps()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pokerstars_text_settles_the_same_in_pokerkits_parser(tmp_path):
    room, viewer = evening(tmp_path, 60), ODD_NAMES[1]
    texts, hands = exported(room, "pokerstars", viewer), list(history_of(room, viewer).hands({}))
    assert any("from side pot" in text for text in texts)
    for text, seen in zip(texts, hands, strict=True):
        [history] = HandHistory.from_pokerstars(text, error_status=True)
        names = {player["seat"]: player["name"] for player in seen["players"]}
        assert list(map(unquote_plus, history.players)) == [names[p["seat"]] for p in seen["hand"]["players"]]
        assert history.hand == int(seen["id"]) and agree(finishing_stacks(history), seen), text


def test_pokerstars_text_line_by_line(night):
    night.start(stacked("AsAd KsKd 5c6d QsQd", "2c7h9c3hJd"), {"ante": 1}, Bo=101, Cy=301, Di=1001, Ann=501)
    play(night, "Di fold, Ann raise 30, Bo all_in, Cy call, Ann call, Cy check, Ann bet 400, Cy call")
    assert exported(night, "pokerstars", "Di") == [STARS + "\n\n\n"]


def test_a_sit_and_go_is_written_as_a_tournament(night):
    night.open(format="sit-and-go", seats=2)
    night.join("Ann"), night.join("Bo")
    [text] = exported(night.play_out("fold"), "pokerstars", "Ann")
    assert "Tournament #" in text and "Hold'em No Limit - Level I (10/20)" in text
    assert [each["format"] for each in history_of(night).stats({})] == ["sit-and-go"] * 2


def test_names_stay_apart():
    names = ["tag 2", "tag+2", "tag_2", "tag%2B2", "Zoë", "राहुल", "น้ำ"]
    assert list(map(safe_name, names)) == ["tag+2", "tag%2B2", "tag_2", "tag%252B2", "Zoë", "राहुल", "น้ำ"]


def test_a_hand_is_dated_by_its_start(night):
    night.start(Ann=500, Bo=500)
    night.wall += 86_490
    night.restart()
    [phh], [stars] = (exported(night.play_out(), format) for format in ("phh", "pokerstars"))
    assert "day = 15\ntime = 08:00:00\n" in phh and "2027/01/15 08:00:00 UTC" in stars


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_forced_fold_is_marked_wherever_the_hand_is_told(night):
    night.start(options={"time_bank": 0}, Bo=500, Cy=500, Ann=500).step()
    night.do("Bo", "leave")
    [phh], [stars] = (exported(night.to_end(), format) for format in ("phh", "pokerstars"))
    assert '"p3 f # timed out", "p1 f # away"' in phh
    assert "Ann has timed out\nAnn: folds\nBo is sitting out\nBo: folds\n" in stars
    for history in (*HandHistory.loads_all(phh), *HandHistory.from_pokerstars(stars, error_status=True)):
        assert finishing_stacks(history) == [495, 505, 500]
    scene = scenes_of_seen(next(history_of(night).hands({})))[-1]
    assert {"Ann folds (out of time)", "Bo folds (away)"} <= set(story(scene, Look())[0].lines)


def test_ids_are_unique_and_outlast_a_restart(night):
    play_carelessly(night.start(Ann=500, Bo=500), 3)
    before = exported(night, "json")
    night.restart()
    play_carelessly(night, 3)
    after = exported(night, "json")
    assert after[:3] == before and len({json.loads(line)["id"] for line in after}) == 6


def everything_told(folder, viewer, holes):
    """Cy folds, and Ann mucks at the showdown."""
    folder.mkdir()
    with Night(folder) as night:
        night.start(stacked(holes, "2c7h9c3h4d"), Bo=1000, Cy=1000, Ann=1000)
        night.act("Ann", "call"), night.act("Bo", "call"), night.act("Cy", "fold")
        night.play_out("check")
    records = history_of(night, viewer)
    scenes = scenes_of_seen(next(records.hands({})))
    return [
        *(exported(night, format, viewer) for format in FORMATS),
        records.stats({}),
        records.winnings({"player": "Ann"}),
        scenes,
        list(STAGES["holdem"].study(scenes)),
    ]


@pytest.mark.parametrize(
    ("viewer", "swapped", "same"),
    [(None, "AsAd 8d8h JsTd", True), ("Bo", "AsAd 8d8h JsTd", True), ("Cy", "AsAd KsKd JsTd", True),
     ("Ann", "AsAd 8d8h QsQd", True), ("Ann", "AsAd KsKd JsTd", False)],
)  # fmt: skip
def test_swapping_unseen_cards_changes_nothing_that_a_viewer_is_told(tmp_path, viewer, swapped, same):
    first = everything_told(tmp_path / "a", viewer, "AsAd KsKd QsQd")
    assert (first == everything_told(tmp_path / "b", viewer, swapped)) is same


def test_every_hand_of_holdem_is_retraced_to_what_was_stored(room):
    for seen in history_of(room).hands({}):
        scenes = scenes_of_seen(seen)
        assert len(scenes) > 2 and scenes[-1].hand == seen["hand"]


@pytest.mark.parametrize("rules", [{}, {"decks": 1, "penetration": 0.9, "surrender": "late"}])
def test_every_round_of_blackjack_is_retraced_with_its_shoe(tmp_path, rules):
    room = evening(tmp_path, 40, game="blackjack", **rules)
    assert exported(room, "phh") == exported(room, "pokerstars") == []
    hands = [json.loads(line) for line in exported(room, "json")]
    assert any(e["kind"] == "reshuffle" for seen in hands for e in seen["hand"]["log"]) == bool(rules)
    for seen in hands:
        *before, last = scenes_of_seen(seen)
        assert before and last.hand["players"] == [spot for spot in seen["hand"]["players"] if spot["hands"]]
        assert {**last.hand["shoe"], "shuffled": 0} == {**seen["hand"]["shoe"], "shuffled": 0}


def test_a_hand_that_todays_rules_would_not_deal_is_shown_as_it_ended(room):
    seen = next(history_of(room).hands({}))
    seen["hand"]["players"][0]["stack"] += 1
    [scene] = scenes_of_seen(seen)
    assert scene.over and scene.hand == seen["hand"]


def test_a_hand_with_no_pot_is_listed_and_exported(night):
    _, walk = history_of(a_walk_with_no_small_blind(night)).hands({})
    assert (walk["number"], walk["pot"]) == (2, 0)
    text = FORMATS["pokerstars"].write(walk)
    assert "Uncalled bet (10) returned" in text and "Total pot 0 | Rake 0" in text and "collected (0)" in text
    [hand] = split_hands(io.StringIO(FORMATS["phh"].write(walk)))
    assert check_hand(hand).status == "ok"
