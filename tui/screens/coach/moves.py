"""A graded move, as the review's screens show it."""

from rich.text import Text

from bots.coach.grading.known import board_in, up_to
from bots.coach.grading.verdicts import best_in, words_for
from bots.coach.reviews.report import GradedMove
from tui.felt.look import Look
from tui.screens.coach.advice import Shown
from tui.screens.history.rows import cards_in_a_list
from tui.widgets.listing import Column, Row
from tui.widgets.styling import coloured
from tui.words.coach import COLOURS, describe_cost
from tui.words.money import is_money

COLUMNS = (
    Column("hand", "Hand", is_figure=True, spare=3),
    Column("cards", "Cards"),
    Column("street", "Street"),
    Column("did", "You did"),
    Column("better", "Better", spare=2),
    Column("cost", "Cost", is_figure=True, spare=1),
    Column("grade", "Grade"),
    Column("basis", "Basis", spare=4),
)
_STREETS = {"preflop": "Pre-flop", "flop": "Flop", "turn": "Turn", "river": "River"}


def row_of(move: GradedMove, look: Look) -> Row:
    played, best = move.played, best_in(move.verdict)
    tone = COLOURS[played["grade"]] if move.is_error else "text"
    return {
        "hand": coloured(look, move.hand.number, "dim"),
        "cards": cards_in_a_list(move.hand.known["cards"], look),
        "street": Text(_STREETS[move.verdict["street"]]),
        "did": coloured(look, words_for(played).replace(" to ", " "), tone),
        "better": Text(words_for(best).replace(" to ", " ") if best and move.is_error else ""),
        "cost": Text(describe_cost(played)),
        "grade": coloured(look, played["grade"], COLOURS[played["grade"]]),
        "basis": coloured(look, "" if played["basis"] == "none" else played["basis"], "dim"),
    }


def shown_of(move: GradedMove) -> Shown:
    return Shown(move.verdict, move.hand.names, move.hand.known["seat"])


def describe_spot(move: GradedMove, look: Look) -> str:
    """'hand 17 · K♦ 9♦ on A♠ 7♦ 2♦'."""
    known = up_to(move.hand.known, move.verdict["at"])
    cards = " on ".join(look.cards(each) for each in (known["cards"], board_in(known)) if each)
    unit = " · in cents" if is_money(move.hand.currency) else ""
    return f"hand {move.hand.number} · {cards}{unit}"
