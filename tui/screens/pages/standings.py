"""A sit-and-go's places, prizes and levels."""

from rich.text import Text
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Label, Static

from table.protocol.snapshot import TournamentState
from tui.games.scene import Scene
from tui.screens.pages.page import Page
from tui.widgets.listing import Column, Listing, Row
from tui.widgets.styling import coloured
from tui.words.numbers import amount, ordinal

_COLUMNS = (Column("place", ""), Column("name", "Player", least=8), Column("chips", "", is_figure=True))


class StandingsPage(Page):
    """A sit-and-go's stacks, places and prizes."""

    def __init__(self, scene: Scene, tournament: TournamentState) -> None:
        super().__init__()
        self._scene, self._tournament = scene, tournament
        self._is_finished = tournament["state"] == "finished"
        self.heading = "Results" if self._is_finished else "Standings"

    def compose_left(self) -> ComposeResult:
        yield Listing(_COLUMNS, wraps=True, can_focus=False)

    def on_mount(self) -> None:
        self.query_one(Listing).show([*self._still_in(), *self._finished()])

    def _still_in(self) -> list[Row]:
        scene, placed = self._scene, {each["name"] for each in self._tournament["places"]}
        # Chips in the pot are still their owner's, until the hand is paid.
        playing = scene.hand["players"] if scene.has_hand and not scene.over else []
        started = {player["seat"]: player["started"] for player in playing}
        chips = {seat["name"]: started.get(number, seat["stack"]) for number, seat in scene.seats.items()}
        return [
            {"place": Text(), "name": Text(name), "chips": Text(f"{amount(stack)} chips")}
            for name, stack in sorted(chips.items(), key=lambda each: -each[1])
            if name not in placed and not self._is_finished
        ]

    def _finished(self) -> list[Row]:
        look, rows = self.holecard.look, list[Row]()
        for each in self._tournament["places"]:
            colour, prize = "gold" if each["place"] == 1 else "text", f"wins {amount(each['prize'])}"
            rows.append(
                {
                    "place": coloured(look, ordinal(each["place"]), colour, bold=True),
                    "name": coloured(look, each["name"], colour, bold=True),
                    "chips": coloured(look, prize if each["prize"] else "", "good"),
                }
            )
        return rows

    def compose_right(self) -> ComposeResult:
        tournament = self._tournament
        prizes = (
            f"{ordinal(place)}  {amount(prize)}" for place, prize in enumerate(tournament["prizes"], start=1)
        )
        yield Label(f"Prizes, for an entry of {amount(tournament['entry'])}", classes="heading")
        yield Static("\n".join(prizes), classes="paragraph")
        if not self._is_finished and tournament["next_stakes"]:
            yield Static(Content(f"Level {tournament['level'] + 1} will be {tournament['next_stakes']}"))
