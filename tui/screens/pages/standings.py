"""A sit-and-go's places, prizes and levels."""

from table.protocol.snapshot import TournamentState
from tui.felt.canvas import Canvas, fit
from tui.games.scene import Scene
from tui.screens.pages.page import Page
from tui.words.numbers import amount, ordinal


class StandingsPage(Page):
    """A sit-and-go's stacks, places and prizes."""

    def __init__(self, scene: Scene, tournament: TournamentState) -> None:
        super().__init__()
        self._tournament = tournament
        finished = self._tournament["state"] == "finished"
        self.heading = "Results" if finished else "Standings"
        # Chips in the pot are still their owner's, until the hand is paid.
        playing = scene.hand["players"] if scene.has_hand and not scene.over else []
        started = {player["seat"]: player["started"] for player in playing}
        chips = {seat["name"]: started.get(number, seat["stack"]) for number, seat in scene.seats.items()}
        placed = {each["name"] for each in self._tournament["places"]}
        self._rows = [
            ("", name, f"{amount(stack)} chips", "dim")
            for name, stack in sorted(chips.items(), key=lambda each: -each[1])
            if name not in placed and not finished
        ]
        self._rows += [
            (
                ordinal(each["place"]),
                each["name"],
                f"wins {amount(each['prize'])}" if each["prize"] else "",
                "good",
            )
            for each in self._tournament["places"]
        ]

    def heights(self) -> tuple[int, int]:
        return 2 * len(self._rows), len(self._tournament["prizes"]) + 3

    def paint_left(self, canvas: Canvas, x: int, y: int) -> None:
        for row, (place, name, words, colour) in enumerate(self._rows):
            won = place == "1st"
            canvas.fill(x, y + 2 * row, 40, 1, "gold" if won else "plate_low")
            canvas.put(x + 1, y + 2 * row, f"{place:4}{fit(name, 20)}", "ink" if won else "text", bold=True)
            canvas.right(x + 39, y + 2 * row, words, "ink" if won else colour)

    def paint_right(self, canvas: Canvas, x: int, y: int) -> None:
        tournament = self._tournament
        canvas.put(x, y, f"Prizes, for an entry of {amount(tournament['entry'])}", "gold", bold=True)
        for place, prize in enumerate(tournament["prizes"], start=1):
            canvas.put(x, y + place, f"{ordinal(place)}  {amount(prize)}")
        if tournament["state"] != "finished" and tournament["next_stakes"]:
            canvas.put(
                x, y + len(tournament["prizes"]) + 2, f"Next level: {tournament['next_stakes']}", "dim"
            )
