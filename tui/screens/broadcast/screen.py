"""The screen that plays a table's finished hands with every card face up, as they are let out."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.timer import Timer

from table.errors import NoDealer, Refused
from table.protocol.broadcast import BroadcastReply
from tui.browser import Located, Whereabouts
from tui.felt.canvas import Canvas
from tui.felt.scale import NARROW_BELOW
from tui.games.broadcasts import BROADCAST_STAGES
from tui.games.recorded import scenes_of_aired
from tui.games.scene import Scene
from tui.screens.base import BaseScreen, bindings_in_use
from tui.screens.broadcast import captions
from tui.screens.broadcast.panels import draw_panels
from tui.screens.broadcast.playback import Playback
from tui.screens.pages.help import HelpPage
from tui.visit.broadcast_line import BroadcastLine
from tui.visit.link import LOST
from tui.widgets.key_bar import KeyBar
from tui.widgets.picture import Picture

ASK_EVERY_S = 1
# In a window that is wide enough to stream, the keys are hidden when nobody has used them for this long.
KEYS_SHOWN_S = 8
_OFF_AIR = "This table is off the air. If it comes back, the broadcast goes on here."
_GUIDE = (
    "A hand is shown once it is over and the table's delay has passed, so nothing here can help a player.\n\n"
    "A chance is a hand's share of the pot if nobody else folds. Folded cards count as out of the deck. "
    "Before the flop it comes from a sample, and is marked ≈.\n\n"
    "Outs are the cards that would put a hand in front on the next street."
)

# Takes the dealer's reply, or None after a failure, and the scenes of any hand in it.
Hear = Callable[[BroadcastReply | None, list[Scene]], None]


class BroadcastScreen(BaseScreen, Located):
    """It goes on through a restart of the dealer, and waits while the table is off the air."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "pause", "pause", key_display="Space"),
        Binding("space", "play", "play", key_display="Space"),
        Binding("left", "step(-1)", "back", tooltip="A step back"),
        Binding("right", "step(1)", "step", tooltip="A step on"),
        Binding("up", "turn_to(-1)", "The hand before", show=False),
        Binding("down", "turn_to(1)", "The next hand", show=False),
        Binding("c,end", "catch_up", "catch up", tooltip="Catch up with the latest hand"),
        Binding("n", "night", "night", tooltip="Chip counts and the night, or the table again"),
        Binding("question_mark", "help", "Help", show=False),
        Binding("q,escape", "close", "leave"),
    ]
    gives_way = True

    def __init__(self, line: BroadcastLine, game: str, is_counted: bool = False) -> None:
        """The spectator `is_counted` already if their live table is under this screen."""
        super().__init__()
        self._is_counted = is_counted
        self._line, self._playback = line, Playback()
        self.stage = BROADCAST_STAGES[game]()
        self.stage.live = False
        self._pictures = (
            Picture(self._paint_header, "header", "panel"),
            Picture(self._paint_panels, "panels", "panel"),
            Picture(self._paint_commentary, "commentary", "room"),
        )
        self._delay_s: int | None = None
        self._problem = ""
        self._is_asking = self._awaits_hand = False
        # Only the hand that was last asked for is shown.
        self._fetches = 0
        self._beat: Timer | None = None
        self._held = ExitStack()

    @property
    def whereabouts(self) -> Whereabouts:
        return {"table": self._line.table, "doing": "cards"}

    def compose(self) -> ComposeResult:
        header, panels, commentary = self._pictures
        yield header
        yield Horizontal(self.stage, panels, id="middle")
        yield commentary
        yield KeyBar()

    def on_mount(self) -> None:
        if not self._is_counted:
            self._held.enter_context(self._line.be_counted())
        self._hide_keys = self.set_interval(KEYS_SHOWN_S, lambda: self.set_class(self._is_wide, "-clean"))
        self.set_interval(ASK_EVERY_S, self._ask_for_news)
        self._awaits_hand = True
        self._ask_for_news()

    def on_unmount(self) -> None:
        self._held.close()

    @property
    def _is_wide(self) -> bool:
        return self.has_class("-wide")

    def rearrange(self) -> None:
        if self._is_wide:
            self.remove_class("-night")
        self._show_keys()
        self.refresh_bindings()

    # From the dealer

    def _ask(self, then: Hear, hand: int | None = None, onward: bool = True) -> None:

        def work() -> None:
            try:
                reply = self._line.ask(hand, onward)
            except (Refused, NoDealer) as failure:
                self.call_later(fail, failure)
                return
            scenes = scenes_of_aired(reply["hand"]) if reply["hand"] else []
            if scenes:
                BROADCAST_STAGES[scenes[0].snapshot["game"]].prepare(scenes)
            self.call_later(hear, reply, scenes)

        def hear(reply: BroadcastReply, scenes: list[Scene]) -> None:
            self._problem, self._delay_s, self._playback.latest = "", reply["delay_s"], reply["latest"]
            then(reply, scenes)
            self._redraw()

        def fail(failure: Refused | NoDealer) -> None:
            self._problem = LOST.words if isinstance(failure, NoDealer) else str(failure)
            if isinstance(failure, Refused) and failure.code in ("no_broadcast", "private", "banned"):
                self._go_off_air(_OFF_AIR if failure.code == "no_broadcast" else str(failure))
            then(None, [])
            self._redraw()

        self.run_worker(work, thread=True)

    def _go_off_air(self, why: str) -> None:
        self._stop_waiting()
        self._playback, self._delay_s, self._problem, self._awaits_hand = Playback(), None, why, True
        self.stage.scene = None
        self.stage.redraw()
        self.refresh_bindings()

    def _ask_for_news(self) -> None:
        def hear(*_: object) -> None:
            self._is_asking = False
            if self._awaits_hand:
                self._play_on()

        if not self._is_asking:
            self._is_asking = True
            self._ask(hear)

    def _fetch(self, number: int, onward: bool = True, step: int = 0) -> None:
        def begin(fetch: int, reply: BroadcastReply | None, scenes: list[Scene]) -> None:
            if fetch != self._fetches:
                return
            if not (reply and reply["hand"]):
                if reply and not onward:
                    self.app.clear_notifications()
                    self.notify("The broadcast has no earlier hand.")
                self._awaits_hand = True
            elif type(self.stage) is BROADCAST_STAGES[game := reply["hand"]["seen"]["game"]]:
                self._playback.aired, self._playback.scenes = reply["hand"], scenes
                self._go_to(step % len(scenes))
            elif self.is_active:
                self.app.switch_screen(BroadcastScreen(self._line, game, self._is_counted))

        self._stop_waiting()
        self._ask(partial(begin, self._fetches), number, onward)

    # Playing

    def _stop_waiting(self) -> None:
        """For the next step, the next hand, or one that is being fetched."""
        self._fetches, self._awaits_hand = self._fetches + 1, False
        if self._beat:
            self._beat.stop()

    def _play_on(self) -> None:
        playback = self._playback
        if playback.is_paused and playback.scene:
            return
        if not playback.is_at_the_end:
            self._go_to(playback.step + 1)
        elif number := playback.next_hand():
            self._fetch(number)
        else:
            playback.keeps_up = self._awaits_hand = True

    def _go_to(self, step: int) -> None:
        playback = self._playback
        is_next, playback.step = step in (0, playback.step + 1), step
        self._stop_waiting()
        self._beat = self.set_timer(playback.step_s(), self._play_on)
        self.stage.motion.clear()
        moving = is_next and self.holecard.preferences.motion and not playback.is_paused
        self.stage.show(playback.scenes[step], moving)
        self._redraw()

    def _redraw(self) -> None:
        for picture in self._pictures:
            picture.redraw()

    def _paint_header(self, canvas: Canvas) -> None:
        parts, playback = [self._line.table], self._playback
        if playback.aired and playback.scene:
            title, level = playback.aired["night"]["title"], playback.aired["seen"]["level"]
            stakes, *progress = self.stage.headline(playback.scene)
            if canvas.width < NARROW_BELOW:
                parts = [title or self._line.table, *progress]
            else:
                parts = [title, self._line.table, stakes, *progress, f"Level {level}" if level else ""]
        captions.draw_header(canvas, [part for part in parts if part], playback, self._delay_s)

    def _paint_panels(self, canvas: Canvas) -> None:
        if self._playback.scene and self._playback.aired:
            draw_panels(canvas, self._playback.scene, self._playback.aired)

    def _paint_commentary(self, canvas: Canvas) -> None:
        if self._problem:
            captions.draw_commentary(canvas, self._problem, "bad")
        elif (scene := self._playback.scene) and (aired := self._playback.aired):
            words = self.stage.commentary(scene, canvas.look)
            seen = aired["seen"]
            exits = captions.describe_exits(scene, seen) if scene.over and seen["tournament"] else ""
            captions.draw_commentary(
                canvas, f"{words}. {exits}" if exits else words, "gold" if exits else "text"
            )
        else:
            captions.draw_commentary(canvas, captions.describe_wait(self._delay_s), "gold")

    # From the spectator

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_paused = self._playback.is_paused
        return {"pause": not is_paused, "play": is_paused, "night": not self._is_wide}.get(action, True)

    def on_key(self, event: events.Key) -> None:
        self._show_keys()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._show_keys()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._show_keys()

    def _show_keys(self) -> None:
        self.remove_class("-clean")
        self._hide_keys.reset()

    def _set_paused(self, is_paused: bool) -> None:
        self._playback.is_paused = is_paused
        self._playback.keeps_up &= not is_paused
        self.refresh_bindings()
        self._redraw()

    def action_pause(self) -> None:
        self._set_paused(True)

    def action_play(self) -> None:
        self._set_paused(False)
        self._play_on()

    def action_step(self, steps: int) -> None:
        self._set_paused(True)
        if 0 <= (step := self._playback.step + steps) < len(self._playback.scenes):
            self._go_to(step)
        else:
            self.action_turn_to(steps, step=0 if steps > 0 else -1)

    def action_turn_to(self, hands_on: int, step: int = 0) -> None:
        playback = self._playback
        if playback.aired and (hands_on < 0 or playback.hands_behind):
            playback.keeps_up = False
            self._fetch(playback.number + hands_on, hands_on > 0, step)

    def action_catch_up(self) -> None:
        self._set_paused(False)
        self._playback.keeps_up = True
        if self._playback.hands_behind:
            self._fetch(self._playback.latest)
        else:
            self._play_on()

    def action_night(self) -> None:
        self.toggle_class("-night")

    def action_close(self) -> None:
        if self.has_class("-night"):
            self.remove_class("-night")
        else:
            super().action_close()

    def action_help(self) -> None:
        self.app.push_screen(HelpPage({"Watching": bindings_in_use(self, BroadcastScreen)}, Text(_GUIDE)))
