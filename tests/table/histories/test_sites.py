"""Reading PokerStars and GGPoker text, and comparing it with what the site paid."""

import io
import re
from collections import Counter
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from table.errors import Refused
from table.histories.files.check import check_hand
from table.histories.files.find import files_in, hands_in
from table.histories.files.formats import played_out, read_hand, split_hands
from table.histories.files.records import results_of
from tests.support import sites
from tests.support.reference import shared
from tests.support.sites import ALL_IN, BLINDS, BOARD, DEALT, RAKED, SHOWN, STEAL, hand

SUMMARY = "*** SUMMARY ***"
EV_CASHOUT = "Bo: Receives Cashout ($35); Cy: Pays Cashout Risk ($38)"
END = f"{SUMMARY}; Seat 1: Ann"


def entries_in(text):
    return list(split_hands(io.StringIO(text), "It"))


def checked(text):
    [entry] = entries_in(text)
    return check_hand(entry)


def nets(text):
    """Of a hand that settles as its site says, in cents or chips."""
    [entry] = entries_in(text)
    assert check_hand(entry).status == "ok", check_hand(entry).reason
    replay = played_out(read_hand(entry))
    return {replay.history.names[seat - 1]: won for seat, won in results_of(replay).items()}


def test_every_real_hand_settles_as_its_site_says_but_for_the_game_that_we_do_not_deal():
    entries = [entry for path in files_in([shared("histories")]) for entry in hands_in(path)]
    verdicts = list(map(check_hand, entries))
    assert Counter(verdict.status for verdict in verdicts) == {"ok": 274, "error": 1}
    assert ["Courchevel" in verdict.reason for verdict in verdicts if verdict.reason] == [True]


def test_in_real_tournaments_each_result_is_the_change_in_the_stack_by_the_next_hand():
    compared = 0
    for path in shared("histories/pokerstars").glob("*[0-9o].txt"):
        expected = {}
        for entry in hands_in(path) if re.search("STT|FPP", path.name) else ():
            replay = played_out(read_hand(entry))
            stacks = dict(zip(replay.history.names, replay.history.stacks, strict=True))
            assert all(expected.get(name, stack) == stack for name, stack in stacks.items()), entry.label
            compared += len(expected.keys() & stacks.keys())
            won = results_of(replay).values()
            expected = {name: stack + chips for (name, stack), chips in zip(stacks.items(), won, strict=True)}
    assert compared > 700


def test_the_rules_take_no_rake_and_the_result_is_what_the_site_paid():
    assert checked(hand(RAKED)).stacks == [Decimal("99.5"), 0, Decimal("200.5")]
    assert nets(hand(RAKED)) == {"Ann": -50, "Bo": -10_000, "Cy": 9750}


def test_stacks_are_listed_by_seat_wherever_the_button_is():
    play = STEAL.replace("Ann", "Di").replace("Bo", "Ann").replace("Cy", "Bo").replace("Di", "Cy")
    assert checked(hand(play, button=2)).stacks == [99, Decimal("101.5"), Decimal("99.5")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (hand(sites.CASHED_OUT), {"Ann": -50, "Bo": -10_000, "Cy": 6010}),
        (hand(sites.RUN_TWICE, site="Poker Hand #HD"), {"Ann": -50, "Bo": -175, "Cy": -175}),
        (hand(sites.RETURNING), {"Ann": -50, "Bo": -100, "Cy": 135}),
        (sites.TOURNAMENT, {"Ann": -60, "Bo": -40, "Cy": 100}),
        (
            hand(RAKED.replace(SUMMARY, f"{EV_CASHOUT}; {SUMMARY}")),
            {"Ann": -50, "Bo": -6500, "Cy": 5950},
        ),
        (
            hand(f"Cash Drop to Pot : total $10; {STEAL.replace('$2.50', '$12.50')}"),
            {"Ann": -50, "Bo": -100, "Cy": 1150},
        ),
        (hand(STEAL.replace("Uncalled bet ($2) returned to Cy;", "")), {"Ann": -50, "Bo": -100, "Cy": 150}),
        (
            hand(STEAL.replace("Uncalled bet ($2) returned to Cy;", "").replace("$2.50", "$4.50")),
            {"Ann": -50, "Bo": -100, "Cy": 150},
        ),
        (
            hand(
                f"""{BLINDS}; {DEALT}; Cy: raises $19 to $20 and has reached the $20 cap; Ann: folds;
                Bo: calls $19 and has reached the $20 cap; {BOARD}; {SHOWN}; Cy collected $40.50 from pot;
                {END}""",
                about="Hold'em No Limit ($0.50/$1 - $20 Cap -  USD)",
            ),
            {"Ann": -50, "Bo": -2000, "Cy": 2050},
        ),
        (
            hand(
                f"""{BLINDS}; Cy: straddle $2; Ann: straddle $4; {DEALT}; Bo: folds; Cy: folds;
                Uncalled bet ($2) returned to Ann; Ann collected $5 from pot; {SUMMARY}; Total pot $5"""
            ),
            {"Ann": 300, "Bo": -100, "Cy": -200},
        ),
        (
            hand(
                f"""Ann: posts the ante $1; Bo: posts the ante $1; Cy: posts the ante $1; {BLINDS};
                Cy: posts small blind $0.50; {DEALT}; Cy: folds; Ann: folds; Bo collected $4.50 from pot;
                Uncalled bet ($0.50) returned to Bo; {SUMMARY}; Total pot $4.50 | Rake $0"""
            ),
            {"Ann": -150, "Bo": 300, "Cy": -150},
        ),
        (
            hand(
                f"""Ann: posts the ante $1; Bo: posts the ante $1 and is all-in; Cy: posts the ante $1;
                Ann: posts small blind $0.50; {DEALT}; Cy: calls $1; Ann: folds; {BOARD}; {SHOWN};
                Uncalled bet ($0.50) returned to Cy; Cy collected $4 from pot; {SUMMARY}; Total pot $4""",
                seats=["Ann ($9 in chips)", "Bo ($1 in chips)", "Cy ($9 in chips)"],
            ),
            {"Ann": -150, "Bo": -100, "Cy": 250},
        ),
        (
            hand(
                f"""{BLINDS}; {DEALT}; Cy: raises $0.25 to $1.25 and is all-in; Ann: raises $1 to $2.25;
                Bo: folds;
                Uncalled bet ($1) returned to Ann; {BOARD}; Ann: shows [4d 5d];
                Cy collected $3.50 from pot; {END}""",
                about="Hold'em Limit ($1/$2 USD)",
                seats=["Ann ($9 in chips)", "Bo ($9 in chips)", "Cy ($1.25 in chips)"],
            ),
            {"Ann": -125, "Bo": -100, "Cy": 225},
        ),
        (
            hand(RAKED.replace("Bo: shows [Kd Kc] (a pair of Kings)", "Bo: folds")),
            {"Ann": -50, "Bo": -10_000, "Cy": 9750},
        ),
        (
            hand(re.sub(r"Dealt to Cy .{7}|Seat 3.*", "", RAKED.replace(SHOWN, "Bo: mucks hand"))),
            {"Ann": -50, "Bo": -10_000, "Cy": 9750},
        ),
        (
            hand(
                f"""Ann: posts small blind $0.50; Bo: posts big blind $0.20 and is all-in; {DEALT}; Cy: folds;
                Ann: folds; Uncalled bet ($0.30) returned to Ann; Bo collected $0.40 from pot; {END}""",
                seats=["Ann ($9 in chips)", "Bo ($0.20 in chips)", "Cy ($9 in chips)"],
            ),
            {"Ann": -20, "Bo": 20, "Cy": 0},
        ),
    ],
    ids=[
        "cash-out", "run twice", "dead blind", "short blind", "EV cash-out", "cash drop", "unlisted return",
        "return in the pot", "cap", "straddles", "dead blind and antes", "all-in by the ante",
        "raise after a short all-in", "fold at the showdown", "winner who never shows",
        "fold to a short blind",
    ],
)  # fmt: skip
def test_what_sites_do_and_we_do_not(text, expected):
    assert nets(text) == expected


def test_the_odd_chip_of_a_split_pot_goes_where_the_site_sent_it():
    tie = f"""{ALL_IN}; {BOARD};
        Bo: shows [Ah Ac]; Cy collected $100.26 from pot; Bo collected $100.25 from pot; {SUMMARY};
        Total pot $200.51"""
    assert nets(hand(tie.replace("small blind $0.50", "small blind $0.51"))) == {
        "Ann": -51,
        "Bo": 25,
        "Cy": 26,
    }


def test_those_who_sit_out_are_not_dealt_in_and_the_button_may_be_on_their_seat():
    seats = ["Ann ($9 in chips)", "Bo ($9 in chips)", "Cy ($9 in chips)", "Di ($0 in chips) is sitting out"]
    assert list(nets(hand(STEAL, seats=seats, button=4))) == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    "name", ["Cy: folds", "Ann b", "Seat 1", "*** x", "[/b] (1 in chips)", "Poker Hand #1", "actions=x"]
)
def test_a_name_or_chat_is_never_read_as_play(name):
    chat = 'Ann said, "Bo: raises $5 to $6"; Zed [observer] said, "Cy collected $9 from pot"; Ann: folds'
    text = hand(STEAL.replace("Ann: folds", chat)).replace("Bo", name)
    assert nets(text) == {"Ann": -50, name: -100, "Cy": 150}


@pytest.mark.parametrize(
    ("about", "game", "currency"),
    [
        ("Hold'em No Limit (€0.50/€1)", {}, "EUR"),
        ("{Club #9}  Hold'em No Limit ($0.50/$1 CAD)", {}, "CAD"),
        ("Mixed NLH/PLO (Hold'em No Limit, $0.50/$1 USD)", {}, "USD"),
        ("8-Game (Omaha Pot Limit, $0.50/$1 USD)", {"game": "omaha", "betting": "pot-limit"}, "USD"),
        ("PLO ($0.5/$1($0.2))", {"game": "omaha", "betting": "pot-limit"}, "USD"),
        ("HOLD'EM LIMIT (1/2)", {"betting": "fixed-limit"}, ""),
        ("Tournament #4, $5+$1 USD HORSE (Hold'em Limit) - Level II (1/2)", {"betting": "fixed-limit"}, ""),
        ("Tournament #4, 10FPP Hold'em No Limit - Match Round II, Level I (1/2)", {}, ""),
        ("Tournament #4, Omaha Fans (1/2 price) Hold'em No Limit - Level3(1,000/2,000(250))", {}, ""),
    ],
)
def test_the_first_line_gives_the_game_and_the_currency(about, game, currency):
    [entry] = entries_in(hand(STEAL.replace("Dealt to Cy [As Ad]", ""), about=about))
    assert (read_hand(entry).game, read_hand(entry).occasion.currency) == (game, currency)


@pytest.mark.parametrize(
    "date",
    ["2026/07/01 2:30:00 CET [2026/06/30 20:30:00 ET]", "2026/06/30 - 20:30 (ET)", "2026/07/01 00:30:00 UTC"],
)
def test_a_hand_is_dated_by_the_sites_own_clock(date):
    [entry] = entries_in(hand(STEAL, date=date))
    assert read_hand(entry).occasion.date == datetime(2026, 7, 1, 0, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("Cy collected", "Bo collected", "mismatch", "By the rules Bo loses 100, and by the site wins 97.5."),
        ("$197.50 from", "$198.50 from", "mismatch", "the site paid is 2, and the rake that it lists is 3."),
        ("$197.50 from", "$97.50 from", "mismatch", "By the rules Cy wins 100.5, and by the site loses 2.5."),
        ("Total pot $200.50", "Total pot $210", "mismatch", "The bets add up to 200.50"),
        ("calls $99", "calls $98", "mismatch", "The bets add up to 199.50"),
        ("Ann: folds\n", "", "error", "Line 11, 'Bo: calls $99 and is all-in': It is Ann's turn."),
        ("$99 to $100", "$0.20 to $1.20", "error", "The total must be from 2 to 100."),
        ("calls $99", "calls $99,5", "error", "its amount cannot be read"),
        ("$197.50 from", "$197,5 from", "error", "its amount cannot be read"),
        ("*** SHOW DOWN ***", "Cy cashed out the hand for $900", "mismatch", "more than the pot"),
        ("Cy collected $197.50", "Cy cashed out the hand for $9\nCy collected $500", "mismatch", "wins 400"),
        ("Ann: folds", "Zed: folds", "error", "No seat is listed for 'Zed'."),
        ("[Kd Kc]", "[As Kc]", "error", "As appears twice"),
        ("[Kd Kc]", "[Kd Kc 4h]", "error", "Seat 2 is given 3 cards"),
        ("[2c 7d 9h Js] [3s]", "", "error", "Its cards are missing."),
        ("*** RIVER", "*** THIRD RIVER", "error", "run three times"),
        ("*** SHOW DOWN ***", "Hand cancelled", "error", "The site cancelled it"),
        ("Seat 2: Bo (", "Seat 2: Ann (", "error", "a name of their own"),
        ("in chips", "en fichas", "error", "in English"),
        ("Hold'em No Limit", "Omaha Hi/Lo Pot Limit", "error", "The game is 'Omaha Hi/Lo'."),
        ("Hold'em No Limit", "5 Card Omaha Pot Limit", "error", "The game is '5 Card Omaha'."),
        ("Hold'em No Limit", "PLO-5", "error", "The game is 'PLO-5'."),
        ("Hold'em No Limit", "HORSE (Razz Limit,", "error", "The game is 'Razz'."),
        ("Hold'em No Limit ($0.50/$1 USD)", "6+ Hold'em No Limit (Button Blind $1)", "error", "'6+ Hold'em'"),
        ("No Limit", "Pot Limit Pre-Flop, No Limit Post-Flop", "error", "pot-limit before the flop"),
        ("*** SHOW DOWN ***", 'Ann said, "hi"\n' * 20_000, "error", "at most 200,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_hand_that_does_not_settle_says_why(old, new, status, reason):
    verdict = checked(hand(RAKED).replace(old, new))
    assert verdict.status == status and reason in verdict.reason


def test_a_hand_that_is_cut_short_is_unfinished_and_says_who_is_to_act():
    verdict = checked(hand(ALL_IN.rpartition(";")[0]))
    assert (verdict.status, verdict.next, verdict.reason) == ("unfinished", (2, 99, 0), "Bo is to act.")
    for ending in ("", SUMMARY):
        assert checked(hand(RAKED.partition(SUMMARY)[0] + ending)).status == "unfinished"


@pytest.mark.parametrize(
    "saved",
    [
        lambda first, second: first.strip() + "\ufeff" + second,
        lambda first, second: (first + second).replace("\n", " \n\n"),
        lambda first, second: f"Your transcript\n\n**** # 1 ****\n{first}**** # 2 ****\n{second}Bye",
        lambda first, second: "".join(f"  {line}\n" for line in (first + second).split("\n")),
        lambda first, second: (first + second).replace("'", "’").replace(" - ", " – ").replace(" (", "\xa0("),
        lambda first, second: (first + second).replace("Cy", "\x1b[01;31m\x1b[KCy\x1b[m\x1b[K"),
    ],
    ids=["joined", "double spaced", "e-mailed", "indented", "typeset", "coloured"],
)
def test_hands_are_found_however_the_file_was_saved(saved):
    entries = entries_in(saved(hand(STEAL), sites.TOURNAMENT))
    assert [(each.label, check_hand(each).status) for each in entries] == [("1", "ok"), ("5", "ok")]
    assert played_out(read_hand(entries[1])).hand.players[1].cards == ("Kd", "Kc")


def test_a_hand_without_its_first_line_is_reported_and_spoils_no_other():
    entries = entries_in(hand(STEAL) + hand(RAKED)[20:] + hand(RAKED, number=3))
    assert [check_hand(each).status for each in entries] == ["ok", "error", "ok"]
    assert "lacks its first line" in check_hand(entries[1]).reason


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('entry,at,order\n"-- ending hand #1 --",2026-01-01T00:00:00Z,1', "a Poker Now log"),
        ("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (1€/2€)", "from Winamax"),
        ("#Game No : 1\n***** 888poker Hand History for Game 1 *****", "from 888poker"),
        ("***** Hand History for Game 1 *****\n$25 USD NL Texas Hold'em", "from partypoker"),
        ("Full Tilt Poker Game #1: Table Elm - $1/$2 - No Limit Hold'em - 2010/01/01", "from Full Tilt"),
        ("Ignition Hand #1 TBL#2 HOLDEM No Limit - 2026-01-01 10:00:00", "Ignition"),
        ("Hand #1 - Holdem(No Limit) - $1/$2 - 2026/01/01 10:00:00 UTC", "Winning Poker Network"),
        ('<?xml version="1.0"?>\n<session sessioncode="1">', "from iPoker"),
        ("CoinPoker Hand #1: Hold'em No Limit (1/2) 2026/01/01", "from CoinPoker"),
        ("PokerStars Tournament #1, No Limit Hold'em\nBuy-In: $1/$0.10 USD", "a tournament summary"),
        ("PokerStars Spiel Nr. 1: Hold'em No Limit (1/2) - 2026/01/01", "other than English"),
        ("Mão PokerStars #123456789012: Torneio #1", "other than English"),
        ('{"id": "1", "table": "main"}', "JSON"),
        ("PK\x03\x04", "compressed"),
        ("Dear diary, today I folded.", "no hand history that can be read"),
    ],
)
def test_another_kind_of_file_is_refused_by_name(text, named):
    with pytest.raises(Refused, match=named):
        entries_in(text)


def test_another_sites_hand_among_ours_is_named():
    entries = entries_in(hand(STEAL) + "***** Hand History for Game 1 *****\nBo folds\n" + hand(RAKED))
    assert "CoinPoker" in check_hand(entries_in(hand(STEAL) + hand(STEAL, site="CoinPoker Hand #"))[1]).reason
    assert [check_hand(each).reason for each in entries] == [
        None,
        "It is a hand history from partypoker.",
        None,
    ]


def test_a_file_that_was_cut_within_a_line_spoils_no_hand_of_the_next():
    entries = entries_in(hand(RAKED).partition("Ann: folds")[0] + "Ann: fol" + hand(STEAL, number=2))
    assert [check_hand(each).status for each in entries] == ["unfinished", "ok"]
