"""Index plays: the Hi-Lo true counts at which the `counter` bot leaves basic strategy.

They are Schlesinger's Illustrious 18 and Fab 4, for six decks and a dealer who stands on soft 17.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from bots.analysis.blackjack.chart import USUAL_RULES, ChartCell
from bots.blackjack.players import DOUBLE_FROM, INSURE_AT, SPLIT_TENS_FROM, STAND_FROM, SURRENDER_FROM
from bots.coach.blackjack.words import cell_words, count_words
from bots.coach.drills.blackjack.dealing import NAMES, deal_round
from bots.coach.drills.drill import ListExhibit, Mark, Spot, WeightedDrill
from table.games.actions import Action
from table.games.blackjack.game import Blackjack
from table.games.blackjack.rules import POINT_RANKS, HouseRules

# How far from its index a play is asked about: at it or above, and below it.
_STEPS = {"above": (0, 0, 1, 2), "below": (-1, -1, -2, -3)}


class IndexPlay(NamedTuple):
    """The play to make from a true count up, and the one to make below it."""

    cell: ChartCell
    play: str
    true_count: int
    otherwise: str

    @property
    def rules(self) -> HouseRules:
        """Where surrender is offered, it comes before standing on 15 or 16."""
        return replace(USUAL_RULES, surrender="none") if self.play == "stand" else USUAL_RULES

    @property
    def rule(self) -> str:
        verb = "Stand on" if self.play == "stand" else self.play.capitalize()
        play = verb if self.play == "insure" else f"{verb} {cell_words(self.cell)}"
        return f"{play} from a true count of {count_words(self.true_count)} up, and {self.otherwise} below it"

    @property
    def brief(self) -> str:
        kind, number, up = self.cell
        held = "any" if self.play == "insure" else "TT" if kind == "pair" else number
        return f"{held:>3} v {POINT_RANKS[up - 1]} {self.play:9} {count_words(self.true_count):>2}"


INDEX_PLAYS = (
    IndexPlay(("hard", 18, 1), "insure", INSURE_AT, "decline"),
    *(IndexPlay(("hard", *spot), "stand", index, "hit") for spot, index in STAND_FROM.items()),
    *(IndexPlay(("hard", *spot), "double", index, "hit") for spot, index in DOUBLE_FROM.items()),
    *(IndexPlay(("pair", 10, up), "split", index, "stand") for up, index in SPLIT_TENS_FROM.items()),
    *(IndexPlay(("hard", *spot), "surrender", index, "hit") for spot, index in SURRENDER_FROM.items()),
)
_BY_KEY = {f"{each.play}/{each.cell[1]}/{each.cell[2]}": each for each in INDEX_PLAYS}


class IndexDrill(WeightedDrill):
    """A key is a play, its hand and up card, and the side of its index, such as stand/16/10/below."""

    game = Blackjack.name

    def weigh(self) -> dict[str, float]:
        return {f"{key}/{side}": 1 for key in _BY_KEY for side in _STEPS}

    def spot(self, key: str, random: Random) -> Spot:
        name, _, side = key.rpartition("/")
        index = _BY_KEY[name]
        count = index.true_count + random.choice(_STEPS[side])
        is_insurance, right = index.play == "insure", index.play if side == "above" else index.otherwise
        cell = ("hard", random.randint(12, 19), 1) if is_insurance else index.cell
        round = deal_round(index.rules, cell, random, to_insurance=is_insurance)

        def judge(action: Action) -> Mark:
            lines = [each.brief for each in INDEX_PLAYS]
            exhibit = ListExhibit("Make each play from this true count up", lines, INDEX_PLAYS.index(index))
            return Mark(action.kind == right, f"{index.rule}. At {count_words(count)}, {right}.", exhibit)

        question = f"The true count is {count_words(count)}. What is the play?"
        return Spot(key, Blackjack(index.rules.options()), round, NAMES, judge, question)
