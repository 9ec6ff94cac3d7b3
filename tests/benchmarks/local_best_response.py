"""A bot that has read shark's strategy: the local best response of Lisý and Bowling (2017).

It knows shark's range, but for how it leans, and takes the move that is best if the hand is then checked
down. What it wins is a lower bound on how far shark can be exploited. It bets only shark's own sizes.
"""

import os
from functools import lru_cache, partial
from itertools import starmap
from random import Random

import numpy as np

from bots import Bot
from bots.analysis.holes import HOLES, clear_of
from bots.poker.shark.heads_up import action_for
from bots.poker.shark.path import BlueprintPath
from bots.poker.shark.spots import BOARD_SIZES, STREETS
from bots.poker.shark.strategy import FULL, load
from table.games.poker.equity import card_ids, unseen
from table.games.poker.ranking import place_of_seven

# Before this street it only calls, which keeps shark's range wide and often wins more.
FIRST_STREET = os.environ.get("LBR_FROM", "turn")
RUN_OUTS = 46


@lru_cache(maxsize=1)
def chances_against_each(mine, board):
    deck, rng = unseen(mine + board), Random(str(mine + board))
    if len(board) >= 4:
        run_outs = [[card] for card in deck] if len(board) == 4 else [[]]
    else:
        run_outs = [rng.sample(deck, 5 - len(board)) for _ in range(RUN_OUTS)]
    won, tried = np.zeros(len(HOLES)), np.zeros(len(HOLES))
    for cards in run_outs:
        possible, place = clear_of([*mine, *board, *cards]), partial(place_of_seven, *board, *cards)
        theirs = np.fromiter(starmap(place, HOLES[possible].tolist()), int)
        won[possible] += (1 + np.sign(theirs - place(*mine))) / 2
        tried[possible] += 1
    return won / np.maximum(tried, 1)


class LocalBestResponse(Bot):
    def __init__(self):
        self.strategy = load()

    def odds(self, blueprint, node, board):
        """For each of shark's hands, the chance of each move."""
        weights = blueprint.rows(node)[self.strategy.buckets(board, HOLES)] ** 2.0 + 1e-6
        return weights / weights.sum(1, keepdims=True)

    def act(self, view):
        if STREETS.index(view.street) < STREETS.index(FIRST_STREET):
            return view.check_or_call()
        mine, board = card_ids(view.cards), card_ids(view.board)
        blueprint = self.strategy.blueprint(FULL, view.started[0][1] / view.big_blind)
        line, held = BlueprintPath(blueprint, view.started, self.random), clear_of(mine + board) * 1.0
        line.follow(view.actions)
        for seat, node, edge in line.path:
            if seat != view.seat:
                odds = self.odds(blueprint, node, board[: BOARD_SIZES[blueprint.tree.street[node]]])
                held *= odds[:, edge - blueprint.moves(node)[0]]
        held, wins = held / held.sum(), chances_against_each(mine, board)
        pot = view.pot + view.to_call
        worth = {view.check_or_fold(): 0, view.check_or_call(): held @ wins * pot - view.to_call}
        for edge in blueprint.moves(line.node) if line.node >= 0 and view.raise_range else ():
            if blueprint.tree.size[edge] > 0:
                action = action_for(line, edge, view)
                rise = action.amount - view.bets[view.seat] - view.to_call
                folds = self.odds(blueprint, blueprint.tree.child[edge], board)[:, 0]
                called = wins * (pot + 2 * rise) - view.to_call - rise
                worth[action] = held @ (folds * view.pot + (1 - folds) * called)
        return max(worth, key=worth.get)
