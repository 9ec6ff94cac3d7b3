"""Playing a batch's hands again through the rules, which must agree at every turn."""

from collections import Counter

import numpy as np

from bots import Batch, env
from table.games.cards import DECK

# How much a table likes each action. Calm ones reach the river, and wild ones make side pots.
STYLES = np.array([[3, 30, 3, 2, 2, 1, 0.3], [3, 8, 4, 2, 2, 1, 1], [1, 4, 1, 1, 1, 1, 2]])
DEPTHS = [(2, 8), (2, 30), (5, 200)]


def any_legal(mask, random, weights=1):
    return (mask * weights / random.exponential(size=mask.shape)).argmax(axis=1)


def deal_alike(rules, table):
    """Give the environment the stacks and cards of a table whose hand has just begun."""
    seats = int(table["seats"])
    stacks = {
        (int(table["first_seat"]) + place) % seats + 1: int(player["stack"] + player["paid"])
        for place, player in enumerate(table["players"][:seats])
    }
    cards = [DECK[card] for card in table["deck"]]
    flop, turn, river, holes, burns = cards[:3], cards[3], cards[4], cards[5 : 5 + 2 * seats], cards[-3:]
    rules._deal(stacks, [*holes[::2], *holes[1::2], burns[0], *flop, burns[1], turn, burns[2], river])


def is_closed_by_a_short_all_in(hand):
    betting = hand.betting
    could_raise = betting.actor.most > betting.price and betting.can_be_raised(betting.actor)
    return could_raise and "all_in" not in betting.legal


def replay(hands, seats, depth, seed, tables=12):
    """Returns a count of the hands, and of the hard cases among them."""
    batch, random, met = Batch(tables, seats, depth, seed), np.random.default_rng(seed), Counter()
    weights = STYLES[np.arange(tables) % len(STYLES)]
    twins = [env(seats, depth) for _ in range(tables)]
    for rules, table in zip(twins, batch._tables, strict=True):
        deal_alike(rules, table)
    while batch.hands < hands:
        observation, mask, to_act = batch.observation, batch.mask, batch.to_act
        actions = any_legal(mask, random, weights)
        rewards = batch.step(actions)
        for row, rules in enumerate(twins):
            where = f"{seats} seats, depth {depth}, seed {seed}, table {row}", rules._hand.log
            assert rules.agent_selection == f"player_{to_act[row]}", where
            sight = rules.observe(rules.agent_selection)
            assert np.array_equal(sight["action_mask"], mask[row]), where
            assert np.array_equal(sight["observation"], observation[row]), where
            met["decisions"] += 1
            met["turns closed by a short all-in"] += is_closed_by_a_short_all_in(rules._hand)
            rules.step(actions[row])
            assert all(rules.terminations.values()) == batch.ended[row], where
            assert list(rules.rewards.values()) == rewards[row].tolist(), where
            if batch.ended[row]:
                awards = rules._hand.awards
                met["hands"] += 1
                met["hands with side pots"] += len(awards) > 1
                met["hands with odd chips"] += any(pot.chips % len(winners) for pot, winners in awards)
                deal_alike(rules, batch._tables[row])
    assert met["hands"] == batch.hands
    return met


def replay_every_size(hands, seed):
    """At least so many hands, shared among 2 to 9 seats and the ranges of stacks."""
    kinds = [(seats, depth) for seats in range(2, 10) for depth in DEPTHS]
    each = -(-hands // len(kinds))
    return sum((replay(each, *kind, seed + number) for number, kind in enumerate(kinds)), Counter())
