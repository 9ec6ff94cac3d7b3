"""The screens that are open at either door, and the relays of guests' bots."""

from collections.abc import Iterator
from typing import Protocol

from table.errors import COME_BACK, TURNED_AWAY
from tui.guests.screen import Arrival

# With this much unsent, a screen is made to wait. After so long, its guest is dropped.
BUFFERED_OUTPUT = 256 * 1024
STALLED_S = 30


class Session(Protocol):
    """A guest's connection to their screen, or a bot's to its relay."""

    def end(self, reason: str, code: int) -> None: ...


class Sessions:
    """A player has one screen at a time. Those that only watch or read are not counted against that."""

    def __init__(self) -> None:
        # Each with the token of its player, if it can play.
        self._open: dict[Session, str | None] = {}

    def __iter__(self) -> Iterator[Session]:
        return iter(list(self._open))

    def add(self, session: Session, arrival: Arrival) -> None:
        only_looks = arrival.asked.watching or arrival.asked.history
        token = arrival.who.token if arrival.who and (arrival.in_browser or not only_looks) else None
        self.add_player(session, token)

    def add_player(self, session: Session, token: str | None) -> None:
        for earlier in self:
            if token and self._open[earlier] == token:
                earlier.end("You have connected from somewhere else, which takes over.", 0)
        self._open[session] = token

    def discard(self, session: Session) -> None:
        self._open.pop(session, None)

    def end_all(self, reason: str, code: int) -> None:
        for session in self:
            session.end(reason, code)


def end_with_screen(session: Session, exit_code: int) -> None:
    """A screen that ends on purpose has said why itself."""
    if exit_code in (0, TURNED_AWAY):
        session.end("", exit_code)
    else:
        session.end("Sorry, your screen failed. Your seat is kept, so connect again.", COME_BACK)
