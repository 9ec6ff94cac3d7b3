"""The poker table: felt, board, pots, and the motion between one scene and the next."""

from collections.abc import Callable
from functools import partial
from itertools import chain, product

from rich.text import Text

from table.games.cards import Card
from table.games.poker.shapes import PublicPokerHand, boards_of
from table.games.poker.variants import BOARD_SIZE, HOLDEM, Variant, betting_of
from table.protocol.tournaments import TournamentState
from tui.felt.canvas import Canvas, Point, fit
from tui.felt.cards import TINY
from tui.felt.chips import draw_chips
from tui.felt.cloth import draw_felt
from tui.felt.look import Look
from tui.felt.motion import card_sprite, chip_sprite, chips_sprite
from tui.felt.scale import NARROW_BELOW, NARROWEST_FELT, scale_for
from tui.games.controls import Standing
from tui.games.player import SeatedPlayer
from tui.games.poker import narration, results, study
from tui.games.poker.aids import aids
from tui.games.poker.board import draw_boards
from tui.games.poker.controls import PokerControls
from tui.games.poker.guide import guide
from tui.games.poker.hud.painter import Hud
from tui.games.poker.layout import CardRow, PokerLayout, lying_layout
from tui.games.poker.narration import PokerScene
from tui.games.poker.seats import SeatPainter
from tui.games.poker.story import story
from tui.games.poker.upright import upright_layout
from tui.games.scene import Passage
from tui.games.stage import Stage
from tui.words.numbers import amount
from tui.words.tournaments import describe_winners, on_the_clock

SWEEP_S = 0.3


class PokerStage(Stage[PublicPokerHand]):
    """The poker table."""

    outcome = staticmethod(results.outcome)
    study = staticmethod(study.study)

    def __init__(self) -> None:
        super().__init__()
        # Only at a live table that allows aids.
        self.hud: Hud | None = None
        self._race: object = None
        self._chances: dict[int, str] = {}

    def controls(self, player: SeatedPlayer, standing: Callable[[], Standing]) -> PokerControls:
        return PokerControls(player, standing)

    def _arrange(self, scene: PokerScene) -> PokerLayout | None:
        """None where there is room only for a line for each seat."""
        width, height = self.size
        seats, hole_cards = _from_the_bottom(scene), narration.variant_in(scene).hole_cards
        if scale := scale_for(width, height):
            return lying_layout(width, height, scale, seats, hole_cards)
        return upright_layout(width, height, seats, hole_cards) if width >= NARROWEST_FELT else None

    def paint(self, canvas: Canvas, scene: PokerScene) -> None:
        seats = SeatPainter(canvas, scene, self.motion, self._winning_chances(scene))
        if not (layout := self._arrange(scene)):
            self._paint_lines(canvas, scene, seats)
            return
        draw_felt(canvas, *layout.felt)
        for number, place in layout.places.items():
            seats.at_place(scene.seats[number], place, with_net=layout.is_roomy)
        if self.hud:
            self.hud.paint(canvas, scene, layout)
        if scene.has_hand:
            self._paint_boards(canvas, scene, layout, seats)
            (self._paint_result if scene.over else self._paint_pots)(canvas, scene, layout)
        else:
            canvas.centre(layout.pot.x, layout.board.y + 1, _waiting(scene), "felt_dim")
        lines = aids(scene, [line.width for line in layout.aids])
        for (x, y, width), text, colour in zip(layout.aids, lines, ("text", "dim", "dim"), strict=False):
            canvas.put(x, y, fit(text, width), colour, bold=colour == "text")
        if scene.my_turn:
            self.draw_your_turn(canvas, *layout.clock, scene.my_turn)

    def _paint_boards(
        self, canvas: Canvas, scene: PokerScene, layout: PokerLayout, seats: SeatPainter
    ) -> None:
        rows = layout.boards(len(boards_of(scene.hand)))
        draw_boards(canvas, scene.hand, rows, seats.winning, self.motion)

    def _paint_result(self, canvas: Canvas, scene: PokerScene, layout: PokerLayout) -> None:
        x, _, room = layout.caption
        lines, rows = results.verdict(scene, room - 2), list(layout.under_board)
        if "rabbit" in scene.hand:
            lines[1:] = ["The grey cards would have come"]
        if len(lines) > len(rows):
            rows[:0] = layout.over_board[len(rows) - len(lines) :]
        if len(lines) > len(rows):
            lines[len(rows) - 1 :] = [f"{len(lines) - len(rows) + 1} more side pots: see the last hand"]
        for index, (row, line) in enumerate(zip(rows, lines, strict=False)):
            if index and results.has_one_result(scene):
                canvas.centre(x, row, fit(line, room), "felt_text")
            else:
                canvas.centre(x, row, f" {fit(line, room - 2)} ", "inverse", "gold", bold=True)

    def _paint_total(self, canvas: Canvas, scene: PokerScene, layout: PokerLayout) -> None:
        canvas.centre(*layout.pot, f" Pot {amount(scene.hand['pot'])} ", "gold", "plate_low", bold=True)

    def _paint_pots(self, canvas: Canvas, scene: PokerScene, layout: PokerLayout) -> None:
        (x, y, room), pots = layout.caption, scene.hand["pots"]
        self._paint_total(canvas, scene, layout)
        if layout.is_roomy and 1 < len(pots) <= len(layout.under_board):
            for row, claim in enumerate(results.pot_claims(scene, max(30, room - 16)), start=y):
                canvas.centre(x, row, claim, "felt_dim")
        elif len(pots) > 1:
            canvas.centre(x, y, fit(_pots_line(scene), room), "felt_dim")
        elif pots and not self.motion.carries("sweep"):
            draw_chips(canvas, x, y, pots[0]["chips"], scene.hand["min_bet"])

    def _paint_lines(self, canvas: Canvas, scene: PokerScene, seats: SeatPainter) -> None:
        top = len(boards_of(scene.hand)) if scene.has_hand else 1
        if scene.has_hand:
            x = canvas.put(1, 0, f"Pot {amount(scene.hand['pot'])}  ", "gold", bold=True)
            rows = [CardRow(x, y, TINY, BOARD_SIZE) for y in range(top)]
            draw_boards(canvas, scene.hand, rows, seats.winning, self.motion, with_slots=False)
            if scene.my_turn and x + 31 <= canvas.width:
                self.draw_your_turn(canvas, canvas.width - 11, 0, 11, {**scene.my_turn, "ms_left": None})
        else:
            canvas.put(1, 0, _waiting(scene), "dim")
        order = _from_the_bottom(scene)
        # Where even one line each is too many, those out of the hand give way.
        while len(order) > max(1, canvas.height - top):
            order.remove(min(reversed(order[1:]), key=lambda seat: scene.seats[seat]["at_stake"]))
        for y, number in enumerate(order, start=top):
            seats.on_line(scene.seats[number], y)
        if self.hud:
            self.hud.paint_in_list(canvas, scene, {seat: y for y, seat in enumerate(order, start=top)})
        room = canvas.width - 2
        notes = results.verdict(scene, room) if scene.over else aids(scene, (room, room))
        for y, note in enumerate(notes, start=len(order) + top):
            canvas.put(1, y, fit(note, room), "gold" if scene.over else "dim")

    def _winning_chances(self, scene: PokerScene) -> dict[int, str]:
        hands = narration.all_in_hands(scene)
        race = (narration.variant_in(scene), hands, boards_of(scene.hand)) if hands else None
        if race != self._race:
            self._race, self._chances = race, {}
            if race:
                self.run_worker(partial(self._work_out_chances, *race), thread=True, exit_on_error=False)
        return self._chances

    def _work_out_chances(
        self, variant: Variant, hands: dict[int, list[Card]], boards: list[list[Card]]
    ) -> None:
        shares = study.chances(variant, tuple(map(tuple, hands.values())), tuple(map(tuple, boards)))
        if self._race == (variant, hands, boards):
            self._chances = dict(zip(hands, shares, strict=True))
            self.call_later(self.redraw)

    def set_in_motion(self, before: PokerScene, scene: PokerScene) -> None:
        layout, send = self._arrange(scene), self.motion.send
        if not layout:
            return
        players, unit = scene.hand["players"], scene.hand["min_bet"]
        if not scene.same_hand(before):
            dealt = list(product(range(narration.variant_in(scene).hole_cards), players))
            for order, (index, player) in enumerate(dealt):
                target, what = layout.places[player["seat"]].held.card(index), ("hole", player["seat"], index)
                send(what, card_sprite(None, TINY), layout.deck, target, order * 0.4 / len(dealt), 0.22)
            return
        delay = 0.0
        for was, player in zip(before.hand["players"], players, strict=True):
            place = layout.places[player["seat"]]
            if was["bet"] and not player["bet"]:
                pile = Point(layout.caption.x, layout.caption.y)
                send("sweep", chips_sprite(was["bet"], unit, place.align), place.bet, pile, 0, SWEEP_S)
                delay = SWEEP_S
            elif player["bet"] > was["bet"]:
                hand = Point(place.plate.x + place.plate.width // 2, place.plate.y)
                send("bet", chip_sprite, hand, place.bet, 0, 0.2)
            elif player["folded"] and not was["folded"]:
                send("muck", card_sprite(None, TINY), place.held.card(0), layout.deck, 0, 0.25)
        lying = set(chain(*boards_of(before.hand)))
        rows = zip(layout.boards(len(boards_of(scene.hand))), boards_of(scene.hand), strict=False)
        for number, (row, board) in enumerate(rows):
            source = Point(row.card(BOARD_SIZE).x, row.y - 1)
            for index, card in ((index, card) for index, card in enumerate(board) if card not in lying):
                send(
                    ("board", number, index),
                    card_sprite(card, row.size),
                    source,
                    row.card(index),
                    delay,
                    0.22,
                )
                delay += 0.09
        if scene.over and not before.over:
            for seat, chips in results.winners(scene).items():
                place = layout.places[seat]
                send("prize", chips_sprite(chips, unit, place.align), layout.pot, place.bet, delay, 0.6)
                send("prize", chips_sprite(chips, unit, place.align), place.bet, place.bet, delay + 0.6, 0.5)

    def headline(self, scene: PokerScene) -> list[str]:
        is_narrow, stakes = self.size.width < NARROW_BELOW, scene.snapshot["stakes"]
        # A tournament's clock takes some of the room, and its blinds must never give way.
        is_tight = is_narrow and scene.tournament_state == "running"
        parts = [stakes.partition(" ")[0] if is_tight else f"{_game_in_brief(scene, is_narrow)} {stakes}"]
        if scene.has_hand:
            if "bomb_pot" in scene.hand:
                parts.append("Bomb pot")
            parts += [f"Hand {scene.snapshot['hand_number']}", narration.STREETS[scene.hand["street"]]]
        return parts

    def story(self, scene: PokerScene, look: Look) -> list[Passage]:
        return story(scene, look)

    def footnote(self, scene: PokerScene) -> list[Passage]:
        return (
            [Passage("Pots", results.pot_claims(scene))]
            if len(scene.hand["pots"]) > 1 and not scene.over
            else []
        )

    def guide(self, scene: PokerScene, look: Look) -> Text:
        return guide(look, narration.variant_in(scene), scene.snapshot["rules"])


def _from_the_bottom(scene: PokerScene) -> list[int]:
    """The seats clockwise, from the viewer's."""
    seats = list(scene.seats)
    first = seats.index(scene.me["seat"] if scene.me else scene.nearest or seats[0]) if seats else 0
    return [*seats[first:], *seats[:first]]


def _game_in_brief(scene: PokerScene, is_narrow: bool) -> str:
    """'No-limit', 'Limit' or 'Pot-limit Omaha'. A rotation names hold'em too."""
    variant, rules = narration.variant_in(scene), scene.snapshot["rules"]
    betting = betting_of(scene.hand) if scene.has_hand else str(rules.get("betting", "no-limit"))
    limit, name = betting.removeprefix("fixed-").capitalize(), variant.title
    if variant is HOLDEM and not rules.get("rotation"):
        return limit
    return name.capitalize() if is_narrow and betting == variant.usual_betting else f"{limit} {name}"


def _waiting(scene: PokerScene) -> str:
    tournament = scene.snapshot["tournament"]
    if scene.snapshot["closed"]:
        return ""
    if tournament and (words := _why_no_deal(tournament, scene)):
        return words
    if loading := scene.snapshot.get("loading"):
        return f"Waiting for {loading[0]} to load…"
    if scene.waits_for:
        return f"Waiting for {scene.waits_for}"
    ready = sum(scene.can_be_dealt_in(seat) for seat in scene.seats.values())
    if scene.is_stopped:
        return "Waiting for the host"
    return "Shuffling up…" if ready > 1 else "Waiting for another player" if ready else "Waiting for players"


def _why_no_deal(tournament: TournamentState, scene: PokerScene) -> str:
    """Empty if the tournament gives no reason."""
    if tournament["state"] == "finished":
        return describe_winners(tournament)
    if tournament["state"] == "registering":
        seats = f"Sit-and-go: {len(scene.seats)} of {scene.snapshot['max_seats']} seats taken"
        return seats if tournament["format"] == "sit-and-go" else f"{tournament['entrants']} registered"
    if tournament["on_break"]:
        return f"Break: {on_the_clock(tournament['ms_left'] or 0)}"
    if tournament["chop"]:
        return "A deal is on offer"
    is_last_table = len(scene.seats) < tournament["left"] <= scene.snapshot["max_seats"]
    return "Waiting for the other tables" if tournament["hand_for_hand"] or is_last_table else ""


def _pots_line(scene: PokerScene) -> str:
    main, *sides = (pot["chips"] for pot in scene.hand["pots"])
    if len(sides) > 2:
        return f"main {amount(main)} · {len(sides)} side pots {amount(sum(sides))}"
    return " · ".join([f"main {amount(main)}", *(f"side {amount(chips)}" for chips in sides)])
