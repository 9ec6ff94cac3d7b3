"""The bottom line of a table, while it takes chat, a number of chips or a command."""

from table.amounts import read_amount
from table.client.client import Answer
from table.errors import Refused
from table.protocol.identity import Identity
from table.protocol.replies import CommandReply, EmptyReply
from table.protocol.requests import LONGEST_REMARK, BuyRequest, ChatRequest, CommandRequest
from table.protocol.snapshot import big_blind_of
from table.text import either
from table.validation import MOST_CHIPS
from tui.app import HolecardApp
from tui.felt.canvas import Canvas, Point
from tui.games.player import SeatedPlayer
from tui.preferences import DECKS
from tui.visit.invitation import invitation
from tui.widgets.text_line import TextLine
from tui.words.commands import describe_done, read_command

LABELS = {"/": "Say", ":": "Command", "b": "Buy chips"}

_SWITCH: dict[str, object] = {"on": True, "off": False}
_SETTINGS: dict[str, dict[str, object]] = {
    "deck": {deck: deck for deck in DECKS},
    "motion": _SWITCH,
    "bell": _SWITCH,
}
_RUNNING = "pause resume blinds clock bot kick ban mute start close invite deck"
_OWN = "   ".join(f"{name} {'|'.join(words)}" for name, words in _SETTINGS.items())


class Prompts:
    """The line being typed at a table, and what Enter does with it."""

    def __init__(self, player: SeatedPlayer) -> None:
        self._player = player
        # The key that opened the line.
        self.kind = ""
        self.line: TextLine | None = None
        self._draft = ""

    def open(self, kind: str) -> None:
        self.close()
        text = self._draft if kind == "/" else str(self._player.top_up() or "") if kind == "b" else ""
        self.kind, self.line = kind, TextLine(text, LONGEST_REMARK, suggested=kind == "b")

    def close(self) -> None:
        if self.kind == "/" and self.line:
            self._draft = self.line.text
        self.kind, self.line = "", None

    def submit(self, app: HolecardApp, who: Identity | None) -> None:
        assert self.line
        kind, text = self.kind, self.line.text.strip()
        if kind == "b" and text and not self._buy(text):
            return
        self.line.text = ""
        self.close()
        if kind == "/" and text:
            self._player.ask(
                ChatRequest(self._player.table, text), lambda answer: self._keep_unsent(text, answer)
            )
        elif kind == ":" and text:
            self._command(app, who, text)

    def _buy(self, text: str) -> bool:
        """Whether the amount could be read. If not, the line stays open to be put right."""
        assert self._player.scene
        try:
            chips = read_amount(text, big_blind=big_blind_of(self._player.scene.snapshot))
        except Refused as refused:
            self._player.tell(refused.advice, "bad")
            return False
        self._player.ask(BuyRequest(self._player.table, min(MOST_CHIPS, chips)))
        return True

    def command_hint(self, who: Identity | None) -> str:
        scene = self._player.scene
        runs_table = who and (who.host or (scene and scene.snapshot["creator"] == who.name))
        return _RUNNING if runs_table else _OWN

    def _command(self, app: HolecardApp, who: Identity | None, text: str) -> None:
        verb = text.split()[0].lower()
        if verb in _SETTINGS:
            self._player.tell(_prefer(app, text))
        elif not who:
            self._player.tell(_OWN)
        elif verb == "invite":
            try:
                line = invitation(app.folder, renew=text.lower().split()[1:] == ["new"]) if who.host else ""
            except Refused as refused:
                line = refused.advice
            self._player.tell(line or "Only the host can hand out invitations.")
        else:
            self._send_command(text)

    def _send_command(self, text: str) -> None:
        try:
            command = read_command(text)
        except Refused as refused:
            # The full list would not fit on the line.
            self._player.tell(
                f"Try: {_RUNNING}" if refused.code == "unknown_command" else refused.advice, "bad"
            )
            return

        def report(answer: Answer[CommandReply]) -> None:
            if not isinstance(answer, Exception):
                self._player.tell(describe_done(command, answer))

        self._player.ask(CommandRequest(self._player.table, command), report)

    def _keep_unsent(self, text: str, answer: Answer[EmptyReply]) -> None:
        if isinstance(answer, Exception):
            self._draft = self._draft or text

    def draw(self, canvas: Canvas) -> Point:
        assert self.line
        x = canvas.put(1, 0, LABELS[self.kind], "gold", bold=True) + 1
        return self.line.draw(canvas, x, 0, canvas.width - x - 1)


def _prefer(app: HolecardApp, text: str) -> str:
    """Returns what to tell the person."""
    name, _, word = " ".join(text.lower().replace("color", "colour").split()).partition(" ")
    # The first letters will do.
    meant = [choice for choice in _SETTINGS[name] if word and choice.startswith(word)]
    if len(meant) != 1:
        return f"After {name}, type {either(_SETTINGS[name])}."
    app.prefer(**{name: _SETTINGS[name][meant[0]]})
    return f"{name.capitalize()}: {meant[0]}."
