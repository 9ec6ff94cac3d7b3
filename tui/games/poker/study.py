"""What the replayer adds to a hand of poker: pot odds, equity, and what `shark` would have done."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from bots.analysis.equity import any_hand, equity_against
from bots.poker.shark import is_sharks_game
from table import Action
from table.games.actions import asks_to_run_twice
from table.games.cards import UNKNOWN, Card
from table.games.poker.card_ids import card_ids
from table.games.poker.odds.equity import pot_shares
from table.games.poker.shapes import boards_of
from table.games.poker.variants import Variant
from table.games.poker.view import view_of
from tui.games.poker import narration
from tui.games.poker.aids import pot_odds
from tui.games.poker.narration import PokerScene
from tui.games.scene import Passage
from tui.words.numbers import amount, counted

# Enough to be exact from the flop on, and within about a point before it.
MOST_BOARDS = 10_000
TRIALS = 3000

Cards = tuple[Card, ...]


def study(scenes: Sequence[PokerScene]) -> Iterator[list[Passage]]:
    last = scenes[-1]
    known = {each["seat"]: tuple(narration.cards_of(last, each["seat"])) for each in last.hand["players"]}
    for scene in scenes:
        notes = _equity(scene, known) if not scene.over else []
        for turn in scene.snapshot["turns"]:
            if odds := pot_odds(scene, turn["seat"]):
                notes.append(Passage("Pot odds", [f"{scene.name(turn['seat'])}: {odds.words(48)}"]))
        yield notes + _shark(scene)


def _equity(scene: PokerScene, known: dict[int, tuple[Card, ...]]) -> list[Passage]:
    live = [each["seat"] for each in scene.hand["players"] if not each["folded"]]
    seen, boards = [seat for seat in live if known[seat]], tuple(map(tuple, boards_of(scene.hand)))
    if len(live) < 2 or not seen or any(UNKNOWN in board for board in boards):
        return []
    unseen = len(live) - len(seen)
    shares = chances(narration.variant_in(scene), tuple(known[seat] for seat in seen), boards, unseen)
    lines = [f"{scene.name(seat)} {share}" for seat, share in zip(seen, shares, strict=True)]
    if unseen:
        cards = "two" if len(known[seen[0]]) == 2 else len(known[seen[0]])
        lines.append(f"with {counted(unseen, 'unseen hand')} as any {cards} cards")
    return [Passage("Equity", lines)]


@lru_cache(maxsize=64)
def chances(
    variant: Variant, hands: tuple[Cards, ...], boards: tuple[Cards, ...], unseen: int = 0
) -> list[str]:
    """Each hand's share of the pot. It is seeded, so that every screen shows the same figure."""
    if unseen:
        shares = []
        for hand in hands:
            ranges = [*([card_ids(other)] for other in hands if other != hand), *[any_hand(variant)] * unseen]
            shares.append(equity_against(variant, hand, boards, ranges, TRIALS, Random(0)))
    else:
        shares = pot_shares(variant, hands, boards, MOST_BOARDS, Random(0))
    return [f"{'' if all(boards) and not unseen else '≈'}{share:.0%}" for share in shares]


def _shark(scene: PokerScene) -> list[Passage]:
    turn, dealt = scene.my_turn, [seat for seat in scene.seats.values() if seat["dealt_in"]]
    if not turn or not any(seat["bot"] for seat in dealt) or not scene.private.get("cards"):
        return []
    view = view_of(scene.hand, scene.private, turn["seat"], turn["legal"])
    if not is_sharks_game(view) or asks_to_run_twice(view.legal):
        return []
    # Not at the top, where every table would wait for numpy.
    from bots.poker.shark.policy import would_play

    mix = would_play(view)
    most = view.legal.get("all_in", (0,))[0]
    return [
        Passage(
            "Shark would",
            [_words(action, most) + (f" ({chance:.0%})" if len(mix) > 1 else "") for action, chance in mix],
        )
    ]


def _words(action: Action, all_in: int) -> str:
    if action.kind not in ("bet", "raise"):
        return action.kind
    verb = "bet" if action.kind == "bet" else "raise to"
    return "go all-in" if action.amount == all_in else f"{verb} {amount(action.amount)}"
