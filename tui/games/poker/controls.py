"""The keys at a hold'em table: acting, the raise box, queued actions, and guards against mis-keys."""

import time
from collections.abc import Sequence

from table import Action, HoldemView
from table.amounts import could_begin_amount
from table.games.poker.shapes import PublicPokerHand
from table.games.poker.view import view_of
from table.protocol.requests import ShowRequest
from tui.games.controls import Controls
from tui.games.player import SeatedPlayer
from tui.games.poker.narration import PokerScene, player_in, price_for
from tui.widgets.amount_box import AmountBox
from tui.widgets.buttons import Button, HintLine, Shortcut, Words, shortcuts
from tui.words.numbers import amount

PRICE_GUARD_S = 0.7


class HoldemControls(Controls[PublicPokerHand]):
    """A hold'em player's keys and buttons."""

    shares = (17, 21, 24, 16)

    def __init__(self, player: SeatedPlayer) -> None:
        super().__init__(player)
        self._box: AmountBox | None = None
        self._queued: str | None = None
        self._sure_of_folding = False
        self._street: tuple[int, str] | None = None
        self._turn_number: int | None = None
        self._price = 0
        self._guarded_until = 0.0

    def see(self, scene: PokerScene) -> None:
        self.scene = scene
        street = (scene.snapshot["hand_number"], scene.hand["street"]) if self._can_bet else None
        price = price_for(scene, scene.me["seat"]) if street and scene.me else 0
        if street != self._street:
            self._queued = None
        elif price != self._price and self._queued == "c":
            self._queued = None
            if price > self._price:
                self.player.tell(f"The price is now {amount(price)}, so your queued action is cleared.")
        if street == self._street and price > self._price:
            self._guarded_until = time.monotonic() + PRICE_GUARD_S
            self.player.redraw_after(PRICE_GUARD_S)
        self._street, self._price = street, price

        turn = self.player.turn
        if (turn and turn["turn"]) != self._turn_number:
            self._turn_number = turn["turn"] if turn else None
            self._box, self._sure_of_folding = None, False
        if turn and self._queued:
            self._act(self._view.check_or_fold() if self._queued == "f" else self._view.check_or_call())

    @property
    def _can_bet(self) -> bool:
        me = self.scene.me
        return bool(me and me["at_stake"] and me["stack"] and not player_in(self.scene, me["seat"])["cards"])

    @property
    def _can_show(self) -> bool:
        me = self.scene.me
        return bool(
            me and me["dealt_in"] and self.scene.over and not player_in(self.scene, me["seat"])["cards"]
        )

    @property
    def _view(self) -> HoldemView:
        assert self.player.turn
        return view_of(
            self.scene.hand, self.scene.private, self.player.turn["seat"], self.player.turn["legal"]
        )

    @property
    def _guarded(self) -> bool:
        return time.monotonic() < self._guarded_until

    def _act(self, action: Action) -> None:
        self._box, self._queued, self._sure_of_folding = None, None, False
        self.player.act(action)

    def press(self, key: str) -> bool:
        if key == "s" and self._can_show:
            self.player.ask(ShowRequest(self.player.table, self.scene.snapshot["hand_number"]))
        elif key == "c" and self._guarded:
            self.player.tell(f"The price just changed to {amount(self._price)}. Press c again to call.")
        elif self.player.turn:
            return self._press_on_turn(key)
        # While an answer is on its way, a second press is a bounce and not a plan.
        elif key in ("f", "c") and self._can_bet and not self.scene.my_turn:
            self._queued = None if self._queued == key else key
        else:
            return False
        return True

    def _press_on_turn(self, key: str) -> bool:
        view, sure, self._sure_of_folding = self._view, self._sure_of_folding, False
        if key == "f" and (view.to_call or sure):
            self._act(Action("fold"))
        elif key == "f":
            self._box, self._sure_of_folding = None, True
        elif key == "c":
            self._act(view.check_or_call())
        elif self._box:
            return self._use_box(key, self._box)
        elif key == "r" or could_begin_amount(key):
            self._open_box(key, view)
        else:
            return False
        return True

    def _open_box(self, key: str, view: HoldemView) -> None:
        if not view.raise_range:
            self.player.tell("You cannot raise here: only call or fold.")
            return
        least, most = view.raise_range
        self._box = AmountBox(least, most, least, view.big_blind, self.scene.hand["price"], view.big_blind)
        if key != "r":
            self._box.insert(key)

    @property
    def typing(self) -> AmountBox | None:
        return self._box if self.player.turn else None

    def press_in_box(self, key: str, box: AmountBox) -> None:
        # Once an amount is begun, a letter is part of it: `1m` is not the least raise.
        if (box.typed and len(key) == 1) or not self._use_box(key, box):
            box.press(key)

    def _use_box(self, key: str, box: AmountBox) -> bool:
        """The keys that the box shows, and that can be clicked."""
        presets = _presets(self._view)
        if key in presets:
            box.choose(presets[key][1])
        elif key == "escape":
            self._box = None
        elif key == "enter":
            self._raise(box)
        elif key in ("up", "down"):
            box.press(key)
        else:
            return key == "r"
        return True

    def _raise(self, box: AmountBox) -> None:
        if (total := self.read_box(box)) is None:
            return
        if box.least <= total <= box.most:
            self._act(self._view.raise_to(total))
        else:
            self.player.tell(f"The total must be from {amount(box.least)} to {amount(box.most)}.", "bad")

    def buttons(self) -> Sequence[Button | None]:
        if turn := self.player.turn:
            view, keyed, bank_s = self._view, not self._box, turn["bank_ms"] // 1000
            call = self._call_label(view.to_call)
            return [
                Button("f", "Really fold" if self._sure_of_folding else "Fold", "no", shows_key=keyed),
                Button("c", call, "plate" if self._guarded else "yes", shows_key=keyed),
                self._raise_button(view),
                Button("t", f"Time +{bank_s}s", shows_key=keyed) if bank_s else None,
            ]
        if self._can_show:
            return [None, Button("s", "Show your cards")]
        if not self._can_bet:
            return []
        waiting = not self.scene.my_turn
        call = f"Call {amount(self._price)} only" if self._price else "Check"
        return [
            Button("f", "Check/fold", "gold" if self._queued == "f" else "plate", waiting),
            Button("c", call, "gold" if self._queued == "c" else "plate", waiting),
            Button("r", "Raise", enabled=False),
        ]

    def _call_label(self, price: int) -> str:
        all_in = self.scene.me and price == self.scene.me["stack"]
        return f"{'All-in' if all_in else 'Call'} {amount(price)}" if price else "Check"

    def _raise_button(self, view: HoldemView) -> Button:
        if not view.raise_range:
            return Button("r", "Raise", enabled=False)
        (least, most), verb = view.raise_range, "Bet" if "bet" in view.legal else "Raise to"
        if box := self._box:
            return Button("enter", f"{'All-in' if box.value == most else verb} {box.text}", "gold")
        return Button(
            "r",
            f"{verb} {amount(least)}…{amount(most)}" if least < most else f"All-in {amount(most)}",
            "more",
        )

    def hint(self) -> HintLine:
        if self._sure_of_folding:
            return [Words("You can check for free. Press f again to fold anyway.", "gold")]
        if self._queued:
            plan = "check, or fold to a bet" if self._queued == "f" else self._call_label(self._price).lower()
            return [Words(f"Queued: {plan}. Press {self._queued} again to clear.", "gold")]
        if not self.player.turn or not (view := self._view).raise_range:
            return []
        presets = [Shortcut(("r", key), f"{name} {amount(to)}") for key, (name, to) in _presets(view).items()]
        if self._box and self._box.typed:
            return self._box.hint("Type a total, such as 250, 1.5k, 2.5bb or 3x.")
        if self._box:
            return [*presets, *shortcuts(("up", "more"), ("down", "less"))]
        return [Words("r then:"), *presets, Words("or type a total")]


def _presets(view: HoldemView) -> dict[str, tuple[str, int]]:
    assert view.raise_range
    least, most = view.raise_range
    half, pot = (view.raise_to(view.pot_raise(fraction)).amount for fraction in (0.5, 1))
    return {"m": ("min", least), "h": ("half", half), "p": ("pot", pot), "a": ("all-in", most)}
