import pytest

from bots import Action, Bot
from bots.faults import BotFault
from table.games.poker.view import view_of
from tests.support.bots import decide
from tests.support.holdem import Told


def view_for(told, name):
    seat, hand = told.seats[name], told.run().hand
    return view_of(hand.public(), hand.private(seat), seat, hand.legal(seat))


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda: 1 / 0, r"ZeroDivisionError: division by zero \(test_guard.py, line"),
        (lambda: exit(3), "SystemExit"),
        (lambda: None, "returned NoneType"),
        (lambda: "check", "You may fold, call, raise or all_in"),
        (lambda: Action("raise", 15), "between 20 and 900"),
        (lambda: Action("raise", 25.5), "whole numbers"),
    ],
)
def test_a_fault_names_its_cause(act, cause):
    view = view_for(Told(ann=900, bo=900), "bo")
    with pytest.raises(BotFault, match=cause):
        decide(type("Faulty", (Bot,), {"act": lambda self, view: act()})(), view, view.legal)
