import io
import json
import tomllib
from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.files import as_text
from table.histories.files.check import check_hand
from table.histories.files.formats import read_hand
from table.histories.phh.split import split_hands
from table.histories.recorded.replay import Replay
from table.text import plain
from tests.support.phh import HAND
from tests.support.reference import shared


def entries(data):
    return list(split_hands(as_text(io.BufferedReader(io.BytesIO(data)))))


def checked(text):
    (entry,) = entries(text.encode())
    return check_hand(entry)


def verdicts(name):
    return [(tomllib.loads(e.text), check_hand(e)) for e in entries(shared(f"hands/{name}").read_bytes())]


@pytest.mark.parametrize(
    ("name", "statuses"),
    [
        ("pluribus.phhs", {"ok": 3009}),
        ("stars_tournament.phhs", {"ok": 377}),
        ("stars_cash.phhs", {"ok": 133}),
        ("handhq_absolute.phhs", {"ok": 500}),
        ("handhq_as_published.phhs", {"ok": 28}),
        ("handhq_inf_stacks.phhs", {"ok": 1, "unfinished": 2}),
        ("pokerkit_rejects.phhs", {"ok": 4, "error": 4}),
    ],
)
def test_real_hands_end_as_recorded(name, statuses):
    found = verdicts(name)
    assert Counter(verdict.status for _, verdict in found) == statuses
    for fields, verdict in found:
        if verdict.status == "ok" and "finishing_stacks" in fields:
            over = [
                float(ours) - theirs
                for ours, theirs in zip(verdict.stacks, fields["finishing_stacks"], strict=True)
            ]
            assert sum(over) == pytest.approx(fields.get("_rake", 0), abs=1e-6) and min(over) >= -0.5


def test_rule_book_scenarios():
    for fields, verdict in verdicts("scenarios.phhs"):
        assert list(verdict.next or verdict.stacks) == fields.get("_next", fields.get("finishing_stacks")), (
            fields["_note"]
        )


def test_generated_hands_offer_the_same_choices_at_every_decision():
    for entry in entries(shared("hands/generated.phhs").read_bytes()):
        fields, replay = tomllib.loads(entry.text), Replay(read_hand(entry))
        offers = [replay.hand.betting.legal, *(replay.hand.betting.legal for _ in replay.steps())]
        ours = [[o.get("call", (0,))[0], *(o.get("raise") or o.get("bet") or (0, 0))] for o in offers if o]
        assert ours == fields["_legal"], entry.label
        assert list(replay.hand.stacks().values()) == fields["finishing_stacks"], entry.label


def test_single_hands_play_and_other_variants_are_refused_by_name():
    files = sorted(shared("hands/single").iterdir())
    assert len(files) >= 13
    for path in files:
        ((fields, verdict),) = verdicts(f"single/{path.name}")
        assert (
            verdict.status == "ok"
            if fields["variant"] in ("NT", "FT", "PO")
            else f"'{fields['variant']}'" in verdict.reason
        )


def test_decimals_are_exact():
    assert checked(HAND).stacks == [Decimal("2.70"), Decimal("9.91"), Decimal("14.70")]


@pytest.mark.parametrize(
    ("record", "status"),
    [
        ("[2.70, 9.91, 14.69]", "mismatch"),
        ("[2.71, 9.91, 14.69]", "mismatch"),
        ("[2.70, 9.91, 14.20]\n_rake = 0.5", "ok"),
        ("[2.70, 9.41, 14.70]\n_rake = 0.5", "mismatch"),
        ("[2.70, 9.91, 14.30]\n_rake = 0.5", "mismatch"),
        ("[2.70, 9.914, 14.70]", "mismatch"),
        ("[2.70, 9.91, 14.704]", "mismatch"),
        ("[2.70, 9.91, inf]", "mismatch"),
    ],
)
def test_a_record_must_agree_to_the_cent(record, status):
    assert checked(HAND.replace("[2.70, 9.91, 14.70]", record)).status == status


@pytest.mark.parametrize(
    "data",
    [
        HAND.encode("utf-8-sig"),
        HAND.encode("utf-16"),
        HAND.encode("utf-16-le"),
        HAND.encode("utf-16-be"),
        HAND.replace("\n", "\r\n").encode(),
        HAND.replace("\n", "\r").encode(),
        f"\n# café\n[1]\n\n{HAND}".encode("cp1252"),
        HAND.replace("ThTd", "10h10D").replace("AsKs", "AS KS").replace('"NT"', '"nt"').encode(),
    ],
)
def test_files_read_the_same_however_they_were_saved(data):
    assert [check_hand(entry) for entry in entries(data)] == [checked(HAND)]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"p3 cbr 0.30"', '"p1 cc"', "Action 4, 'p1 cc': It is p3's turn."),
        ("cbr 0.30", "cbr 0.15", "The total must be from 0.2 to 7.3."),
        ('"p2 f", ', "", "It is p2's turn."),
        ("2c7d9h", "2c7dAs", "As appears twice"),
        ("2c7d9h", "2c7d", "The flop is three cards."),
        ("sm AsKs", "sm AhAd", "p3 holds AsKs"),
        ("p2 f", "p4 f", "the players are p1 to p3"),
        ('"d dh p2 ????", ', "", "Not every player has been dealt"),
        ('"d db Kd"', '"d db Kd", "d db 3d"', "The flop is three cards."),
        ("min_bet = 0.10", "", "'min_bet' is missing."),
        ("min_bet = 0.10", "min_bet = nan", "must hold numbers"),
        ("min_bet = 0.10", "min_bet = 1e999999", "must be at most"),
        ("min_bet = 0.10", "min_bet = 0,10", "not valid TOML"),
        ("[0, 0, 0]", "[" * 500 + "]" * 500, "nested"),
        ("antes", "a." * 17_000 + "b", "more than 20 parts"),
        ("antes", "'a' . " * 17_000 + "b", "more than 20 parts"),
        ("min_bet = 0.10", "min_bet = 0.1000001", "at most 6 decimal places"),
        ("min_bet = 0.10", "[1]" + " " * 150_000 + "x", "not valid TOML"),
        ("[0, 0, 0]", "[0, 0, 0]" + " " * 300_000, "at most 200,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_hand_says_where_and_why(old, new, reason):
    verdict = checked(HAND.replace(old, new))
    assert verdict.status == "error" and reason in verdict.reason


@pytest.mark.parametrize("bad", ["actions = [", '_note = """never closed'])
def test_one_bad_hand_spoils_no_other(bad):
    text = f"[1]\n{HAND}[2]\n{bad}\n[3]\n{HAND}"
    assert [check_hand(entry).status for entry in entries(text.encode())] == ["ok", "error", "ok"]


@pytest.mark.parametrize(
    "text",
    [
        f"{HAND}[_meta]\nsource = 'a friend'\n",
        f"_source = 'a friend'\n[_meta]\nsite = 1\n[1]\n{HAND}",
        f"[_meta.site]\nname = 1\n[[_notes]]\nx = 1\n[1]\n{HAND}",
        f"[_first]\n{HAND}",
        f'_note = """\n[flop]\nvariant on "a" theme \\""" {"[" * 30}\n"""\n{HAND}',
        f"[1]\n_notes = ['''\n[flop]\n''', '''\n[turn]\n''']\n{HAND}",
        f"_runs = [\n  [1]\n]\n{HAND}",
        f'# """\n_note = "{"a." * 50}"\n{HAND}',
        HAND.replace("cbr 0.30", "cbr 0.30000000000000004").replace("7.30", "7.299999999999999"),
        HAND.replace("2.70", "2.7000000000000006").replace("[0, 0, 0]", "[0, -1.3e-17, 0]"),
    ],
    ids=range(10),
)
def test_valid_phh_is_read_whatever_else_it_holds(text):
    assert checked(text) == checked(HAND)


RAKED = """\
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [5, 10]
min_bet = 10
starting_stacks = [1000, 1000]
actions = ["d dh p1 ????", "d dh p2 ????", "p2 cbr 30", "p1 cc", "d db 2c7d9h", "p1 cbr 40", "p2 f"]
"""


@pytest.mark.parametrize(
    ("result", "status"),
    [
        ("winnings = [60, 0]", "ok"),
        ("winnings = [57, 0]", "ok"),
        ("winnings = [56.85, 0]", "ok"),
        ("winnings = [97, 0]", "ok"),
        ("winnings = [57, 0]\n_rake = 3", "ok"),
        ("winnings = [57, 0]\nfinishing_stacks = [1027, 970]", "ok"),
        ("winnings = [0, 0]\nfinishing_stacks = [1030, 970]", "ok"),
        ("winnings = [0, 60]", "mismatch"),
        ("winnings = [57, 3]", "mismatch"),
        ("winnings = [61, 0]", "mismatch"),
        ("winnings = [30, 0]", "mismatch"),
        ("winnings = [57, 0]\n_rake = 0", "mismatch"),
        ("winnings = [57, 0]\n_rake = 2", "mismatch"),
        ("winnings = [0, 60]\nfinishing_stacks = [1030, 970]", "mismatch"),
        ("winnings = [57, 0]\nfinishing_stacks = [1025, 970]", "mismatch"),
        ("winnings = [57, 0]\nfinishing_stacks = [1030, 967]", "mismatch"),
        ("finishing_stacks = [1027, 970]", "mismatch"),
    ],
)
def test_winnings_are_compared_and_may_be_after_a_rake(result, status):
    verdict = checked(RAKED + result)
    assert (verdict.status, verdict.lacks_result) == (status, False)


@pytest.mark.parametrize("result", ["", "winnings = [0, 0]"])
def test_no_winnings_or_all_zero_is_no_result(result):
    verdict = checked(RAKED + result)
    assert (verdict.status, verdict.lacks_result) == ("ok", True)


def test_winnings_settle_a_hand_that_was_not_shown_only_if_it_lost():
    hidden = HAND.replace("ThTd", "????").replace('"p1 sm -", ', "").split("finishing")[0]
    results = ["", "winnings = [0, 0, 14.2]", "winnings = [14.2, 0, 0]"]
    assert [checked(hidden + each).status for each in results] == ["unfinished", "ok", "unfinished"]


@pytest.mark.parametrize(
    ("raises", "upcoming"),
    [([], (1, 3, 8)), ([6], (2, 4, 8)), ([6, 8], (3, 4, 10)), ([5], None), ([7, 9], None), ([8, 10], None)],
)
def test_a_raise_of_one_big_blind_over_a_straddle_is_taken_from_a_file(raises, upcoming):
    deals = [f"d dh p{seat} ????" for seat in (1, 2, 3)]
    moves = [f"p{seat} cbr {total}" for seat, total in enumerate(raises, start=1)]
    stakes = "antes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 4]\nmin_bet = 2\nstarting_stacks = [99, 99, 99]"
    assert checked(f"variant = 'NT'\n{stakes}\nactions = {deals + moves}").next == upcoming


def test_an_error_names_its_line_in_the_whole_file():
    text = f'[1]\n_note = """\n[flop]\n"""\n{HAND}[2]\n{HAND}oops\n'
    assert f"line {text.count(chr(10))}," in check_hand(entries(text.encode())[1]).reason


def test_a_mucked_winner_loses():
    mucked = HAND.replace('"p3 sm AsKs", ', "").replace('"d db Kd"', '"d db Kd", "p3 sm"')
    assert checked(mucked).stacks == [Decimal("17.40"), Decimal("9.91"), 0]


MOVES = ["f", "cc", "cc", "cbr 0.30", "cbr 10", "cbr 7.30", "sm", "sm -", "sm ????", "sm 5c5d"]
BOARDS = ["d db 2c7d9h", "d db Js", "d db Kd", "d db ??", "d db ??????"]
actions = st.sampled_from([f"p{player} {move}" for player in (1, 2, 3) for move in MOVES] + BOARDS)


@given(st.lists(st.tuples(st.integers(3, 12), actions | st.none()), max_size=4), st.booleans())
def test_any_edit_of_a_hand_is_judged_and_keeps_its_chips(edits, hide):
    moves = tomllib.loads(HAND)["actions"]
    for place, move in edits:
        moves[place : place + (move is None)] = [move] if move else []
    text = f"{HAND[: HAND.index('actions')]}actions = {moves}"
    verdict = checked(text.replace("ThTd", "????") if hide else text)
    assert verdict.status in ("error", "unfinished") or sum(verdict.stacks) == Decimal("27.31")


PIECES = [
    "[",
    "]",
    '"',
    "'",
    "=",
    ",",
    "\n",
    "#",
    "-",
    ".",
    "e9",
    "0",
    "inf",
    "true",
    "{",
    "p1",
    "?",
    "\\",
    "\0",
]


@settings(max_examples=500)
@given(
    st.lists(
        st.tuples(st.integers(0, len(HAND)), st.integers(0, 6), st.sampled_from(PIECES) | st.text(max_size=3))
    )
)
def test_any_damage_to_the_text_gets_a_verdict_in_plain_words(edits):
    text = HAND
    for at, length, piece in edits[:4]:
        text = text[:at] + piece + text[at + length :]
    for verdict in map(check_hand, entries(text.encode())):
        assert verdict.status == "ok" or verdict.reason.isprintable()


@given(st.binary(max_size=200))
def test_any_bytes_are_refused_and_never_crash(data):
    assert all(check_hand(entry).status == "error" for entry in entries(data))


@given(st.lists(st.text(max_size=40), min_size=3, max_size=3))
def test_no_name_changes_how_a_hand_reads(names):
    names = [plain(name) for name in names]
    assert checked(f"{HAND}players = {json.dumps(names, ensure_ascii=False)}\n") == checked(HAND)


def test_a_muck_before_the_board_is_out_leaves_the_hand_unfinished():
    early = HAND.replace('"p1 sm -"', '"p1 sm"').replace(', "d db Js # a blank", "d db Kd"', "")
    assert checked(early).status == "unfinished"
