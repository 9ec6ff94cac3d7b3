"""A live table, for a player or a spectator."""

import time
from collections import deque
from collections.abc import Callable

from textual.app import ComposeResult
from textual.geometry import Offset
from textual.message import Message

from table.client.client import Answer
from table.errors import NoDealer, Refused
from table.histories.reader import HistoryReader
from table.protocol.replies import Ledger
from table.protocol.requests import (
    LeaveRequest,
    LedgerRequest,
    ReplyT,
    Request,
    SitInRequest,
    SitOutRequest,
    TimeBankRequest,
)
from tui.felt.canvas import Canvas, fit
from tui.games.plates import HURRY_MS
from tui.games.player import SeatedPlayer
from tui.games.scene import Scene
from tui.screens.frame import TableFrame
from tui.screens.history import HistoryScreen
from tui.screens.pages.help import HelpPage
from tui.screens.pages.ledger import LedgerPage
from tui.screens.pages.standings import StandingsPage
from tui.screens.prompts import LABELS, Prompts
from tui.screens.review import HandList, ReviewScreen
from tui.screens.table_status import Standing, draw_corner, standing_of, usual_keys
from tui.visit.link import CLOSED, LOST, Outage, TableLink
from tui.widgets.buttons import Button, Words, draw_buttons, draw_line, shortcuts
from tui.widgets.picture import Picture
from tui.widgets.text_line import TextLine
from tui.words.numbers import amount, signed

REVIEWED_HANDS = 20
MESSAGE_S = 6
STILL_TYPING_S = 2
# Time to see the last hand first.
RESULTS_AFTER_S = 3


class TableScreen(TableFrame):
    """The screen on which a person plays or watches."""

    class LinkHeard(Message):
        """A new scene or an outage, passed from the link's thread to the screen's."""

        def __init__(self, news: Scene | Outage) -> None:
            super().__init__()
            self.news = news

    def __init__(self, link: TableLink, come_back: Callable[[str], None] | None = None) -> None:
        """Leaving ends the program, unless there is a lobby to `come_back` to."""
        super().__init__(link.game)
        self._come_back = come_back
        self.link = link
        self.player = SeatedPlayer(link.table, self._ask, self._tell, self._redraw_after)
        self.controls = self.stage.controls(self.player)
        self._outage: Outage | None = None
        self._message: Words | None = None
        self._hands: deque[list[Scene]] = deque(maxlen=REVIEWED_HANDS)
        self._rung: tuple[int, bool] | None = None
        self._asking_to_leave = False
        self._still_typing_until = 0.0
        self._prompts = Prompts(self.player)

    def compose_bar(self) -> ComposeResult:
        yield Picture(self._paint_bar, "bar")
        yield Picture(self._paint_keys, "keys")

    def on_mount(self) -> None:
        self.link.open(self._deliver)

    def on_unmount(self) -> None:
        self.link.close()
        self.holecard.awaited = False

    # From the dealer

    def _deliver(self, news: Scene | Outage) -> None:
        self.post_message(self.LinkHeard(news))

    def on_table_screen_link_heard(self, event: LinkHeard) -> None:
        event.stop()
        if isinstance(event.news, Outage):
            self._outage = event.news
        elif event.news.snapshot["game"] != self.link.game:
            self.app.switch_screen(TableScreen(self.link.again(event.news.snapshot["game"]), self._come_back))
            return
        else:
            self._see(event.news)
        self.redraw()

    def _see(self, scene: Scene) -> None:
        before, self.scene, box = self.scene, scene, self.controls.typing
        self._outage = CLOSED if scene.snapshot["closed"] else None
        self.player.scene = scene
        self.controls.see(scene)
        if box and box is not self.controls.typing:
            self._still_typing_until = time.monotonic() + STILL_TYPING_S
        self.stage.show(scene, self.holecard.preferences.motion and not scene.snapshot["fast"])
        if scene.has_hand and (not before or before.snapshot["hand"] != scene.hand):
            self._remember(before, scene)
        if before and before.me and scene.me and scene.me["timeouts"] > before.me["timeouts"]:
            self._tell("You ran out of time.", "bad")
        if scene.tournament_state == "finished" and not (before and before.tournament_state == "finished"):
            self.set_timer(RESULTS_AFTER_S if before else 0.01, lambda: self._open_page("e", scene))
        self._call_attention()

    def _remember(self, before: Scene | None, scene: Scene) -> None:
        if not before or not scene.same_hand(before):
            self._hands.append([])
        self._hands[-1].append(scene)
        number = scene.snapshot["hand_number"]
        if scene.over and (not self.outcomes or self.outcomes[-1][0] != number):
            self.outcomes.append((number, self.stage.outcome(scene)))

    def _call_attention(self) -> None:
        turn = self.player.turn
        self.holecard.awaited = bool(turn)
        self.holecard.set_window_title(f"{'Your turn - ' if turn else ''}holecard: {self.link.table}")
        if not turn:
            return
        last_seconds = turn["ms_left"] is not None and turn["ms_left"] <= HURRY_MS
        if self._rung is None or self._rung[0] != turn["turn"] or (last_seconds and not self._rung[1]):
            while getattr(self.app.screen, "gives_way", False):
                self.app.pop_screen()
            self.holecard.ring()
        self._rung = (turn["turn"], last_seconds)

    def _ask(self, request: Request[ReplyT], then: Callable[[Answer[ReplyT]], None] | None = None) -> None:
        self.link.ask(request, self._on_answer(then))

    def _on_answer(self, then: Callable[[Answer[ReplyT]], None] | None) -> Callable[[Answer[ReplyT]], None]:
        """For the link's thread to call. A failure is shown, and `then` runs on the screen's own thread."""

        def answered(answer: Answer[ReplyT]) -> None:
            if isinstance(answer, Refused):
                self._tell(answer.advice, "bad")
            elif isinstance(answer, NoDealer):
                self._tell("The dealer did not answer. Try again when it is back.", "bad")
            if then:
                then(answer)
            self.redraw()

        def from_thread(answer: Answer[ReplyT]) -> None:
            self.call_later(answered, answer)

        return from_thread

    def _tell(self, text: str, colour: str = "gold") -> None:
        message = self._message = Words(text, colour)

        def fade() -> None:
            if self._message is message:
                self._message = None
                self.redraw()

        self.set_timer(MESSAGE_S, fade)

    def _redraw_after(self, seconds: float) -> None:
        self.set_timer(seconds + 0.01, self.redraw)

    # From the person

    @property
    def _controls_have_keys(self) -> bool:
        playing = self.scene and self.scene.me and not self._outage
        return bool(playing and not self.typing and not self._asking_to_leave)

    def hear(self, key: str) -> None:
        if self._controls_have_keys and (box := self.controls.typing):
            self._message = None
            self.controls.press_in_box(key.lower(), box)
        elif time.monotonic() < self._still_typing_until:
            # The turn ended under the box, and this key was meant for it.
            if key in ("enter", "escape"):
                self._still_typing_until = 0
        else:
            super().hear(key)

    def paste(self, text: str) -> None:
        if self._controls_have_keys:
            self._message = None
            self.controls.paste(text)
        else:
            super().paste(text)

    def press(self, key: str) -> None:
        me = self.scene.me if self.scene and not self._outage else None
        self._message = None
        if self._asking_to_leave:
            self._asking_to_leave = False
            if key in ("y", "ctrl+c"):
                self._leave(for_good=key == "ctrl+c")
        elif key in ("q", "ctrl+c"):
            self._prompts.close()
            self._asking_to_leave = bool(me and (me["at_stake"] or (self._in_tournament and me["stack"])))
            if not self._asking_to_leave:
                self._leave(for_good=key == "ctrl+c")
        elif me and self.controls.press(key):
            pass
        elif key == "t" and me and (turn := self.player.turn):
            self._ask(TimeBankRequest(self.link.table, turn["turn"]))
        elif key == "o" and me:
            self._ask((SitInRequest if me["sitting_out"] else SitOutRequest)(self.link.table))
        elif key == "enter" and not me and not self.link.watching:
            self.link.sit_down(self._on_answer(None))
        elif key == ":" or (key in LABELS and me) or (key == "/" and self.link.who):
            self._prompts.open(key)
        elif self.scene:
            self._open_page(key, self.scene)

    def _open_page(self, key: str, scene: Scene) -> None:
        if key == "?":
            self.app.push_screen(HelpPage(self.stage, scene, lambda: self.player.turn is not None))
        elif key == "e" and (tournament := scene.snapshot["tournament"]) and self.is_active:
            self.app.push_screen(StandingsPage(scene, tournament))
        elif key == "l":
            self._ask(LedgerRequest(), self._show_ledger)
        elif key == "v" and self._hands:
            hands = [[scene.without_clocks() for scene in hand] for hand in self._hands]
            last = len(hands) - 1 - (len(hands) > 1 and not hands[-1][-1].over)
            hand_list = HandList(
                len(hands), lambda _: self.link.game, hands.__getitem__, self._history_screen
            )
            self.app.push_screen(ReviewScreen(hand_list, last))
        elif key == "v":
            self.app.push_screen(self._history_screen())

    def _history_screen(self) -> HistoryScreen:
        return HistoryScreen(HistoryReader(self.link.folder, self.link.who and self.link.who.name))

    def _show_ledger(self, answer: Answer[Ledger]) -> None:
        if not isinstance(answer, Exception) and self.is_active:
            self.app.push_screen(LedgerPage(answer))

    @property
    def _in_tournament(self) -> bool:
        return self.scene is not None and self.scene.tournament_state == "running"

    def _leave(self, for_good: bool) -> None:
        me = self.scene.me if self.scene else None

        def go(farewell: str) -> None:
            if for_good or not self._come_back:
                self.app.exit(farewell)
            elif self.is_active:
                self._come_back(farewell)

        if not me or self._outage:
            go(
                "Your seat and chips are kept until you join again."
                if me and self._outage is not CLOSED
                else ""
            )
            return
        farewell = f"You leave with {amount(me['stack'])} chips. Net on finished hands: {signed(me['net'])}."
        if self.scene and self.scene.snapshot["tournament"]:
            farewell = (
                "Your stack is blinded off until you come back."
                if self._in_tournament and me["stack"]
                else ""
            )
        self._ask(
            LeaveRequest(self.link.table),
            lambda answer: go(
                "The dealer did not answer, so your seat is kept."
                if isinstance(answer, NoDealer)
                else farewell
            ),
        )

    @property
    def typing(self) -> TextLine | None:
        return self._prompts.line

    def press_while_typing(self, key: str, line: TextLine) -> None:
        """Typing keeps every key, even when the turn arrives."""
        if key == "escape":
            self._prompts.close()
        elif key == "enter":
            self._prompts.submit(self.holecard, self.link.who)
        else:
            line.press(key)

    # The header and the action bar

    def paint_header(self, canvas: Canvas) -> None:
        notice = self._outage.words if self._outage else self.scene.snapshot["notice"] if self.scene else ""
        if self.scene and self.scene.snapshot["paused"] and not notice:
            notice = "Paused. The host or the table's creator can type  :resume"
        if notice:
            canvas.fill(0, 0, canvas.width, 1, "bad")
            canvas.centre(canvas.width // 2, 0, fit(notice, canvas.width), "ink", bold=True)
        elif self.scene:
            super().paint_header(canvas)
        else:
            canvas.put(1, 0, f"Joining {self.link.table}…", "dim")

    def paint_corner(self, canvas: Canvas, scene: Scene) -> int:
        return draw_corner(canvas, scene)

    def _paint_bar(self, canvas: Canvas) -> None:
        buttons, hint = self._standing()
        if buttons is not None:
            draw_buttons(canvas, 0, canvas.height - 1, buttons, (1, 1, 1))
        else:
            draw_buttons(canvas, 0, canvas.height - 1, self.controls.buttons(), self.controls.shares)
            hint = self.controls.hint() or hint
        if self.typing and self.player.turn:
            hint = [Words("Your turn. Esc to act.", "gold")]
        elif self._prompts.kind == ":":
            hint = [Words(self._prompts.command_hint(self.link.who))]
        draw_line(
            canvas,
            1,
            canvas.height - 1,
            [self._message] if self._message else hint or [Words(self.holecard.reminder)],
        )

    def _standing(self) -> Standing:
        if self._asking_to_leave:
            cost = (
                "Your stack will be blinded off."
                if self._in_tournament
                else "Chips you have bet stay in this hand."
            )
            question = Words(f"Leave now? {cost}", "gold")
            return [Button("y", "Leave", "no"), Button("n", "Stay", "yes")], [question]
        if not self.scene or self._outage:
            return [Button("q", "Leave", "yes")] if self._outage and self._outage is not LOST else [], []
        if not (me := self.scene.me):
            if not self.link.watching:
                return [Button("enter", "Sit down", "yes")], [
                    Words("You no longer have a seat at this table.")
                ]
            how = (
                ""
                if self.holecard.for_guest or self._come_back
                else f" To play, run: holecard join {self.link.table}"
            )
            return [], [Words(f"You are watching.{how}")]
        return standing_of(me, self.scene, self.player)

    def _paint_keys(self, canvas: Canvas) -> None:
        if self.typing:
            # An input method shows what it is composing at the terminal's own cursor.
            self.app.cursor_position = Offset(self._prompts.draw(canvas).x, self.size.height - 1)
            return
        if self._controls_have_keys and self.controls.typing:
            draw_line(canvas, 1, 0, shortcuts(("escape", "leave the box, and use the other keys")))
            return
        draw_line(canvas, 1, 0, usual_keys(self.scene, can_chat=bool(self.link.who), width=canvas.width))
