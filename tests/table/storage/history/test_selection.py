"""Narrowing and sorting finished hands, and statistics of what is left."""

import pytest

from table.errors import Refused
from table.games.holdings import pairs_like
from table.games.poker.review.outline import outline
from table.histories.files.find import hands_in
from table.histories.files.history import FileHistory
from table.storage import migrations
from tests.support.evening import history_of, play, play_carelessly
from tests.support.holdem import Told, stacked
from tests.support.phh import HAND

CHECKED_DOWN = ", ".join(["Bo check, Ann check"] * 3)


@pytest.fixture
def three_hands(night):
    """Each time the small blind has A♠ K♠, the big blind 7♦ 2♣ and the button Q♥ Q♦."""
    night.start(stacked("AsKs 7d2c QhQd", "3c8h9cJd4d"), Bo=1000, Cy=1000, Ann=1000)
    play(night, f"Ann raise 30, Bo call, Cy fold, {CHECKED_DOWN}")
    play(night, "Bo fold, Cy raise 100, Ann fold")
    return play(night, "Cy raise 40, Ann fold, Bo fold")


def numbers(history, order="time", descending=False, **which):
    return [hand["number"] for hand in history.in_order(which, order, descending)]


@pytest.mark.parametrize(
    ("which", "found"),
    [
        ({"cards": "QQ"}, [1]),
        ({"cards": "aks"}, [3]),
        ({"cards": "AKo"}, []),
        ({"cards": "2♣ 7♦"}, [2]),
        ({"cards": "K"}, [3]),
        ({"position": "button"}, [1]),
        ({"position": "big-blind"}, [2]),
        ({"showdown": True}, [1]),
        ({"showdown": False}, [2, 3]),
        ({"result": "won"}, [1]),
        ({"result": "lost"}, [2, 3]),
        ({"result": "even", "player": "Bo"}, [2]),
        ({"showdown": False, "player": "Cy"}, [1, 2, 3]),
        ({"size": "heads-up"}, []),
    ],
)
def test_a_filter_is_about_the_player_named_or_else_the_viewer(three_hands, which, found):
    assert numbers(history_of(three_hands, "Ann"), **which) == found


@pytest.mark.parametrize("viewer", ["Ann", None])
def test_neither_a_filter_nor_a_sort_gives_away_a_hidden_card(three_hands, viewer):
    history = history_of(three_hands, viewer)
    assert numbers(history, player="Bo", cards="AK") == [1]
    for cards in ("AK", "QQ", "72"):
        assert not numbers(history, player="Cy", cards=cards)
        assert not history.stats({"player": "Cy", "cards": cards})
    assert numbers(history, "cards", player="Cy") == [1, 2, 3]
    assert numbers(history_of(three_hands, "Cy"), "cards") == [1, 3, 2]


def test_a_spectator_finds_cards_that_were_shown_and_must_say_whose_result(three_hands):
    history = history_of(three_hands)
    assert numbers(history, cards="QQ") == numbers(history, showdown=True) == [1]
    assert not numbers(history, cards="72")
    with pytest.raises(Refused, match="whose result"):
        numbers(history, result="won")


@pytest.mark.parametrize(
    ("order", "found"),
    [("pot", [1, 3, 2]), ("won", [1, 3, 2]), ("cards", [3, 1, 2]), ("position", [2, 3, 1]),
     ("board", [1, 3, 2]), ("winner", [3, 2, 1]), ("table", [3, 2, 1])],
)  # fmt: skip
def test_the_largest_first(three_hands, order, found):
    assert numbers(history_of(three_hands, "Ann"), order, descending=True) == found


def test_statistics_follow_a_filter_and_keep_heads_up_apart(three_hands):
    three_hands.do("Cy", "leave")
    three_hands.to_turn().play_out("fold")
    history = history_of(three_hands, "Ann")

    def rows(**which):
        return {each["name"]: (each["hands"], each["net"]) for each in history.stats(which)}

    assert rows(showdown=True) == {"Ann": (1, 40), "Bo": (1, -30), "Cy": (1, -10)}
    assert rows(size="full") == {"Ann": (3, 25), "Bo": (3, -40), "Cy": (3, 15)}
    assert sorted(rows(size="heads-up").values()) == [(1, -5), (1, 5)]
    assert history.winnings({"result": "lost", "size": "full"}, "Cy")[-1][:3] == [2, 25, 25]


def test_a_filter_that_leaves_out_nothing_gives_the_running_totals(night):
    history = history_of(play_carelessly(night.start(Ann=300, Bo=500, Cy=80, Di=200), 40))
    for summed, running in zip(history.stats({"least_pot": 0}), history.stats({}), strict=True):
        assert summed.pop("chances") == running.pop("chances")
        assert summed.pop("by_position") == {
            position: pytest.approx(there, abs=0.011)
            for position, there in running.pop("by_position").items()
        }
        assert summed == pytest.approx(running, abs=0.011)


@pytest.mark.parametrize(
    ("players", "positions"),
    [
        (2, "big-blind button"),
        (3, "small-blind big-blind button"),
        (4, "small-blind big-blind cutoff button"),
        (6, "small-blind big-blind early middle cutoff button"),
        (9, "small-blind big-blind early early early middle middle cutoff button"),
    ],
)
def test_positions(players, positions):
    holes = " ".join(f"{rank}s{rank}d" for rank in "AKQJT8654")
    hand = Told(holes, board="2c7h9c3h4c", **{f"p{number}": 500 for number in range(players)}).hand
    assert " ".join(outline(hand.public()).positions.values()) == positions


def test_holdings_are_counted_as_a_shoe_can_deal_them():
    counts = {text: len(pairs_like(text)) for text in ("AK", "AKs", "ako", "10 9", "QQ", "AsKh", "AsK")}
    assert counts == {"AK": 16, "AKs": 4, "ako": 12, "10 9": 16, "QQ": 10, "AsKh": 1, "AsK": 4}
    with pytest.raises(Refused, match="not a holding"):
        pairs_like("AKQ")


def test_an_older_room_is_upgraded_once_for_all_of_a_readers_questions(three_hands, monkeypatch):
    three_hands.store_as_version(2)
    upgrades, migrate = [], migrations.migrate
    monkeypatch.setattr(migrations, "migrate", lambda *args: upgrades.append(migrate(*args)))
    history = history_of(three_hands, "Ann")
    assert numbers(history, cards="QQ") == [1] and len(history.stats({})) == 3 and len(upgrades) == 1


def test_a_file_is_listed_as_a_room_is_with_its_bad_hands_in_their_places(tmp_path):
    (path := tmp_path / "Friday.phhs").write_text(f"[x]\n{HAND.replace('p2 f', 'p1 f')}[y]\n{HAND}")
    history = FileHistory([(path, entry) for entry in hands_in(path)])
    bad, good = history.in_order({}, "time", False)
    assert (bad["players"], good["table"], len(good["players"])) == ([], "friday", 3)
    assert numbers(history, player="P3", result="won", table="Friday") == [2]
    assert sum(each["net"] for each in history.stats({})) == 0


def test_cards_shown_after_the_hand_can_be_found(three_hands):
    history = history_of(three_hands, "Ann")
    assert not numbers(history, player="Cy", cards="QQ")
    three_hands.do("Cy", "show", hand=3)
    assert numbers(history, player="Cy", cards="QQ") == [3]


def test_files_with_cents_in_them_are_listed_in_cents_throughout(tmp_path):
    def walk(small, big):
        fields = f"blinds_or_straddles = [{small}, {big}]\nmin_bet = {big}\nstarting_stacks = [50, 50]"
        return (
            f"variant = 'NT'\nantes = [0, 0]\n{fields}\nactions = ['d dh p1 AsKs', 'd dh p2 2c7d', 'p2 f']\n"
        )

    (path := tmp_path / "mixed.phhs").write_text(f"[1]\n{walk(0.25, 0.5)}[2]\n{walk(1, 2)}")
    history = FileHistory([(path, entry) for entry in hands_in(path)])
    assert history.in_cents and [hand["pot"] for hand in history.in_order({}, "pot", True)] == [200, 50]
