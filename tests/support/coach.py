"""Hands for the coach to grade."""

from bots.coach.grading.grader import grade
from bots.coach.grading.known import known_hand
from bots.coach.grading.verdicts import played_in
from tests.support.evening import play
from tests.support.holdem import stacked

# Ann has the nuts by the river, and Bo has nothing.
NUTS = {"holes": "7c2d AhKh", "board": "Qh9h4c2hJd"}
CHECKED_DOWN = ("ann calls", "bo checks", "bo checks", "ann checks", "bo checks", "ann checks")

FOLDED_NUTS = """\
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [5, 10]
min_bet = 10
starting_stacks = [60, 60]
players = ["Bo", "Ann"]
actions = ["d dh p1 ????", "d dh p2 AhKh", "p2 cbr 20", "p1 cc", "d db Qh9h4c", "p1 cc", "p2 cc", "d db 2h",
  "p1 cc", "p2 cc", "d db Jd", "p1 cbr 40", "p2 f"]
"""


def known_by(told, name):
    hand, seat = told.run().hand, told.seats[name]
    return known_hand(hand.public(), seat, hand.by_seat[seat].cards)


def last_verdict(told, name):
    return grade(known_by(told, name))[-1]


def last_move(told, name):
    return played_in(last_verdict(told, name))


def three_hands_of_anns(night):
    """She folds the nuts on the river, folds a bad hand, and then folds aces."""
    night.start(stacked("7c2d AhKh", "Qh9h4c2hJd"), Ann=200, Bo=200)
    play(
        night,
        "Ann raise 30, Bo call, Bo check, Ann bet 60, Bo call, Bo check, Ann check, Bo all_in, Ann fold",
    )
    night.shuffle = stacked("8c3d 9s5h", "KsKd4c2hJd")
    play(night, "Bo raise 30, Ann fold")
    night.shuffle = stacked("7c2d AhAd", "Qh9h4c2hJd")
    return play(night, "Ann fold")
