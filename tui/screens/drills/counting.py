"""Counting a shoe: cards come one at a time, and then the count is asked for."""

from functools import partial
from pathlib import Path
from random import Random
from typing import ClassVar, Literal

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widgets import Static

from bots.analysis.blackjack.hi_lo import tag_of
from bots.coach.blackjack.words import count_words
from bots.coach.drills.blackjack.counting import CountingDrill, CountSpot
from table.games.cards import Card
from tui.felt.buttons import Button, draw_evenly
from tui.felt.canvas import Canvas
from tui.felt.cards import HUGE, SMALL, TINY, draw_card, draw_slot, sizes_up_to
from tui.screens.base import BaseScreen, TitleBar, bindings_in_use
from tui.screens.drills.run import DrillRun
from tui.screens.pages.help import HelpPage
from tui.widgets.key_bar import KeyBar
from tui.widgets.picture import Picture
from tui.words.manual.games import BETTING_BY_THE_COUNT

PACES_MS = (3000, 2000, 1500, 1000, 750, 500, 350, 250)
# Time to read where the count stands, before the first card.
LEAD_IN_MS = 1500
# The home row. Digits would be taken for the counts themselves.
_ANSWER_KEYS = "asdfg"
# Cards take these places in turn, so that two alike are seen to be two.
_PLACES = 3
_HI_LO = "Add 1 for each 2 to 6, nothing for 7 to 9, and take 1 away for each ten, face card or ace."
_GUIDE = (
    f"{_HI_LO} That is the running count, and it starts from 0 with each shoe.\n\n"
    "The true count is the running count divided by the decks that are left, rounded down. "
    "The higher it is, the better the shoe is for you.\n\n"
    f"{BETTING_BY_THE_COUNT}\n\n"
    "A count that you miss comes back between two shoes."
)

_Stage = Literal["loading", "ready", "dealing", "paused", "asking", "missed"]


class CountingScreen(BaseScreen):
    """A right answer goes straight on. A wrong one lays the cards out with their values, until Enter."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"answer({place})", show=False) for place, key in enumerate(_ANSWER_KEYS)),
        Binding("enter,space", "go", "Start, pause or go on", show=False),
        Binding("up,plus", "change_pace(1)", "faster"),
        Binding("down,minus", "change_pace(-1)", "slower"),
        Binding("question_mark", "help", "help"),
        Binding("q,escape", "close", "leave"),
    ]

    def __init__(self, drill: CountingDrill, random: Random | None = None) -> None:
        super().__init__()
        self.run, self._title_bar = DrillRun(self, drill, random), TitleBar(drill.title)
        self._felt, self._buttons = (
            Picture(self._paint_felt, "felt", "felt"),
            Picture(self._paint_buttons, "buttons"),
        )
        self._words = Static(id="words")
        self._stage: _Stage = "loading"
        # The spot on the felt, and how many of its cards have come.
        self._spot: CountSpot | None = None
        self._dealt = 0
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield from (self._title_bar, self._felt, self._words, self._buttons, KeyBar())

    def on_mount(self) -> None:
        self.run.begin(partial(self._enter, "ready"))

    def on_screen_suspend(self) -> None:
        if self._stage == "dealing":
            self._enter("paused")

    def _enter(self, stage: _Stage) -> None:
        self._stage = stage
        if self._timer:
            self._timer.stop()
        if stage == "dealing":
            ms = self.holecard.preferences.card_ms if self._dealt else LEAD_IN_MS
            self._timer = self.set_timer(ms / 1000, self.deal_card)
        self._redraw()

    def _redraw(self) -> None:
        self._title_bar.show(f"a card every {self.holecard.preferences.card_ms / 1000:g}s", self.run.score)
        if self._stage == "ready":
            self._words.update(Text(_HI_LO))
        elif self._stage == "missed":
            self._words.update(self.run.words())
        elif spot := self._spot:
            # The last verdict has gone by the first card, which needs the whole of one's attention.
            is_fresh = not self._dealt and bool(self.run.verdict and self.run.verdict.is_right)
            self._words.update(
                self.run.words(spot.question if self._stage == "asking" else spot.lead_in, is_fresh)
            )
        self._felt.redraw()
        self._buttons.redraw()

    def deal_card(self) -> None:
        assert self._spot
        self._dealt += 1
        self._enter("dealing" if self._dealt <= len(self._spot.cards) else "asking")

    def _ask_next(self) -> None:
        self._spot, self._dealt = self.run.spot, 0
        assert self._spot
        self._enter("dealing" if self._spot.cards else "asking")

    def action_go(self) -> None:
        if self._stage in ("ready", "missed"):
            self._ask_next()
        elif self._stage in ("dealing", "paused"):
            self._enter("paused" if self._stage == "dealing" else "dealing")

    def action_answer(self, place: int) -> None:
        if self._stage == "asking" and (spot := self._spot):
            self.run.answer(partial(spot.judge, spot.choices[place]), self._judged, self.complain)

    def _judged(self) -> None:
        if self.run.verdict and self.run.verdict.is_right:
            self._ask_next()
        else:
            self._enter("missed")

    def action_change_pace(self, steps: int) -> None:
        now = min(PACES_MS, key=lambda ms: abs(ms - self.holecard.preferences.card_ms))
        self.holecard.prefer(card_ms=PACES_MS[max(0, min(len(PACES_MS) - 1, PACES_MS.index(now) + steps))])
        self._redraw()

    def action_help(self) -> None:
        self.app.push_screen(HelpPage({"Counting": bindings_in_use(self, CountingScreen)}, Text(_GUIDE)))

    def action_close(self) -> None:
        self.run.leave()

    def _paint_felt(self, canvas: Canvas) -> None:
        cards = self._spot.cards if self._spot else ()
        if self._stage == "missed" and cards:
            _paint_run(canvas, list(cards))
            return
        fitting = (
            each
            for each in sizes_up_to(HUGE)
            if each.span(_PLACES) < canvas.width - 4 and each.height < canvas.height - 2
        )
        size = next(fitting, TINY)
        left, top = (canvas.width - size.span(_PLACES)) // 2, (canvas.height - size.height) // 2
        for place in range(_PLACES):
            x = left + place * (size.width + 1)
            if 0 < self._dealt <= len(cards) and (self._dealt - 1) % _PLACES == place:
                draw_card(canvas, x, top, cards[self._dealt - 1], size)
            else:
                draw_slot(canvas, x, top, size)

    def _paint_buttons(self, canvas: Canvas) -> None:
        if self._stage == "asking" and self._spot:
            answers = enumerate(zip(_ANSWER_KEYS, self._spot.choices, strict=True))
            buttons = [
                Button(key, count_words(count), f"screen.answer({place})", "yes")
                for place, (key, count) in answers
            ]
            draw_evenly(canvas, 0, canvas.height, buttons, len(buttons))
        elif self._stage != "loading":
            label = {"ready": "Deal", "dealing": "Pause", "paused": "Go on"}.get(self._stage, "Next")
            button = Button("Enter", label, "screen.go", "plate" if self._stage == "dealing" else "yes")
            draw_evenly(canvas, 0, canvas.height, [None, button], 3)


def _paint_run(canvas: Canvas, cards: list[Card]) -> None:
    """Each card, with what it adds to the count."""
    for size in (SMALL, TINY):
        across = max(1, min(8, (canvas.width - 1) // (size.width + 1)))
        rows = [cards[first : first + across] for first in range(0, len(cards), across)]
        if len(rows) * (size.height + 2) <= canvas.height:
            break
    left, top = (
        (canvas.width - size.span(across)) // 2,
        (canvas.height - len(rows) * (size.height + 2) + 1) // 2,
    )
    for line, row in enumerate(rows):
        for place, card in enumerate(row):
            x, y = left + place * (size.width + 1), top + line * (size.height + 2)
            draw_card(canvas, x, y, card, size)
            canvas.centre(
                x + size.width // 2, y + size.height, count_words(tag_of(card)), "felt_text", bold=True
            )
