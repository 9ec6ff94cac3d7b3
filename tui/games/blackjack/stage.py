"""The blackjack table: the dealer, the shoe, each seat's hands, and the motion between scenes."""

from collections.abc import Callable, Sequence

from rich.text import Text

from table.games.blackjack.shapes import PublicRound, PublicSpot
from table.games.cards import Card
from table.protocol.snapshot import SeatState, turn_of
from tui.felt.canvas import Canvas, Point, fit, wrap
from tui.felt.cards import TINY, CardSize, draw_card, draw_covered_card, draw_slot
from tui.felt.chips import draw_chips
from tui.felt.cloth import draw_felt
from tui.felt.look import Look
from tui.felt.motion import Sprite, card_sprite, chips_sprite
from tui.games.blackjack import narration, study
from tui.games.blackjack.coach import Coach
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

SLIDE_S = 0.22


class BlackjackStage(Stage[PublicRound]):
    """The blackjack table."""

    outcome = staticmethod(narration.outcome)
    study = staticmethod(study.study)

    def __init__(self) -> None:
        super().__init__()
        self._coach = Coach(self._on_screen)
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

    def _arrange(self, scene: BlackjackScene) -> BlackjackLayout | None:
        return arrange(*self.size, list(scene.seats), scene.me["seat"] if scene.me else None)

    def paint(self, canvas: Canvas, scene: BlackjackScene) -> None:
        if not (layout := self._arrange(scene)):
            paint_lines(canvas, scene, self._coaching(scene, canvas.width - 2))
            return
        # Only the players' half of the table is drawn.
        left, top, width, depth, radius = layout.felt
        draw_felt(canvas, left, top - depth, width, 2 * depth, radius)
        canvas.fill(0, 0, canvas.width, top, "room")
        self._paint_notices(canvas, scene, layout)
        if scene.has_hand:
            self._paint_dealer(canvas, scene, layout)
            self._paint_shoe(canvas, scene, layout)
        elif not scene.snapshot["closed"]:
            awaited = "the host" if scene.is_stopped else "a player"
            canvas.centre(layout.dealer.x, layout.dealer.y + 1, f"Waiting for {awaited}", "felt_text")
        for number, column in layout.columns.items():
            self._paint_hands(canvas, scene, number, column)
            self._paint_plate(canvas, scene, scene.seats[number], column, layout.plate_width)

    def _paint_notices(self, canvas: Canvas, scene: BlackjackScene, layout: BlackjackLayout) -> None:
        """The house rules, and what the coach has to say."""
        room, rows = canvas.width, layout.rules_rows
        corner, width = (layout.coach, 24) if layout.coach else (Point(0, rows[0]), canvas.width)
        coaching = self._coaching(scene, width - 2) if scene.has_hand else []
        for row, (text, colour) in enumerate(coaching, start=corner.y):
            canvas.fill(corner.x, row, width, 1, "plate_low")
            canvas.put(corner.x + 1, row, text, colour)
        if layout.coach or not coaching:
            chief, rest = narration.house_rules(narration.rules_of(scene))
            lines = _whole_rules(chief, room)
            for row, line in zip(rows, [*lines, *_whole_rules(rest, room)], strict=False):
                canvas.centre(layout.dealer.x, row, line, "felt_dim", bold=line in lines)

    def _coaching(self, scene: BlackjackScene, width: int) -> list[tuple[str, str]]:
        coach, lines = self._coach, []
        if scene.snapshot["aids"] and coach.counting:
            lines.append((coach.count(), "text"))
        if scene.snapshot["aids"] and coach.training:
            lines.append((coach.score(), "gold"))
            if coach.mark:
                lines += [(line, "good" if coach.mark[1] else "bad") for line in wrap(coach.mark[0], width)]
        return [(fit(text, width), colour) for text, colour in lines]

    def _paint_dealer(self, canvas: Canvas, scene: BlackjackScene, layout: BlackjackLayout) -> None:
        dealer, (x, y) = scene.hand["dealer"], layout.dealer
        cards = dealers_cards(dealer)
        places, size = layout.dealer_cards(max(2, len(cards)))
        for place in places[len(cards) :]:
            draw_slot(canvas, *place, size)
        self._paint_cards(canvas, cards, places, size, (0, 0))
        words = "Place your bets" if scene.hand["phase"] == "betting" else narration.dealer_words(scene)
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
        number, turn, width = seat["seat"], turn_of(scene.snapshot, seat["seat"]), min(column.width, widest)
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
