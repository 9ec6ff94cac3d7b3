"""What the screens with a name field share: giving the name, proving a taken one, and going to a table.

The start screen is the first thing that anyone waits for, so what lies beyond is loaded only on the way.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from table.errors import TURNED_AWAY, NoDealer, Refused
from tui.app import HolecardApp
from tui.screens.form import ErrandForm, FormScreen
from tui.widgets.fields import TextField

if TYPE_CHECKING:
    from table.protocol.replies import SeatOffer, WelcomeReply
    from tui.visit.link import TableLink
    from tui.visit.visit import SeatChoice, Visit

FoundT = TypeVar("FoundT")


class WantedName(NamedTuple):
    """The name that a person comes with. Unless they `insist`, it gives way to a similar one."""

    name: str
    insist: bool = False


class NameField(TextField):
    """Leaves `?` for help."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)


class Entrance(FormScreen):
    """The base of the start screen, and of a guest's first screen."""

    def __init__(self, begin_visit: Callable[[], Visit], wanted: WantedName) -> None:
        super().__init__()
        self._begin_visit, self.wanted = begin_visit, wanted
        self.name_field = NameField(wanted.name)
        self._try_again: Callable[[], None] = lambda: None
        self._table = self._greeted = ""
        self._is_looking = False

    @cached_property
    def visit(self) -> Visit:
        return self._begin_visit()

    # Who it is

    @property
    def typed_name(self) -> WantedName:
        typed = self.name_field.value
        return self.wanted if typed == self.wanted.name else WantedName(typed, insist=True)

    def keep_name(self) -> None:
        """A guest's key or code proves one name, which only the host can change."""
        if self.holecard.for_guest and (who := self.visit.client.who):
            self.name_field.value, self.name_field.disabled = who.name, True

    def signed_in(self, wanted: WantedName) -> Visit:
        self.visit.call_dealer()
        self.visit.await_dealer()
        self.visit.sign_in(wanted.name, or_similar=not wanted.insist)
        return self.visit

    def greet(self) -> None:
        """Tell them anything that they should know about the name that they now have."""
        from tui.words.arrival import describe_naming

        if not (who := self.visit.client.who):
            return
        if who.name != self._greeted and (words := describe_naming(self.name_field.value, who.name)):
            self.notify(words, timeout=10, markup=False)
        self._greeted = who.name
        tell_code(self.holecard, self.visit)
        self.keep_name()

    # Going in

    def come_in(self, go: Callable[[Visit], FoundT], arrive: Callable[[FoundT], None]) -> None:
        """Sign in, and then `go`, in a thread. If a code is wanted, ask for it and try again."""
        wanted, self._try_again = self.typed_name, partial(self.come_in, go, arrive)
        self.walk_in(lambda: go(self.signed_in(wanted)), arrive)

    def turned_away(self, failure: Exception) -> None:
        from tui.screens.lobby.rejoin import RejoinScreen
        from tui.visit.visit import KnownName

        if isinstance(failure, KnownName):
            self.app.push_screen(
                RejoinScreen(self.visit, self.name_field.value, failure.person, self._back_in)
            )
            return
        self.greet()
        if isinstance(failure, Refused) and failure.code == "private":
            self._ask_for_code()
        else:
            super().turned_away(failure)

    def _back_in(self) -> None:
        """If the night has ended while they waited for the host, they get its result and not a new buy-in."""

        def go_on(welcome: WelcomeReply) -> None:
            if self.holecard.night_seen in (None, welcome["ended"]):
                self._try_again()
            else:
                self.greet()
                self.follow_room(welcome)

        self.look_up(self.visit.look_in, go_on, self.notice.complain)

    def _ask_for_code(self) -> None:
        table, code = self._table, TextField()
        self.app.push_screen(
            ErrandForm(
                f"{table} is a private table",
                "Come in",
                {"Its code": code},
                lambda: self.visit.offer(table, code.value),
                lambda _: self._try_again(),
            )
        )

    def go_to(self, table: str, watching: bool) -> None:
        """With no `table`, it is the usual one."""
        from tui.visit.visit import choose_table

        def go(visit: Visit) -> TableLink | SeatOffer:
            self._table = name = choose_table(visit.tables(), table or None)["id"]
            if watching:
                return visit.watch(name)
            return visit.sit(name) if name in visit.look_in()["kept"] else visit.offer(name)

        self.come_in(go, lambda found: self._offer(found) if isinstance(found, dict) else self.arrive(found))

    def _offer(self, offer: SeatOffer) -> None:
        from table.protocol.replies import has_room
        from tui.screens.seat import seat_form

        def sit(choice: SeatChoice) -> TableLink:
            return self.visit.sit_or_wait(table, choice)

        table = offer["table"]["id"]
        if has_room(offer):
            self.greet()
            self.app.push_screen(seat_form(offer, sit, self.arrive))
        else:
            self.come_in(lambda visit: visit.sit_or_wait(table), self.arrive)

    def arrive(self, link: TableLink) -> None:
        raise NotImplementedError

    # Keeping up with the room

    def keep_looking(self, look: Callable[[], FoundT], show: Callable[[FoundT], None]) -> None:
        """One look, unless the last is unfinished. Keys do not wait for it, and a failure is passed over."""

        def work() -> None:
            with suppress(NoDealer, OSError):
                try:
                    self.call_later(show, look())
                except Refused as refused:
                    if refused.code == "banned" and self.holecard.for_guest:
                        self.call_later(self.app.exit, refused.advice, return_code=TURNED_AWAY)
            self._is_looking = False

        if self.is_active and not self.busy and not self._is_looking:
            self._is_looking = True
            self.run_worker(work, thread=True)

    def follow_room(self, welcome: WelcomeReply) -> None:
        app, ended = self.holecard, welcome["ended"]
        seen, app.night_seen = app.night_seen, ended
        if seen is not None and ended > seen and self.is_active and not self.busy:
            self.show_books(welcome, ended)
        if not self.busy:
            self.keep_name()

    def show_books(self, welcome: WelcomeReply, night: int = 0) -> None:
        from tui.screens.books.night import open_books

        line = self.visit.line
        open_books(self, line, line.is_owner or welcome["is_cohost"], self.notice.complain, night)


def tell_code(app: HolecardApp, visit: Visit) -> None:
    """For a guest with no key, once their code proves a name."""
    if (who := visit.client.who) and visit.rejoin_code:
        app.rejoin_code = visit.rejoin_code
        if not visit.knows_code:
            visit.knows_code = True
            app.tell_rejoin_code(who.name)
