"""How the hands stand against one another, for a spectator who sees them all."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from table.games.poker.odds.equity import Outs, outs_of, pot_shares
from table.games.poker.shapes import boards_of
from table.games.poker.variants import Variant
from tui.games.poker import narration
from tui.games.poker.narration import PokerScene
from tui.games.poker.study import MOST_BOARDS, Cards
from tui.words.numbers import counted


class Prospects(NamedTuple):
    """One hand's share of the pot if nobody else folds, and the cards that would put it in front."""

    chance: float
    outs: Outs

    @property
    def percent(self) -> int:
        """Only a certainty is 0 or 100."""
        return (
            round(100 * self.chance) if self.chance in (0, 1) else min(99, max(1, round(100 * self.chance)))
        )

    @property
    def outs_in_words(self) -> str:
        if self.outs.win:
            return counted(len(self.outs.win), "out")
        return f"{len(self.outs.split)} to split" if self.outs.split else ""


def race_in(scene: PokerScene) -> dict[int, Prospects]:
    """By seat, for those who have not folded. Folded cards are out of the deck, as on television."""
    dealt = {each["seat"]: tuple(narration.cards_of(scene, each["seat"])) for each in scene.hand["players"]}
    live = [each["seat"] for each in scene.hand["players"] if not each["folded"]]
    if scene.over or len(live) < 2:
        return {}
    dead = tuple(card for seat, cards in dealt.items() if seat not in live for card in cards)
    boards = tuple(map(tuple, boards_of(scene.hand)))
    found = _prospects(narration.variant_in(scene), tuple(dealt[seat] for seat in live), boards, dead)
    return dict(zip(live, found, strict=True))


@lru_cache(maxsize=256)
def _prospects(
    variant: Variant, hands: tuple[Cards, ...], boards: tuple[Cards, ...], dead: Cards
) -> list[Prospects]:
    # Seeded, so that every screen shows the same figure.
    chances = pot_shares(variant, hands, boards, MOST_BOARDS, Random(0), dead)
    # With two boards, no card would simply put a hand in front.
    outs = outs_of(variant, hands, boards[0], dead) if len(boards) == 1 else [Outs([], []) for _ in hands]
    return list(map(Prospects, chances, outs))
