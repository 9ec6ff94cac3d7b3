"""A line about what has just happened, from someone who sees every card."""

from collections.abc import Sequence

from table.games.cards import RANKS, Card
from table.games.poker.equity import best_of
from table.games.poker.ranking import MANY_OF, ONE_OF, draws, made_hand
from table.games.poker.walk import Step, walk
from tui.felt.look import Look
from tui.games.poker import narration
from tui.games.poker.aids import hand_names
from tui.games.poker.broadcast.race import race_in
from tui.games.poker.narration import PokerScene
from tui.games.scene import why_forced
from tui.words.numbers import amount, listed

# A bet with less chance than this, and neither a pair nor a draw, is called a bluff.
BLUFF_BELOW = 0.25

_TOLD = ("fold", "check", "call", "bet", "raise", "board", "show", "muck")
_COUNTED_BY_KIND = ("two pair", "three of a kind", "four of a kind", "high card")


def commentary(scene: PokerScene, look: Look) -> str:
    if scene.over:
        return _result(scene, look)
    steps = [step for step in walk(scene.hand) if step.event.kind in _TOLD]
    if not steps:
        return _deal(scene)
    if steps[-1].event.kind == "board":
        return _new_cards(scene, steps[-1], look)
    return _move(scene, steps[-1]) + why_forced(steps[-1].forced)


def holding_words(cards: Sequence[Card], board: Sequence[Card]) -> str:
    """'ace-king suited', 'a flush draw', or 'a pair of nines and a gutshot'."""
    if not board:
        high, low = sorted((card[0] for card in cards), key=RANKS.index, reverse=True)
        suited = " suited" if cards[0][1] == cards[1][1] else ""
        return f"pocket {MANY_OF[high]}" if high == low else f"{ONE_OF[high]}-{ONE_OF[low]}{suited}"
    made, drawing = _made_words(cards, board), [f"a {draw}" for draw in draws(cards, board)]
    return listed(drawing if drawing and _has_nothing(cards, board) else [made, *drawing])


def _made_words(cards: Sequence[Card], board: Sequence[Card]) -> str:
    made = made_hand([*cards, *board])
    if _has_nothing(cards, board):
        return f"{ONE_OF[max((card[0] for card in cards), key=RANKS.index)]} high"
    name = hand_names(cards, board)[0] if _is_shared(cards, board) else made.short_name
    return name if made.category in _COUNTED_BY_KIND else f"a {name}"


def _is_shared(cards: Sequence[Card], board: Sequence[Card]) -> bool:
    return made_hand([*cards, *board]).name == made_hand(board).name


def _has_nothing(cards: Sequence[Card], board: Sequence[Card]) -> bool:
    """No pair of their own."""
    category = made_hand([*cards, *board]).category
    return category == "high card" or (category == "pair" and _is_shared(cards, board))


def _holding(scene: PokerScene, seat: int) -> str:
    return holding_words(narration.cards_of(scene, seat), scene.hand["board"])


def _deal(scene: PokerScene) -> str:
    race = race_in(scene)
    best = max(race, key=lambda seat: race[seat].chance)
    return f"A new hand. {scene.name(best)} is the favourite, with {_holding(scene, best)}"


def _move(scene: PokerScene, step: Step) -> str:
    seat, kind, chips = step.event.seat, step.event.kind, amount(step.event.amount)
    name, holding = scene.name(seat), _holding(scene, seat)
    if kind == "fold" and step.board and _in_front(scene, [seat, *_live(scene)], step.board) == [seat]:
        return f"{name} folds the best hand: {holding}"
    if kind in ("fold", "show", "muck"):
        return f"{scene.does(seat, kind)} {holding}"
    does = {
        "check": "checks",
        "call": f"calls {chips}",
        "bet": f"bets {chips}",
        "raise": f"raises to {chips}",
    }
    action = f"{does[kind]}, all-in," if step.all_in else does[kind]
    if kind in ("bet", "raise") and _is_bluff(scene, seat):
        return f"A bluff! {name} {action} with nothing but {holding}"
    return f"{name} {action} with {holding}"


def _is_bluff(scene: PokerScene, seat: int) -> bool:
    cards, board, prospects = narration.cards_of(scene, seat), scene.hand["board"], race_in(scene).get(seat)
    is_empty = bool(board) and _has_nothing(cards, board) and not draws(cards, board)
    return is_empty and prospects is not None and prospects.chance < BLUFF_BELOW


def _live(scene: PokerScene) -> list[int]:
    return [each["seat"] for each in scene.hand["players"] if not each["folded"]]


def _in_front(scene: PokerScene, seats: Sequence[int], board: Sequence[Card]) -> list[int]:
    return [seats[place] for place in best_of([narration.cards_of(scene, seat) for seat in seats], board)]


def _new_cards(scene: PokerScene, step: Step, look: Look) -> str:
    dealt = f"The {step.event.street} is {look.cards(step.event.cards)}"
    leaders = _in_front(scene, _live(scene), scene.hand["board"])
    if len(leaders) > 1:
        return f"{dealt}, and {listed([scene.name(seat) for seat in leaders])} are level"
    was_in_front = not step.board or _in_front(scene, _live(scene), step.board) == leaders
    does = "takes the lead" if not was_in_front else "still leads" if step.board else "leads"
    return f"{dealt}. {scene.name(leaders[0])} {does} with {_holding(scene, leaders[0])}"


def _result(scene: PokerScene, look: Look) -> str:
    if not (won := narration.winners(scene)):
        return "Everyone folds"
    if len(won) > 1:
        return listed([f"{scene.name(seat)} wins {amount(chips)}" for seat, chips in won.most_common()])
    [(seat, chips)] = won.items()
    wins = f"{scene.name(seat)} wins {amount(chips)}"
    if narration.is_contested(scene):
        return f"{wins} with {_made_words(narration.cards_of(scene, seat), scene.hand['board'])}"
    return f"{wins}, and nobody at the table sees the {look.cards(narration.cards_of(scene, seat))}"
