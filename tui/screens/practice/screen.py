"""A table with no dealer: a hand in this process, seen from one seat. It has no clock and stores nothing.

A subclass calls `deal`, and then usually `play_on`. The person's action comes to `chose`. To speak to them
it calls `say`, and to wait for them, `offer`.
"""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar, cast

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from table.client.client import Answer
from table.games.actions import Action
from table.games.interface import AnyGame, Hand
from table.protocol.requests import ActRequest, RabbitHuntRequest, ReplyT, Request, ShowRequest
from tui.felt.buttons import Button, Hint, Shortcut, draw_part
from tui.felt.canvas import Canvas, fit
from tui.felt.scale import NARROWEST_FELT
from tui.games.controls import Standing
from tui.games.player import SeatedPlayer
from tui.games.recorded import Setting, scene_of
from tui.games.scene import Scene
from tui.screens.frame import TableFrame, paint_title
from tui.screens.pages.help import HelpPage
from tui.widgets.key_bar import KeyBar

RIVAL_THINKS_MS = 900
# In a phone's window lower than these, the keys and then the words give up rows to the felt.
_SNUG_BELOW, _CRAMPED_BELOW = 45, 39
# So many seats need another band of the felt, for which the words give up more in a window lower than this.
_CROWD, _CROWDED_BELOW = 8, 42


class PracticeScreen(TableFrame):
    """The base of the screens on which a person plays by themselves."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "Controls"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "hurry", "Skip the wait for your turn", show=False),
        Binding("question_mark", "help", "help"),
        Binding("q,escape", "close", "leave"),
    ]
    # Every pause is multiplied by this.
    pace = 1.0

    hand: Hand
    # The person's.
    seat: int

    def __init__(self, game: str, title: str) -> None:
        """Every hand that it deals must be of a game that it `can_show`."""
        super().__init__(game)
        self.heading, self.progress = title, ""
        self.player = SeatedPlayer(title, self._ask)
        self.controls = self.stage.controls(self.player, lambda: self._offered)
        self._words, self._offered = Static(), Standing()
        self._deals = self._step = self._seats = 0
        self._hurried, self._in_front = asyncio.Event(), asyncio.Event()

    # What a subclass provides

    def chose(self, action: Action) -> None:
        """The person has chosen, and nothing is played yet. Their turn is shut until `show_hand`."""
        self.play(self.seat, action)
        self.play_on()

    def rival_move(self, seat: int, view: object) -> Action:
        """A legal action for another seat, from what that seat may see. It is called in a thread."""
        raise NotImplementedError

    def stopped(self) -> None:
        """`play_on` has come to the person's turn, the end of the hand, or where it was told to stop."""

    # What a subclass calls

    def deal(self, game: AnyGame, hand: Hand, names: Mapping[int, str], seat: int, aids: bool = True) -> None:
        """Put a hand on the table as it stands, and clear what was said and offered. Names must differ."""
        self.workers.cancel_group(self, "play")
        self._deals += 1
        players = {number: (name, number != seat) for number, name in names.items()}
        self._setting = Setting(self.heading, game.name, game.stakes, game.rules, self._deals, players, aids)
        self.hand, self.seat, self._seats = hand, seat, len(names)
        self._share_rows()
        self.say("")
        self._offered = Standing()
        self.show_hand()

    def play(self, seat: int, action: Action) -> None:
        self.hand.apply(seat, action)
        self.show_hand()

    def show_hand(self) -> None:
        """Draw the hand as it now is. If it waits for the person, they are asked afresh."""
        self._step += 1
        self.scene = self.player.scene = scene_of(self._setting, self.hand, self.seat, self._step)
        self.controls.see(self.scene)
        self.stage.show(self.scene, self.holecard.preferences.motion)
        self._redraw()

    def play_on(self, until: Callable[[], bool] = lambda: False) -> None:
        """The dealer's steps and the rivals' moves, at a pace that can be followed. Then `stopped`."""
        self._hurried.clear()
        work: Callable[[], object] = partial(self._play_on, until)
        self.run_worker(work, group="play", exclusive=True)

    def say(self, words: str | Content) -> None:
        """Under the felt, in place of what was there. At 80x24, a fourth line turns the felt into a list."""
        self._words.update(Content(words) if isinstance(words, str) else words)
        self.set_class(bool(words), "-saying")

    def offer(self, *buttons: Button | None, hint: Hint = ()) -> None:
        """Up to three, in place of the game's buttons and keys. With none, the game's come back.

        An action of the screen's is written `screen.next`, and the subclass binds its key.
        """
        self._offered = Standing(buttons or None, hint)
        self._redraw()

    # The hand

    async def _play_on(self, until: Callable[[], bool]) -> None:
        hand = self.hand
        while not hand.over and self.seat not in hand.waiting and not until():
            if hand.waiting:
                rival = hand.waiting[0]
                thinking = asyncio.to_thread(self.rival_move, rival, hand.view(rival))
                action, _ = await asyncio.gather(thinking, self._pause(RIVAL_THINKS_MS))
                hand.apply(rival, action)
            else:
                await self._pause(hand.pause_ms)
                hand.advance()
            self.show_hand()
        self.stopped()

    async def _pause(self, ms: int) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurried.wait(), self.pace * ms / 1000)
        # Nothing is played behind a page.
        await self._in_front.wait()

    def _ask(self, request: Request[ReplyT], then: Callable[[Answer[ReplyT]], None] | None = None) -> None:
        """Stands in for the dealer. The controls ask only for what is legal."""
        if isinstance(request, ActRequest):
            # Later, since a queued action is sent from within `show_hand`.
            self.call_later(self._take, request)
        elif isinstance(request, ShowRequest):
            self.hand.show(self.seat, request.card)
            self.show_hand()
        elif isinstance(request, RabbitHuntRequest):
            self.hand.rabbit_hunt(self.seat)
            self.show_hand()
        if then:
            then(cast(ReplyT, {}))

    def _take(self, request: ActRequest) -> None:
        if request.turn == self._step:
            self.chose(Action(request.action, request.amount or 0))
            self._redraw()

    # The screen

    def compose_bar(self) -> ComposeResult:
        yield VerticalScroll(self._words, id="words", can_focus=False)
        yield self.controls
        yield KeyBar()

    def on_screen_resume(self) -> None:  # type: ignore[override]
        self._in_front.set()

    def on_screen_suspend(self) -> None:
        self._in_front.clear()

    def on_controls_rearranged(self) -> None:
        self.set_class(self.controls.bar.has_pad, "-pad")

    def rearrange(self) -> None:
        self._share_rows()
        self._redraw()

    def _share_rows(self) -> None:
        width, height = self.app.size
        is_upright = self.has_class("-narrow", "-tall") and width >= NARROWEST_FELT
        self.set_class(is_upright and height < _SNUG_BELOW, "-snug")
        is_crowded = self._seats >= _CROWD and height < _CROWDED_BELOW
        self.set_class(is_upright and (is_crowded or height < _CRAMPED_BELOW), "-cramped")
        self.set_class(is_upright and is_crowded, "-crowded")

    def _redraw(self) -> None:
        self.controls.is_covered = self._offered.buttons is not None
        self.stage.live = bool(self.player.turn) and not self.controls.is_covered
        self.stage.redraw()
        if self.scene:
            self.controls.changed()
        self.refresh_bindings()
        self.retell()

    def action_hurry(self) -> None:
        self._hurried.set()

    def action_help(self) -> None:
        here = self.own_bindings()
        playing = self.controls.keys_to_explain() if self.scene else []
        guide = self.stage.guide(self.scene, self.holecard.look) if self.scene else Text()
        self.app.push_screen(HelpPage({self.heading: here, "Playing": playing}, guide))

    def headline(self, scene: Scene) -> list[str]:
        """What the header says after the title, most important first."""
        return self.stage.headline(scene)

    def paint_header(self, canvas: Canvas) -> None:
        edge = canvas.width - 1
        if not self.has_class("-tall") and not self.has_class("-narrow"):
            edge = self._paint_keys(canvas, edge)
        if self.progress:
            edge = canvas.right(edge, 0, self.progress, bold=True) - 2
        headline = self.headline(self.scene) if self.scene else ()
        paint_title(canvas, fit(self.heading, max(1, edge - 1)), headline, edge)

    def _paint_keys(self, canvas: Canvas, edge: int) -> int:
        """A low window gives the last row to the words. Returns the column before the keys."""
        shown = {each.binding.action: each.binding for each in reversed(self.active_bindings.values())}
        # From the right, where leaving and help keep their places.
        in_order = sorted(shown.values(), key=lambda each: each.action not in ("close", "help"))
        for binding in (each for each in in_order if each.show):
            key = Shortcut(self.app.get_key_display(binding), binding.description, f"screen.{binding.action}")
            draw_part(canvas, edge - cell_len(key.text), 0, key)
            edge -= cell_len(key.text) + 2
        return edge
