"""The replayer, with the coach's verdict at each of the player's decisions."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from bots.coach.reviews.hands import OwnHand
from bots.coach.reviews.report import GradedMove
from table.games.poker.variants import HOLDEM
from table.histories.recorded.text import HandText, number_in
from tui.games.recorded import scenes_of_seen, scenes_of_text
from tui.games.scene import Scene
from tui.screens.coach.advice import AdvicePanel
from tui.screens.coach.again import AgainScreen
from tui.screens.coach.moves import describe_spot, shown_of
from tui.screens.coach.reasons import SHEET, ReasonsPage
from tui.screens.history.replayer import HandList, Replayer


class GradedReplay(Replayer):
    """Each of `moves` opens its hand at that decision."""

    STYLESHEET = SHEET
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "next_error", "next error"),
        Binding("w", "why", "why", tooltip="Each move's worth, and the ranges"),
        Binding("s", "again", "try again", tooltip="Deal this spot again"),
        # The line of keys has no room for these as well.
        Binding("right_square_bracket,pagedown", "street_after", "The next street", show=False),
        Binding("up", "turn_to(-1)", "The decision above in the list", show=False),
        Binding("down", "turn_to(1)", "The decision below", show=False),
        Binding("a", "play", "Play by itself", show=False),
        Binding("a", "pause", "Pause", show=False),
    ]
    # The replayer's own notes would be a second opinion, and a rougher one.
    adds_notes = False

    def __init__(self, moves: Sequence[GradedMove], first: int) -> None:
        super().__init__(HOLDEM.name, HandList(len(moves), lambda at: _scenes_of(moves[at].hand)), first)
        self._moves, self._panel = moves, AdvicePanel()

    def on_mount(self) -> None:
        self.feed.mount(self._panel, before=0)

    @property
    def move(self) -> GradedMove:
        """The one that the hand was opened for."""
        return self._moves[self._index]

    @property
    def _move_on_show(self) -> GradedMove | None:
        """None between the player's turns, and until a hand has been fetched."""
        here = (each for each in self.move.graded.verdicts if self.scene and _is_at(self.scene, each["at"]))
        verdict = None if self._is_fetching else next(here, None)
        return GradedMove(self.move.graded, verdict) if verdict else None

    def first_step(self, scenes: list[Scene]) -> int:
        return next((step for step, scene in enumerate(scenes) if _is_at(scene, self.move.verdict["at"])), 0)

    def retell(self) -> None:
        move = self._move_on_show
        self._panel.show(shown_of(move) if move else None)
        self.set_class(bool(move), "-judging")
        self.refresh_bindings()
        super().retell()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("why", "again"):
            return (self._move_on_show or self.move).verdict["best"] is not None
        if action == "next_error":
            return self._moves[0].is_error
        return super().check_action(action, parameters)

    def action_next_error(self) -> None:
        self.open_hand(next_error(self._moves, self._index))

    def action_why(self) -> None:
        move = self._move_on_show or self.move
        self.app.push_screen(ReasonsPage(shown_of(move), describe_spot(move, self.holecard.look)))

    def action_again(self) -> None:
        self.app.push_screen(AgainScreen(self._move_on_show or self.move))


def next_error(moves: Sequence[GradedMove], place: int) -> int:
    """Errors come first among `moves`, so after the last of them it is the first again."""
    return place + 1 if place + 1 < len(moves) and moves[place + 1].is_error else 0


def _is_at(scene: Scene, events: int) -> bool:
    return len(scene.hand["log"]) == events and bool(scene.snapshot["turns"])


def _scenes_of(hand: OwnHand) -> list[Scene]:
    if not isinstance(hand.source, HandText):
        return scenes_of_seen(hand.source)
    return scenes_of_text(hand.source, hand.table, number_in(hand.number), hand.known["seat"])
