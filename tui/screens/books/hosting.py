"""What the host can do from a night's page: start one, end it, name it or correct it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from textual.widget import Widget

from table.amounts import read_change
from table.protocol.books import NightReport
from table.protocol.room_commands import NightCommand
from tui.screens.base import BaseScreen
from tui.screens.form import ErrandForm
from tui.screens.question import Question, Reply
from tui.visit.room_line import RoomLine
from tui.widgets.fields import Choice, TextField
from tui.words.room_commands import describe_outcome


class NightHosting(NamedTuple):
    """Its questions and forms open over `page`. `show` is then given the number of the night to show."""

    page: BaseScreen
    line: RoomLine
    night: NightReport | None
    show: Callable[[int], None]

    def offer(self) -> None:
        replies = [Reply("s", "Start a new night", self._start)]
        if night := self.night:
            if not night["ended"]:
                replies.append(Reply("e", "End the night", self._end))
            replies.append(Reply("t", "Change its title", partial(self._name, night)))
            if night["players"]:
                replies.append(Reply("c", "Correct a result", partial(self._correct, night)))
        self.page.app.push_screen(Question("As the host", *replies))

    def _start(self) -> None:
        title = TextField(placeholder="its date")
        about = "A night that is under way ends first. Play goes on, and stacks are carried over."
        self._ask(
            "A new night",
            "Start",
            {"Title": title},
            lambda: {"kind": "start_night", "title": title.value},
            about,
        )

    def _end(self) -> None:
        when = Choice({"After the hands in play": False, "Now: all check or fold": True})
        about = "Everyone is cashed out, and shown the result."
        self._ask(
            "End the night",
            "End it",
            {"When": when},
            lambda: {"kind": "end_night", "at_once": when.chosen},
            about,
        )

    def _name(self, night: NightReport) -> None:
        title = TextField(night["title"])

        def command() -> NightCommand:
            return {"kind": "name_night", "night": night["id"], "title": title.value}

        self._ask("The night's title", "Change it", {"Title": title}, command)

    def _correct(self, night: NightReport) -> None:
        names = {each["name"]: each["name"] for each in night["players"]}
        player, other = Choice(names), Choice({"House": "", **names})
        chips, reason = TextField(placeholder="+50 or -50"), TextField(placeholder="everyone sees it")

        def command() -> NightCommand:
            return {
                "kind": "result",
                "night": night["id"],
                "name": player.chosen,
                "other": other.chosen,
                "chips": read_change(chips.value),
                "reason": reason.value,
            }

        fields = {"Player": player, "Chips": chips, "From": other, "Reason": reason}
        self._ask("Correct a result", "Correct it", fields, command, "No stack changes, only the books.")

    def _ask(
        self,
        heading: str,
        button: str,
        fields: Mapping[str, Widget],
        command: Callable[[], NightCommand],
        about: str = "",
    ) -> None:
        def errand() -> tuple[int, str]:
            reply = self.line.about_night(given := command())
            return reply["night"], describe_outcome(given, reply)

        def done(outcome: tuple[int, str]) -> None:
            self.page.notify(outcome[1], markup=False)
            self.show(outcome[0])

        self.page.app.push_screen(ErrandForm(heading, button, fields, errand, done, about))
