"""The form that creates a table."""

from collections.abc import Callable, Mapping
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Select

from table.errors import Refused
from table.games.registry import GAMES
from table.protocol.requests import TABLE_NAME
from table.room.terms.structure import SPEEDS, USUAL_STACK
from table.server.options import as_meant, spelled_out
from table.validation import Options
from tui.screens.form import SmallForm
from tui.screens.lobby.game_fields import GameFields
from tui.visit.link import TableLink
from tui.widgets.fields import Choice, Field, TextField

_CLOCKS = {"30 seconds": 30, "60 seconds": 60, "15 seconds": 15, "No clock": 0}
_SPEEDS = {
    f"100 in, {minutes} min levels": {"entry": 100, "level_seconds": 60 * minutes} for minutes in (5, 10, 2)
}
_STRUCTURES: Mapping[str, Options] = {
    "About 2 hours": {"length": 120},
    "About 3 hours": {"length": 180},
    "About an hour": {"length": 60},
    **{speed.capitalize(): {"speed": speed} for speed in SPEEDS},
}
_EXTRAS: Mapping[str, Options] = {
    "None": {},
    "Late entry": {"late_levels": 3},
    "Late entry and a rebuy": {"late_levels": 3, "rebuys": 1, "rebuy_levels": 3},
    "Those and an add-on": {"late_levels": 3, "rebuys": 1, "rebuy_levels": 3, "add_on": USUAL_STACK},
}


class NewTableScreen(SmallForm):
    """Asks for a new table's name, game and stakes."""

    def __init__(
        self, name: str, create: Callable[[str, Options], TableLink], arrive: Callable[[TableLink], None]
    ) -> None:
        super().__init__("A new table", "Open the table")
        self._create, self._arrive = create, arrive
        self._table, self._code, self._game = TextField(name), TextField(), GameFields(for_friends=True)
        self._stakes, self._seats, self._clock = (
            Choice(self._usual_stakes()),
            Choice(self._sizes()),
            Choice(_CLOCKS),
        )

        self._stakes_field = Field("Stakes", self._stakes)
        self._extras = Choice(_EXTRAS)
        # By the option that each gives.
        self._typed = {
            "entrants": TextField("12"),
            "entry": TextField("100"),
            "start_at": TextField("", "when full"),
        }
        labels = ("Entrants", "Entry", "Starts at", "Extras")
        self._for_tournaments = list(map(Field, labels, (*self._typed.values(), self._extras)))
        self._offer_fields()

    def compose_fields(self) -> ComposeResult:
        yield Field("Table", self._table)
        yield self._game
        yield self._stakes_field
        yield from self._for_tournaments
        yield Field("Seats", self._seats)
        yield Field("Clock", self._clock)
        yield Field("Private code", self._code)

    @property
    def _has_several_tables(self) -> bool:
        return self._game.kind.chosen.get("format") == "tournament"

    def _offer_fields(self) -> None:
        self._stakes_field.label.update("Structure" if self._game.is_tournament else "Stakes")
        for field in self._for_tournaments:
            field.display = self._has_several_tables

    def _usual_stakes(self) -> Mapping[str, Options]:
        if self._has_several_tables:
            return _STRUCTURES
        return _SPEEDS if self._game.is_tournament else GAMES[self._game.game].usual_stakes

    def _sizes(self) -> dict[str, int]:
        game = GAMES[self._game.game]
        return {str(seats): seats for seats in range(game.most_seats, game.fewest_players - 1, -1)}

    def on_select_changed(self, event: Select.Changed) -> None:
        if event.select is self._game.kind:
            self._stakes.offer(self._usual_stakes())
            self._seats.offer(self._sizes())
            self._offer_fields()

    def action_submit(self) -> None:
        name, seats = "-".join(self._table.value.lower().split()), self._seats.chosen
        if not TABLE_NAME.accepts(name):
            self.notice.complain(Refused("bad_usage", f"A table's name is {TABLE_NAME.allowed}."))
            return
        options = {
            **self._stakes.chosen,
            **self._game.options,
            "seats": seats,
            "bots": self._game.bots[: seats - 1],
        }
        options |= {"clock": self._clock.chosen, "code": self._code.value}
        typed = {key: field.value for key, field in self._typed.items() if field.value.strip()}
        if self._has_several_tables:
            self.walk_in(partial(self._create_tournament, name, options, typed), self._leave_for)
        else:
            self.walk_in(partial(self._create, name, options), self._leave_for)

    def _create_tournament(self, name: str, options: Options, typed: Options) -> TableLink:
        return self._create(name, {**options, **self._extras.chosen, **spelled_out(as_meant(typed))})

    def _leave_for(self, link: TableLink) -> None:
        self.app.pop_screen()
        self._arrive(link)
