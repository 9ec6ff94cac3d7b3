"""The page of rivals: everyone's main figures, and for the chosen one their details and the viewer's note."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import DataTable, Input, Label

from table.errors import Refused
from table.games.stats import Habit
from table.protocol.history import PlayerStats
from table.protocol.internal_requests import LONGEST_NOTE
from tui.felt.canvas import fit
from tui.games.poker.hud.painter import NOTE_MARK
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.history.details import Details
from tui.screens.rivals.notebook import Notebook
from tui.widgets.fields import ActionButton, Notice, TextField
from tui.widgets.key_bar import KeyBar
from tui.widgets.listing import Column, Listing, Row
from tui.widgets.styling import coloured
from tui.words.numbers import amount
from tui.words.statistics import FEW_CHANCES, marked_share

_HABITS: Mapping[Habit, str] = {"vpip": "VPIP ", "pfr": "PFR ", "aggression": "Aggr "}
_COLUMNS = (
    Column("name", ""),
    Column("hands", "Hands", is_figure=True),
    *(Column(habit, title, is_figure=True) for habit, title in _HABITS.items()),
    Column("note", "Note", least=10, spare=1),
)
_NAME_WIDTH = 14


class Roster(NamedTuple):
    """Who is at the table, from the viewer's left, and their figures in the hands that `title` names."""

    names: Sequence[str]
    figures: Mapping[str, PlayerStats]
    title: str


class RivalsPage(BaseScreen):
    """Under those at the table, it lists anyone else whom the viewer has written about."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", "player", key_display="↑↓", priority=True),
        Binding("enter", "write", "write", priority=True),
        Binding("enter", "save", "save", priority=True),
        Binding("escape", "close", "back"),
    ]

    def __init__(self, notebook: Notebook, roster: Roster, chosen: str, to_write: bool) -> None:
        super().__init__()
        self._notebook, self._roster, self.chosen = notebook, roster, chosen
        self._names: list[str] = []
        self._list, self._details, self._notice = Listing(_COLUMNS), Details(), Notice()
        self._label, self._field = Label(classes="heading"), TextField(placeholder="Only you see it")
        self._field.select_on_focus = False
        self.is_writing = to_write and notebook.can_write
        self.gives_way = not self.is_writing

    def compose(self) -> ComposeResult:
        yield TitleBar("Rivals")
        yield self._list
        with HorizontalGroup(id="note"):
            yield self._label
            yield self._field
            with HorizontalGroup(id="buttons"):
                yield ActionButton("Save", "keep", "yes")
                yield ActionButton("Delete", "delete", "no")
        yield self._notice
        yield self._details
        yield KeyBar()

    def on_mount(self) -> None:
        self.query_one("#note").display = self._notebook.can_write
        self.show(self._roster)
        self.set_focus(self._field if self.is_writing else self._list)

    def rearrange(self) -> None:
        self.call_after_refresh(self._spell_out)

    def on_descendant_focus(self) -> None:
        # If it closed on someone who is typing, the rest of their note would be played at the table.
        self.is_writing = self.focused is self._field
        self.gives_way = not self.is_writing
        self.refresh_bindings()

    def show(self, roster: Roster) -> None:
        self._roster = roster
        if not self._list.is_attached:
            return
        self.query_one(TitleBar).show(roster.title, f"? marks under {FEW_CHANCES} chances")
        written_about = sorted({*self._notebook.notes, *self._notebook.drafts, self.chosen}, key=str.casefold)
        self._names = list(dict.fromkeys([*roster.names, *written_about]))
        with self._list.prevent(DataTable.RowHighlighted):
            self._list.show(map(self._row, self._names))
            self._list.move_cursor(row=self._names.index(self.chosen))
        self._show_chosen()

    def _row(self, name: str) -> Row:
        look, player, note = self.holecard.look, self._roster.figures.get(name), self._notebook.text_on(name)
        is_here = name in self._roster.names
        mark = coloured(look, f"{NOTE_MARK} " if note else "  ", "violet")
        return {
            "name": Text.assemble(mark, coloured(look, fit(name, _NAME_WIDTH), "text" if is_here else "dim")),
            "hands": Text(amount(player["hands"]) if player else "0" if is_here else "away"),
            **{habit: Text(marked_share(player, habit) if player else "") for habit in _HABITS},
            "note": coloured(look, f"Not saved: {note}" if name in self._notebook.drafts else note, "violet"),
        }

    def _show_chosen(self) -> None:
        self._label.update(Content(f"Note on {fit(self.chosen, _NAME_WIDTH)}"))
        self._details.show(self._roster.figures.get(self.chosen))
        if (text := self._notebook.text_on(self.chosen)) != self._field.value:
            with self._field.prevent(Input.Changed):
                self._field.value = text
            self._field.action_end()
        self._spell_out()

    def _spell_out(self) -> None:
        """The field has one line, so a long note is written out under it."""
        text, room = self._field.value, self._field.size.width
        if not self._notebook.can_write:
            self._notice.say("To keep notes, watch under a name.")
        elif 0 < room <= cell_len(text):
            self._notice.say(fit(text, 2 * LONGEST_NOTE), "violet")
        else:
            self._notice.say("Not saved yet." if self.chosen in self._notebook.drafts else "")

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        if 0 <= event.cursor_row == self._list.cursor_row < len(self._names):
            self.chosen = self._names[event.cursor_row]
            self._show_chosen()

    def on_input_changed(self) -> None:
        self._notebook.draft(self.chosen, self._field.value)
        self._spell_out()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {"write": self._notebook.can_write and not self.is_writing, "save": self.is_writing}
        return allowed.get(action, True)

    def action_move(self, steps: int) -> None:
        self.chosen = self._names[(self._names.index(self.chosen) + steps) % len(self._names)]
        self.show(self._roster)

    def action_write(self) -> None:
        self.set_focus(self._field)

    def action_save(self) -> None:
        try:
            self._notebook.save(self.chosen)
        except Refused as refused:
            self._notice.complain(refused)
        else:
            self.action_close()

    # The button works wherever the keyboard is.
    action_keep = action_save

    def action_delete(self) -> None:
        self._notebook.draft(self.chosen, "")
        self.action_save()
