"""What a player is told of their own hand: what it makes, its draws and outs, and what a call must win."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from table.games.cards import Card
from table.games.poker.odds.outs import Drawing, drawing_of
from table.games.poker.ranking import MANY_OF, made_hand, strength
from table.games.poker.variants import BOARD_SIZE, Variant
from tui.games.poker import narration
from tui.games.poker.narration import PokerScene
from tui.words.numbers import amount, counted


class PotOdds(NamedTuple):
    """What a call puts at risk, and what it stands to win."""

    verb: str
    risk: int
    prize: int

    @property
    def wordings(self) -> list[str]:
        """The fullest first."""
        share = f"{self.risk / (self.risk + self.prize):.0%}"
        stakes = f"{self.verb} {amount(self.risk)} to win {amount(self.prize)}"
        choices = [f"{stakes}: you need {share} to break even", f"{stakes}: need {share}"]
        return [*choices, f"to call you need {share}"]

    def words(self, width: int = 1000) -> str:
        return _first_within(width, self.wordings)


def pot_odds(scene: PokerScene, seat: int) -> PotOdds | None:
    is_live = scene.seats[seat]["at_stake"] and narration.is_contested(scene)
    if not is_live or not (call := narration.price_for(scene, seat)):
        return None
    me, players = narration.player_in(scene, seat), scene.hand["players"]
    # What others have put in beyond this player's stack is not there to be won.
    prize = scene.hand["pot"] - sum(
        max(0, each["started"] - each["stack"] - me["started"]) for each in players
    )
    # Against a short big blind, the part of the call that nobody can match comes straight back.
    rivals = [each for each in players if not each["folded"] and each is not me]
    risk = max(0, min(call, max(each["bet"] + each["stack"] for each in rivals) - me["bet"]))
    return PotOdds("call" if risk == call else "risk", risk, prize)


def aids(scene: PokerScene, widths: Sequence[int]) -> list[str]:
    """The viewer's hand and draws, their pot odds, and their outs, each in as many words as fit.

    The outs go on the second line. If the odds are there too, they take the third, where there is one.
    """
    cards = narration.cards_of(scene, scene.me["seat"]) if scene.me and scene.snapshot["aids"] else []
    if not scene.me or not cards or narration.player_in(scene, scene.me["seat"])["folded"]:
        return []
    variant, boards = narration.variant_in(scene), narration.known_boards(scene)
    odds = pot_odds(scene, scene.me["seat"])
    outs = [Drawing() if scene.over else drawing_of(variant, tuple(cards), tuple(board)) for board in boards]
    holdings = [
        _holdings(hand_names(variant, cards, board), each.draws)
        for board, each in zip(boards, outs, strict=True)
    ]
    if boards[-1] and boards[0] != boards[-1]:
        lines = _on_two_boards(holdings, widths, odds)
    else:
        # Once hands are turned up, some outs may be in them, and each has its exact chance by its seat.
        counts = [""] if narration.all_in_hands(scene) else _counts(outs[0])
        lines = [_first_within(widths[0], holdings[0]), *_odds_and_outs(odds, counts, widths[1:])]
    return [line[:1].upper() + line[1:] for line in lines]


def _odds_and_outs(odds: PotOdds | None, counts: Sequence[str], widths: Sequence[int]) -> list[str]:
    if not odds:
        return [_first_within(widths[0], counts)]
    if len(widths) > 1:
        return [_first_within(widths[0], odds.wordings), _first_within(widths[1], counts)]
    together = [" · ".join(filter(None, pair)) for pair in product(counts[1:] or counts, odds.wordings)]
    return [_first_within(widths[0], together)]


def _on_two_boards(holdings: Sequence[list[str]], widths: Sequence[int], odds: PotOdds | None) -> list[str]:
    if odds:
        both = " / ".join(_first_within((widths[0] - 3) // 2, each) for each in holdings)
        return [both, odds.words(widths[1])]
    labelled = zip(("1st: ", "2nd: "), holdings, widths, strict=False)
    return [label + _first_within(width - len(label), each) for label, each, width in labelled]


def _holdings(names: list[str], draws: Sequence[str]) -> list[str]:
    """Ways to say a hand and its draws, the fullest first. A mere high card gives way to the draws' names."""
    if not draws:
        return names
    named = [", ".join(draws), " + ".join(draw.removesuffix(" draw") for draw in draws)][: len(draws)]
    fullest = [f"{name}, {drawing}" for drawing in named for name in names]
    alone = named if names[-1].endswith(" high") and "," not in names[0] else []
    return [*fullest, *alone, f"{names[-1]}, {counted(len(draws), 'draw')}", names[-1]]


def _counts(outs: Drawing) -> list[str]:
    """Ways to say the outs, the fullest first. The next card's chance leads, since a call buys only that."""
    if not outs.cards:
        return [""]
    count = f"{counted(len(outs.cards), 'out')}: {outs.chance(1):.0%}"
    if outs.to_come == 1:
        return [f"{count} to hit on the river", f"{count} on the river", count]
    either = f"{outs.chance(2):.0%}"
    return [f"{count} on the turn, {either} by the river", f"{count} ({either} by river)", count]


def hand_names(variant: Variant, cards: Sequence[Card], board: Sequence[Card]) -> list[str]:
    """The longest first. Each says so if the hand, or one of its pairs, is everybody's."""
    made, cards = variant.made_hand(cards, board), playing_cards(variant, cards, board)
    if is_the_boards(variant, cards, board):
        kind = made.category if made.category != "three of a kind" else "trips"
        return [
            f"{made.short_name} on the board",
            f"{kind} on the board",
            "board pair" if kind == "pair" else "the board's",
        ]
    shared = [rank for rank in made.ranks[:2] if all(card[0] != rank for card in cards)]
    if made.category == "two pair" and shared:
        return [f"two pair, {MANY_OF[shared[0]]} on the board", "two pair, one shared", "two pair"]
    return [made.name, "pair" if made.category == "pair" else made.short_name]


def playing_cards(variant: Variant, cards: Sequence[Card], board: Sequence[Card]) -> Sequence[Card]:
    """Those of a player's own that may count: where only some can, the ones that do."""
    return (
        [card for card in variant.best_cards(cards, board) if card in cards] if variant.must_play else cards
    )


def is_the_boards(variant: Variant, cards: Sequence[Card], board: Sequence[Card]) -> bool:
    made = variant.made_hand(cards, board)
    if made.category in ("pair", "two pair", "three of a kind", "four of a kind"):
        shared = (
            [card for card in variant.best_cards(cards, board) if card in board]
            if variant.must_play
            else board
        )
        return bool(shared) and made_hand(shared).name == made.name
    if made.category == "high card" or variant.must_play or len(board) < BOARD_SIZE:
        return False
    return strength(board) == strength([*cards, *board])


def _first_within(width: int, choices: Sequence[str]) -> str:
    return next((each for each in choices if len(each) <= width), choices[-1])
