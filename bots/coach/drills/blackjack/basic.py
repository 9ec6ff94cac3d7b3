"""Basic strategy, for any table's rules. It is judged as the trainer judges it."""

from collections.abc import Collection
from random import Random

from bots.analysis.blackjack.cards_left import BLACKJACK, BUST, with_card
from bots.analysis.blackjack.chart import UP_CARDS, ChartCell, cell_of, chart_for
from bots.analysis.blackjack.dealer_odds import dealer_odds
from bots.coach.blackjack.basic import TIE, chart_advice
from bots.coach.blackjack.words import cell_words, in_bets
from bots.coach.drills.blackjack.dealing import NAMES, SEAT, deal_round
from bots.coach.drills.drill import ChartExhibit, Mark, Spot, WeightedDrill
from table import BlackjackView
from table.errors import Refused
from table.games.actions import Action
from table.games.blackjack.game import Blackjack
from table.games.blackjack.rules import HouseRules

# Below and above these totals there is nothing to learn.
_ROWS = {"hard": tuple(range(8, 19)), "soft": tuple(range(13, 21)), "pair": UP_CARDS}
# How much more often a cell is dealt if one beside it is played otherwise.
_ON_AN_EDGE = 5
_WITH_THREE_CARDS = 1.5
_WHY = {
    "surrender": "playing on loses more than half a bet",
    "split": "the cards do better as two hands than as one",
    "double": "with one more card you are the favourite",
}
_WHY_NOT = {
    "surrender": "playing on loses less than half a bet",
    "split": "the cards do better as one hand than as two",
    "double": "one card does not win often enough for a second bet",
}


class BasicDrill(WeightedDrill):
    """A key is a cell of the chart and the number of cards held, such as hard/16/10/2."""

    game = Blackjack.name

    def __init__(self, kind: str, title: str, parts: Collection[str], rules: HouseRules) -> None:
        super().__init__(kind, title)
        self._parts, self._rules = [part for part in parts if part != "pair" or rules.max_hands > 1], rules
        if not self._parts:
            raise Refused("bad_usage", "These rules allow no splitting, so there are no pairs to drill.")

    def weigh(self) -> dict[str, float]:
        chart, weights = chart_for(self._rules), dict[str, float]()
        for part in self._parts:
            for cell in ((part, number, up) for number in _ROWS[part] for up in UP_CARDS):
                key, play = "/".join(map(str, cell)), chart[cell][0]
                is_on_edge = any(chart[other][0] != play for other in _neighbours(cell))
                weights[f"{key}/2"] = _ON_AN_EDGE if is_on_edge else 1
                # A third card takes these plays away, and the chart says what to do then.
                if play in ("double", "surrender") and part != "pair":
                    weights[f"{key}/3"] = _WITH_THREE_CARDS
        return weights

    def spot(self, key: str, random: Random) -> Spot:
        part, number, up, cards = key.split("/")
        round = deal_round(self._rules, (part, int(number), int(up)), random, int(cards))
        view = round.view(SEAT)
        question = "What does basic strategy do?"
        return Spot(key, Blackjack(view.rules), round, NAMES, lambda action: _verdict(view, action), question)


def _neighbours(cell: ChartCell) -> list[ChartCell]:
    part, number, up = cell
    return [
        *((part, other, up) for other in _beside(number, _ROWS[part])),
        *((part, number, other) for other in _beside(up, UP_CARDS)),
    ]


def _beside(one: int, line: tuple[int, ...]) -> tuple[int, ...]:
    place = line.index(one)
    return line[max(0, place - 1) : place + 2]


def _verdict(view: BlackjackView, action: Action) -> Mark:
    advice, cell = chart_advice(view), cell_of(view)
    cost, held = advice.cost_of(action.kind), cell_words(cell)
    if len(view.cards) > 2:
        held += " in three cards"
    play = f"{'Stand on' if advice.best == 'stand' else advice.best.capitalize()} {held}"
    loss = f"To {action.kind} costs {in_bets(cost)}"
    if action.kind == advice.best:
        words = f"{play}: {_why(view, advice.best)}."
    elif cost < TIE:
        words = f"{play}, says the chart, but to {action.kind} is a shade better with these very cards."
    elif action.kind in _WHY_NOT and advice.best not in _WHY:
        words = f"{play}. {loss}: {_WHY_NOT[action.kind]}."
    else:
        words = f"{play}: {_why(view, advice.best)}. {loss}."
    return Mark(cost < TIE, words, ChartExhibit(HouseRules(**view.rules), cell))


def _why(view: BlackjackView, best: str) -> str:
    if best in _WHY:
        return _WHY[best]
    if best == "stand" and view.total >= 17:
        return "a card is likelier to hurt it than to help"
    if best == "stand":
        return f"the dealer goes bust {_dealer_busts(view):.0%} of the time, so do not risk it first"
    if view.soft or view.total <= 11:
        return "no card can bust it, and it is not yet good enough"
    return f"standing wins only the {_dealer_busts(view):.0%} of rounds that the dealer goes bust"


def _dealer_busts(view: BlackjackView) -> float:
    """Once a dealer who peeks has been seen to have no blackjack."""
    rules, (_, _, up) = HouseRules(**view.rules), cell_of(view)
    chances = dealer_odds(up, rules).chances(with_card(rules.full_shoe(), up, -1))
    return chances[BUST] / (1 - chances[BLACKJACK] * rules.peek)
