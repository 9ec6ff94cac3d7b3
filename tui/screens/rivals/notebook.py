"""The viewer's notes as a screen has them: those that the dealer keeps, and those that are half typed."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.widget import Widget

from table.client.client import Answer
from table.errors import Refused
from table.protocol.internal_requests import LONGEST_NOTE, NoteRequest, NotesRequest
from table.protocol.news import News
from table.protocol.replies import EmptyReply, NotesReply
from table.text import plain
from tui.games.controls import AnyControls
from tui.visit.link import TableLink


class Notebook:
    """Notes and drafts are by whom they are about. A draft stays until the dealer has stored it."""

    def __init__(
        self, screen: Widget, link: TableLink, controls: AnyControls, changed: Callable[[], None]
    ) -> None:
        self._screen, self._link, self._controls, self._changed = screen, link, controls, changed
        self.notes: dict[str, str] = {}
        self.drafts: dict[str, str] = {}

    @property
    def can_write(self) -> bool:
        """A spectator with no name has nowhere to keep them."""
        return self._link.who is not None

    def fetch(self) -> None:
        def from_thread(answer: Answer[NotesReply]) -> None:
            if not isinstance(answer, Exception):
                self._screen.call_later(self._take, answer["notes"])

        if self.can_write:
            self._link.ask(NotesRequest(), from_thread)

    def _take(self, notes: dict[str, str]) -> None:
        self.notes = notes
        self._changed()

    def follow_names(self, changes: Iterable[News]) -> None:
        for change in changes:
            if change["name"] in self.drafts:
                self.drafts[change["other"]] = self.drafts.pop(change["name"])

    def text_on(self, name: str) -> str:
        return self.drafts.get(name, self.notes.get(name, ""))

    def draft(self, name: str, text: str) -> None:
        if text == self.notes.get(name, ""):
            self.drafts.pop(name, None)
        else:
            self.drafts[name] = text

    def save(self, name: str) -> None:
        """Its draft, if it has one. An empty one deletes the note."""
        if (typed := self.drafts.get(name)) is None:
            return
        if (extra := len(plain(typed)) - LONGEST_NOTE) > 0:
            raise Refused("bad_field", f"A note has at most {LONGEST_NOTE} characters. Take out {extra:,}.")
        self._controls.player.ask(NoteRequest(name, plain(typed)), partial(self._saved, name, typed))

    def _saved(self, name: str, typed: str, answer: Answer[EmptyReply]) -> None:
        if isinstance(answer, Exception):
            return
        if self.drafts.get(name) == typed:
            del self.drafts[name]
        self._take({about: text for about, text in (self.notes | {name: plain(typed)}).items() if text})
        self._controls.tell(f"Your note on {name} is {'saved' if plain(typed) else 'deleted'}.")
