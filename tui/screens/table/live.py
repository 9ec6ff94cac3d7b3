"""The screen on which a person plays or watches."""

from collections.abc import Callable, Sequence
from typing import ClassVar, cast

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from table.histories.imported.history import history_of_identity
from table.protocol.news import News
from tui.browser import Located, Whereabouts
from tui.felt.buttons import Button, Words
from tui.felt.canvas import Canvas
from tui.games.controls import Standing
from tui.games.scene import Scene
from tui.screens.base import BaseScreen, bindings_in_use
from tui.screens.coach.hints import Hints
from tui.screens.frame import TableFrame, paint_banner
from tui.screens.pages.help import HelpPage
from tui.screens.rivals.tracker import Tracker
from tui.screens.sitting.summary import hands_of_sitting
from tui.screens.table import status
from tui.screens.table.attention import Attention
from tui.screens.table.header import draw_corner, draw_menu_button, notice_of
from tui.screens.table.keys import MENU, SKIP_AHEAD, TABLE_KEYS, TIME_BANK
from tui.screens.table.leaving import LeavingScreen
from tui.screens.table.menu import MenuScreen
from tui.screens.table.recent import RecentHands
from tui.visit.link import CLOSED, Heard, Moved, Outage, TableLink
from tui.visit.pace import PaceTeller

GREETING_S = 10


class TableScreen(LeavingScreen, Located):
    """A live table. This top layer hears from the dealer, and tells the others what has changed."""

    BINDINGS: ClassVar[list[BindingType]] = [*TABLE_KEYS]

    class LinkHeard(Message):
        """From the link's thread to the screen's."""

        def __init__(self, heard: Heard) -> None:
            super().__init__()
            self.heard = heard

    def __init__(
        self,
        link: TableLink,
        come_back: Callable[[str], None] | None = None,
        greeting: str = "",
        on_tournament: bool = False,
    ) -> None:
        """Leaving ends the program, unless there is a lobby to `come_back` to."""
        super().__init__(link, on_tournament, come_back)
        self._greeting = greeting
        self._recent, self._attention = RecentHands(link.game), Attention(self.controls)
        self._hints, self._tracker = Hints(self, self.controls), Tracker(self, link, self.controls)
        self._pace = PaceTeller(link)
        self._was_covered = False
        self._in_footer: list[Binding] = []

    @property
    def _own_table(self) -> "TableScreen":
        """This screen, or during a visit the one that is under it."""
        tables = (each for each in reversed(self.app.screen_stack) if isinstance(each, TableScreen))
        return next((each for each in tables if not each.is_a_visit), self) if self.is_a_visit else self

    @property
    def _table_in_front(self) -> "TableScreen | None":
        """This screen or a visit from it, unless a page is over that."""
        front = self.app.screen
        return front if isinstance(front, TableScreen) and front._own_table is self else None

    @property
    def whereabouts(self) -> Whereabouts:
        """After a visit, it is their own table that they must be brought back to."""
        link = self._own_table.link
        return {"table": link.table, "doing": "watching" if link.watching else "playing"}

    def on_mount(self) -> None:
        self.watch(self.app, "preferred", self.tell_pace, init=False)
        self.link.open(lambda heard: self.post_message(self.LinkHeard(heard)))
        if self._greeting:
            self.notify(self._greeting, timeout=GREETING_S, markup=False)

    def on_unmount(self) -> None:
        self.link.close()
        self._hints.close()
        self.holecard.awaited &= self.is_a_visit
        if not any(isinstance(each, TableScreen) and each is not self for each in self.app.screen_stack):
            self.holecard.set_window_title("")

    def on_screen_suspend(self) -> None:
        self._was_covered = True
        self.tell_pace()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self._was_covered:
            self.controls.uncover()
            # What was put off until the page's next refresh has gone with the page.
            self.tell_story()
            # Later, since the menu may be about to open another page.
            self.call_later(self.tell_pace)

    def tell_pace(self) -> None:
        """A quick tournament plays on while any of its tables can be seen."""
        if (own := self._own_table) in self.app.screen_stack:
            is_covered = not (front := own._table_in_front) or front.has_class("-reading")
            own._pace.tell(own.scene, self.holecard.preferences.speed, is_covered)

    # From the dealer

    def on_table_screen_link_heard(self, event: LinkHeard) -> None:
        event.stop()
        if isinstance(heard := event.heard, Outage):
            self._cut_off(heard)
        elif isinstance(heard, Moved):
            self._follow_move(heard)
            return
        elif not self.can_show(game := heard[-1].snapshot["game"]):
            self._begin_again(self.link.again(game, self.link.watching))
            return
        else:
            news = [
                each for scene in heard if self.can_show(scene.snapshot["game"]) for each in self._see(scene)
            ]
            self._show(heard[-1], news)
        self.tell_pace()
        self.controls.has_hints = self._hints.are_allowed
        self.controls.changed()
        self.header.redraw()
        if self.link.watching:
            self.tell_story()
        else:
            # A longer story lays the whole screen out again, so it waits until the felt has shown the turn.
            self.stage.call_after_refresh(self.tell_story)
        if (usable := self._usable()) != self._in_footer:
            self._in_footer = usable
            self.refresh_bindings()
        self.link.send_more()

    def _see(self, scene: Scene) -> list[News]:
        """Each scene is taken in, though only the latest is drawn. Returns its fresh news."""
        before, self.scene, self.player.scene = self.scene, scene, scene
        self._cut_off(CLOSED if scene.snapshot["closed"] else None)
        self._last_seated = scene if scene.me else self._last_seated
        self.controls.see(scene)
        if self._recent.add(scene):
            is_missed = scene.is_skipped or bool(scene.waits_for)
            self.feed.add_outcome(scene.snapshot["hand_number"], self.stage.outcome(scene), is_missed)
        if before and before.me and scene.me and scene.me["timeouts"] > before.me["timeouts"]:
            self.controls.tell("You ran out of time.", "bad")
        if before and before.has_own_pace and not scene.has_own_pace and scene.me and not scene.me["leaving"]:
            self.controls.tell("You have company, so the table no longer waits for you.")
        news = self.feed.hear(scene.snapshot)
        return news if before else []

    def _show(self, scene: Scene, news: list[News]) -> None:
        is_a_blur = scene.snapshot["fast"] or scene.is_skipped
        self.stage.show(scene, self.holecard.preferences.motion and not is_a_blur)
        self.feed.list_spectators(scene.snapshot["spectators"])
        if not self.is_a_visit and self._attention.call(
            self.holecard, self._table_in_front not in (self, None)
        ):
            self.action_stop_reading()
        self.follow_evening(scene, news)
        self.follow_tournament(scene, news)
        self._tracker.follow(scene, news)

    # To another table, or to this one afresh

    def take_seat(self) -> None:
        if self.link.watching:
            self._begin_again(self.link.again(self.game, watching=False))

    def _follow_move(self, moved: Moved) -> None:
        is_out = moved.watching and not self.link.watching
        self._begin_again(self.link.again(self.game, moved.watching, moved.table), on_tournament=is_out)

    def _begin_again(self, link: TableLink, on_tournament: bool = False) -> None:
        """A new screen takes the place of this one, and of any page over it."""
        if self not in self.app.screen_stack:
            return
        screen = TableScreen(link, self._come_back, on_tournament=on_tournament)
        screen.is_after_move, screen.is_a_visit, screen.gives_way = True, self.is_a_visit, self.gives_way
        screen._last_seated = self._last_seated
        screen.take_over_prompt(self, reopens_chat=not on_tournament)
        screen._tracker.take_over(self._tracker)
        self.come_to_front()
        self.app.switch_screen(screen)

    def visit_table(self, table: str) -> None:
        if table == self.link.table:
            self.come_to_front()
            return
        over = cast(BaseScreen, self.app.screen)
        screen = TableScreen(self.link.again(self.game, True, table), lambda _: over.come_to_front())
        screen.is_a_visit = screen.gives_way = True
        self.app.push_screen(screen)

    # The coach, and pages

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {
            "hint": self.me and self._hints.are_allowed,
            "no_hint": self.me and self.scene and self.scene.big_blind,
            "help": self.scene,
            **dict.fromkeys(("hud", "rivals"), self._tracker.is_for_this_game and self._may_read_records),
        }
        return bool(allowed[action]) if action in allowed else super().check_action(action, parameters)

    def _usable(self) -> list[Binding]:
        return [binding for binding in MENU if self.check_action(binding.action, ())]

    def action_hint(self) -> None:
        self._hints.ask()

    action_no_hint = action_hint

    def action_menu(self) -> None:
        offered = [SKIP_AHEAD, *self._usable()] if self.player.may_skip else self._usable()
        self.app.push_screen(
            MenuScreen(self, offered, has_own_pace=bool(self.scene and self.scene.has_own_pace))
        )

    def action_help(self) -> None:
        assert self.scene
        playing = [*self.controls.keys_to_explain(), TIME_BANK]
        at_table = [each for each in bindings_in_use(self, TableScreen, TableFrame) if each is not TIME_BANK]
        keys: dict[str, Sequence[BindingType]] = {"Playing": playing, "At the table": at_table}
        if not self.scene.me:
            del keys["Playing"]
        self.app.push_screen(HelpPage(keys, self.stage.guide(self.scene, self.holecard.look)))

    def action_replay(self) -> None:
        reader = history_of_identity(self.link.folder, self.link.who)
        sitting = hands_of_sitting(self._last_seated) if self._last_seated else None
        self.app.push_screen(self._recent.replay(reader, sitting))

    def action_hud(self) -> None:
        self._tracker.switch_hud()

    def action_rivals(self, seat: int | None = None) -> None:
        self._tracker.open_page(seat)

    # The header and the action bar

    def paint_header(self, canvas: Canvas) -> None:
        if notice := notice_of(self.scene, self._outage, self.has_class("-narrow")):
            paint_banner(canvas, notice, "bad", self._paint_menu(canvas))
        elif self.scene:
            super().paint_header(canvas)
        else:
            canvas.put(1, 0, f"Joining {self.link.table}…", "dim")

    def paint_corner(self, canvas: Canvas, scene: Scene) -> int:
        return draw_corner(canvas, scene, self._paint_menu(canvas) - 1)

    def _paint_menu(self, canvas: Canvas) -> int:
        """A narrow window has it in place of the line of keys. Returns the first column that it takes."""
        return draw_menu_button(canvas) if self.has_class("-narrow") else canvas.width

    def standing(self) -> Standing:
        standing = status.standing_of(
            self.player, self.link, self._outage, has_lobby=self._come_back is not None
        )
        if self.is_a_visit:
            standing = Standing(
                [Button("e", "Back", "screen.standings", "yes")], [Words("You are watching.")]
            )
        if hint := self._prompt.hint() or self._hints.words():
            return Standing(standing.buttons, hint, is_urgent=True)
        if self.has_class("-reading"):
            back = Button("Esc", "Back", "screen.stop_reading", "yes")
            words = Words("It is your turn.", "gold") if self.player.turn else Words("PgUp and PgDn scroll.")
            return Standing([None, None, back], [words])
        return standing
