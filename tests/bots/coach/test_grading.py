"""What the grader says of hands that any player could judge."""

import json
import random

import pytest

import bots
from bots.analysis.holes import KINDS
from bots.coach.grading import grader, solved
from bots.coach.grading.grader import grade
from bots.coach.grading.known import game_of, known_hand, known_so_far, turns_in, up_to
from bots.coach.grading.redeal import deal_again
from bots.coach.grading.solution import pardon
from bots.coach.grading.verdicts import ERRORS, best_in, played_in, words_for
from bots.coach.reviews.hands import in_files, played_in_files
from table.games.actions import Action, check_action
from table.histories.files.find import hands_in
from tests.support.coach import CHECKED_DOWN, NUTS, known_by, last_move, last_verdict
from tests.support.holdem import Told, random_action, random_deal

SIX = dict.fromkeys(["sb", "bb", "lj", "hj", "co", "btn"], 1000)


def six_handed(lojack):
    return Told(f"3s3d 4s4d {lojack} 6s6d 8s8d 9s9d", "2c5h9c3h4c", **SIX)


def test_folding_the_nuts_is_a_blunder_that_costs_the_pot():
    verdict = last_verdict(Told(**NUTS, bo=60, ann=60).play(*CHECKED_DOWN, "bo bets 50", "ann folds"), "ann")
    move = played_in(verdict)
    assert (move["grade"], move["basis"], move["why"]) == ("blunder", "solved", "No hand can beat yours.")
    assert move["loss_bb"] == pytest.approx(7, abs=0.01) and words_for(best_in(verdict)) == "call 50"


def test_folding_the_nuts_is_a_blunder_among_three_and_where_the_pot_would_be_shared():
    checks = ["bo checks", "cy checks", "ann checks"]
    told = Told("7c2d 8c3d AhKh", NUTS["board"], bo=500, cy=500, ann=500)
    told.play("ann calls", "bo calls", "cy checks", *checks, *checks, "bo bets 30", "cy calls", "ann folds")
    assert [last_move(told, "ann")[key] for key in ("grade", "basis", "loss_bb")] == ["blunder", "equity", 9]
    told = Told("7c2d 8c3d", "AhKhQhJhTh", bo=60, ann=60).play(*CHECKED_DOWN, "bo bets 50", "ann folds")
    assert last_move(told, "ann")["grade"] == "blunder"


def test_calling_with_a_hand_that_cannot_win_costs_the_call_and_folding_it_is_best():
    told = Told("AcAd 3d2c", "KhQh9s7c5d", bo=60, ann=60).play(*CHECKED_DOWN, "bo bets 50", "ann calls")
    verdict = last_verdict(told, "ann")
    fold, call = verdict["options"]
    assert (fold["grade"], fold["often"], call["grade"]) == ("best", 1, "blunder")
    assert 4.5 < call["loss_bb"] <= 5 and "A call needs 42%" in call["why"]


def test_the_players_own_size_is_valued_and_a_shove_keeps_its_real_amount():
    told = Told(**NUTS, bo=60, ann=900).play(*CHECKED_DOWN, "bo checks")
    assert words_for(last_move(told.play("ann bets 23"), "ann")) == "bet 23"
    told = Told(**NUTS, bo=60, ann=900).play(*CHECKED_DOWN, "bo checks", "ann shoves")
    assert words_for(last_move(told, "ann")) == "bet 890"


def test_checking_the_nuts_back_on_the_river_is_an_error():
    move = last_move(Told(**NUTS, bo=60, ann=60).play(*CHECKED_DOWN, "bo checks", "ann checks"), "ann")
    assert move["grade"] in ERRORS and move["why"].startswith("A bet gets paid")


def test_a_move_is_pardoned_only_if_a_second_opinion_does_not_fault_it():
    lines = (*CHECKED_DOWN, "bo bets 50", "ann calls")
    hopeless, again, the_nuts = (
        last_verdict(Told(f"7c2d {cards}", NUTS["board"], bo=60, ann=60).play(*lines), "ann")
        for cards in ("3d5c", "3d5c", "AhKh")
    )
    pardon(hopeless, again)
    assert played_in(hopeless)["grade"] in ERRORS
    pardon(hopeless, the_nuts)
    assert [played_in(hopeless)[key] for key in ("grade", "loss_bb")] == ["fine", 0]


def test_the_grader_is_given_no_card_that_the_player_had_not_seen():
    lines = (*CHECKED_DOWN[:4], "bo shoves", "ann calls")
    one = known_by(Told("7c2d AhKh", "Qh9h4c2hJd", bo=60, ann=60).play(*lines), "ann")
    other = known_by(Told("QsQd AhKh", "Qh9h4c2h9d", bo=60, ann=60).play(*lines), "ann")
    assert one == other and not any(card in json.dumps(one) for card in ("7c", "2d", "Jd"))


def test_what_happened_later_changes_no_verdict():
    known = known_by(Told(**NUTS, bo=60, ann=60).play(*CHECKED_DOWN, "bo bets 50", "ann folds"), "ann")
    assert grade(up_to(known, turns_in(known)[2] + 1)) == grade(known)[:3]


def test_a_move_that_the_dealer_made_is_not_graded():
    known = known_by(Told(**NUTS, bo=60, ann=60).play("ann folds"), "ann")
    known["log"][-1]["forced"] = "clock"
    [verdict] = grade(known)
    assert (played_in(verdict)["grade"], verdict["best"]) == ("ungraded", None)


@pytest.mark.parametrize(
    ("cards", "move", "graded", "basis"),
    [
        ("AhAc", "folds", "blunder", "chart"),
        ("AhAc", "raises to 25", "best", "chart"),
        ("AhQc", "calls", "inaccuracy", "chart"),
        ("7h2d", "raises to 25", "mistake", "chart"),
        ("7h2d", "folds", "best", "chart"),
        ("Ah2h", "folds", "fine", "chart"),
        ("7h2d", "shoves", "blunder", "equity"),
        ("AhAc", "shoves", "inaccuracy", "equity"),
    ],
)
def test_the_first_to_act_of_six(cards, move, graded, basis):
    played = last_move(six_handed(cards).play(f"lj {move}"), "lj")
    assert (played["grade"], played["basis"]) == (graded, basis)


@pytest.mark.parametrize(("cards", "graded"), [("AhAc", "blunder"), ("KhKc", "blunder"), ("7h2d", "best")])
def test_against_a_shove_those_behind_count_only_with_hands_that_would_call(cards, graded):
    told = Told(f"3s3d 4s4d 6s6d {cards} 8s8d 9s9d", "2c5h9c3h4c", **SIX).play("lj shoves", "hj folds")
    fold, call = last_verdict(told, "hj")["options"]
    assert fold["grade"] == graded and fold["why"] == call["why"]


@pytest.mark.parametrize(
    ("cards", "move", "graded"),
    [("AhAc", "shoves", "best"), ("AhAc", "folds", "blunder"), ("7h2d", "shoves", "blunder")],
)
def test_a_short_stack_with_many_behind_pushes_or_folds(cards, move, graded):
    told = Told(f"3s3d 4s4d {cards} 6s6d 8s8d 9s9d", "2c5h9c3h4c", **SIX | {"lj": 100}).play(f"lj {move}")
    assert [last_move(told, "lj")[key] for key in ("grade", "basis")] == [graded, "equity"]


def test_a_short_stacks_push_is_not_taken_for_aces():
    told = Told("3s3d 4s4d 6s6d AhKh 8s8d 9s9d", "2c5h9c3h4c", **SIX | {"lj": 100})
    assert last_move(told.play("lj shoves", "hj folds"), "hj")["grade"] in ERRORS


def test_nobody_is_put_on_only_the_hands_that_beat_a_set():
    told = Told("AhAs 5c5h 7c2d", "5dJd9h3c2s", bo=1000, cy=1000, ann=1000)
    told.play(
        "ann folds", "bo raises to 70", "cy calls", "bo bets 140", "cy raises to 360", "bo shoves", "cy calls"
    )
    assert last_move(told, "cy")["grade"] == "best"


def test_among_three_the_nuts_must_raise_the_river_and_anything_may_check_to_the_raiser():
    checks = ["bo checks", "cy checks", "ann checks"]
    told = Told("QsQd 8c3d AhKh", NUTS["board"], bo=500, cy=500, ann=500)
    told.play("ann raises to 30", "bo calls", "cy calls", "bo checks")
    assert last_move(told, "bo")["grade"] == "best"
    told.play(*checks[1:], *checks, "bo bets 30", "cy calls", "ann calls")
    assert last_move(told, "ann")["grade"] == "mistake"


def test_heads_up_the_big_blind_may_defend_nearly_anything_against_the_least_raise():
    told = Told("8c4d AhKh", bo=1000, ann=1000).play("ann raises to 20", "bo calls")
    assert last_move(told, "bo")["grade"] not in ERRORS


def test_a_chart_shows_itself_and_puts_no_price_on_a_move():
    verdict = last_verdict(six_handed("7h2d").play("lj raises to 25"), "lj")
    [chart] = verdict["ranges"]
    assert [chart["weights"][KINDS.index(kind)] for kind in ("AA", "72o")] == ["9", "0"]
    assert played_in(verdict)["loss_bb"] is None


def test_short_stacks_in_the_blinds_go_by_push_or_fold():
    folded = last_move(Told("7c2d AhKh", bo=100, ann=100).play("ann folds"), "ann")
    called = last_move(Told("7c2d AhKh", bo=100, ann=100).play("ann shoves", "bo calls"), "bo")
    assert folded["basis"] == called["basis"] == "push-fold"
    assert "goes all-in with 58% of hands" in folded["why"] and "calls with 37% of hands" in called["why"]
    assert folded["loss_bb"] > 2 and called["loss_bb"] > 2


def test_on_the_flop_a_strong_hand_must_not_fold_and_a_bluff_is_left_alone():
    told = Told("7c2d QsQd", NUTS["board"], bo=900, ann=900).play(
        *CHECKED_DOWN[:2], "bo bets 10", "ann folds"
    )
    assert [last_move(told, "ann")[key] for key in ("grade", "basis")] == ["blunder", "equity"]
    assert last_move(told, "bo")["grade"] == "ungraded"


def test_a_hand_whose_small_blind_had_nothing_left_to_post_keeps_its_stakes():
    told = Told(antes=[1, 1, 1], bo=1, cy=500, ann=500).play("ann folds")
    assert game_of(known_by(told, "ann")).stakes == "5/10"


def test_a_short_small_blind_still_counts_in_full_towards_a_pot_sized_raise():
    told = Told(terms={"betting": "pot-limit"}, bo=2, cy=500, ann=500).play("ann raises to 35")
    assert last_move(told, "ann")["basis"] == "chart"


def test_omaha_is_not_graded():
    told = Told("7c2d8c3d AhKhQsQd", terms={"game": "omaha"}, bo=500, ann=500).play("ann folds")
    assert last_move(told, "ann")["why"] == "Only hold'em is graded."


def test_without_numba_the_river_goes_by_equity(monkeypatch):
    monkeypatch.setattr(grader, "HAS_NUMBA", False)
    move = last_move(Told(**NUTS, bo=60, ann=60).play(*CHECKED_DOWN, "bo bets 50", "ann folds"), "ann")
    assert (move["grade"], move["basis"], move["loss_bb"]) == ("blunder", "equity", 7)


RULES = [
    {},
    {},
    {"straddle": True},
    {"betting": "pot-limit"},
    {"betting": "fixed-limit"},
    {"bomb_pot_every": 1},
]


@pytest.mark.parametrize("seed", range(3))
def test_every_turn_of_a_wild_hand_gets_legal_advice_and_can_be_dealt_again(seed, monkeypatch):
    monkeypatch.setattr(solved, "MOST_WORK", {4: 300_000, 5: 100_000})
    rng = random.Random(seed)
    for rules in RULES:
        game, deal = random_deal(rng, **rules)
        hand, seat, legals = game.start(deal), rng.choice(deal["seats"]), []
        cards = hand.by_seat[seat].cards
        while not hand.over:
            if not hand.waiting:
                hand.advance()
                continue
            actor = hand.waiting[0]
            if actor == seat:
                legals.append(hand.legal(seat))
                again = deal_again(known_so_far(hand.public(), seat, cards), rng)
                dealt = [card for each in again.players for card in each.cards] + list(again.board)
                assert again.view(seat) == hand.view(seat) and len(set(dealt)) == len(dealt)
            hand.apply(actor, random_action(rng, hand.legal(actor)))
        for verdict, legal in zip(grade(known_hand(hand.public(), seat, cards)), legals, strict=True):
            played, event, best = played_in(verdict), hand.log[verdict["at"]], best_in(verdict)
            assert (played["kind"], played["amount"]) == (event.kind, event.amount)
            assert "cannot follow" not in played["why"] and (not best or best["grade"] not in ERRORS)
            for each in verdict["options"]:
                check_action(Action(each["kind"], each["amount"]), legal)
                assert not (each["grade"] in ERRORS and (each["often"] or 0) >= 0.1)
                assert each["grade"] in ERRORS or not each["loss_bb"]


def test_pro_loses_far_less_than_random_does(tmp_path):
    path = tmp_path / "hands.phhs"
    bots.match(["pro", "random"], hands=10, seed=3, depth=20, raw=True, save=path)
    played = list(played_in_files(((path, each) for each in hands_in(path)), pytest.fail))
    moves = {
        name: [played_in(each) for hand in in_files(name, played).each for each in grade(hand.known)]
        for name in ("pro", "random")
    }
    errors = {name: sum(each["grade"] in ERRORS for each in made) for name, made in moves.items()}
    losses = {name: sum(each["loss_bb"] or 0 for each in made) for name, made in moves.items()}
    assert (
        errors["pro"] < min(errors["random"], len(moves["pro"]) / 10) and 5 * losses["pro"] < losses["random"]
    )
