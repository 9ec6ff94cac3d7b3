"""What a table's screen does about words: the prompt that takes them, and reading back the feed."""

from textual.app import ComposeResult
from textual.widgets import Input

from tui.screens.table.bottom_line import BottomLine
from tui.screens.table.prompt import Prompt, Purpose
from tui.screens.table.seated import SeatedScreen
from tui.visit.link import TableLink


class TalkingScreen(SeatedScreen):
    """A layer of `TableScreen`. The game's controls have the keyboard, unless the prompt is open."""

    AUTO_FOCUS = "Controls"

    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self._prompt = Prompt(self.controls, link)
        self._bottom_line = BottomLine(self._prompt)
        self._was_chatting = False

    def tell_pace(self) -> None:
        """The felt has been covered or uncovered."""
        raise NotImplementedError

    def compose_bar(self) -> ComposeResult:
        yield self.controls
        yield self._bottom_line

    def on_mount(self) -> None:
        self._choose_bottom_line()
        if self._was_chatting:
            self.action_chat()

    def take_over_prompt(self, old: "TalkingScreen", reopens_chat: bool) -> None:
        """From a screen whose place this one is about to take. Half-typed chat comes along."""
        self._was_chatting = reopens_chat and old._prompt.purpose == "chat"
        if old._prompt.purpose or isinstance(self.app.focused, Input):
            self.controls.ignore_typing()
        old._prompt.close()
        self._prompt.draft = old._prompt.draft

    def rearrange(self) -> None:
        super().rearrange()
        self.controls.changed()
        if self.has_class("-wide"):
            self.action_stop_reading()

    def on_controls_rearranged(self) -> None:
        if self.controls.typing:
            self.action_close_prompt()
        self._choose_bottom_line()

    def _choose_bottom_line(self) -> None:
        self._bottom_line.suit(self.controls.bar)
        self.feed.styles.display = "none" if self.controls.bar.has_pad else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {
            "chat": self.link.who,
            "buy": self.me and self.scene and not self.scene.snapshot["tournament"],
            "read": not self.controls.typing,
            "stop_reading": self.has_class("-reading"),
        }
        return bool(allowed[action]) if action in allowed else super().check_action(action, parameters)

    # The prompt

    def action_chat(self) -> None:
        self._open_prompt("chat")

    def action_command(self, start: str = "") -> None:
        self._open_prompt("command", start)

    async def action_obey(self, command: str) -> None:
        await self._prompt.obey(command)

    def action_buy(self) -> None:
        self._open_prompt("buy", str(self.player.top_up() or ""))

    def _open_prompt(self, purpose: Purpose, suggestion: str = "") -> None:
        self._prompt.open(purpose, suggestion)
        self._choose_bottom_line()
        self.set_focus(self._prompt.field)
        self.controls.changed()

    def action_close_prompt(self) -> None:
        if self._prompt.purpose:
            self._prompt.close()
            self.set_focus(self.controls)
            self._choose_bottom_line()
            self.controls.changed()

    async def action_submit_prompt(self) -> None:
        await self._prompt.field.action_submit()

    def on_prompt_finished(self) -> None:
        self.action_close_prompt()

    # Reading back

    def action_read(self) -> None:
        if self.has_class("-wide") or self.has_class("-reading"):
            self.feed.chat.turn_pages(-1)
        else:
            self._set_reading(True)

    def action_read_on(self) -> None:
        self.feed.chat.turn_pages(1)

    def action_stop_reading(self) -> None:
        if self.has_class("-reading"):
            self._set_reading(False)
            self.call_after_refresh(self.feed.chat.back_to_newest)

    def _set_reading(self, reading: bool) -> None:
        self.set_class(reading, "-reading")
        self.controls.is_covered = reading
        self.tell_pace()
        self.rearrange()
        self.refresh_bindings()
