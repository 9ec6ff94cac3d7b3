"""Leaving a table: what it would cost, how the sitting went, and the last words."""

from collections.abc import Callable
from functools import partial

from table.errors import NoDealer
from table.histories.reader import HistoryReader
from table.protocol.requests import LeaveRequest
from table.protocol.snapshot import SeatState
from tui.games.scene import Scene
from tui.screens.question import Question, Reply
from tui.screens.sitting.lines import describe_leaving
from tui.screens.sitting.screen import SittingScreen
from tui.screens.sitting.summary import LeftHand, Summary, hand_left_in, hands_of_sitting, sum_up
from tui.screens.table.entrant import EntrantScreen
from tui.visit.link import CLOSED, LOST, TableLink


class LeavingScreen(EntrantScreen):
    """A layer of `TableScreen`."""

    def __init__(self, link: TableLink, on_tournament: bool, come_back: Callable[[str], None] | None) -> None:
        super().__init__(link, on_tournament)
        self._come_back = come_back
        # The latest scene in which they had a seat, here or at an earlier table of the tournament.
        self._last_seated: Scene | None = None

    def action_interrupt(self) -> None:
        self.action_leave(for_good=True)

    def action_leave(self, for_good: bool = False) -> None:
        self.action_close_prompt()
        me = self.scene.me if self.scene and not self._outage else None
        if me and self.scene and (cost := _cost_of_leaving(me, self.scene)):
            leave, stay = (
                Reply("y", "Leave", partial(self._leave, for_good), "no"),
                Reply("n", "Stay", tone="yes"),
            )
            self.app.push_screen(
                Question(f"Leave now? {cost}", leave, stay, interrupted=partial(self._leave, True))
            )
        else:
            self._leave(for_good)

    def _leave(self, for_good: bool) -> None:
        def go(farewell: str) -> None:
            if for_good or not self._come_back:
                self.app.exit(farewell)
            elif self in self.app.screen_stack:
                self._come_back(farewell)

        left = hand_left_in(self.scene) if self.scene else None

        def sum_up_and_go(farewell: str) -> None:
            if for_good:
                go(farewell)
            else:
                self._show_sitting(left, farewell, otherwise=partial(go, farewell))

        if not self.scene or not (me := self.scene.me) or self._outage is CLOSED:
            if self.scene and self.link.room.name in self.scene.snapshot["waiting"] and not self._outage:
                self.action_stop_waiting()
            sum_up_and_go("")
        elif self._outage:
            go("Your seat and chips are kept for now." if self._outage is LOST else self._outage.words)
        else:
            farewell, kept = (
                _farewell_to(me, self.scene),
                "The dealer did not answer, so your seat is kept.",
            )
            self.player.ask(
                LeaveRequest(self.link.table),
                lambda answer: go(kept) if isinstance(answer, NoDealer) else sum_up_and_go(farewell),
            )

    def _show_sitting(self, left: LeftHand | None, farewell: str, otherwise: Callable[[], None]) -> None:
        """In this screen's place, if they finished a hand before they left."""
        history = HistoryReader.of_identity(self.link.folder, self.link.who)

        def show(summary: Summary | None) -> None:
            if summary and not (left and left.is_hand(summary.first)):
                self.come_to_front()
                self.app.switch_screen(SittingScreen(history, summary, left, farewell, self._come_back))
            else:
                otherwise()

        if self._last_seated and self in self.app.screen_stack:
            self.look_up(
                partial(sum_up, history, hands_of_sitting(self._last_seated)), show, lambda _: otherwise()
            )
        else:
            otherwise()


def _farewell_to(me: SeatState, scene: Scene) -> str:
    if not scene.snapshot["tournament"]:
        bet = hand.chips if (hand := hand_left_in(scene)) else 0
        return describe_leaving(me["stack"], me["net"], bet)
    if scene.tournament_state != "running" or not me["stack"]:
        return ""
    return (
        f"The {_format_of(scene)} is over, and was paid by the stacks."
        if _is_last_person(scene)
        else "Your stack is blinded off until you come back."
    )


def _cost_of_leaving(me: SeatState, scene: Scene) -> str:
    """Empty if there is none."""
    if scene.tournament_state != "running" or not (me["stack"] or me["at_stake"]):
        return "Any chips you have bet stay in this hand." if me["at_stake"] else ""
    if _is_last_person(scene):
        return f"With only bots left, the {_format_of(scene)} ends and is paid by the stacks."
    return "Your stack will be blinded off."


def _is_last_person(scene: Scene) -> bool:
    """At a tournament that a player made, which closes when they have all left."""
    tournament = scene.snapshot["tournament"]
    return tournament is not None and tournament["people"] == 1


def _format_of(scene: Scene) -> str:
    return scene.snapshot["tournament"]["format"] if scene.snapshot["tournament"] else "game"
