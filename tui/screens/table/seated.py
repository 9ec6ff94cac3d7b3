"""What a table's screen does about the viewer's own seat, and how it asks the dealer for anything."""

from collections.abc import Callable

from table.client.client import Answer
from table.errors import NoDealer, Refused
from table.protocol.requests import (
    OptInRequest,
    ReplyT,
    Request,
    SitInRequest,
    SitOutRequest,
    TimeBankRequest,
    delay_shown,
)
from table.protocol.snapshot import SeatState
from tui.games.controls import Standing
from tui.games.player import SeatedPlayer
from tui.screens.frame import TableFrame
from tui.visit.link import Outage, TableLink


class SeatedScreen(TableFrame):
    """The lowest layer of `TableScreen`. The viewer may have no seat."""

    def __init__(self, link: TableLink) -> None:
        super().__init__(link.game)
        self.link = link
        self.player = SeatedPlayer(link.table, self._ask)
        self.controls = self.stage.controls(self.player, self.standing)
        self._outage: Outage | None = None

    def standing(self) -> Standing:
        """What the bar under the table has, besides the game's own buttons."""
        raise NotImplementedError

    @property
    def me(self) -> SeatState | None:
        """The viewer's seat, while they can act from it."""
        return self.scene.me if self.scene and self.player.is_present else None

    def _cut_off(self, outage: Outage | None) -> None:
        self._outage, self.player.is_cut_off = outage, outage is not None

    def _ask(self, request: Request[ReplyT], then: Callable[[Answer[ReplyT]], None] | None = None) -> None:
        self.link.ask(request, self._on_answer(then))

    def _on_answer(self, then: Callable[[Answer[ReplyT]], None] | None) -> Callable[[Answer[ReplyT]], None]:
        """For the link's thread to call. A failure is shown, and `then` runs on the screen's own thread."""

        def answered(answer: Answer[ReplyT]) -> None:
            if isinstance(answer, Refused):
                self.controls.tell(answer.advice, "bad")
            elif isinstance(answer, NoDealer):
                self.controls.tell("The dealer did not answer. Try again when it is back.", "bad")
            if then:
                then(answer)
            self.controls.changed()

        def from_thread(answer: Answer[ReplyT]) -> None:
            self.call_later(answered, answer)

        return from_thread

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        me = self.me
        may_straddle = bool(me and self.scene and self.scene.snapshot["rules"].get("straddle"))
        straddles = bool(me and "straddle" in me["opted_in"])
        allowed = {
            "time_bank": self.player.turn,
            "skip": self.player.may_skip,
            "sit_out": me and not me["sitting_out"],
            "sit_in": me and me["sitting_out"],
            "straddle": may_straddle and not straddles,
            "stop_straddling": may_straddle and straddles,
        }
        return bool(allowed[action]) if action in allowed else super().check_action(action, parameters)

    def action_time_bank(self) -> None:
        if turn := self.player.turn:
            self._ask(TimeBankRequest(self.link.table, turn["turn"]))

    def action_skip(self) -> None:
        self.controls.action_skip()

    def action_sit_out(self) -> None:
        self._ask(SitOutRequest(self.link.table))

    def action_sit_in(self) -> None:
        assert self.scene
        self._ask(SitInRequest(self.link.table, delay_shown(self.scene.snapshot["broadcast_delay"])))

    def action_straddle(self) -> None:
        self._ask(OptInRequest(self.link.table, straddle=True))
        self.controls.tell("You will straddle each time you are under the gun.")

    def action_stop_straddling(self) -> None:
        self._ask(OptInRequest(self.link.table, straddle=False))
        self.controls.tell("You will not straddle.")
