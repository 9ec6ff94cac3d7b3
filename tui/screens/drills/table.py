"""A drill whose spots are hands at a table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from bots.coach.drills.drill import Exhibit, TableDrill
from table.games.actions import Action
from tui.felt.buttons import Button, Words
from tui.felt.canvas import Canvas
from tui.games.scene import Scene
from tui.screens.base import bindings_in_use
from tui.screens.drills.exhibits import paint_exhibit
from tui.screens.drills.run import GUIDE, DrillRun
from tui.screens.pages.help import HelpPage
from tui.screens.practice.screen import PracticeScreen
from tui.widgets.picture import Picture
from tui.words.numbers import amount

# For each of poker's actions that a spot may offer: its key, label and tone.
_CHOICES = {
    "fold": ("f", "Fold", "no"),
    "call": ("c", "Call", "yes"),
    "raise": ("r", "Raise", "more"),
    "all_in": ("a", "All-in", "more"),
}


class DrillScreen(PracticeScreen):
    """A right answer brings the next spot at once. A wrong one stays, with its reason, until Enter."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"answer('{kind}')", show=False) for kind, (key, _, _) in _CHOICES.items()),
        Binding("enter,space", "next", "The next spot, after a verdict", show=False),
        Binding("w", "why", "why", tooltip="The chart, range or outs behind the last verdict"),
    ]

    def __init__(self, drill: TableDrill, random: Random | None = None) -> None:
        super().__init__(drill.game, drill.title)
        self._drill, self.run = drill, DrillRun(self, drill, random)
        self._picture = Picture(self._paint_exhibit, "exhibit")
        self._is_reading = False

    def compose_bar(self) -> ComposeResult:
        yield self._picture
        yield from super().compose_bar()

    def on_mount(self) -> None:
        self.offer(None, hint=[Words("Shuffling…")])
        self.run.begin(self._ask_next)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "answer":
                return not self._is_reading and any(choice.kind in parameters for choice in self._choices)
            case "next":
                return self._is_reading
            case "why":
                return self._exhibit is not None and not self._is_reading
            case "hurry":
                return False
        return super().check_action(action, parameters)

    @property
    def _choices(self) -> list[Action]:
        return list(self.run.spot.choices) if self.run.spot else []

    @property
    def _exhibit(self) -> Exhibit | None:
        return self.run.verdict.exhibit if self.run.verdict else None

    def action_answer(self, kind: str) -> None:
        self.chose(next(choice for choice in self._choices if choice.kind == kind))

    def chose(self, action: Action) -> None:
        assert self.run.spot
        self.run.answer(partial(self.run.spot.judge, action), self._judged, self._not_judged)

    def _not_judged(self, failure: Exception) -> None:
        self.complain(failure)
        self.show_hand()

    def _judged(self) -> None:
        self.progress, verdict = self.run.score, self.run.verdict
        if verdict and verdict.is_right and self.run.spot and not self._drill.lingers:
            self._ask_next(with_verdict=True)
        else:
            self.action_why()

    def action_why(self) -> None:
        self._set_reading(True)
        self.say(self.run.words())
        if self.run.spot:
            self.offer(None, None, Button("Enter", "Next", "screen.next", "yes"))
        else:
            done = Words(f"That was the last spot. {self.run.farewell}", "gold")
            self.offer(None, None, Button("Enter", "Done", "screen.next", "yes"), hint=[done])

    def action_next(self) -> None:
        if self.run.spot:
            self._ask_next()
        else:
            self.action_close()

    def _ask_next(self, with_verdict: bool = False) -> None:
        spot = self.run.spot
        assert spot
        self._set_reading(False)
        self.deal(spot.game, spot.hand, spot.names, spot.hand.waiting[0], spot.aids)
        # The cards must be there at once.
        self.stage.motion.clear()
        self.stage.redraw()
        self.say(self.run.words(spot.question, with_verdict))
        self.set_class(bool(spot.choices), "-choosing")
        if spot.choices:
            self.offer(*map(self._button, spot.choices))
        self.controls.expect_clicks()

    def _button(self, choice: Action) -> Button:
        key, label, tone = _CHOICES[choice.kind]
        assert self.run.spot
        hand = self.run.spot.hand
        chips = choice.amount or hand.legal(hand.waiting[0])[choice.kind][0]
        return Button(
            key, f"{label} {amount(chips)}" if chips else label, f"screen.answer('{choice.kind}')", tone
        )

    def _set_reading(self, is_reading: bool) -> None:
        self._is_reading = is_reading
        self.set_class(is_reading and self._exhibit is not None, "-exhibiting")
        self._picture.redraw()

    def _paint_exhibit(self, canvas: Canvas) -> None:
        if self._exhibit and self._is_reading:
            paint_exhibit(canvas, self._exhibit)

    def headline(self, scene: Scene) -> list[str]:
        return super().headline(scene)[:1]

    def action_help(self) -> None:
        answers: Sequence[BindingType] = [
            Binding(each.key, "", each.label) for each in map(self._button, self._choices)
        ]
        if self.scene and not answers:
            answers = self.controls.keys_to_explain()
        keys = {"Answering": answers, "Between spots": bindings_in_use(self, DrillScreen, PracticeScreen)}
        guide = self.stage.guide(self.scene, self.holecard.look) if self.scene else Text()
        self.app.push_screen(HelpPage(keys, Text.assemble(GUIDE, "\n\n", guide)))

    def action_close(self) -> None:
        self.run.leave()
