"""The coach's hint at a live table of poker."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from table.errors import Failed
from table.games.actions import asks_to_run_twice
from table.games.poker.shapes import PublicPokerHand
from table.games.poker.variants import HOLDEM, variant_of
from tui.felt.buttons import Hint, Shortcut, Words
from tui.games.controls import AnyControls
from tui.games.scene import Scene
from tui.screens.base import BaseScreen

if TYPE_CHECKING:
    from bots.coach.grading.verdicts import Verdict
    from bots.coach.reviews.coach import Coach


def why_no_hint(scene: Scene) -> str:
    """Empty if the table allows one."""
    tournament = scene.snapshot["tournament"]
    has_people = any(not seat["bot"] and seat is not scene.me for seat in scene.seats.values())
    # A host's tournament does not say who is at its other tables.
    is_elsewhere = tournament and tournament["left"] > len(scene.seats) and tournament["people"] != 1
    if has_people or is_elsewhere:
        return "There are no hints where a rival may be a person. Your hands can be reviewed afterwards."
    if not scene.snapshot["aids"]:
        return "This table allows no aids."
    if scene.has_hand and variant_of(cast(PublicPokerHand, scene.hand)) is not HOLDEM:
        return "Hints are only for hold'em."
    return ""


class Hints:
    """One table's. The coach is loaded only when it is first asked, so that no table waits for it."""

    def __init__(self, screen: BaseScreen, controls: AnyControls) -> None:
        self._screen, self._controls, self._player = screen, controls, controls.player
        self._coach: Coach | None = None
        # The turn that was last asked about, and the answer once it has come.
        self._turn = 0
        self._verdict: Verdict | None = None

    @property
    def are_allowed(self) -> bool:
        scene = self._player.scene
        return bool(scene and scene.me and scene.big_blind and not why_no_hint(scene))

    def ask(self) -> None:
        """Asked again in the same turn, it shows its reasons."""
        scene, turn = self._player.scene, self._player.turn
        assert scene
        if obstacle := why_no_hint(scene):
            self._controls.tell(obstacle)
        elif not turn or asks_to_run_twice(turn["legal"]):
            self._controls.tell("Ask for a hint when it is your turn to bet.")
        elif turn["turn"] != self._turn:
            self._turn, self._verdict = turn["turn"], None
            self._screen.run_worker(self._question(scene, turn["seat"]), thread=True)
            self._controls.changed()
        elif self._verdict:
            self._explain(scene, turn["seat"], self._verdict)

    def words(self) -> Hint:
        """For under the buttons. Someone who sits down takes away a hint that has been given."""
        scene, turn = self._player.scene, self._player.turn
        if not scene or not turn or turn["turn"] != self._turn or self._controls.typing or why_no_hint(scene):
            return ()
        if not self._verdict:
            return [Words("The coach is thinking…")]
        from tui.words.coach import describe_hint

        if self._verdict["best"] is None:
            return [Words(f"No hint. {self._verdict['options'][0]['why']}")]
        return [Words(f"Hint: {describe_hint(self._verdict)}", "good"), Shortcut("i", "why", "screen.hint")]

    def close(self) -> None:
        if self._coach:
            self._coach.close()

    def _question(self, scene: Scene, seat: int) -> Callable[[], None]:
        from bots.coach.grading.known import known_so_far
        from bots.coach.reviews.coach import Coach

        app = self._screen.holecard
        coach = self._coach = self._coach or Coach(app.folder, app.for_guest)
        known = known_so_far(cast(PublicPokerHand, scene.hand), seat, scene.private.get("cards", ()))
        turn = self._turn

        def ask() -> None:
            try:
                self._screen.call_later(self._hear, turn, coach.last_verdict(known))
            except (Failed, OSError) as failure:
                self._screen.call_later(self._fail, failure)

        return ask

    def _hear(self, turn: int, verdict: "Verdict") -> None:
        if turn == self._turn:
            self._verdict = verdict
            self._controls.changed()

    def _fail(self, failure: Exception) -> None:
        self._turn = 0
        self._controls.tell(str(failure), "bad")

    def _explain(self, scene: Scene, seat: int, verdict: "Verdict") -> None:
        from tui.screens.coach.advice import Shown
        from tui.screens.coach.reasons import ReasonsPage

        names = {number: each["name"] for number, each in scene.seats.items()}
        self._screen.app.push_screen(ReasonsPage(Shown(verdict, names, seat), "your turn"))
