"""The keys at a poker table: acting, the raise box, queued actions, and guards against mis-keys."""

import time
from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from table import Action, HoldemView
from table.games.actions import asks_to_run_twice
from table.games.poker.shapes import PublicPokerHand
from table.games.poker.variants import title_of
from table.games.poker.view import view_of
from table.protocol.requests import OptInRequest, RabbitHuntRequest, ShowRequest
from tui.felt.buttons import Button, Hint, Shortcut, Words
from tui.games.amount_box import AmountBox, Size
from tui.games.controls import SKIP, Controls, Standing
from tui.games.player import SeatedPlayer
from tui.games.poker import afterwards
from tui.games.poker.narration import PokerScene, player_in, price_for
from tui.games.poker.sizes import bet_sizes
from tui.widgets.picture import look_of
from tui.words.numbers import amount
from tui.words.poker import how_to_play

PRICE_GUARD_S = 0.7

_WITH_NO_AMOUNT = (
    Binding("f", "fold", "Fold; twice if a check is free", show=False),
    Binding("c", "call", "Check or call. Before your turn, f and c queue.", show=False),
    Binding("s", "show", "Show your cards after a hand", show=False),
)


class PokerControls(Controls[PublicPokerHand]):
    """A poker player's keys and buttons."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *_WITH_NO_AMOUNT,
        Binding("r", "open_box", "Raise: type 250, 2.5bb or 3x, or", show=False),
        Binding("m", "size('m')", "  the least", show=False),
        Binding("g", "size('g')", "  a third of the pot, or 2.5bb", show=False),
        Binding("h", "size('h')", "  half the pot", show=False),
        Binding("j", "size('j')", "  two-thirds, or 3bb", show=False),
        Binding("p", "size('p')", "  the pot", show=False),
        Binding("a", "size('a')", "  all-in", show=False),
        Binding("enter", "raise", "Make the raise", show=False),
        # The help page has these among the table's own rules.
        Binding("y", "run('run_twice')", show=False),
        Binding("n", "run('run_once')", show=False),
        Binding("h", "rabbit_hunt", show=False),
    ]
    narrow_rows = 1
    shares = (17, 21, 24, 16)

    def __init__(self, player: SeatedPlayer, standing: Callable[[], Standing]) -> None:
        super().__init__(player, standing)
        self._queued: str | None = None
        self._sure_of_folding = False
        self._street: tuple[int, str] | None = None
        self._turn_number: int | None = None
        self._price = 0
        self._guarded_until = 0.0
        self._game: str | None = None
        self._is_opting_in = False

    def follow(self, scene: PokerScene) -> None:
        self._opt_in(scene)
        self._announce_game(scene)
        street = (scene.snapshot["hand_number"], scene.hand["street"]) if self._can_bet else None
        price = price_for(scene, scene.me["seat"]) if street and scene.me else 0
        if street != self._street:
            self._queued = None
        elif price != self._price and self._queued == "c":
            self._queued = None
            if price > self._price:
                self.tell(f"The price is now {amount(price)}, so your queued action is cleared.")
        if street == self._street and price > self._price:
            self._guarded_until = time.monotonic() + PRICE_GUARD_S
            self.set_timer(PRICE_GUARD_S + 0.01, self.redraw)
        self._street, self._price = street, price

        turn = self.player.turn
        if (turn and turn["turn"]) != self._turn_number:
            self._turn_number = turn["turn"] if turn else None
            self.box, self._sure_of_folding = None, False
        if turn and self._queued:
            self._act(self._view.check_or_fold() if self._queued == "f" else self._view.check_or_call())

    def _opt_in(self, scene: PokerScene) -> None:
        """The dealer asks about running it twice only where it has been told that the question is known."""

        def heard(_: object) -> None:
            self._is_opting_in = False

        is_unaware = scene.me and "run_it_twice" not in scene.me["opted_in"]
        if is_unaware and scene.snapshot["rules"].get("run_it_twice") and not self._is_opting_in:
            self._is_opting_in = True
            self.player.ask(OptInRequest(self.player.table, run_it_twice=True), heard)

    def _announce_game(self, scene: PokerScene) -> None:
        if scene.has_hand and (game := title_of(scene.hand)) != self._game:
            if self._game:
                self.tell(" ".join([f"Now {game}.", *how_to_play(scene.hand, scene.hand["min_bet"])[:1]]))
            self._game = game

    @property
    def _is_asked_to_run(self) -> bool:
        return bool(self.player.turn and asks_to_run_twice(self.player.turn["legal"]))

    @property
    def _can_bet(self) -> bool:
        me = self.scene.me
        return bool(me and me["at_stake"] and me["stack"] and not player_in(self.scene, me["seat"])["cards"])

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
        self.box, self._queued, self._sure_of_folding = None, None, False
        self.player.act(action)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("size", "raise"):
            return self.typing is not None
        if action in ("fold", "call", "open_box", "run") and self._is_asked_to_run != (action == "run"):
            return False
        return super().check_action(action, parameters)

    def keys_to_explain(self) -> Sequence[BindingType]:
        if self.scene.snapshot["rules"].get("betting") != "fixed-limit":
            return super().keys_to_explain()
        skip = [SKIP] if self.scene.has_own_pace else []
        return [*_WITH_NO_AMOUNT, Binding("r", "open_box", "Bet or raise, at once"), *skip]

    def is_box_key(self, key: str) -> bool:
        return key == "r" or key in self._sizes_by_key

    def on_key(self, event: events.Key) -> None:
        self._sure_of_folding &= event.key == "f"

    def action_fold(self) -> None:
        if not self.player.turn:
            self._queue("f")
        elif self._view.to_call or self._sure_of_folding:
            self._act(Action("fold"))
        else:
            self.box, self._sure_of_folding = None, True
        self.changed()

    def action_call(self) -> None:
        if self._guarded:
            self.tell(f"The price just changed to {amount(self._price)}. Press c again to call.")
        elif self.player.turn:
            self._act(self._view.check_or_call())
        else:
            self._queue("c")
        self.changed()

    def _queue(self, key: str) -> None:
        # While an answer is on its way, a second press is a bounce and not a plan.
        if self._can_bet and not self.scene.my_turn:
            self._queued = None if self._queued == key else key

    def action_show(self) -> None:
        if afterwards.can_show(self.scene):
            self.player.ask(ShowRequest(self.player.table, self.scene.snapshot["hand_number"]))

    def action_type(self, text: str) -> None:
        """After a hand, a digit is a card's place in it."""
        if card := afterwards.single_cards(self.scene).get(text):
            self.player.ask(ShowRequest(self.player.table, self.scene.snapshot["hand_number"], card))
        elif not self._is_asked_to_run:
            super().action_type(text)

    def action_rabbit_hunt(self) -> None:
        if afterwards.can_hunt(self.scene):
            self.player.ask(RabbitHuntRequest(self.player.table, self.scene.snapshot["hand_number"]))

    def action_run(self, kind: str) -> None:
        if self._is_asked_to_run:
            self._act(Action(kind))
        self.changed()

    def action_open_box(self, key: str = "") -> None:
        """At the size that has this key, if one is given."""
        if self.player.turn and (bet := self._fixed_bet):
            self._make_fixed_bet(bet)
        elif self.player.turn and not self.box:
            self.begin_amount()
        if key and self.typing:
            self.action_size(key)
        self.changed()

    @property
    def _fixed_bet(self) -> int | None:
        """The one total that a fixed limit allows."""
        view = self._view
        return view.raise_range[0] if view.raise_range and view.betting == "fixed-limit" else None

    def _make_fixed_bet(self, total: int) -> None:
        if self._guarded:
            self.tell(f"The price just changed to {amount(self._price)}. Press r again to raise.")
        else:
            self._act(self._view.raise_to(total))

    def begin_amount(self) -> None:
        view, self._sure_of_folding = self._view, False
        if not view.raise_range:
            self.tell("You cannot raise here: only call or fold.")
            return
        if bet := self._fixed_bet:
            self.tell(f"The limit is fixed. Press r to make it {amount(bet)}.")
            return
        least, most = view.raise_range
        self.box = AmountBox(least, most, least, view.big_blind, self.scene.hand["price"], view.big_blind)

    def action_size(self, key: str) -> None:
        self.action_choose(self._sizes_by_key[key].chips)

    def action_cancel(self) -> None:
        self.box = None
        self.changed()

    def action_raise(self) -> None:
        if not (box := self.typing) or (total := self.read_box(box)) is None:
            return
        if box.least <= total <= box.most:
            self._act(self._view.raise_to(total))
        else:
            self.tell(f"The total must be from {amount(box.least)} to {amount(box.most)}.", "bad")
        self.changed()

    @property
    def _sizes_by_key(self) -> dict[str, Size]:
        hand = self.scene.hand
        return bet_sizes(self._view, is_unopened=not hand["board"] and hand["price"] <= hand["min_bet"])

    def sizes(self) -> Sequence[Size]:
        return list(self._sizes_by_key.values())

    def buttons(self) -> Sequence[Button | None]:
        if self._is_asked_to_run:
            return [
                Button("n", "Once", "run('run_once')", "more"),
                Button("y", "Twice", "run('run_twice')", "yes"),
            ]
        if turn := self.player.turn:
            view, bank_s = self._view, turn["bank_ms"] // 1000
            fold, call, time_bank = ("", "", "") if self.box else ("f", "c", "t")
            price = amount(view.to_call)
            return [
                Button(fold, "Really fold" if self._sure_of_folding else "Fold", "fold", "no"),
                Button(
                    call, self._call_label(view.to_call), "call", "plate" if self._guarded else "yes", price
                ),
                self._raise_button(view),
                Button(time_bank, f"Time +{bank_s}s", "screen.time_bank") if bank_s else None,
            ]
        if not self._can_bet:
            return afterwards.buttons(self.scene, self.player.may_skip)
        fold, call = ("", "") if self.scene.my_turn else ("fold", "call")
        label, brief = (
            (f"Call {amount(self._price)} only", amount(self._price)) if self._price else ("Check", "")
        )
        return [
            Button("f", "Check/fold", fold, "gold" if self._queued == "f" else "plate"),
            Button("c", label, call, "gold" if self._queued == "c" else "plate", brief),
            Button("r", "Raise", ""),
            Button("Space", "Skip", "skip", "more") if self.player.may_skip else None,
        ]

    def _call_label(self, price: int) -> str:
        all_in = self.scene.me and price == self.scene.me["stack"]
        return f"{'All-in' if all_in else 'Call'} {amount(price)}" if price else "Check"

    def _raise_button(self, view: HoldemView) -> Button:
        if not view.raise_range:
            return Button("r", "Raise", "")
        (least, most), verb = view.raise_range, "Bet" if "bet" in view.legal else "Raise to"
        all_in = view.legal.get("all_in", (0,))[0]
        if box := self.box:
            label = f"{'All-in' if box.value == all_in > 0 else verb} {box.text}"
            return Button("Enter", label, "raise", "gold", brief=box.text)
        if least == all_in:
            return Button("r", f"All-in {amount(most)}", "open_box", "more", brief="All-in")
        if least == most:
            return Button(
                "r", f"{verb} {amount(most)}", "open_box", "more", f"{verb.split()[0]} {amount(most)}"
            )
        label = verb.split()[0] if self.bar.narrow else f"{verb} {amount(least)}…{amount(most)}"
        return Button("r", label, "open_box", "more")

    def hint(self) -> Hint:
        if self._sure_of_folding:
            return [Words("You can check for free. Press f again to fold anyway.", "gold")]
        if self._queued:
            plan = "check, or fold to a bet" if self._queued == "f" else self._call_label(self._price).lower()
            return [Words(f"Queued: {plan}. Press {self._queued} again to clear.", "gold")]
        if not self.player.turn:
            return afterwards.hint(self.scene, look_of(self))
        if self._is_asked_to_run:
            return [Words("Run it twice? If all agree, two boards take half the pot each.", "gold")]
        if self.box and self.bar.has_pad:
            return [Words(f"From {amount(self.box.least)} to {amount(self.box.most)}")]
        if self.box and self.box.typed:
            return self.box.hint("Type a total, such as 250, 1.5k, 2.5bb or 3x.")
        if self.bar.narrow and not self.box:
            return []
        return self._size_hint() if self._view.raise_range and not self._fixed_bet else []

    def shortcuts(self) -> Hint:
        """A narrow window has no fourth button, and no line of keys."""
        if not self.bar.narrow or self.box or self._is_asked_to_run:
            return []
        if not (turn := self.player.turn):
            # Not in Raise's place, where a late tap would raise.
            return [Shortcut("Space", "skip", "skip")] if self._can_bet and self.player.may_skip else []
        bank_s = turn["bank_ms"] // 1000
        time_bank = [Shortcut("t", f"time +{bank_s}s", "screen.time_bank")] if bank_s else []
        return [*time_bank, Shortcut("i", "hint", "screen.hint")] if self.has_hints else time_bank

    def _size_hint(self) -> Hint:
        sizes = [
            Shortcut(key, size.name, f"open_box('{key}')", amount(size.chips))
            for key, size in self._sizes_by_key.items()
        ]
        return sizes if self.box else [Words("r then:"), *sizes]
