"""The keys at a blackjack table."""

from collections.abc import Callable, Sequence
from typing import ClassVar, cast

from textual.binding import Binding, BindingType

from table import Action, BlackjackView
from table.games.blackjack.shapes import PublicRound
from table.games.blackjack.view import view_of
from tui.felt.buttons import Button, Hint, Shortcut, Words
from tui.games.amount_box import AmountBox, Size
from tui.games.blackjack.coach import BlackjackCoach
from tui.games.blackjack.narration import BlackjackScene, total_words, why_it_ended
from tui.games.controls import Controls, Standing
from tui.games.player import SeatedPlayer
from tui.preferences import HasPreferences
from tui.words.numbers import amount

_PLAYS = (
    ("h", "hit", "yes"),
    ("s", "stand", "no"),
    ("d", "double", "more"),
    ("p", "split", "more"),
    ("u", "surrender", "plate"),
)
_AIDS = (
    Binding("i", "coach('hint')", "Hint: each play's value in bets", show=False),
    Binding("g", "coach('trainer')", "Trainer: grade every decision", show=False),
    Binding("k", "coach('count')", "Show the Hi-Lo count", show=False),
    Binding("c", "coach('chart')", "Show basic strategy's chart", show=False),
    Binding("j", "coach('judge')", "Judge by the count, or by the chart", show=False),
)
_AID_KEYS = {"chart": "c", "trainer": "g", "count": "k", "judge": "j"}


class BlackjackControls(Controls[PublicRound]):
    """A blackjack player's keys and buttons."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "play(['hit'])", "Hit", show=False),
        Binding("s", "play(['stand'])", "Stand", show=False),
        Binding("d", "play(['double'])", "Double", show=False),
        Binding("p", "play(['split'])", "Split", show=False),
        Binding("u", "play(['surrender'])", "Surrender", show=False),
        Binding("y", "play(['insure', 'even_money'])", "Take insurance or even money", show=False),
        Binding("n", "play(['decline', 'pass'])", "Decline it, or skip a round", show=False),
        *_AIDS,
        Binding("enter", "bet", "Bet as before, or what you have typed", show=False),
    ]
    narrow_rows = 2

    def __init__(self, player: SeatedPlayer, standing: Callable[[], Standing], coach: BlackjackCoach) -> None:
        super().__init__(player, standing)
        self._coach = coach
        self._last_bet = 0
        # Enter was pressed while the last round was still being paid.
        self._again = False

    @property
    def shares(self) -> tuple[int, ...]:
        return (9, 11, 17, 16, 15, 10) if self._phase in ("play", "") else (26, 16, 12, 12, 12)

    @property
    def _phase(self) -> str:
        """Empty unless the player has something to decide."""
        return "over" if self._may_bet_again else self.scene.hand["phase"] if self.player.turn else ""

    @property
    def _may_bet_again(self) -> bool:
        return bool(self.scene.over and self.scene.me and 0 < self._last_bet <= self.scene.me["stack"])

    @property
    def _view(self) -> BlackjackView:
        assert self.player.turn
        return view_of(self.scene.hand, {}, self.player.turn["seat"], self.player.turn["legal"])

    @property
    def _by_count(self) -> bool:
        return cast(HasPreferences, self.app).preferences.by_count

    def keys_to_explain(self) -> Sequence[BindingType]:
        return [
            each for each in super().keys_to_explain() if self.scene.snapshot["aids"] or each not in _AIDS
        ]

    def follow(self, scene: BlackjackScene) -> None:
        self._coach.see(scene)
        self._follow_preferences()
        if self._phase != "betting":
            self.box = None
            self._again &= self._may_bet_again
        elif not self.box:
            least, most = self._view.legal["bet"]
            usual = self._view.bet(self._last_bet).amount
            self.box = AmountBox(least, most, usual, step=least, bet=usual)
            if self._again and self.box.value == self._last_bet:
                self._bet(self.box)
            self._again = False

    def _follow_preferences(self) -> None:
        preferences = cast(HasPreferences, self.app).preferences
        has_aids = bool(self.scene.me and self.scene.snapshot["aids"])
        self._coach.training = has_aids and preferences.trainer
        self._coach.counting = has_aids and preferences.count

    @property
    def typing(self) -> AmountBox | None:
        """The box is always there while betting, so it takes the keyboard only once it is typed in."""
        return self.box if self.box and self.box.typed is not None and self.player.turn else None

    def begin_amount(self) -> None:
        """Only a round's betting has a box, and that is open already."""

    def action_cancel(self) -> None:
        if self.box:
            self.box.typed = None
        self.changed()

    def action_bet(self) -> None:
        """In a quick game it also cuts any pause short."""
        if self.has_just_skipped:
            return
        if self.player.may_skip:
            self._again = self._may_bet_again
            self.action_skip()
        elif self._may_bet_again:
            self._again = not self._again
        elif self.box and self.player.turn:
            self._bet(self.box)
        self.changed()

    def action_play(self, kinds: Sequence[str]) -> None:
        """Whichever of these is legal."""
        legal = self.player.turn["legal"] if self.player.turn else {}
        if kind := next((kind for kind in kinds if kind in legal), None):
            if self._phase != "betting" and self.scene.snapshot["aids"]:
                self._coach.grade(self.scene.snapshot["hand_number"], self._view, kind, self._by_count)
            self.player.act(Action(kind))
        self.changed()

    def action_coach(self, aid: str) -> None:
        if not self.scene.snapshot["aids"]:
            self.tell("This table allows no hints, trainer, chart or count.")
        elif aid == "trainer":
            self._prefer(trainer=not self._coach.training)
        elif aid == "count":
            self._prefer(count=not self._coach.counting)
        elif aid == "chart":
            self._coach.charting = not self._coach.charting
        elif aid == "judge":
            self._switch_standard()
        elif self.player.turn and self._phase != "betting":
            self._coach.ask(self.player.turn["turn"], self._view, self._by_count)
        else:
            self.tell("Press i on your turn, once the cards are dealt.")
        self._coach.changed()

    def _prefer(self, **changes: bool) -> None:
        cast(HasPreferences, self.app).prefer(**changes)
        self._follow_preferences()

    def _switch_standard(self) -> None:
        self._prefer(by_count=not self._by_count)
        standard = "the cards you have seen" if self._by_count else "basic strategy"
        self.tell(f"Hints and marks now go by {standard}.")
        if (turn := self.player.turn) and self._coach.has_hinted(turn["turn"]):
            self._coach.ask(turn["turn"], self._view, self._by_count)

    def _bet(self, box: AmountBox) -> None:
        step = self.scene.hand["bet_step"]
        if (chips := self.read_box(box)) is None:
            return
        if box.least <= chips <= box.most and not chips % step:
            self._last_bet, self.box = chips, None
            self.player.act(Action("bet", self._last_bet))
        else:
            steps = f", in steps of {step}, unless the table sets 'half_chip'" if step > 1 else ""
            self.tell(f"Bet {amount(box.least)} to {amount(box.most)}{steps}.", "bad")
            box.choose(chips - chips % step)

    def sizes(self) -> Sequence[Size]:
        assert self.box
        least, most = self.box.least, self.box.most
        between = [Size(f"min×{times}", times * least) for times in (2, 5, 10, 20) if times * least < most]
        return [Size("min", least), *between, Size("max", most)]

    def buttons(self) -> Sequence[Button | None]:
        hint = Button("i", "Hint", "coach('hint')") if self.scene.snapshot["aids"] else None
        if self._phase == "over":
            label, tone = f"Bet {amount(self._last_bet)} again", "gold" if self._again else "plate"
            return [Button("Enter", label, "bet", tone, brief="Bet again")]
        if not (turn := self.player.turn):
            idle = [Button(key, kind.capitalize(), "") for key, kind, _ in _PLAYS[:2]]
            return [*idle, Button("Enter", "Skip", "bet", "more") if self.player.may_skip else None]
        legal = turn["legal"]
        if self.box:
            return self._betting_buttons(self.box)
        if "decline" in legal:
            offer = f"Insure for {amount(legal['insure'][0])}" if "insure" in legal else "Take even money"
            brief = "Insure" if "insure" in legal else "Even money"
            accept = Button("y", offer, "play(['insure', 'even_money'])", "yes", brief)
            return [accept, Button("n", "No thanks", "play(['decline'])", "no"), hint]
        prices = {kind: f" +{amount(least)}" if least else "" for kind, (least, _) in legal.items()}
        plays = [
            Button(key, kind.title() + prices[kind], f"play(['{kind}'])", tone, kind.title())
            if kind in legal
            else None
            for key, kind, tone in _PLAYS
        ]
        return [*plays, hint]

    def _betting_buttons(self, box: AmountBox) -> Sequence[Button | None]:
        bet = Button("Enter", f"Bet {box.text}", "bet", "gold", brief=box.text)
        skip = Button("" if self.typing else "n", "Skip round", "play(['pass'])")
        steps = [Button("↓", "Less", "step(-1)"), Button("↑", "More", "step(1)")]
        if not self.bar.narrow:
            return [bet, skip, *steps]
        pad = Button("", "Amount…", "clear", "more") if self.bar.is_upright and not self.typing else None
        return [bet, skip, pad, *steps]

    def hint(self) -> Hint:
        if not (turn := self.player.turn):
            return [Words(why, "text")] if (why := why_it_ended(self.scene)) else []
        if self.typing and not self.bar.has_pad:
            return self.typing.hint("Type a bet, such as 50, 1k or 2x.")
        if self.box:
            limits = Words(f"Bet from {amount(self.box.least)} to {amount(self.box.most)}.")
            return [limits] if self.typing else [limits, *self._aids("chart", "trainer", "count", "judge")]
        view = self._view
        if view.phase != "play":
            return [Words("The dealer shows an ace. Insurance pays 2:1 if it is blackjack.")]
        playing = self.scene.hand["playing"]
        which = (
            f"Hand {playing['hand'] + 1} of {len(view.hands)}: " if playing and len(view.hands) > 1 else ""
        )
        mine = total_words(view.cards)
        total = self.scene.hand["dealer"]["total"]
        up = "an ace" if total == 11 else total
        clock = " If time runs out you stand." if turn["ms_left"] is not None else ""
        spot = Words(f"{which}{mine if which else mine.capitalize()} against {up}.{clock}")
        return [spot, *self._aids("chart")]

    def _aids(self, *aids: str) -> Hint:
        labels = {"judge": "judge by chart" if self._by_count else "judge by count"}
        shortcuts = [Shortcut(_AID_KEYS[aid], labels.get(aid, aid), f"coach('{aid}')") for aid in aids]
        return shortcuts if self.scene.snapshot["aids"] else []
