"""Hold'em hands told as they would be across the table."""

import numpy as np

from bots.analysis.holes import HOLES
from bots.poker.shark.spots import spots
from table.games.actions import Action
from table.games.cards import DECK, read_cards
from table.games.interface import Entrant
from table.games.poker.engine.forced_bets import Blind
from table.games.poker.engine.hand import PokerHand
from table.games.poker.engine.player import Player
from table.room.settings import read_settings

VERBS = {
    "folds": "fold",
    "checks": "check",
    "calls": "call",
    "bets": "bet",
    "raises": "raise",
    "shoves": "all_in",
    "agrees": "run_twice",
    "refuses": "run_once",
}


def stacked(holes, *boards):
    """A shuffle that deals these hands, from the button's left, and these boards."""
    holes, boards = list(map(read_cards, holes.split())), list(map(read_cards, boards))
    rest = [card for card in DECK if not any(card in cards for cards in holes + boards)]
    order = [card for each in zip(*holes, strict=True) for card in each]
    for board in boards:
        order += [rest.pop(), *board[:3], rest.pop(), board[3], rest.pop(), board[4]]
    order += rest

    def shuffle(deck):
        deck[:] = order

    return shuffle


class Told:
    """Players are named from the button's left. Blinds are 5 and 10."""

    def __init__(
        self, holes="AsAd KsKd QsQd JsJd TsTd", board="2c7h9c3h4d", antes=None, terms=None, **stacks
    ):
        self.seats = {name: seat for seat, name in enumerate(stacks, start=1)}
        self.names = dict(enumerate(stacks, start=1))
        players = [
            Player(seat, stack, tuple(read_cards(hole)))
            for seat, stack, hole in zip(self.names, stacks.values(), holes.split(), strict=False)
        ]
        small, big = (1, 0) if len(players) == 2 else (0, 1)
        blinds = [Blind(small, "small_blind", 5), Blind(big, "big_blind", 10)]
        blinds = [] if "bomb_pot" in (terms or {}) else blinds
        runouts = list(map(read_cards, board.split("/")))
        self.hand = PokerHand(players, runouts, blinds, antes or [0] * len(players), 10, terms or {})

    def play(self, *lines):
        for line in lines:
            self.run()
            name, verb, *rest = line.split()
            self.hand.apply(self.seats[name], Action(VERBS[verb], int(rest[-1]) if rest else 0))
        return self

    def run(self):
        while not self.hand.waiting and not self.hand.over:
            self.hand.advance()
        return self

    def legal(self, name):
        return self.run().hand.legal(self.seats[name])

    def stacks(self):
        return {self.names[seat]: chips for seat, chips in self.run().hand.stacks().items()}

    def events(self, *kinds):
        return [(self.names[seat], kind) for _, seat, kind, _, _ in self.run().hand.log if kind in kinds]


def on_the_flop(**details):
    told = Told(**details)
    while told.run().hand.street == "preflop":
        seat = told.hand.waiting[0]
        told.hand.apply(seat, Action("call" if "call" in told.hand.legal(seat) else "check"))
    return told


def pushed_and_called(blueprint):
    """The shares of all starting hands, in a game of push or fold."""
    rows = (blueprint.rows(node)[spots(np.array([], int), HOLES)] for node in (0, 1))
    return tuple((each[:, 1] / each.sum(1)).mean() for each in rows)


def random_deal(rng, least_stack=1, **rules):
    small, big = rng.choice([(1, 2), (2, 5), (5, 10)])
    antes = rng.choice([{}, {}, {"ante": small}, {"big_blind_ante": big}])
    game = read_settings({"small_blind": small, "big_blind": big, **antes, **rules}).game
    entrants = [
        Entrant(seat, str(seat), least_stack + rng.randint(0, big * rng.choice([2, 10, 100])), True, seat % 2)
        for seat in sorted(rng.sample(range(1, 10), rng.randint(2, 9)))
    ]
    return game, game.deal(entrants, {}, rng.shuffle)


def random_action(rng, legal):
    weights = {
        "fold": 2,
        "check": 10,
        "call": 10,
        "bet": 4,
        "raise": 3,
        "all_in": 1,
        "run_twice": 9,
        "run_once": 1,
    }
    kind = rng.choices(list(legal), [weights[kind] for kind in legal])[0]
    least, most = legal[kind]
    return Action(kind, rng.choice([least, rng.randint(least, min(most, 3 * least))]))
