"""Imported hands in a person's history: once each, apart from the room's, and for nobody else."""

import io
import json
from pathlib import Path

import pytest

from table.errors import Refused
from table.histories.export import export
from table.histories.files.formats import split_hands
from table.histories.imported.adding import Import
from table.histories.imported.history import history_of_identity, history_of_member, history_of_name
from table.histories.imported.owner import importer_to_be
from table.histories.imported.sameness import RoomIds
from table.protocol.identity import Identity
from table.storage.folder import RoomFolder
from table.storage.history.imports import Imports
from tests.support import sites
from tests.support.evening import history_of, play, play_carelessly
from tests.support.night import token_of
from tests.support.phh import HAND
from tests.support.sites import RAKED, STEAL, hand

EUROS = hand(STEAL, number=9, about="Hold'em No Limit ($0.50/$1 EUR)", date="2026/02/01 20:00:00 ET")


@pytest.fixture
def folder(tmp_path):
    return RoomFolder(tmp_path)


@pytest.fixture
def room(night):
    """Ann has lost 5 to Bo. There are players of both names at the site too."""
    return play(night.start(Ann=500, Bo=500), "Ann fold")


def bring_in(folder, text, name="Ann", player=None, is_chosen=True, in_room=(), complaints=None):
    importer = importer_to_be(folder, name, is_chosen)
    entries = ((Path("mine.txt"), entry) for entry in split_hands(io.StringIO(text), "It"))
    with Imports.opened(importer.file) as imports:
        complain = pytest.fail if complaints is None else complaints.append
        run = Import(imports, importer.name, player, in_room, complain)
        list(run.add(entries))
    return run.counts


def nets(history, **which):
    return {(row["name"], row["currency"]): row["net"] for row in history.stats(which)}


def test_each_currency_has_its_own_rows_and_a_sites_players_are_no_members(room, folder):
    before = room.ledger(), room.night()
    bring_in(folder, hand(RAKED) + EUROS + sites.TOURNAMENT)
    found = nets(history_of_name(folder, "ann"))
    assert {key: net for key, net in found.items() if key[0] in ("Ann", "Bo")} == {
        ("Ann", "room"): -5, ("Bo", "room"): 5,
        ("Ann", "USD"): 9750, ("Ann", "EUR"): 150, ("Ann", "chips"): 100,
    }  # fmt: skip
    assert found["Ann@PS", "USD"] == -50 and found["Bo@PS", "USD"] == -10_000
    room.restart()
    assert (room.ledger(), room.night()) == before


def test_filters_choose_between_the_room_and_the_imports(room, folder):
    bring_in(folder, hand(RAKED) + EUROS)
    history = history_of_name(folder, "Ann")
    filters = [{}, {"player": "Ann"}, {"player": "Bo"}, {"player": "bo@ps"}, {"currency": "eur"}]
    filters += [
        {"currency": "room"},
        {"cards": "AA", "result": "won"},
        {"table": "Vega II"},
        {"first_hand": 1},
    ]
    assert [history.count(which)["count"] for which in filters] == [3, 3, 1, 2, 1, 1, 2, 2, 1]
    assert history.winnings({"currency": "USD"}, "Ann")[-1][:2] == [1, 9750]
    with pytest.raises(Refused, match="Nobody"):
        history.count({"player": "Zed"})


def test_hands_are_listed_by_date_or_any_column_whatever_order_they_came_in(room, folder):
    late = hand(RAKED, number=2, date="2126/01/01 20:00:00 ET")
    early = [
        hand(STEAL, number=100 + day, date=f"{1980 + day // 12}/{day % 12 + 1}/01 20:00:00 ET")
        for day in range(120)
    ]
    bring_in(folder, late + "".join(reversed(early)))
    history = history_of_name(folder, "Ann")
    in_time = [*range(100, 220), 1, 2]
    assert [seen["number"] for seen in history.hands({})] == in_time
    assert [seen["number"] for seen in history.in_order({}, "time", True)] == in_time[::-1]
    assert [seen["pot"] for seen in history.in_order({}, "pot", False)] == [10, *[250] * 120, 20_050]
    for order in ("table", "cards", "position", "board", "winner", "won"):
        assert len(list(history.in_order({}, order, True))) == 122


def test_a_hand_is_kept_once_however_its_file_was_saved(folder):
    assert bring_in(folder, hand(STEAL) * 2 + hand(RAKED, number=2)).new == 2
    again = bring_in(
        folder, hand(STEAL.replace("Ann: folds", 'Ann: folds; Bo said, "nh"')).replace("\n", " \n")
    )
    assert (again.new, again.already_there) == (0, 1)
    assert (
        bring_in(folder, HAND).new == 1 and bring_in(folder, f"[7]\n{HAND.replace('0.10', '0.1')}").new == 0
    )
    assert bring_in(folder, hand(STEAL, site="Poker Hand #")).new == 1


@pytest.mark.parametrize("format", ["pokerstars", "phh"])
def test_the_rooms_own_export_is_not_counted_twice_but_imports_elsewhere(room, folder, tmp_path, format):
    text = "".join(export(history_of(room, "Ann"), {}, format))
    assert bring_in(folder, text, in_room=RoomIds(history_of(room, "Ann"))).already_there == 1
    bring_in(other := RoomFolder(tmp_path / "other"), text)
    assert nets(history_of_name(other, "Ann"))["Ann", "chips"] == -5


def test_nobody_else_sees_them_nor_does_the_dealer(room, folder):
    bring_in(folder, hand(RAKED))
    others = [history_of_name(folder, "Bo"), history_of_name(folder, None)]
    others += [history_of_identity(folder, Identity("Ann", token_of("Bo"))), history_of_member(folder, "Ann")]
    assert [each.count({})["count"] for each in others] == [1, 1, 1, 1]
    assert history_of_identity(folder, Identity("Ann", token_of("Ann"))).count({})["count"] == 2
    assert room.do("Ann", "count", which={})["count"] == 1
    assert not any(path.stat().st_mode & 0o077 for path in (folder.path / "imports").iterdir())


def test_they_follow_a_rename_and_a_merge_and_never_pass_with_a_name(room, folder):
    bring_in(folder, hand(RAKED))
    bring_in(folder, hand(RAKED) + EUROS, name="Bo")
    for name in ("Ann", "Bo"):
        room.do(name, "leave")
    room.wait(10_000)
    assert room.about_member("rename", "Ann", "Anna")["ok"]
    assert room.send(op="hello", name="Ann", token=token_of("newcomer"))["ok"]
    assert nets(history_of_name(folder, "Anna"))["Anna", "USD"] == 9750
    assert not history_of_name(folder, "Ann").has_imports
    assert room.about_member("merge", "Bo", "Anna")["ok"]
    found = nets(history_of_name(folder, "Anna"))
    assert (found["Anna", "USD"], found["Anna", "EUR"]) == (9750, 150)


def test_someone_who_has_never_played_here_keeps_theirs_from_a_guest_who_takes_the_name(room, folder):
    bring_in(folder, hand(RAKED), name="Cy", is_chosen=False)
    assert history_of_name(folder, "Cy").count({"player": "Cy"})["count"] == 1
    room.join("Cy")
    assert not history_of_name(folder, "Cy").has_imports
    assert history_of_member(folder, "Cy").count({"player": "Cy"})["count"] == 1
    for name, is_chosen in (("Cy", False), ("Cy", True), ("Bo", False)):
        with pytest.raises(Refused, match="--name"):
            importer_to_be(folder, name, is_chosen)


def test_a_watched_hand_becomes_the_importers_once_they_say_who_they_were(folder):
    watched = hand(STEAL.replace("Dealt to Cy [As Ad]", ""))
    assert bring_in(folder, watched).watched == 1 and ("Ann", "USD") not in nets(
        history_of_name(folder, "Ann")
    )
    assert [bring_in(folder, watched, player=name).new for name in ("Cy", "bo", "Bo", None)] == [1, 1, 0, 0]
    assert nets(history_of_name(folder, "Ann")) == {
        ("Cy@PS", "USD"): 150,
        ("Ann@PS", "USD"): -50,
        ("Ann", "USD"): -100,
    }


def test_luck_is_counted_after_the_rake_and_a_cash_out_has_none(folder):
    bring_in(folder, hand(RAKED) + hand(sites.CASHED_OUT, about="Hold'em No Limit ($0.50/$1 EUR)", number=2))
    rows = {row["currency"]: row for row in history_of_name(folder, "Ann").stats({}) if row["name"] == "Ann"}
    # Aces have about 82% against kings, of a pot that paid $197.50.
    assert rows["USD"]["adjusted_net"] == pytest.approx(0.82 * 19_750 - 10_000, abs=500)
    assert rows["EUR"]["adjusted_net"] == rows["EUR"]["net"] == 6010


def test_an_all_in_whose_loser_never_shows_still_counts(folder):
    bring_in(folder, hand(RAKED.replace("Bo: shows [Kd Kc] (a pair of Kings)", "Bo: mucks hand")))
    assert nets(history_of_name(folder, "Ann"))["Ann", "USD"] == 9750


def test_a_hand_that_does_not_settle_is_left_out_with_its_cause_and_the_rest_are_kept(folder):
    unreadable = hand(STEAL, about="Hold'em No Limit (\ufffd0.50/\ufffd1)")
    text = hand(RAKED.replace("Cy collected", "Bo collected")) + unreadable + EUROS + hand(sites.ALL_IN)
    counts = bring_in(folder, text, complaints=(complaints := []))
    assert (counts.new, counts.left_out) == (1, 3)
    for complaint, cause in zip(complaints, ["By the rules Bo", "as UTF-8", "unfinished"], strict=True):
        assert complaint.startswith("mine.txt, hand 1: ") and cause in complaint


def test_an_export_gives_each_back_as_it_came_but_for_escape_codes(folder):
    bring_in(folder, hand(f'Ann said, "\x1b[2J\u2028Bo: folds"; {RAKED}') + EUROS)
    bring_in(folder, HAND)
    history = history_of_name(folder, "Ann")
    text, phh = ("".join(export(history, {}, format)) for format in ("pokerstars", "phh"))
    assert text.startswith(EUROS.strip()) and text.count("PokerStars Hand") == 2 and "\x1b" not in text
    assert bring_in(folder, text).already_there == 2 and bring_in(folder, phh).already_there == 1
    currencies = [json.loads(line)["imported"]["currency"] for line in export(history, {}, "json")]
    assert currencies == ["EUR", "USD", "cents"]


def test_the_site_says_who_you_are_whatever_player_is_named(folder):
    bring_in(folder, hand(RAKED), player="Bo")
    assert nets(history_of_name(folder, "Ann"))["Ann", "USD"] == 9750


def test_another_rooms_hand_is_one_hand_in_any_format_and_from_any_seat(room, tmp_path):
    other = RoomFolder(tmp_path / "other")
    for viewer, format in ((None, "phh"), ("Ann", "phh"), ("Ann", "pokerstars"), ("Bo", "phh")):
        bring_in(other, "".join(export(history_of(room, viewer), {}, format)))
    assert history_of_name(other, "Ann").count({})["count"] == 1
    assert nets(history_of_name(other, "Ann"))["Ann", "chips"] == -5


def test_phh_hands_that_tell_little_are_still_different_hands(folder):
    walk = """variant = "NT"\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2
starting_stacks = [99, 99]\nactions = ["d dh p1 ????", "d dh p2 ????", "p2 f"]\n"""
    text = walk * 2 + walk.replace("[1, 2]", "[2, 2]")
    assert [bring_in(folder, text).new for _ in range(2)] == [3, 0]


def test_a_rooms_ids_are_found_a_stretch_at_a_time_and_in_any_order(night, monkeypatch):
    monkeypatch.setattr("table.histories.imported.sameness._WINDOW", 3)
    night.start(Ann=500, Bo=500)
    for _ in range(12):
        play_carelessly(night, 1).wall += 60
    ids = [seen["id"] for seen in history_of(night).hands({})]
    found = RoomIds(history_of(night))
    assert all(each in found for each in ids + ids[::-1]) and not any(
        f"{each[:-3]}777" in found for each in ids
    )


def test_of_many_strangers_only_the_most_seen_are_added_up_for_a_person_to_read(folder):
    bring_in(folder, "".join(hand(STEAL, number=at).replace("Bo", f"Bo{at}") for at in range(30)))
    history = history_of_name(folder, "Ann")
    assert len(history.stats({})) == 32
    assert {row["name"]: row["hands"] for row in history.stats({}, 2)} == {"Ann": 30, "Ann@PS": 30}
    assert "Bo7@PS" in [row["name"] for row in history.stats({"player": "Bo7@PS"}, 1)]


def test_phh_in_whole_dollars_is_counted_in_cents_like_other_money(folder):
    walk = """variant = "NT"\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\ncurrency = "USD"
starting_stacks = [99, 99]\nactions = ["d dh p1 AsAd", "d dh p2 ????", "p2 f"]\n"""
    bring_in(folder, walk)
    bring_in(folder, hand(STEAL))
    assert nets(history_of_name(folder, "Ann"))["Ann", "USD"] == 100 + 150
