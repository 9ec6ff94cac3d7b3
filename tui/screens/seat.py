"""Choosing a buy-in and a seat."""

from collections.abc import Callable
from typing import TypeVar

from textual.widget import Widget

from table.amounts import read_amount
from table.protocol.replies import SeatOffer, first_table_of
from table.protocol.requests import delay_shown
from table.validation import MOST_CHIPS
from tui.screens.form import ErrandForm
from tui.visit.visit import SeatChoice
from tui.widgets.fields import Choice, TextField
from tui.words.arrival import describe_seat, describe_terms
from tui.words.numbers import amount

FoundT = TypeVar("FoundT")


class SeatFields:
    """The two fields, filled in from what a table offers."""

    def __init__(self, offer: SeatOffer | None) -> None:
        self._offer = offer
        self.buy_in, self.seat = TextField(_usual(offer)), Choice(_seats(offer))

    def follow(self, offer: SeatOffer | None) -> None:
        """What has been typed or chosen stays, where it can."""
        if self.buy_in.value == _usual(self._offer):
            self.buy_in.value = _usual(offer)
        chosen, seats = self.seat.chosen, _seats(offer)
        self.seat.offer(seats, chosen if chosen in seats.values() else None)
        self._offer = offer

    def read(self) -> SeatChoice:
        typed, offer = self.buy_in.value.strip(), self._offer
        assert offer
        choice = SeatChoice(None, self.seat.chosen, delay_shown(offer["table"]["broadcast_delay"]))
        if typed in ("", _usual(offer)):
            return choice
        return choice._replace(buy_in=min(MOST_CHIPS, read_amount(typed, big_blind=offer["big_blind"])))


def _usual(offer: SeatOffer | None) -> str:
    return amount(offer["buy_in"]["usual"]) if offer else ""


def _seats(offer: SeatOffer | None) -> dict[str, int | None]:
    return {"Any": None, **{describe_seat(each): each["seat"] for each in (offer["free"] if offer else ())}}


def seat_form(
    offer: SeatOffer, sit: Callable[[SeatChoice], FoundT], done: Callable[[FoundT], object]
) -> ErrandForm[FoundT]:
    fields, table = SeatFields(offer), offer["table"]
    shown: dict[str, Widget] = {} if table["tournament"] else {"Buy-in": fields.buy_in}
    if offer["free"]:
        shown["Seat"] = fields.seat
    heading, button = (
        (f"A seat at {table['id']}", "Sit down") if shown else (f"Enter {first_table_of(table)}", "Register")
    )
    return ErrandForm(heading, button, shown, lambda: sit(fields.read()), done, describe_terms(offer))
