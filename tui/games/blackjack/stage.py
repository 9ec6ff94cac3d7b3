"""The blackjack table: the dealer, the shoe, each seat's hands, and the motion between scenes."""

from collections.abc import Callable, Sequence

from table.games.blackjack.shapes import PublicDealer, PublicPlayerHand, PublicRound, PublicSpot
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
from tui.games.blackjack.layout import BlackjackLayout, Column
from tui.games.blackjack.narration import BlackjackScene
from tui.games.plates import draw_clock, draw_name
from tui.games.player import SeatedPlayer
from tui.games.scene import Passage
from tui.games.stage import Stage
from tui.words.numbers import amount

SLIDE_S = 0.22

_AIM = (
    "Get closer to 21 than the dealer without going over. "
    "An ace counts 11 or 1; a hand is soft while it counts 11."
)


class BlackjackStage(Stage[PublicRound]):
    """The blackjack table."""

    keys = (
        ("Enter", "Bet; it repeats your last bet"),
        ("0-9 ↑ ↓", "Type a bet, or step it"),
        ("h s", "Hit; stand"),
        ("d p u", "Double, split, surrender"),
        ("y n", "Answer an offer of insurance"),
        ("i", "Hint: each play's value in bets"),
        ("g", "Trainer: grade every decision"),
        ("k", "Show the Hi-Lo count"),
        ("t", "Use your time bank"),
    )

    outcome = staticmethod(narration.outcome)
    study = staticmethod(study.study)

    def __init__(self) -> None:
        super().__init__()
        self._coach = Coach(self._on_screen)

    def _on_screen(self, work: Callable[[], None]) -> None:
        def then_redraw() -> None:
            work()
            self.redraw()
            self.post_message(self.ControlsChanged())

        self.call_later(then_redraw)

    def controls(self, player: SeatedPlayer) -> BlackjackControls:
        return BlackjackControls(player, self._coach)

    def _arrange(self, scene: BlackjackScene) -> BlackjackLayout:
        return BlackjackLayout(*self.size, list(scene.seats), scene.me["seat"] if scene.me else None)

    def paint(self, canvas: Canvas, scene: BlackjackScene) -> None:
        layout = self._arrange(scene)
        if not layout.fits:
            self._paint_lines(canvas, scene)
            return
        # Only the players' half of the table is drawn.
        depth = layout.floor + 1 - layout.top
        draw_felt(
            canvas,
            layout.left,
            layout.top - depth,
            layout.right - layout.left,
            2 * depth,
            radius=14 if layout.large else 8,
        )
        canvas.fill(0, 0, canvas.width, layout.top, "room")
        rules = narration.rules_of(scene)
        for row, line in enumerate(narration.house_rules(rules), start=layout.rules_row):
            canvas.centre(
                layout.middle, row, fit(line, canvas.width - 10), "felt_dim", bold=row == layout.rules_row
            )
        if scene.has_hand:
            self._paint_dealer(canvas, scene, layout)
            self._paint_shoe(canvas, scene, layout)
            for row, (text, colour) in enumerate(self._coaching(scene, 22), start=layout.dealer.y - 1):
                canvas.fill(layout.left + 2, row, 24, 1, "plate_low")
                canvas.put(layout.left + 3, row, text, colour)
        elif not scene.snapshot["closed"]:
            canvas.centre(layout.middle, layout.dealer.y + 1, "Waiting for a player", "felt_text")
        for number, column in layout.columns.items():
            self._paint_seat(canvas, scene, scene.seats[number], column)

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
        cards = _dealers_cards(dealer)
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
            canvas.centre(x + 4, y - 1, "Shuffled", "ink", "gold", bold=True)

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

    def _paint_seat(self, canvas: Canvas, scene: BlackjackScene, seat: SeatState, column: Column) -> None:
        number, turn = seat["seat"], turn_of(scene.snapshot, seat["seat"])
        spot = narration.spot_of(scene, number)
        hands = spot["hands"] if spot else []
        for index, (hand, fan) in enumerate(zip(hands, column.fans(hands), strict=True)):
            self._paint_cards(canvas, hand["cards"], fan.cards, fan.size, (number, index))
            if not hand["cards"]:
                draw_chips(canvas, fan.label.x, fan.label.y - 1, hand["bet"], scene.hand["rules"]["min_bet"])
            elif not self.motion.carries(((number, index), len(hand["cards"]) - 1)) or len(hand["cards"]) < 3:
                words, colour, bg = _label(scene, number, index, hand, column.width)
                canvas.centre(*fan.label, words, colour, bg, bold=True)
        width = min(column.width, 25)
        x, y = column.middle - width // 2, column.plate
        draw_name(canvas, x, y, width, scene, seat, _plate(scene, seat))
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

    def _paint_lines(self, canvas: Canvas, scene: BlackjackScene) -> None:
        rows: list[tuple[SeatState | None, Sequence[Card | None], str, str]] = []
        if scene.has_hand:
            dealer = scene.hand["dealer"]
            rows.append((None, _dealers_cards(dealer), narration.dealer_words(scene), "text"))
        for number, seat in sorted(scene.seats.items(), key=lambda each: not scene.is_me(each[0])):
            spot = narration.spot_of(scene, number)
            hands = [hand for hand in (spot["hands"] if spot else ()) if hand["cards"]]
            for index, hand in enumerate(hands):
                words, colour, bg = _label(scene, number, index, hand, 40)
                rows.append((seat, hand["cards"], words.strip(), "gold" if bg == "gold" else colour))
            if not hands:
                rows.append(
                    (
                        seat,
                        [],
                        *(
                            ("betting", "gold")
                            if turn_of(scene.snapshot, number)
                            else narration.doing(scene, seat)
                        ),
                    )
                )
        for y, (owner, cards, words, colour) in enumerate(rows):
            if owner:
                draw_name(canvas, 0, y, 17, scene, owner, _plate(scene, owner))
            for index, card in enumerate(cards):
                draw_card(canvas, 18 + 4 * index, y, card, TINY)
            canvas.put(18 + 4 * len(cards), y, words, colour)
        for y, (text, colour) in enumerate(self._coaching(scene, canvas.width - 2), start=len(rows)):
            canvas.put(1, y, text, colour)

    def set_in_motion(self, before: BlackjackScene, scene: BlackjackScene) -> None:
        layout, send = self._arrange(scene), self.motion.send
        if not layout.fits:
            return
        shoe, dealer = layout.shoe, scene.hand["dealer"]
        if scene.hand["shoe"]["shuffled"] and (
            not before.has_hand or before.hand["shoe"]["number"] != scene.hand["shoe"]["number"]
        ):
            for index in range(10):
                source = Point(layout.middle + (8 if index % 2 else -10), shoe.y + index % 3)
                send("shuffle", card_sprite(None, TINY), source, shoe, index * 0.07, 0.35)
        if not scene.same_hand(before):
            return
        had, cards = before.hand["dealer"], _dealers_cards(dealer)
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
            Point(layout.middle, layout.rules_row - 1),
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

    @staticmethod
    def cards_in_brief(scene: BlackjackScene) -> tuple[list[Card], list[Card]]:
        dealt = [
            event for event in scene.hand["log"] if event["street"] == "deal" and scene.is_me(event["seat"])
        ]
        return [card for event in dealt for card in event.get("cards", ())], scene.hand["dealer"]["cards"]

    def paint_reference(self, canvas: Canvas, x: int, y: int, scene: BlackjackScene) -> None:
        options = narration.rules_of(scene)
        rules = " · ".join(narration.house_rules(options))
        extras = {
            "Double takes one card for a second bet.": options["double_on"] != "none",
            "Split plays a pair as two hands.": options["max_hands"] > 1,
            "Surrender gives up half the bet.": options["surrender"] != "none",
        }
        guide = (_AIM, " ".join(words for words in extras if extras[words]) or "Here you only hit or stand.")
        for title, paragraphs in (("The game", guide), ("House rules", (rules,))):
            canvas.put(x, y, title, "gold", bold=True)
            for paragraph in paragraphs:
                for line in [*wrap(paragraph, 35), ""]:
                    canvas.put(x, y := y + 1, line, "dim")
            y += 1


def _dealers_cards(dealer: PublicDealer) -> list[Card | None]:
    """None is the hole card, face down."""
    return [*dealer["cards"], None] if dealer["hole"] else [*dealer["cards"]]


def _plate(scene: BlackjackScene, seat: SeatState) -> str:
    spot = narration.spot_of(scene, seat["seat"])
    if turn_of(scene.snapshot, seat["seat"]):
        return "gold"
    if scene.over and spot and spot["stack"] > spot["started"]:
        return "good"
    return "plate" if spot and spot["hands"] else "plate_low"


def _label(
    scene: BlackjackScene, seat: int, index: int, hand: PublicPlayerHand, width: int
) -> tuple[str, str, str]:
    """A hand's words, their colour and their background. The bet is added where there is room."""
    (words, colour), (brief, _) = narration.hand_words(hand), narration.hand_words(hand, brief=True)
    bg = "plate_low"
    if scene.hand["playing"] == {"seat": seat, "hand": index} and not hand["done"]:
        words, brief, colour, bg = f"» {words}", f"» {brief}", "ink", "gold"
    choices = [f" {words} · bet {amount(hand['bet'])} ", f" {words} ", words]
    return next((each for each in choices if len(each) <= width + 1), brief), colour, bg


def _turning(card: Card | None, size: CardSize, width: int) -> Sprite:
    def draw(canvas: Canvas, x: int, y: int) -> None:
        left = x + (size.width - width) // 2
        if card:
            canvas.fill(left, y, width, size.height, "card")
        else:
            draw_card(canvas, left, y, None, CardSize(width, size.height))

    return draw
