"""The keys at a blackjack table."""

from collections.abc import Sequence

from table import Action, BlackjackView
from table.amounts import could_begin_amount
from table.games.blackjack.shapes import PublicRound
from table.games.blackjack.view import view_of
from tui.games.blackjack.coach import Coach
from tui.games.blackjack.narration import BlackjackScene, total_words
from tui.games.controls import Controls
from tui.games.player import SeatedPlayer
from tui.widgets.amount_box import AmountBox
from tui.widgets.buttons import Button, HintLine, Words, shortcuts
from tui.words.numbers import amount

_PLAYS = (
    ("h", "hit", "yes"),
    ("s", "stand", "no"),
    ("d", "double", "more"),
    ("p", "split", "more"),
    ("u", "surrender", "plate"),
)
_KINDS = {
    **{key: (kind,) for key, kind, _ in _PLAYS},
    "y": ("insure", "even_money"),
    "n": ("decline", "pass"),
}


class BlackjackControls(Controls[PublicRound]):
    """A blackjack player's keys and buttons."""

    def __init__(self, player: SeatedPlayer, coach: Coach) -> None:
        super().__init__(player)
        self._coach = coach
        self._box: AmountBox | None = None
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

    def see(self, scene: BlackjackScene) -> None:
        self.scene = scene
        self._coach.see(scene)
        if self._phase != "betting":
            self._box = None
            self._again &= self._may_bet_again
        elif not self._box:
            least, most = self._view.legal["bet"]
            usual = self._view.bet(self._last_bet).amount
            self._box = AmountBox(least, most, usual, step=least, bet=usual)
            if self._again and self._box.value == self._last_bet:
                self._bet(self._box)
            self._again = False

    def press(self, key: str) -> bool:
        if key in ("i", "g", "k"):
            self._ask_coach(key)
        elif key == "enter" and self._may_bet_again:
            self._again = not self._again
        elif not self.player.turn:
            return False
        elif key == "enter" and self._box:
            self._bet(self._box)
        elif kinds := [kind for kind in _KINDS.get(key, ()) if kind in self.player.turn["legal"]]:
            if self._phase != "betting" and self.scene.snapshot["aids"]:
                self._coach.grade(self._view, kinds[0])
            self.player.act(Action(kinds[0]))
        elif self._box and key == "escape":
            self._box.typed = None
        else:
            return bool(self._box and (len(key) > 1 or could_begin_amount(key)) and self._box.press(key))
        return True

    @property
    def typing(self) -> AmountBox | None:
        """The box is always there while betting, so it takes the keyboard only once it is typed in."""
        return self._box if self._box and self._box.typed is not None and self.player.turn else None

    def press_in_box(self, key: str, box: AmountBox) -> None:
        if key in ("enter", "escape"):
            self.press(key)
        else:
            box.press(key)

    def _ask_coach(self, key: str) -> None:
        if not self.scene.snapshot["aids"]:
            self.player.tell("This table allows no hints, trainer or count.")
        elif key == "g":
            self._coach.training = not self._coach.training
        elif key == "k":
            self._coach.counting = not self._coach.counting
        elif self.player.turn and self._phase != "betting":
            self._coach.ask(self.player.turn["turn"], self._view)
        else:
            self.player.tell("Press i on your turn, once the cards are dealt.")
        self._coach.changed()

    def _bet(self, box: AmountBox) -> None:
        step = self.scene.hand["bet_step"]
        if (chips := self.read_box(box)) is None:
            return
        if box.least <= chips <= box.most and not chips % step:
            self._last_bet, self._box = chips, None
            self.player.act(Action("bet", self._last_bet))
        else:
            steps = f", in steps of {step} so that payouts are whole" if step > 1 else ""
            self.player.tell(f"Bet {amount(box.least)} to {amount(box.most)}{steps}.", "bad")
            box.choose(chips - chips % step)

    def buttons(self) -> Sequence[Button | None]:
        hint = Button("i", "Hint") if self.scene.snapshot["aids"] else None
        if self._phase == "over":
            return [
                Button("enter", f"Bet {amount(self._last_bet)} again", "gold" if self._again else "plate")
            ]
        if not (turn := self.player.turn):
            return [Button(key, kind.capitalize(), enabled=False) for key, kind, _ in _PLAYS[:2]]
        legal = turn["legal"]
        if self._box:
            steps = [Button("down", "Less"), Button("up", "More")]
            skip = Button("n", "Skip round", shows_key=not self.typing)
            return [Button("enter", f"Bet {self._box.text}", "gold"), skip, *steps]
        if "decline" in legal:
            offer = f"Insure for {amount(legal['insure'][0])}" if "insure" in legal else "Take even money"
            return [Button("y", offer, "yes"), Button("n", "No thanks", "no"), hint]
        prices = {kind: f" +{amount(least)}" if least else "" for kind, (least, _) in legal.items()}
        plays = [
            Button(key, kind.capitalize() + prices[kind], tone) if kind in legal else None
            for key, kind, tone in _PLAYS
        ]
        return [*plays, hint]

    def hint(self) -> HintLine:
        if not (turn := self.player.turn):
            return []
        if words := self._coach.hint(turn["turn"]):
            return [Words(words, "gold")]
        if self.typing:
            return self.typing.hint("Type a bet, such as 50, 1k or 2x.")
        if self._box:
            aids = shortcuts(("g", "trainer"), ("k", "count")) if self.scene.snapshot["aids"] else []
            return [Words(f"Type a bet from {amount(self._box.least)} to {amount(self._box.most)}."), *aids]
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
        return [Words(f"{which}{mine if which else mine.capitalize()} against {up}.{clock}")]
