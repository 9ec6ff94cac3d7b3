import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from bots import env
from table.games.cards import DECK
from tests.bots.environments.replay import any_legal

FOLD, CALL, HALF_POT, POT, ALL_IN = 0, 1, 3, 4, 6


def dealt(*arguments, seed=1, **more):
    table = env(*arguments, **more)
    table.reset(seed=seed)
    return table


def play(table, hands=3):
    """Everything that the agents are told, in the rest of this hand and in some more."""
    random, told = np.random.default_rng(0), []
    for _ in range(hands):
        for agent in table.agent_iter():
            seen, reward, is_over, _, _ = table.last()
            told.append((agent, seen["observation"].tobytes(), seen["action_mask"].tobytes(), reward))
            table.step(None if is_over else any_legal(seen["action_mask"][None], random)[0])
        table.reset()
    return told


# Once a hand is over, no action is legal.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("seats", "depth"), [(2, 100), (2, 2), (6, (2, 200)), (9, 100_000)])
def test_it_passes_pettingzoos_own_tests(seats, depth):
    table = env(seats, depth)
    for number, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(number)
    api_test(table)
    seed_test(lambda: env(seats, depth))


def test_a_seed_decides_this_hand_and_later_ones():
    assert play(dealt(3, (5, 50))) == play(dealt(3, (5, 50))) != play(dealt(3, (5, 50), seed=2))


@pytest.mark.parametrize(
    "duplicate", [lambda table: table.clone(), copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))]
)
def test_a_copy_plays_on_identically_and_by_itself(duplicate):
    table, untouched = dealt(4, (5, 50)), dealt(4, (5, 50))
    for each in (table, untouched):
        each.step(POT)
    assert play(duplicate(table)) == play(table) == play(untouched)


def test_rewards_are_big_blinds_and_come_when_the_hand_ends():
    table = dealt(3)
    button = table.agent_selection
    table.step(POT)
    small = table.agent_selection
    table.step(FOLD)
    assert not any(table.rewards.values()) and not any(table.terminations.values())
    big = table.agent_selection
    table.step(FOLD)
    assert table.rewards == {button: 1.5, small: -0.5, big: -1} and all(table.terminations.values())


def test_every_agent_gets_the_button_and_stacks_differ():
    firsts = [
        (table.agent_selection, table.last()[0]) for table in (dealt(3, (20, 40), seed=n) for n in range(20))
    ]
    assert {agent for agent, _ in firsts} == {"player_0", "player_1", "player_2"}
    stacks = {seen["observation"][139] for _, seen in firsts}
    assert len(stacks) > 15 and 20 <= min(stacks) <= max(stacks) <= 40


def test_an_agent_sees_nothing_of_a_rivals_cards_even_after_a_showdown():
    """The rival's cards are second and fourth in the deck. Either way they make quads, which win."""
    board = ["3c", "Kc", "Kd", "Kh", "3d", "Qc", "3h", "9d"]
    tables = [env(), env()]
    for table, (one, other) in zip(tables, (("Ks", "4c"), ("5d", "Ks")), strict=True):
        top = ["2c", one, "7d", other, *board]
        table._deal({1: 1000, 2: 1000}, top + [card for card in DECK if card not in top])
    while True:
        own, rivals = (
            [table.observe(agent)["observation"] for table in tables] for agent in tables[0].agents
        )
        assert np.array_equal(*own) and not np.array_equal(*rivals)
        if tables[0].terminations["player_0"]:
            break
        for table in tables:
            table.step(CALL)
    assert tables[0].rewards["player_1"] == 1


def test_only_the_agent_to_act_has_any_action():
    table = dealt(3)
    assert [agent for agent in table.agents if table.observe(agent)["action_mask"].any()] == [
        table.agent_selection
    ]


@pytest.mark.parametrize("action", [HALF_POT, 7, -1, 1.0, True, "call", None, [1]])
def test_a_bad_action_is_refused_with_nothing_changed(action):
    table = dealt()
    with pytest.raises(ValueError, match="action"):
        table.step(action)
    assert play(table) == play(dealt())


def test_an_action_may_be_an_array_of_no_dimensions_as_its_space_allows():
    table = dealt()
    assert np.array(FOLD) in table.action_space(table.agent_selection)
    table.step(np.array(FOLD))
    assert sorted(table.rewards.values()) == [-0.5, 0.5]


@pytest.mark.parametrize("bad", [{"seats": 10}, {"depth": 0}, {"depth": (9, 3)}, {"render_mode": "human"}])
def test_bad_arguments_are_refused_by_name(bad):
    with pytest.raises(ValueError, match=f"'{next(iter(bad))}' must be"):
        env(**bad)


@pytest.mark.parametrize(
    "use",
    [lambda table: table.step(CALL), lambda table: table.observe("player_0"), lambda table: table.last()],
)
def test_it_asks_for_a_reset_before_the_first_hand(use):
    with pytest.raises(ValueError, match=r"reset\(\)"):
        use(env())


def test_it_renders_what_a_spectator_saw():
    table = dealt(render_mode="ansi")
    button = table.agent_selection
    table.step(ALL_IN)
    big = table.agent_selection
    assert table.render() == f"{button} small_blind 0.5\n{big} big_blind 1\n{button} raise 100"
    assert dealt().render() is None
