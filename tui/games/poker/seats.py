"""Drawing one seat at the poker table, or one line for it where the terminal is too small."""

from collections.abc import Mapping
from typing import Literal

from table.games.actions import asks_to_run_twice
from table.games.cards import Card
from table.games.poker.shapes import cards_seen
from table.protocol.snapshot import SeatState, turn_of
from tui.felt.canvas import Canvas, fit
from tui.felt.cards import TINY, draw_card
from tui.felt.chips import draw_chips, tone
from tui.felt.motion import Motion
from tui.games.plates import draw_clock, draw_name
from tui.games.poker import narration, results
from tui.games.poker.layout import Place
from tui.games.poker.narration import PokerScene
from tui.words.numbers import amount, signed

# A label, its colour and its background.
_MARKS: Mapping[Literal["button", "small_blind", "big_blind"], tuple[str, str, str]] = {
    "button": (" D ", "inverse", "lit"),
    "small_blind": ("SB", "text", "plate"),
    "big_blind": ("BB", "text", "plate"),
}


def face_of(card: Card, winning: set[Card]) -> str:
    return "card" if not winning else "card_won" if card in winning else "card_dim"


class SeatPainter:
    """Draws the seats of one scene."""

    def __init__(self, canvas: Canvas, scene: PokerScene, motion: Motion, chances: Mapping[int, str]) -> None:
        self.canvas, self.scene, self.motion, self.chances = canvas, scene, motion, chances
        # For each board.
        self.winning = results.winning_cards(scene)
        self.winners = results.winners(scene)

    def at_place(self, seat: SeatState, place: Place, with_net: bool) -> None:
        canvas, number, (x, y, width) = self.canvas, seat["seat"], place.plate
        player = narration.find_player(self.scene, number)
        row = place.shown if player and cards_seen(player) else place.held
        for index, (card, face) in enumerate(self.cards_of(number)):
            if not self.motion.carries(("hole", number, index)):
                draw_card(canvas, *row.card(index), card, row.size, face)
        is_large = row.cards > 2
        if not is_large and (row is place.held or row.y > y):
            self._marks(number, place)
        draw_name(canvas, x, y, width, self.scene, seat, self.plate_colour(seat))
        canvas.fill(x, y + 1, width, 1, "plate_low")
        if is_large and not (player and player["cards"]):
            # Four cards leave no room beside them.
            for label, fg, bg in self.marks_of(number)[:1]:
                width = canvas.right(x + width, y + 1, label, fg, bg, bold=True) - x
        # The viewer's own clock is beside the seat.
        edge = self._state(x + 1, y + 1, width - 2, seat, clock=not self.scene.is_me(number))
        net = f"net {signed(seat['net'])}"
        if with_net and seat["net"] and edge + len(net) < x + width - 1:
            canvas.right(x + width - 1, y + 1, net, tone(seat["net"]) if seat["at_stake"] else "faint")
        # Cards that are shown lie where the bet would.
        if player and player["bet"] and not player["cards"]:
            draw_chips(canvas, *place.bet, player["bet"], self.scene.hand["min_bet"], place.align)

    def on_line(self, seat: SeatState, y: int) -> None:
        canvas, number = self.canvas, seat["seat"]
        more = TINY.span(narration.variant_in(self.scene).hole_cards) - TINY.span(2)
        name = max(12, min(24, canvas.width - 27 - more))
        draw_name(canvas, 0, y, name, self.scene, seat, self.plate_colour(seat))
        for index, (card, face) in enumerate(self.cards_of(number)):
            draw_card(canvas, name + 1 + 4 * index, y, card, TINY, face)
        width = name + more
        for label, fg, bg in self.marks_of(number)[:1]:
            canvas.right(width + 12, y, label, fg, bg, bold=True)
        edge = self._state(width + 13, y, min(16, canvas.width - width - 13), seat)
        player = narration.find_player(self.scene, number)
        if player and player["bet"] and width + 40 <= canvas.width:
            canvas.put(max(edge + 1, width + 30), y, f"● {amount(player['bet'])}")

    def plate_colour(self, seat: SeatState) -> str:
        if turn_of(self.scene.snapshot, seat["seat"]):
            return "gold"
        if self.winners[seat["seat"]]:
            return "good"
        return "plate" if seat["at_stake"] or not self.scene.has_hand else "plate_low"

    def cards_of(self, seat: int) -> list[tuple[Card | None, str]]:
        player, cards = narration.find_player(self.scene, seat), narration.cards_of(self.scene, seat)
        if not player:
            return []
        size = narration.variant_in(self.scene).hole_cards
        if exposed := player.get("exposed"):
            known = [(card, "card" if card in exposed else "card_dim") for card in cards or exposed]
            return [*known, *[(None, "card")] * (size - len(known))]
        if player["folded"] or narration.has_mucked(self.scene, seat):
            return [(card, "card_dim") for card in cards]
        if not cards:
            return [(None, "card")] * size
        return [(card, face_of(card, set().union(*self.winning))) for card in cards]

    def marks_of(self, seat: int) -> list[tuple[str, str, str]]:
        return [mark for key, mark in _MARKS.items() if self.scene.has_hand and self.scene.hand[key] == seat]

    def _marks(self, seat: int, place: Place) -> None:
        (x, y, width), held = place.plate, place.held
        right, y = max(x + width, held.card(2).x + 3), y - 1 - place.marks_lift
        for label, fg, bg in self.marks_of(seat):
            left = self.canvas.right(right, y, label, fg, bg, bold=True)
            right, y = (left, y) if held.size == TINY else (right, y - 1)

    def _state(self, x: int, y: int, width: int, seat: SeatState, clock: bool = True) -> int:
        """Returns the first column left free."""
        turn = self.scene.turn_shown(seat["seat"])
        # While they are asked about running it twice, their chance matters more than their clock.
        if clock and turn and not asks_to_run_twice(turn["legal"]):
            draw_clock(self.canvas, x, y, width, turn)
            return x + width
        words, colour = narration.doing(self.scene, seat)
        end = self.canvas.put(x, y, fit(words, width + 1), colour, bold=colour in ("good", "bad"))
        if chance := self.chances.get(seat["seat"]):
            self.canvas.right(x + width, y, chance, "text", bold=True)
            return x + width
        return end
