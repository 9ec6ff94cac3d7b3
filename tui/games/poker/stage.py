"""The hold'em table: felt, board, pots, and the motion between one scene and the next."""

from functools import partial

from table.games.cards import Card, read_cards
from table.games.poker.shapes import PublicPokerHand
from tui.felt.canvas import Canvas, Point, fit
from tui.felt.cards import TINY, draw_card, draw_slot
from tui.felt.chips import draw_chips
from tui.felt.cloth import draw_felt
from tui.felt.look import Look
from tui.felt.motion import card_sprite, chip_sprite, chips_sprite
from tui.games.player import SeatedPlayer
from tui.games.poker import narration, study
from tui.games.poker.controls import HoldemControls
from tui.games.poker.layout import PLATE, PokerLayout
from tui.games.poker.narration import PokerScene
from tui.games.poker.seats import SeatPainter, face_of
from tui.games.scene import Passage
from tui.games.stage import Stage
from tui.words.numbers import amount

SWEEP_S = 0.3

_RANKS = (
    ("Straight flush", "9h8h7h6h5h"),
    ("Four of a kind", "QsQhQdQc"),
    ("Full house", "KsKhKd4c4s"),
    ("Flush", "AdJd8d5d2d"),
    ("Straight", "8c7d6s5h4c"),
    ("Three of a kind", "7s7h7c"),
    ("Two pair", "JhJc9s9d"),
    ("Pair", "AsAh"),
    ("High card", "Kd"),
)


class HoldemStage(Stage[PublicPokerHand]):
    """The hold'em table."""

    keys = (
        ("f", "Fold; twice if a check is free"),
        ("c", "Check, or call the price shown"),
        ("r", "Open the raise box"),
        ("m h p a", "Least, half pot, pot, all-in"),
        ("0-9 ↑ ↓", "Type 250, 2.5bb or 3x; or step"),
        ("Enter Esc", "Make the raise; cancel"),
        ("f c", "Before your turn: queue it"),
        ("t", "Use your time bank"),
        ("s", "Show your cards after a hand"),
    )

    outcome = staticmethod(narration.outcome)
    study = staticmethod(study.study)

    def __init__(self) -> None:
        super().__init__()
        self._race: object = None
        self._chances: dict[int, str] = {}

    def controls(self, player: SeatedPlayer) -> HoldemControls:
        return HoldemControls(player)

    def _arrange(self, scene: PokerScene) -> PokerLayout:
        return PokerLayout(*self.size, list(scene.seats), scene.me["seat"] if scene.me else None)

    def paint(self, canvas: Canvas, scene: PokerScene) -> None:
        layout = self._arrange(scene)
        seats = SeatPainter(canvas, scene, self.motion, self._winning_chances(scene))
        if not layout.fits:
            self._paint_lines(canvas, scene, layout, seats)
            return
        draw_felt(canvas, *layout.felt)
        if scene.has_hand:
            self._paint_board(canvas, scene, layout, seats.winning)
            self._paint_pots(canvas, scene, layout)
        else:
            canvas.centre(layout.middle, layout.board.y + 1, _waiting(scene), "felt_dim")
        for number, place in layout.places.items():
            seats.at_place(scene.seats[number], place, with_net=layout.large)
        y, room = layout.beside_me, layout.middle - layout.left - 12
        for line, (text, colour) in enumerate(zip(_aids(scene, room), ("text", "dim"), strict=False)):
            canvas.put(layout.left + 1, y + line, fit(text, room), colour, bold=not line)
        if scene.my_turn:
            self.draw_your_turn(
                canvas, layout.middle + 13, y, layout.right - layout.middle - 14, scene.my_turn
            )

    def _paint_board(
        self, canvas: Canvas, scene: PokerScene, layout: PokerLayout, winning: set[Card]
    ) -> None:
        board = scene.hand["board"]
        for index in range(5):
            x, y = layout.board_card(index)
            if index >= len(board) or self.motion.carries(("board", index)):
                draw_slot(canvas, x, y, layout.card_size)
            else:
                draw_card(canvas, x, y, board[index], layout.card_size, face_of(board[index], winning))

    def _paint_pots(self, canvas: Canvas, scene: PokerScene, layout: PokerLayout) -> None:
        (x, y), room = layout.caption, layout.right - layout.left - 2 * PLATE - 4
        if scene.over:
            lines = narration.verdict(scene, room - 2)
            # Three lines fit under the board, and three more above it.
            rows = [y, y + 1, y + 2]
            if len(lines) > len(rows):
                rows = [*range(layout.pot.y - 2, layout.pot.y + 1), *rows]
            if len(lines) > len(rows):
                lines[len(rows) - 1 :] = [f"{len(lines) - len(rows) + 1} more side pots: press v"]
            for index, (row, line) in enumerate(zip(rows, lines, strict=False)):
                if index and 1 in (len(scene.hand["pots"]), len(narration.winners(scene))):
                    canvas.centre(x, row, fit(line, room), "felt_text")
                else:
                    canvas.centre(x, row, f" {fit(line, room - 2)} ", "ink", "gold", bold=True)
            return
        canvas.centre(*layout.pot, f" Pot {amount(scene.hand['pot'])} ", "gold", "plate_low", bold=True)
        pots = scene.hand["pots"]
        if layout.large and 1 < len(pots) <= 3:
            for row, claim in enumerate(narration.pot_claims(scene, room - 16), start=y):
                canvas.centre(x, row, claim, "felt_dim")
        elif len(pots) > 1:
            canvas.centre(x, y, fit(_pots_line(scene), room), "felt_dim")
        elif pots and not self.motion.carries("sweep"):
            draw_chips(canvas, x, y, pots[0]["chips"], scene.hand["min_bet"])

    def _paint_lines(
        self, canvas: Canvas, scene: PokerScene, layout: PokerLayout, seats: SeatPainter
    ) -> None:
        if scene.has_hand:
            x = canvas.put(1, 0, f"Pot {amount(scene.hand['pot'])}  ", "gold", bold=True)
            for index, card in enumerate(scene.hand["board"]):
                draw_card(canvas, x + 4 * index, 0, card, TINY, face_of(card, seats.winning))
        else:
            canvas.put(1, 0, _waiting(scene), "dim")
        order = list(layout.places)
        # Where even one line each is too many, those out of the hand give way.
        while len(order) > max(1, canvas.height - 1):
            order.remove(min(reversed(order[1:]), key=lambda seat: scene.seats[seat]["at_stake"]))
        for y, number in enumerate(order, start=1):
            seats.on_line(scene.seats[number], y)
        room = canvas.width - 2
        notes = narration.verdict(scene, room) if scene.over else _aids(scene, room)
        for y, note in enumerate(notes, start=len(order) + 1):
            canvas.put(1, y, note, "gold" if scene.over else "dim")

    def _winning_chances(self, scene: PokerScene) -> dict[int, str]:
        hands = narration.all_in_hands(scene)
        race = (hands, scene.hand["board"]) if hands else None
        if race != self._race:
            self._race, self._chances = race, {}
            if race:
                self.run_worker(partial(self._work_out_chances, *race), thread=True, exit_on_error=False)
        return self._chances

    def _work_out_chances(self, hands: dict[int, list[Card]], board: list[Card]) -> None:
        shares = study.chances(tuple(map(tuple, hands.values())), tuple(board))
        if self._race == (hands, board):
            self._chances = dict(zip(hands, shares, strict=True))
            self.call_later(self.redraw)

    def set_in_motion(self, before: PokerScene, scene: PokerScene) -> None:
        layout, send = self._arrange(scene), self.motion.send
        if not layout.fits:
            return
        players, unit = scene.hand["players"], scene.hand["min_bet"]
        if not scene.same_hand(before):
            for order, (index, player) in enumerate((index, each) for index in (0, 1) for each in players):
                target, what = layout.places[player["seat"]].card(index), ("hole", player["seat"], index)
                send(what, card_sprite(None, TINY), layout.deck, target, order * 0.2 / len(players), 0.22)
            return
        delay = 0.0
        for was, player in zip(before.hand["players"], players, strict=True):
            place = layout.places[player["seat"]]
            if was["bet"] and not player["bet"]:
                send(
                    "sweep",
                    chips_sprite(was["bet"], unit, place.align),
                    place.bet,
                    layout.caption,
                    0,
                    SWEEP_S,
                )
                delay = SWEEP_S
            elif player["bet"] > was["bet"]:
                hand = Point(place.plate.x + place.width // 2, place.plate.y)
                send("bet", chip_sprite, hand, place.bet, 0, 0.2)
            elif player["folded"] and not was["folded"]:
                send("muck", card_sprite(None, TINY), place.cards, layout.deck, 0, 0.25)
        for index in range(len(before.hand["board"]), len(scene.hand["board"])):
            sprite = card_sprite(scene.hand["board"][index], layout.card_size)
            source = Point(layout.board_card(5).x, layout.board.y - 1)
            send(("board", index), sprite, source, layout.board_card(index), delay, 0.22)
            delay += 0.09
        if scene.over and not before.over:
            for seat, chips in narration.winners(scene).items():
                place = layout.places[seat]
                send("prize", chips_sprite(chips, unit, place.align), layout.pot, place.bet, delay, 0.6)
                send("prize", chips_sprite(chips, unit, place.align), place.bet, place.bet, delay + 0.6, 0.5)

    def headline(self, scene: PokerScene) -> list[str]:
        parts = [f"No-limit {scene.snapshot['stakes']}"]
        if scene.has_hand:
            parts += [f"Hand {scene.snapshot['hand_number']}", narration.STREETS[scene.hand["street"]]]
        return parts

    def story(self, scene: PokerScene, look: Look) -> list[Passage]:
        return narration.story(scene, look)

    @staticmethod
    def cards_in_brief(scene: PokerScene) -> tuple[list[Card], list[Card]]:
        return narration.cards_of(scene, scene.me["seat"]) if scene.me else [], scene.hand["board"]

    def footnote(self, scene: PokerScene) -> list[Passage]:
        return (
            [Passage("Pots", narration.pot_claims(scene))]
            if len(scene.hand["pots"]) > 1 and not scene.over
            else []
        )

    def paint_reference(self, canvas: Canvas, x: int, y: int, scene: PokerScene) -> None:
        canvas.put(x, y, "Hands, best first", "gold", bold=True)
        for rank, (name, cards) in enumerate(_RANKS):
            canvas.put(x, y + 1 + 2 * rank, name)
            for index, card in enumerate(read_cards(cards)):
                draw_card(canvas, x + 16 + 4 * index, y + 1 + 2 * rank, card, TINY)


def _waiting(scene: PokerScene) -> str:
    tournament = scene.snapshot["tournament"]
    if scene.snapshot["closed"]:
        return ""
    if tournament and tournament["state"] == "finished":
        return f"{tournament['places'][0]['name']} wins the sit-and-go"
    if tournament and tournament["state"] == "registering":
        return f"Sit-and-go: {len(scene.seats)} of {scene.snapshot['max_seats']} seats taken"
    ready = sum(scene.can_be_dealt_in(seat) for seat in scene.seats.values())
    return "Shuffling up…" if ready > 1 else "Waiting for another player" if ready else "Waiting for players"


def _aids(scene: PokerScene, width: int) -> list[str]:
    """The viewer's hand and draws, in as many words as fit, and their pot odds."""
    if (
        not scene.snapshot["aids"]
        or not scene.me
        or not (cards := narration.cards_of(scene, scene.me["seat"]))
    ):
        return []
    if narration.player_in(scene, scene.me["seat"])["folded"]:
        return []
    made, draws = narration.my_hand(scene, cards)
    name, odds = made.name.capitalize(), narration.pot_odds(scene, scene.me["seat"]).capitalize()
    if len(whole := ", ".join([name, *draws])) <= width:
        return [whole, odds]
    if not odds and draws:
        return [name, ", ".join(draws)]
    shortest = "Pair" if made.category == "pair" else made.short_name.capitalize()
    shorter = [", ".join([words, *draws[:1]]) for words in (name, shortest)]
    return [next((each for each in shorter if len(each) <= width), shorter[-1]), odds]


def _pots_line(scene: PokerScene) -> str:
    main, *sides = (pot["chips"] for pot in scene.hand["pots"])
    if len(sides) > 2:
        return f"main {amount(main)} · {len(sides)} side pots {amount(sum(sides))}"
    return " · ".join([f"main {amount(main)}", *(f"side {amount(chips)}" for chips in sides)])
