"""The blackjack table: the dealer, the shoe, each seat's hands, and the motion between scenes."""

from collections.abc import Callable, Iterator, Sequence
from typing import cast

from rich.text import Text

from table.games.blackjack.shapes import PublicRound, PublicSpot
from table.games.cards import Card
from table.protocol.snapshot import SeatState
from tui.felt.buttons import Words
from tui.felt.canvas import Canvas, Point, fit, wrap
from tui.felt.cards import TINY, CardSize, draw_card, draw_covered_card, draw_slot
from tui.felt.chips import draw_chips
from tui.felt.cloth import draw_felt
from tui.felt.look import Look
from tui.felt.motion import Sprite, card_sprite, chips_sprite
from tui.games.blackjack import narration, study
from tui.games.blackjack.coach import BlackjackCoach, cell_in_play
from tui.games.blackjack.controls import BlackjackControls
from tui.games.blackjack.fans import Column
from tui.games.blackjack.guide import guide
from tui.games.blackjack.layout import BlackjackLayout, arrange
from tui.games.blackjack.narration import BlackjackScene
from tui.games.blackjack.seats import dealers_cards, label_of, paint_lines, plate_of
from tui.games.controls import Standing
from tui.games.plates import draw_clock, draw_name
from tui.games.player import SeatedPlayer
from tui.games.scene import Passage
from tui.games.stage import Stage
from tui.preferences import HasPreferences

SLIDE_S = 0.22
# The dealer's and the player's own.
_FEWEST_LINES = 2
_WIDEST_REMARK = 100


class BlackjackStage(Stage[PublicRound]):
    """The blackjack table."""

    noun = "round"
    outcome = staticmethod(narration.outcome)

    def __init__(self) -> None:
        super().__init__()
        self._coach = BlackjackCoach(self._on_screen)
        self._controls: BlackjackControls | None = None

    def _on_screen(self, work: Callable[[], None]) -> None:
        def then_redraw() -> None:
            work()
            self.redraw()
            if self._controls:
                self._controls.redraw()

        self.call_later(then_redraw)

    def controls(self, player: SeatedPlayer, standing: Callable[[], Standing]) -> BlackjackControls:
        self._controls = BlackjackControls(player, standing, self._coach)
        return self._controls

    def study(self, scenes: Sequence[BlackjackScene]) -> Iterator[list[Passage]]:
        return study.study(scenes, self._by_count)

    @property
    def _by_count(self) -> bool:
        return cast(HasPreferences, self.app).preferences.by_count

    def _table_height(self, scene: BlackjackScene) -> int:
        """The rows that the chart leaves."""
        (width, height), chart = self.size, self._coach.chart(scene)
        return height - chart.height(width, height - _FEWEST_LINES, cell_in_play(scene)) if chart else height

    def _arrange(self, scene: BlackjackScene) -> BlackjackLayout | None:
        mine = scene.me["seat"] if scene.me else None
        return arrange(
            self.size.width, self._table_height(scene), list(scene.seats), mine, self._coach.training
        )

    def paint(self, canvas: Canvas, scene: BlackjackScene) -> None:
        height = self._table_height(scene)
        if layout := self._arrange(scene):
            self._paint_table(canvas, scene, layout)
        else:
            lines = self._coaching(scene, canvas.width - 2, with_figures=True)
            top = paint_lines(canvas, scene, max(_FEWEST_LINES, height - len(lines)))
            _paint_words(canvas, 0, top, canvas.width, lines)
        if chart := self._coach.chart(scene):
            chart.paint(canvas, height, canvas.height - height, cell_in_play(scene))

    def _paint_table(self, canvas: Canvas, scene: BlackjackScene, layout: BlackjackLayout) -> None:
        # Only the players' half of the table is drawn.
        left, top, width, depth, radius = layout.felt
        draw_felt(canvas, left, top - depth, width, 2 * depth, radius)
        canvas.fill(0, 0, canvas.width, top, "room")
        if scene.has_hand:
            self._paint_dealer(canvas, scene, layout)
            self._paint_shoe(canvas, scene, layout)
        elif not scene.snapshot["closed"]:
            awaited = "the host" if scene.is_stopped else scene.waits_for or "a player"
            canvas.centre(layout.dealer.x, layout.dealer.y + 1, f"Waiting for {awaited}", "felt_text")
        for number, column in layout.columns.items():
            self._paint_hands(canvas, scene, number, column)
            self._paint_plate(canvas, scene, scene.seats[number], column, layout.plate_width)
        self._paint_notices(canvas, scene, layout)

    def _paint_notices(self, canvas: Canvas, scene: BlackjackScene, layout: BlackjackLayout) -> None:
        """What the coach has to say, or else the house rules."""
        rows, width = layout.rules_rows, min(canvas.width, _WIDEST_REMARK)
        if layout.coach and scene.snapshot["aids"]:
            _paint_words(canvas, *layout.coach, 22, self._coach.figures(self._by_count))
        if lines := self._coaching(scene, width - 2, with_figures=not layout.coach):
            # A table that lies on its long side has a row to spare above its rules.
            top = rows[0] - (layout.coach is not None and len(lines) > len(rows))
            width = 2 + max(len(line.text) for line in lines) if layout.coach else width
            _paint_words(canvas, layout.dealer.x - width // 2, top, width, lines)
            return
        chief, rest = narration.house_rules(narration.rules_of(scene))
        chief_lines = _whole_rules(chief, canvas.width)
        for row, line in zip(rows, [*chief_lines, *_whole_rules(rest, canvas.width)], strict=False):
            canvas.centre(layout.dealer.x, row, line, "felt_dim", bold=line in chief_lines)

    def _coaching(self, scene: BlackjackScene, width: int, with_figures: bool) -> list[Words]:
        """Line by line."""
        if not scene.snapshot["aids"]:
            return []
        said = self._coach.remarks(scene)
        if with_figures and (figures := self._coach.figures(self._by_count)):
            said.append(Words(" · ".join(each.text for each in figures), "dim"))
        return [Words(line, colour) for text, colour in said for line in wrap(text, width)]

    def _paint_dealer(self, canvas: Canvas, scene: BlackjackScene, layout: BlackjackLayout) -> None:
        dealer, (x, y) = scene.hand["dealer"], layout.dealer
        cards = dealers_cards(dealer)
        places, size = layout.dealer_cards(max(2, len(cards)))
        for place in places[len(cards) :]:
            draw_slot(canvas, *place, size)
        self._paint_cards(canvas, cards, places, size, (0, 0))
        landed = next((index for index in range(len(cards)) if self.motion.carries(((0, 0), index))), None)
        is_betting = scene.hand["phase"] == "betting"
        words = "Place your bets" if is_betting else narration.dealer_words(scene, landed)
        canvas.centre(x, y - 1, words, "felt_text", bold=True)

    def _paint_shoe(self, canvas: Canvas, scene: BlackjackScene, layout: BlackjackLayout) -> None:
        shoe, (x, y) = scene.hand["shoe"], layout.shoe
        full = -(-8 * shoe["left"] // shoe["size"])
        canvas.fill(x, y, 8, 2, "plate_low")
        draw_card(canvas, x, y, None, CardSize(full, 2))
        canvas.centre(x + 4, y - 1, "Shoe", "felt_dim")
        canvas.centre(x + 4, y + 2, f"{shoe['left']}/{shoe['size']}", "felt_dim")
        latest = [event["kind"] for event in scene.hand["log"][-3:]]
        if shoe["shuffled"] and (scene.hand["phase"] in ("betting", "deal") or "reshuffle" in latest):
            canvas.centre(x + 4, y - 1, "Shuffled", "inverse", "gold", bold=True)

    def _paint_cards(
        self,
        canvas: Canvas,
        cards: Sequence[Card | None],
        places: list[Point],
        size: CardSize,
        owner: tuple[int, int],
    ) -> None:
        landed = [index for index in range(len(cards)) if not self.motion.carries((owner, index))]
        for index in landed if places else ():
            card, (x, y) = cards[index], places[index]
            showing = places[index + 1].x - x if index + 1 in landed and size != TINY else size.width + 1
            if card and showing <= size.width:
                draw_covered_card(canvas, x, y, card, CardSize(showing, size.height))
            else:
                draw_card(canvas, x, y, card, size)

    def _paint_hands(self, canvas: Canvas, scene: BlackjackScene, seat: int, column: Column) -> None:
        spot = narration.spot_of(scene, seat)
        hands = spot["hands"] if spot else []
        for index, (hand, fan) in enumerate(zip(hands, column.fans(hands), strict=True)):
            self._paint_cards(canvas, hand["cards"], fan.cards, fan.size, (seat, index))
            if not hand["cards"]:
                draw_chips(canvas, fan.label.x, fan.label.y - 1, hand["bet"], scene.hand["rules"]["min_bet"])
            elif not self.motion.carries(((seat, index), len(hand["cards"]) - 1)) or len(hand["cards"]) < 3:
                canvas.centre(*fan.label, *label_of(scene, seat, index, hand, fan.width), bold=True)

    def _paint_plate(
        self, canvas: Canvas, scene: BlackjackScene, seat: SeatState, column: Column, widest: int
    ) -> None:
        number, turn, width = seat["seat"], scene.turn_shown(seat["seat"]), min(column.width, widest)
        x, y = column.middle - width // 2, column.plate
        draw_name(canvas, x, y, width, scene, seat, plate_of(scene, seat))
        canvas.fill(x, y + 1, width, 1, "plate_low")
        if turn and scene.is_me(number) and self.live:
            end = canvas.put(x + 1, y + 1, "YOUR TURN ", "gold", bold=True)
            if turn["ms_left"] is not None:
                draw_clock(canvas, end, y + 1, x + width - 1 - end, turn)
        elif turn:
            draw_clock(canvas, x + 1, y + 1, width - 2, turn)
        else:
            words, colour = narration.doing(scene, seat)
            canvas.put(x + 1, y + 1, fit(words, width - 1), colour, bold=scene.over)

    def set_in_motion(self, before: BlackjackScene, scene: BlackjackScene) -> None:
        layout, send = self._arrange(scene), self.motion.send
        if not layout:
            return
        shoe, dealer = layout.shoe, scene.hand["dealer"]
        if scene.hand["shoe"]["shuffled"] and (
            not before.has_hand or before.hand["shoe"]["number"] != scene.hand["shoe"]["number"]
        ):
            for index in range(10):
                source = Point(layout.dealer.x + (8 if index % 2 else -10), shoe.y + index % 3)
                send("shuffle", card_sprite(None, TINY), source, shoe, index * 0.07, 0.35)
        if not scene.same_hand(before):
            return
        had, cards = before.hand["dealer"], dealers_cards(dealer)
        places, size = layout.dealer_cards(max(2, len(cards)))
        if had["hole"] and not dealer["hole"]:
            for frame, (card, width) in enumerate(
                ((None, size.width - 2), (None, 1), (cards[1], size.width - 2))
            ):
                send(((0, 0), 1), _turning(card, size, width), places[1], places[1], frame * 0.09, 0.09)
        for index in range(len(had["cards"]) + had["hole"], len(cards)):
            send(((0, 0), index), card_sprite(cards[index], size), shoe, places[index], 0, SLIDE_S)
        for was, spot in zip(before.hand["players"], scene.hand["players"], strict=True):
            if len(was["hands"]) == len(spot["hands"]):
                self._move_spot(was, spot, layout, scene.hand["rules"]["min_bet"])

    def _move_spot(self, was: PublicSpot, spot: PublicSpot, layout: BlackjackLayout, unit: int) -> None:
        fans, tray = (
            layout.columns[spot["seat"]].fans(spot["hands"]),
            Point(layout.dealer.x, layout.rules_rows[0] - 1),
        )
        for index, (old, hand, fan) in enumerate(zip(was["hands"], spot["hands"], fans, strict=True)):
            for at in range(len(old["cards"]), len(fan.cards)):
                sprite = card_sprite(hand["cards"][at], fan.size)
                self.motion.send(((spot["seat"], index), at), sprite, layout.shoe, fan.cards[at], 0, SLIDE_S)
            if hand["won"] and not old["outcome"]:
                ends = (tray, fan.label) if hand["won"] > 0 else (fan.label, tray)
                self.motion.send("payout", chips_sprite(abs(hand["won"]), unit), *ends, 0.3, 0.5)

    def headline(self, scene: BlackjackScene) -> list[str]:
        parts = [f"Blackjack {scene.snapshot['stakes']}"]
        if scene.has_hand:
            parts.append(f"Round {scene.snapshot['hand_number']}")
        return parts

    def story(self, scene: BlackjackScene, look: Look) -> list[Passage]:
        return narration.story(scene, look)

    def guide(self, scene: BlackjackScene, look: Look) -> Text:
        return guide(narration.rules_of(scene), look)


def _paint_words(canvas: Canvas, x: int, y: int, width: int, lines: Sequence[Words]) -> None:
    canvas.fill(x, y, width, len(lines), "plate_low")
    for row, (text, colour) in enumerate(lines, start=y):
        canvas.put(x + 1, row, fit(text, width - 2), colour)


def _whole_rules(rules: str, width: int) -> list[str]:
    """In lines that break only between rules. What the felt has no room for is on the help page."""
    lines = wrap(rules.replace(" ", "\xa0").replace("\xa0·\xa0", " ·\xa0"), width)
    return [line.replace("\xa0", " ").removeprefix("· ") for line in lines]


def _turning(card: Card | None, size: CardSize, width: int) -> Sprite:
    def draw(canvas: Canvas, x: int, y: int) -> None:
        left = x + (size.width - width) // 2
        if card:
            canvas.fill(left, y, width, size.height, "card")
        else:
            draw_card(canvas, left, y, None, CardSize(width, size.height))

    return draw
