"""The screen on which the lessons are played."""

import re
from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content

from table import HoldemView
from table.games.actions import Action
from table.games.poker.engine.hand import PokerHand
from tui.felt.buttons import Button
from tui.felt.look import Look
from tui.games.scene import Scene
from tui.screens.learn.lessons import LESSONS
from tui.screens.learn.script import GAME, LEARNER, NAMES, Ask, Lesson, Step
from tui.screens.practice.screen import PracticeScreen

# Every step of the course: its lesson, and its place there.
_COURSE = [(number, place) for number, lesson in enumerate(LESSONS) for place in range(len(lesson.steps))]
_NEXT = Button("Enter", "Next", "screen.next", "yes")
_PLAY = Button("Enter", "Play easy bots", "screen.next", "gold")
_GO_BACK = Button("Enter", "Find a seat", "screen.next", "gold")
_AGAIN, _LEAVE = Button("s", "Start again", "screen.start_again"), Button("q", "Leave", "screen.close")


class LearnScreen(PracticeScreen):
    """A course of set hands. It ends by offering a `first_game`, or else the way back to one that waits."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "next", "Go on, once you have read it", show=False),
        Binding("b,left", "back", "back", tooltip="Go back a step, and do it again"),
        Binding("n,right", "skip", "skip", tooltip="Skip a step; any move is made for you"),
        Binding("tab", "next_hand", "next hand", tooltip="Skip the rest of this hand"),
        Binding("s", "start_again", "Start again", show=False),
    ]

    hand: PokerHand

    def __init__(self, first_game: Callable[[], object] | None = None) -> None:
        super().__init__(GAME.name, "Learn")
        self._first_game = first_game
        self._at = 0
        # By step of this lesson.
        self._chosen: dict[int, Action] = {}
        self._objection = ""
        self._is_playing_on = False

    @property
    def _lesson(self) -> Lesson:
        return LESSONS[_COURSE[self._at][0]]

    @property
    def _place(self) -> int:
        return _COURSE[self._at][1]

    @property
    def step(self) -> Step:
        return self._lesson.steps[self._place]

    @property
    def _is_last(self) -> bool:
        return self._at == len(_COURSE) - 1

    def on_mount(self) -> None:
        self._jump_to(0)
        self.watch(self.app, "look", self._speak, init=False)

    # From step to step

    def _jump_to(self, at: int) -> None:
        if _COURSE[at][0] != _COURSE[self._at][0]:
            self._chosen = {}
        self._at = at
        self.deal(GAME, self._lesson.hand_at(self._place, self._chosen), NAMES, LEARNER)
        self.stage.motion.clear()
        self.stopped()

    def _go_on(self) -> None:
        """The hand is played on until the next step is due."""
        self._at += 1
        if not self._place:
            self._chosen = {}
            self.deal(GAME, self._lesson.deal(), NAMES, LEARNER)
        if self.step.is_due(self.hand):
            self.stopped()
            return
        self._is_playing_on = True
        self._speak()
        self.offer(None)
        self.play_on(lambda: self.step.is_due(self.hand))

    def rival_move(self, seat: int, view: object) -> Action:
        assert isinstance(view, HoldemView)
        return self._lesson.rival_move(view)

    def stopped(self) -> None:
        self._is_playing_on, self._objection = False, ""
        self.progress = f"{self._at + 1}/{len(_COURSE)}"
        if isinstance(self.step, Ask):
            self.offer()
        elif self._is_last:
            self.offer(_PLAY if self._first_game else _GO_BACK, _AGAIN, _LEAVE)
        else:
            self.offer(None, _NEXT)
        self._speak()

    def chose(self, action: Action) -> None:
        assert isinstance(self.step, Ask)
        self._objection = self.step.objection(action, self.hand.legal(LEARNER))
        if self._objection:
            self.show_hand()
            self._speak()
        else:
            self._chosen[self._place] = action
            self.play(LEARNER, action)
            self._go_on()

    # Words

    def on_controls_rearranged(self) -> None:
        self._speak()

    def _speak(self) -> None:
        step = self.step
        if self._is_playing_on:
            words = ""
        elif isinstance(step, Ask):
            words = (step.sizing if self.controls.typing else "") or self._objection or step.question
        else:
            words = step.words
        self.say(illustrated(words, self.holecard.look))

    def headline(self, scene: Scene) -> list[str]:
        return [self._lesson.title]

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {
            "next": not self._is_playing_on and not isinstance(self.step, Ask),
            "skip": not self._is_last,
            "next_hand": not self._is_last,
            "start_again": self._is_last,
        }
        return allowed.get(action, super().check_action(action, parameters))

    def action_next(self) -> None:
        if not self._is_last:
            self._go_on()
        elif self._first_game:
            self._first_game()
        else:
            self.action_close()

    def action_back(self) -> None:
        self._jump_to(max(0, self._at - 1))

    def action_skip(self) -> None:
        self._jump_to(self._at if self._is_playing_on else self._at + 1)

    def action_next_hand(self) -> None:
        self._jump_to(min(len(_COURSE) - 1, self._at - self._place + len(self._lesson.steps)))

    def action_start_again(self) -> None:
        self._jump_to(0)


def illustrated(words: str, look: Look) -> Content:
    """With its terms in gold, and its cards as they look on the felt."""

    def drawn(piece: str) -> Content:
        if piece.startswith("{"):
            card = piece.strip("{}")
            return Content.styled(look.card(card), f"bold ${look.suit_colour(card)} on $card")
        return Content.styled(piece.strip("*"), "bold $gold") if piece.startswith("*") else Content(piece)

    return Content("").join(map(drawn, re.split(r"(\{..\}|\*.+?\*)", words)))
