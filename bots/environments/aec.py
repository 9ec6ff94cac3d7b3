"""The table's own rules behind PettingZoo's turn-by-turn interface."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from bots.environments.layout import ACTIONS, OBSERVATION_SIZE
from bots.environments.options import (
    BIG_BLIND,
    SMALL_BLIND,
    Depth,
    read_depth,
    read_seats,
    read_seed,
    read_whole,
)
from bots.environments.views import choices, observe
from table.games.cards import DECK, Card
from table.games.poker.deal import deal_out, plain_deal
from table.games.poker.engine.hand import PokerHand
from table.games.poker.shapes import Stakes
from table.games.poker.variants import BOARD_SIZE

_STAKES = Stakes(small_blind=SMALL_BLIND, big_blind=BIG_BLIND, ante=0, big_blind_ante=0)

# The keys are "observation" and "action_mask".
Sight = dict[str, NDArray[Any]]


class HoldemEnv(AECEnv[str, Sight, Any]):
    """One table of no-limit hold'em, where an episode is a hand. `player_0` is in seat 1."""

    def __init__(self, seats: int, depth: Depth, render_mode: str | None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"'render_mode' must be 'ansi' or None, not {render_mode!r}.")
        self.metadata = {"name": "holecard_holdem_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{number}" for number in range(read_seats(seats))]
        self.agents, self.agent_selection = [], self.possible_agents[0]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents, start=1)}
        self._least_stack, self._most_stack = read_depth(depth)
        self._random = np.random.default_rng()
        self._dealt: PokerHand | None = None
        self.observation_spaces = {agent: self._sight_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}

    def _sight_space(self) -> spaces.Space[Any]:
        # No number is greater than all the big blinds at the table, or than the five cards of a board.
        most = max(BOARD_SIZE, len(self._seats) * self._most_stack / BIG_BLIND)
        observation = spaces.Box(0, most, (OBSERVATION_SIZE,), np.float32)
        return spaces.Dict({"observation": observation, "action_mask": spaces.Box(0, 1, (ACTIONS,), np.int8)})

    def observation_space(self, agent: str) -> spaces.Space[Sight]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def _hand(self) -> PokerHand:
        if not self._dealt:
            raise ValueError("No hand has been dealt. Call reset() first.")
        return self._dealt

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a hand. A seed also decides the hands of later resets that have none."""
        if seed is not None:
            self._random = np.random.default_rng(read_seed(seed))
        count = len(self._seats)
        seats = np.roll(list(self._seats.values()), self._random.integers(count))
        stacks = self._random.integers(self._least_stack, self._most_stack, count, endpoint=True)
        deck = [DECK[card] for card in self._random.permutation(len(DECK))]
        self._deal(dict(zip(seats.tolist(), stacks.tolist(), strict=True)), deck)

    def _deal(self, stacks: Mapping[int, int], deck: Sequence[Card]) -> None:
        """`stacks` is by seat, from the button's left."""
        self._dealt = deal_out({**plain_deal(_STAKES, stacks), "deck": list(deck)})
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._play_on()

    def observe(self, agent: str) -> Sight:
        view = self._hand.view(self._seats[agent])
        mask = np.array([choice is not None for choice in choices(view)], np.int8)
        return {"observation": observe(view), "action_mask": mask}

    def step(self, action: int | np.integer[Any] | NDArray[np.integer[Any]] | None) -> None:
        if not self.agents:
            raise ValueError("No hand is being played. Call reset() first.")
        if self._hand.over:
            self._was_dead_step(action)
            return
        seat = self._seats[self.agent_selection]
        offered = choices(self._hand.view(seat))
        # A `Discrete` space also holds arrays of no dimensions, which some trainers give.
        number = action[()] if isinstance(action, np.ndarray) else action
        choice = offered[read_whole("action", number, 0, ACTIONS - 1)]
        if choice is None:
            legal = [other for other in range(ACTIONS) if offered[other]]
            raise ValueError(f"{self.agent_selection} cannot take action {action}. Choose from {legal}.")
        self._hand.apply(seat, choice)
        self._play_on()

    def _play_on(self) -> None:
        """To the next decision, or to the payout. Those who folded wait for that too."""
        hand = self._hand
        while not hand.waiting and not hand.over:
            hand.advance()
        if not hand.over:
            self.agent_selection = self.possible_agents[hand.waiting[0] - 1]
            return
        won = hand.result()
        self.rewards = {agent: won[seat] / BIG_BLIND for agent, seat in self._seats.items()}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def clone(self) -> Self:
        """A copy that plays on by itself, with the same cards to come in this hand and in later ones."""
        return deepcopy(self)

    def render(self) -> str | None:
        """The hand so far as a spectator saw it, with amounts in big blinds."""
        if self.render_mode is None:
            return None
        lines = []
        for street, seat, kind, amount, cards in self._hand.log:
            who = self.possible_agents[seat - 1] if seat else street
            chips = [f"{amount / BIG_BLIND:.10g}"] if amount else []
            lines.append(" ".join([who, kind, *chips, *cards]))
        return "\n".join(lines)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is a `render`."""
