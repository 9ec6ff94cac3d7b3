"""The line of fields that narrows the history screen."""

from copy import deepcopy

from table.amounts import read_amount
from table.games.registry import GAMES
from table.histories.dates import days_of
from table.protocol.history import HandFilter
from table.validation import MOST_CHIPS
from tui.felt.canvas import Canvas, fit
from tui.widgets.form import Choice, Form
from tui.widgets.text_line import TextLine

_GAMES = {"any": None, **{game.short_title: name for name, game in GAMES.items()}}


class Filters(Form):
    """A field for each way to narrow the hands."""

    def __init__(self) -> None:
        typed = {label: TextLine("", 40) for label in ("Table", "Player", "Date", "Least pot")}
        super().__init__({**typed, "Game": Choice(list(_GAMES))})
        self.keep()

    def keep(self) -> None:
        self._kept = deepcopy(self.fields)

    def undo(self) -> None:
        """Back to what the list shows."""
        self.fields = deepcopy(self._kept)

    def which(self) -> HandFilter:
        """Only what has been filled in."""
        table, player, date, pot = (self[label].strip() for label in ("Table", "Player", "Date", "Least pot"))
        which: HandFilter = {}
        if table:
            which["table"] = table
        if player:
            which["player"] = player
        if date:
            which["since"], which["until"] = days_of(date)
        if pot:
            which["least_pot"] = min(MOST_CHIPS, read_amount(pot))
        if game := _GAMES[self["Game"]]:
            which["game"] = game
        return which

    def draw_across(self, canvas: Canvas, y: int, open: bool) -> None:
        """Labels on row `y`, and fields under them."""
        width = min(22, (canvas.width - 1) // len(self.fields)) - 1
        for place, (label, field) in enumerate(self.fields.items()):
            x, here = 1 + place * (width + 1), open and place == self.row
            canvas.put(x, y, fit(label, width), "gold" if here else "dim", bold=here)
            canvas.fill(x, y + 1, width, 1, "plate" if here else "plate_low")
            canvas.clickable(
                x, y, width, 2, f"filter {place}", *(["right"] if isinstance(field, Choice) else [])
            )
            if here and isinstance(field, TextLine):
                field.draw(canvas, x, y + 1, width)
            else:
                text = f"‹ {field.text} ›" if here else field.text or "any"
                canvas.put(x + 1, y + 1, fit(text, width - 1), "text" if field.text else "faint")
