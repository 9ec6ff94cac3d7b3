"""What `Batch` calls. Every array has a row for each table."""

import numpy as np
from numpy.typing import NDArray

from bots.environments.kernel.betting import act, offer, post_blinds
from bots.environments.kernel.compiling import entry, inner
from bots.environments.kernel.dealing import deal, seat_of
from bots.environments.kernel.observing import observe
from bots.environments.kernel.pots import pay
from bots.environments.kernel.state import MASKED, NOBODY, Table, Tables
from bots.environments.layout import ACTIONS
from bots.environments.views import Observation

Flags = NDArray[np.bool_]
Numbers = NDArray[np.int64]


@entry
def start(tables: Tables, observation: Observation, mask: Flags, to_act: Numbers) -> None:
    for row in range(len(tables)):
        table = tables[row]
        deal(table)
        post_blinds(table)
        to_act[row] = _ask(table, observation[row], mask[row])


@entry
def first_illegal(tables: Tables, actions: Numbers) -> int:
    """The row of the first action that is not on offer, or -1."""
    for row in range(len(tables)):
        if not (0 <= actions[row] < ACTIONS and tables[row].totals[actions[row]] != MASKED):
            return row
    return -1


@entry
def step(
    tables: Tables,
    observation: Observation,
    mask: Flags,
    to_act: Numbers,
    actions: Numbers,
    rewards: NDArray[np.float64],
    ended: Flags,
) -> None:
    for row in range(len(tables)):
        table = tables[row]
        act(table, actions[row])
        ended[row] = table.actor == NOBODY
        if ended[row]:
            pay(table, rewards[row])
            deal(table)
            post_blinds(table)
        to_act[row] = _ask(table, observation[row], mask[row])


@inner
def _ask(table: Table, seen: Observation, mask: Flags) -> int:
    """Show the actor their choices and what they know. Returns their seat."""
    offer(table)
    observe(table, seen)
    for action in range(ACTIONS):
        mask[action] = table.totals[action] != MASKED
    return seat_of(table, table.actor)
