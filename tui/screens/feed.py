"""What is said around a table: the hand so far, the last results, who is watching, news and chat."""

import time
from collections import deque
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label, Static

from table.protocol.news import News
from table.protocol.snapshot import Remark, Snapshot
from tui.games.scene import Passage
from tui.words.news import WEIGHTY, describe_news

REMARKS_KEPT = 500
# A reader who has not scrolled for so long has gone back to the game.
READING_S = 20


class Scrollback(VerticalScroll, can_focus=False):
    """Text that keeps its newest entry in view, unless the reader has just scrolled back."""

    def __init__(self) -> None:
        self._text, self._newest = Static(), Content()
        super().__init__(self._text)
        self._followed_to = self._scrolled_at = 0.0

    def on_mount(self) -> None:
        self.watch(self, "scroll_y", self._note_scroll, init=False)
        # Text that came while a page covered the table is laid out only afterwards.
        self.watch(self, "virtual_size", self.on_resize, init=False)

    def _note_scroll(self) -> None:
        self._scrolled_at = time.monotonic()

    def show(self, entries: Sequence[Content], from_its_start: bool = False) -> None:
        """With `from_its_start`, an entry too long to fit loses its end, and not who said it."""
        text = Content("\n").join(entries)
        self._newest = entries[-1] if entries and from_its_start else Content()
        if text != self._text.content:
            self._text.update(text)
            self.call_after_refresh(self._follow)

    def on_resize(self) -> None:
        self.call_after_refresh(self._follow)

    def _follow(self) -> None:
        is_at_newest = self.scroll_y >= min(self._followed_to, self.max_scroll_y)
        if is_at_newest or time.monotonic() - self._scrolled_at > READING_S:
            self.back_to_newest()

    def turn_pages(self, pages: int) -> None:
        # Textual's own paging waits for the next frame, so a burst of keys would turn only one page.
        self.scroll_relative(y=pages * self.scrollable_content_region.height, animate=False, immediate=True)

    def back_to_newest(self) -> None:
        newest = self._newest.get_height({}, max(1, self._text.size.width))
        self._followed_to = max(0, min(self.max_scroll_y, self.virtual_size.height - newest))
        self.scroll_to(y=self._followed_to, animate=False, immediate=True)


class Feed(Widget):
    """A sidebar in a wide window, and otherwise a strip under the felt. It can also take the felt's place."""

    def __init__(self, noun: str) -> None:
        """`noun` is the game's word for a hand."""
        super().__init__()
        self._noun = noun
        self.story, self.chat = Scrollback(), Scrollback()
        self._chat_pane = Vertical(Label("CHAT", classes="heading"), self.chat, id="chat", classes="-empty")
        self._outcomes: deque[Content] = deque(maxlen=5)
        self._remarks: deque[Content] = deque(maxlen=REMARKS_KEPT)
        self._heard: Sequence[Remark] = ()
        self._told: Sequence[News] = ()
        self._has_chat = self._has_missed = False

    def compose(self) -> ComposeResult:
        noun = self._noun.upper()
        yield Vertical(Label(f"THIS {noun}", classes="heading"), self.story, id="story")
        yield VerticalGroup(
            Label(f"LAST {noun}S", classes="heading"), Static(), id="outcomes", classes="-empty"
        )
        yield VerticalGroup(Label("WATCHING", classes="heading"), Static(), id="watching", classes="-empty")
        yield self._chat_pane

    def tell(self, passages: Sequence[Passage], in_full: bool) -> None:
        """`in_full` gives each action a line of its own."""
        apart, between = ("\n ", "\n ") if in_full else ("  ", " · ")
        self.story.show(
            [
                Content.assemble((title, "bold $text"), apart * bool(lines), between.join(lines))
                for title, lines in passages
            ]
        )

    def add_outcome(self, number: int, outcome: str, is_missed: bool = False) -> None:
        """One that `is_missed` was not left on show. Where no sidebar lists it, it goes among the chat."""
        self._has_missed = is_missed and not self.screen.has_class("-wide")
        if self._has_missed:
            self._remarks.append(Content.assemble((f"{self._noun.capitalize()} {number}: ", "$dim"), outcome))
            self._show_remarks()
        self._outcomes.appendleft(Content.assemble((f"{number} ", "$faint"), outcome))
        self._fill("#outcomes", Content("\n").join(self._outcomes))

    def list_spectators(self, names: Sequence[str]) -> None:
        self._fill("#watching", Content(", ".join(names)))

    def _fill(self, pane: str, text: Content) -> None:
        if text != (static := self.query_one(f"{pane} Static:last-child", Static)).content:
            static.update(text)
            self.query_one(pane).set_class(not text, "-empty")

    def hear(self, snapshot: Snapshot) -> list[News]:
        """A snapshot holds only the latest news and remarks, so the rest are kept. Returns what is new."""
        news = [each for each in snapshot["news"] if each not in self._told]
        remarks = [each for each in snapshot["chat"] if each not in self._heard]
        self._told, self._heard = snapshot["news"], snapshot["chat"]
        for each in news:
            words = describe_news(each, in_tournament=snapshot["tournament"] is not None)
            self._remarks.append(Content.styled(words, "$sky" if each["kind"] in WEIGHTY else "$dim"))
        self._remarks += (
            Content.assemble((f"{each['name']}:", "$gold"), f" {each['text']}") for each in remarks
        )
        if news or remarks:
            self._show_remarks()
        # Where room is short, old news gives its place back to the hand.
        self._has_chat |= bool(remarks)
        self._chat_pane.set_class(not (self._has_chat or self._has_missed or snapshot["news"]), "-quiet")
        return news

    def _show_remarks(self) -> None:
        self.chat.show(list(self._remarks), from_its_start=True)
        self._chat_pane.remove_class("-empty")
