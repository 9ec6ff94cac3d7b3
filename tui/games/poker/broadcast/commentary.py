"""A line about what has just happened, from someone who sees every card."""

from collections import Counter
from collections.abc import Sequence

from table.games.cards import RANKS, Card
from table.games.poker.engine.boards import BOARD_KINDS
from table.games.poker.odds.draws import draws
from table.games.poker.odds.equity import best_of
from table.games.poker.ranking import MANY_OF, ONE_OF
from table.games.poker.shapes import boards_of, cards_seen
from table.games.poker.variants import Variant
from table.games.poker.walk import Step, is_double_board, walk
from tui.felt.look import Look
from tui.games.poker import narration, results
from tui.games.poker.aids import hand_names, is_the_boards
from tui.games.poker.broadcast.race import race_in
from tui.games.poker.narration import PokerScene
from tui.games.poker.story import told
from tui.games.scene import why_forced
from tui.words.numbers import amount, listed

# A bet with less chance than this, and neither a pair nor a draw, is called a bluff.
BLUFF_BELOW = 0.25

_ANSWERS = ("run_once", "run_twice")
_TOLD = ("fold", "check", "call", "bet", "raise", "show", "muck", *BOARD_KINDS, *_ANSWERS)
_SUITED = {0: "", 1: " suited", 2: " double-suited"}
_COUNTED_BY_KIND = ("two pair", "three of a kind", "four of a kind", "high card")


def commentary(scene: PokerScene, look: Look) -> str:
    if scene.over:
        return _result(scene, look)
    steps = [step for step in walk(scene.hand) if step.event.kind in _TOLD]
    if not steps:
        return _favourite(scene, "A bomb pot" if "bomb_pot" in scene.hand else "A new hand")
    kinds = [step.event.kind for step in steps[-2:]]
    if kinds == list(BOARD_KINDS) and is_double_board(scene.hand):
        return _both_boards(scene, steps[-2:], look)
    if kinds[-1] in BOARD_KINDS:
        return _new_cards(scene, steps[-1], look)
    if kinds == ["show", "show"] and not narration.is_dealt_out(scene):
        return _favourite(scene, "The cards are turned up")
    if steps[-1].event.kind in _ANSWERS:
        return told(scene, steps[-1].event, look)
    return _move(scene, steps[-1]) + why_forced(steps[-1].forced)


def holding_words(variant: Variant, cards: Sequence[Card], board: Sequence[Card]) -> str:
    """'ace-king suited', 'a flush draw', or 'a pair of nines and a gutshot'."""
    if not board:
        return _starting_words(cards)
    made, drawing = _made_words(variant, cards, board), [f"a {draw}" for draw in draws(variant, cards, board)]
    return listed(drawing if drawing and _has_nothing(variant, cards, board) else [made, *drawing])


def _starting_words(cards: Sequence[Card]) -> str:
    ranks = sorted((card[0] for card in cards), key=RANKS.index, reverse=True)
    suited = _SUITED[sum(count > 1 for count in Counter(card[1] for card in cards).values())]
    if len(cards) > 2:
        return "-".join(ranks).replace("T", "10") + suited
    high, low = ranks
    return f"pocket {MANY_OF[high]}" if high == low else f"{ONE_OF[high]}-{ONE_OF[low]}{suited}"


def _made_words(variant: Variant, cards: Sequence[Card], board: Sequence[Card]) -> str:
    made = variant.made_hand(cards, board)
    if _has_nothing(variant, cards, board):
        return f"{ONE_OF[max((card[0] for card in cards), key=RANKS.index)]} high"
    name = hand_names(variant, cards, board)[0] if is_the_boards(variant, cards, board) else made.short_name
    return name if made.category in _COUNTED_BY_KIND else f"a {name}"


def _has_nothing(variant: Variant, cards: Sequence[Card], board: Sequence[Card]) -> bool:
    """No pair of their own."""
    category = variant.made_hand(cards, board).category
    return category == "high card" or (category == "pair" and is_the_boards(variant, cards, board))


def holding_of(scene: PokerScene, seat: int) -> str:
    """On each board, where they differ."""
    variant, cards = narration.variant_in(scene), narration.cards_of(scene, seat)
    first, *second = dict.fromkeys(holding_words(variant, cards, board) for board in boards_of(scene.hand))
    return f"{first} above, {second[0]} below" if second else first


def _favourite(scene: PokerScene, opening: str) -> str:
    race = race_in(scene)
    best = max(race, key=lambda seat: race[seat].chance)
    return f"{opening}. {scene.name(best)} is the favourite, with {holding_of(scene, best)}"


def _move(scene: PokerScene, step: Step) -> str:
    seat, kind, chips = step.event.seat, step.event.kind, amount(step.event.amount)
    name, holding = scene.name(seat), holding_of(scene, seat)
    seats = [seat, *_live(scene)]
    if kind == "fold" and all(board and _in_front(scene, seats, board) == [seat] for board in step.boards):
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
    variant, cards, prospects = (
        narration.variant_in(scene),
        narration.cards_of(scene, seat),
        race_in(scene).get(seat),
    )
    is_empty = all(
        board and _has_nothing(variant, cards, board) and not draws(variant, cards, board)
        for board in boards_of(scene.hand)
    )
    return is_empty and prospects is not None and prospects.chance < BLUFF_BELOW


def _live(scene: PokerScene) -> list[int]:
    return [each["seat"] for each in scene.hand["players"] if not each["folded"]]


def _in_front(scene: PokerScene, seats: Sequence[int], board: Sequence[Card]) -> list[int]:
    hands = [narration.cards_of(scene, seat) for seat in seats]
    return [seats[place] for place in best_of(narration.variant_in(scene), hands, board)]


def _both_boards(scene: PokerScene, steps: Sequence[Step], look: Look) -> str:
    first, second = (look.cards(step.event.cards) for step in steps)
    return f"The {steps[0].event.street}s are {first} and {second}"


def _new_cards(scene: PokerScene, step: Step, look: Look) -> str:
    place, cards = BOARD_KINDS.index(step.event.kind), step.event.cards
    board = boards_of(scene.hand)[place]
    before, leaders = board[: -len(cards)], _in_front(scene, _live(scene), board)
    dealt = f"The {'second ' * place}{step.event.street} is {look.cards(cards)}"
    if len(leaders) > 1:
        return f"{dealt}, and {listed([scene.name(seat) for seat in leaders])} are level"
    was_in_front = not before or _in_front(scene, _live(scene), before) == leaders
    does = "takes the lead" if not was_in_front else "still leads" if before else "leads"
    holding = holding_words(narration.variant_in(scene), narration.cards_of(scene, leaders[0]), board)
    return f"{dealt}. {scene.name(leaders[0])} {does} with {holding}"


def _result(scene: PokerScene, look: Look) -> str:
    if not (won := results.winners(scene)):
        return "Everyone folds"
    if len(won) > 1:
        return listed([f"{scene.name(seat)} wins {amount(chips)}" for seat, chips in won.most_common()])
    [(seat, chips)] = won.items()
    wins = f"{scene.name(seat)} wins {amount(chips)}"
    cards = narration.cards_of(scene, seat)
    if not narration.is_contested(scene):
        seen = cards_seen(narration.player_in(scene, seat))
        then = f"shows {look.cards(seen)}" if seen else f"nobody at the table sees the {look.cards(cards)}"
        return f"{wins}, and {then}"
    if "second_board" in scene.hand:
        return f"{wins}, on both boards"
    return f"{wins} with {_made_words(narration.variant_in(scene), cards, scene.hand['board'])}"
