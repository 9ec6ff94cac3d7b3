"""What every drill's screen does between spots: judge, keep the score, and deal the next."""

from collections.abc import Callable
from random import Random
from typing import Generic

from textual.content import Content

from bots.coach.drills.drill import Drill, Mark, SpotT
from bots.coach.drills.scorebook import Scorebook
from bots.coach.drills.session import Session
from tui.screens.base import BaseScreen

GUIDE = (
    "A drill deals one spot after another, and one key answers each.\n\n"
    "A spot that you miss is due: it comes back after a few others. Get it right and it comes back the "
    "next day, then three days later, and then a week later. After that it is known."
)


def scorebook_of(screen: BaseScreen) -> Scorebook:
    """It is kept beside the person's preferences."""
    path = screen.holecard.preferences_file.path
    return Scorebook(path and path.with_suffix(".drills.json"))


def pass_on_warning(screen: BaseScreen, book: Scorebook) -> None:
    if warning := book.take_warning():
        screen.notify(warning, severity="error", timeout=15, markup=False)


class DrillRun(Generic[SpotT]):
    """A screen's session. Its work is done in a thread, and the next key waits for it."""

    def __init__(self, screen: BaseScreen, drill: Drill[SpotT], random: Random | None) -> None:
        self._screen = screen
        self._session = Session(drill, scorebook_of(screen), random or Random())
        # The spot to answer next, which is None once the drill has run out; and the verdict on the last.
        self.spot: SpotT | None = None
        self.verdict: Mark | None = None

    def begin(self, then: Callable[[], None]) -> None:
        self._in_thread(lambda: None, then, self._screen.complain)

    def answer(
        self, judge: Callable[[], Mark], then: Callable[[], None], failed: Callable[[Exception], None]
    ) -> None:
        self._in_thread(judge, then, failed)

    def _in_thread(
        self,
        judge: Callable[[], Mark | None],
        then: Callable[[], None],
        failed: Callable[[Exception], None],
    ) -> None:
        def work() -> tuple[Mark | None, SpotT | None]:
            if verdict := judge():
                self._session.record(verdict.is_right)
            return verdict, self._session.deal()

        def done(found: tuple[Mark | None, SpotT | None]) -> None:
            self.verdict, self.spot = found
            pass_on_warning(self._screen, self._session.book)
            then()

        self._screen.look_up(work, done, failed)

    @property
    def score(self) -> str:
        right, asked = self._session.score
        return f"{right}/{asked} right" if asked else ""

    @property
    def farewell(self) -> str:
        right, asked = self._session.score
        return f"{self._session.drill.title}: {right} of {asked} right." if asked else ""

    def words(self, question: str = "", with_verdict: bool = True) -> Content:
        """The last verdict, and under it the next question."""
        lines = []
        if with_verdict and (verdict := self.verdict):
            mark = ("Right. ", "bold $good") if verdict.is_right else ("Wrong. ", "bold $bad")
            lines.append(Content.assemble(mark, (verdict.words, "$dim" if question else "$text")))
        if question:
            again = self._session.drill.again if self._session.is_repeat else ""
            lines.append(Content.assemble((again, "bold $sky"), (question, "bold $gold")))
        return Content("\n").join(lines)

    def leave(self) -> None:
        """With no screen underneath, the score is left in the terminal."""
        if len(self._screen.app.screen_stack) > 2:
            BaseScreen.action_close(self._screen)
        else:
            self._screen.app.exit(self.farewell)
