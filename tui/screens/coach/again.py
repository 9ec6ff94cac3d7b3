"""A past decision dealt again, and the hand played out against `shark`."""

from functools import cached_property, partial
from random import Random
from typing import ClassVar, cast

from textual.binding import Binding, BindingType
from textual.content import Content

from bots.coach.grading.known import KnownHand, game_of, known_hand, up_to
from bots.coach.grading.redeal import deal_again
from bots.coach.grading.verdicts import Verdict, played_in, words_for
from bots.coach.reviews.coach import Coach
from bots.coach.reviews.report import GradedMove
from bots.poker.shark import Shark
from table import Action, HoldemView
from table.errors import Failed
from table.games.poker.engine.hand import PokerHand
from table.games.poker.variants import HOLDEM
from tui.felt.buttons import Button
from tui.games.scene import Scene
from tui.screens.coach.advice import Shown
from tui.screens.coach.reasons import ReasonsPage
from tui.screens.practice.screen import PracticeScreen
from tui.words.coach import COLOURS, describe_cost, describe_move


class AgainScreen(PracticeScreen):
    """The person keeps their cards and the board so far. Every other card is new, and each move is graded."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "why", "why", tooltip="Each move's worth, and the ranges"),
        Binding("enter", "deal_again", "Deal it again", show=False),
    ]

    hand: PokerHand

    def __init__(self, move: GradedMove) -> None:
        super().__init__(HOLDEM.name, f"Hand {move.hand.number} again")
        self._move, self._known = move, up_to(move.hand.known, move.verdict["at"])
        self.progress = f"Last time: {words_for(move.played)}"
        self._coach = Coach(self.holecard.folder, self.holecard.for_guest)
        # The hand as far as the person's last move, and the verdict on that once it has come.
        self._asked: KnownHand | None = None
        self._verdict: Verdict | None = None

    def on_mount(self) -> None:
        self.action_deal_again()

    def on_unmount(self) -> None:
        self._coach.close()

    def headline(self, scene: Scene) -> list[str]:
        return super().headline(scene)[:1]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {"why": self._verdict, "deal_again": self.scene and self.scene.over}
        return bool(allowed[action]) if action in allowed else super().check_action(action, parameters)

    def action_deal_again(self) -> None:
        self._asked = self._verdict = None
        known = self._known
        self.deal(game_of(known), deal_again(known, Random()), self._move.hand.names, known["seat"])

    def chose(self, action: Action) -> None:
        self.play(self.seat, action)
        self._asked, self._verdict = known_hand(self.hand.public(), self.seat, self._known["cards"]), None
        self.say(Content.styled("The coach is thinking…", "$dim"))
        self.run_worker(partial(self._grade, self._asked), thread=True)
        self.play_on()

    def _grade(self, asked: KnownHand) -> None:
        try:
            self.call_later(self._tell, asked, self._coach.last_verdict(asked))
        except (Failed, OSError) as failure:
            self.call_later(self.say, str(failure))

    def _tell(self, asked: KnownHand, verdict: Verdict) -> None:
        if asked is not self._asked:
            return
        move, self._verdict = played_in(verdict), verdict
        about = ", ".join(filter(None, (describe_move(verdict, move), describe_cost(move))))
        grade = f"{move['grade'].capitalize()}: ", f"bold ${COLOURS[move['grade']]}"
        self.say(Content.assemble(grade, (f"{about}. ", "bold"), move["why"]))
        self.refresh_bindings()
        self.header.redraw()

    @cached_property
    def _shark(self) -> Shark:
        return Shark()

    def rival_move(self, seat: int, view: object) -> Action:
        return self._shark.act(cast(HoldemView, view))

    def stopped(self) -> None:
        if self.hand.over:
            self.offer(
                Button("Esc", "Back", "screen.close"), Button("Enter", "Again", "screen.deal_again", "yes")
            )

    def action_why(self) -> None:
        assert self._verdict
        self.app.push_screen(
            ReasonsPage(Shown(self._verdict, self._move.hand.names, self.seat), self.heading)
        )
