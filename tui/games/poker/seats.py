"""Drawing one seat at the hold'em table, or one line for it where the terminal is too small."""

from collections.abc import Mapping
from typing import Literal

from table.games.cards import Card
from table.protocol.snapshot import SeatState, turn_of
from tui.felt.canvas import Canvas, fit
from tui.felt.cards import TINY, draw_card
from tui.felt.chips import draw_chips, tone
from tui.felt.motion import Motion
from tui.games.plates import draw_clock, draw_name
from tui.games.poker import narration
from tui.games.poker.layout import Place
from tui.games.poker.narration import PokerScene
from tui.words.numbers import amount, signed

_MARKS: Mapping[Literal["button", "small_blind", "big_blind"], tuple[str, str]] = {
    "button": (" D ", "lit"),
    "small_blind": ("SB", "plate"),
    "big_blind": ("BB", "plate"),
}


def face_of(card: Card, winning: set[Card]) -> str:
    return "card" if not winning else "card_won" if card in winning else "card_dim"


class SeatPainter:
    """Draws the seats of one scene."""

    def __init__(self, canvas: Canvas, scene: PokerScene, motion: Motion, chances: Mapping[int, str]) -> None:
        self.canvas, self.scene, self.motion, self.chances = canvas, scene, motion, chances
        self.winning = narration.winning_cards(scene) if scene.has_hand else set()
        self.winners = narration.winners(scene)

    def at_place(self, seat: SeatState, place: Place, with_net: bool) -> None:
        canvas, number, (x, y) = self.canvas, seat["seat"], place.plate
        for index, (card, face) in enumerate(self._cards(number)):
            if not self.motion.carries(("hole", number, index)):
                draw_card(canvas, *place.card(index), card, place.card_size, face)
        self._marks(max(x + place.width, place.card(2).x + 3), y - 1, number, stacked=place.card_size != TINY)
        draw_name(canvas, x, y, place.width, self.scene, seat, self._plate(seat))
        canvas.fill(x, y + 1, place.width, 1, "plate_low")
        # The viewer's own clock is beside the seat.
        edge = self._state(x + 1, y + 1, place.width - 2, seat, clock=not self.scene.is_me(number))
        net = f"net {signed(seat['net'])}"
        if with_net and seat["net"] and edge + len(net) < x + place.width - 1:
            canvas.right(
                x + place.width - 1, y + 1, net, "faint" if not seat["at_stake"] else tone(seat["net"])
            )
        player = narration.find_player(self.scene, number)
        if player and player["bet"]:
            draw_chips(canvas, *place.bet, player["bet"], self.scene.hand["min_bet"], place.align)

    def on_line(self, seat: SeatState, y: int) -> None:
        canvas, number = self.canvas, seat["seat"]
        width = max(12, min(22, canvas.width - 28))
        draw_name(canvas, 0, y, width, self.scene, seat, self._plate(seat))
        for index, (card, face) in enumerate(self._cards(number)):
            draw_card(canvas, width + 1 + 4 * index, y, card, TINY, face)
        self._marks(width + 14, y, number, stacked=False)
        edge = self._state(width + 15, y, min(16, canvas.width - width - 15), seat)
        player = narration.find_player(self.scene, number)
        if player and player["bet"] and edge + 10 < canvas.width:
            canvas.put(max(edge + 1, width + 32), y, f"● {amount(player['bet'])}")

    def _plate(self, seat: SeatState) -> str:
        if turn_of(self.scene.snapshot, seat["seat"]):
            return "gold"
        if self.winners[seat["seat"]]:
            return "good"
        return "plate" if seat["at_stake"] or not self.scene.has_hand else "plate_low"

    def _cards(self, seat: int) -> list[tuple[Card | None, str]]:
        player, cards = narration.find_player(self.scene, seat), narration.cards_of(self.scene, seat)
        if not player:
            return []
        if player["folded"] or narration.has_mucked(self.scene, seat):
            return [(card, "card_dim") for card in cards]
        if not cards:
            return [(None, "card")] * 2
        return [(card, face_of(card, self.winning)) for card in cards]

    def _marks(self, right: int, y: int, seat: int, stacked: bool) -> None:
        for key, (label, bg) in _MARKS.items() if self.scene.has_hand else ():
            if self.scene.hand[key] == seat:
                left = self.canvas.right(right, y, label, "ink" if bg == "lit" else "text", bg, bold=True)
                right, y = (right, y - 1) if stacked else (left, y)

    def _state(self, x: int, y: int, width: int, seat: SeatState, clock: bool = True) -> int:
        """Returns the first column left free."""
        if clock and (turn := turn_of(self.scene.snapshot, seat["seat"])):
            draw_clock(self.canvas, x, y, width, turn)
            return x + width
        words, colour = narration.doing(self.scene, seat)
        end = self.canvas.put(x, y, fit(words, width), colour, bold=colour in ("good", "bad"))
        if chance := self.chances.get(seat["seat"]):
            self.canvas.right(x + width, y, chance, "text", bold=True)
            return x + width
        return end
