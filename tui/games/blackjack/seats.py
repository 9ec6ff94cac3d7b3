"""How seats and hands are labelled, and the table as a line for each hand where the terminal is too small."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from table.games.blackjack.shapes import PublicDealer, PublicPlayerHand
from table.games.cards import Card
from table.protocol.snapshot import SeatState, turn_of
from tui.felt.canvas import Canvas
from tui.felt.cards import TINY, draw_card
from tui.games.blackjack import narration
from tui.games.blackjack.narration import BlackjackScene
from tui.games.plates import draw_clock, draw_name
from tui.words.numbers import amount

_NAME_WIDTH = 17


class _HandLine(NamedTuple):
    """One hand of a seat's, or with no seat the dealer's."""

    seat: SeatState | None
    cards: Sequence[Card | None]
    words: str
    colour: str


def dealers_cards(dealer: PublicDealer) -> list[Card | None]:
    """None is the hole card, face down."""
    return [*dealer["cards"], None] if dealer["hole"] else [*dealer["cards"]]


def plate_of(scene: BlackjackScene, seat: SeatState) -> str:
    spot = narration.spot_of(scene, seat["seat"])
    if turn_of(scene.snapshot, seat["seat"]):
        return "gold"
    if scene.over and spot and spot["stack"] > spot["started"]:
        return "good"
    return "plate" if spot and spot["hands"] else "plate_low"


def label_of(
    scene: BlackjackScene, seat: int, index: int, hand: PublicPlayerHand, width: int
) -> tuple[str, str, str]:
    """A hand's words, their colour and their background. The bet is added where there is room."""
    (words, colour), (brief, _) = narration.hand_words(hand), narration.hand_words(hand, brief=True)
    bg = "plate_low"
    if scene.hand["playing"] == {"seat": seat, "hand": index} and not hand["done"]:
        words, brief, colour, bg = f"» {words}", f"» {brief}", "inverse", "gold"
    choices = [f" {words} · bet {amount(hand['bet'])} ", f" {words} ", words]
    return next((each for each in choices if len(each) <= width), brief), colour, bg


def paint_lines(canvas: Canvas, scene: BlackjackScene, height: int) -> int:
    """As many lines as fit in `height`, and always the hand in play. Returns the next row."""
    y, left, lines = 0, _NAME_WIDTH + 1, list(_lines(scene))
    playing = scene.hand["playing"] if scene.my_turn else None
    has_clock = bool(scene.my_turn and scene.my_turn["ms_left"] is not None and height > 2)
    if playing and (hidden := playing["hand"] + 2 + has_clock - height) > 0:
        del lines[1 : 1 + hidden]
    for seat, cards, words, colour in lines[: height - has_clock]:
        if seat:
            draw_name(canvas, 0, y, _NAME_WIDTH, scene, seat, plate_of(scene, seat))
        x = left if seat else 1
        for card in cards:
            x, y = (left, y + 1) if x + TINY.width > canvas.width else (x, y)
            draw_card(canvas, x, y, card, TINY)
            x += TINY.width + 1
        x, y = (left, y + 1) if x + len(words) > canvas.width else (x, y)
        canvas.put(x, y, words, colour)
        y += 1
    if scene.my_turn and has_clock:
        draw_clock(canvas, 1, y, min(30, canvas.width - 2), scene.my_turn)
    return min(y + 1, height)


def _lines(scene: BlackjackScene) -> Iterator[_HandLine]:
    if scene.has_hand:
        yield _HandLine(None, dealers_cards(scene.hand["dealer"]), narration.dealer_words(scene), "text")
    for number, seat in sorted(scene.seats.items(), key=lambda each: not scene.is_me(each[0])):
        spot = narration.spot_of(scene, number)
        hands = [hand for hand in (spot["hands"] if spot else ()) if hand["cards"]]
        for index, hand in enumerate(hands):
            words, colour, bg = label_of(scene, number, index, hand, 18)
            yield _HandLine(seat, hand["cards"], words.strip(), "gold" if bg == "gold" else colour)
        if not hands:
            state = ("betting", "gold") if turn_of(scene.snapshot, number) else narration.doing(scene, seat)
            yield _HandLine(seat, [], *state)
