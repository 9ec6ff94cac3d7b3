from bots.analysis.holes import HOLES
from bots.poker.shark.multiway import Habits, public_ranges
from bots.poker.shark.strategy import load
from tests.support.holdem import Told


def view_of(told):
    hand = told.run().hand
    return hand.view(hand.waiting[0])


def test_a_range_follows_position_actions_and_habits():
    def aces_share(habits, *lines):
        told = Told("2c3d " * 6, **dict.fromkeys(("Sb", "Bb", "Early", "Mid", "Late", "Button"), 1000)).play(
            *lines
        )
        raiser = next(told.seats[line.split()[0]] for line in reversed(lines) if "raises" in line)
        view = view_of(told)
        weights = public_ranges(view, habits, load(), len(view.actions))[raiser]
        return weights[(HOLES >= 48).all(1)].sum() / weights.sum()

    habits, folds = Habits(), ("Early folds", "Mid folds", "Late folds")
    early, button = aces_share(habits, "Early raises 30"), aces_share(habits, *folds, "Button raises 30")
    assert aces_share(habits, "Early raises 30", "Mid raises 90") > early > 2 * button
    wild = view_of(Told("2c3d " * 6, **dict.fromkeys("ABCDEF", 1000)).play("C raises 30"))
    for _ in range(100):
        habits.learn(wild)
    assert aces_share(habits, "Early raises 30") < button
