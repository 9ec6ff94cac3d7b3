"""What `Batch` calls. Every array has a row for each table.

Arrays go no deeper than these functions, because numba is slow to count the references to one.
"""

import numpy as np
from numpy.typing import NDArray

from bots.compiled.compiling import entry
from bots.compiled.fetching import fetch
from bots.environments.kernel.betting import act, offer, post_blinds
from bots.environments.kernel.dealing import deal, seat_of
from bots.environments.kernel.observing import observe
from bots.environments.kernel.pots import pay
from bots.environments.kernel.state import MASKED, NOBODY, TABLE, Table, Tables
from bots.environments.layout import ACTIONS, OBSERVATION_SIZE, SEEN
from bots.environments.options import BIG_BLIND

Flags = NDArray[np.bool_]
Numbers = NDArray[np.int64]

_TABLE_BYTES, _SEEN_BYTES = TABLE.itemsize, SEEN.itemsize


def new_tables(count: int, seats: int, stacks: tuple[int, int], seed: int | None) -> Tables:
    """With no hand dealt yet."""
    tables = np.zeros(count, TABLE)
    tables["random"] = np.random.SeedSequence(seed).generate_state(count, np.uint64)
    tables["seats"], tables["actor"] = seats, NOBODY
    tables["least_stack"], tables["most_stack"] = stacks
    tables["deck"] = np.arange(52)
    return tables


def legal_actions(table: Table) -> list[int]:
    return [action for action, total in enumerate(table["totals"]) if total != MASKED]


# How far ahead tables are fetched from memory.
ROWS_AHEAD = 4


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
    actions: Numbers,
    rewards: NDArray[np.float64],
    ended: Flags,
    observation: NDArray[np.float32],
    mask: Flags,
    to_act: Numbers,
) -> None:
    """Take an action at each table, and ask for the next. A new table has no hand yet, and is only dealt."""
    seen = observation.view(SEEN)
    for row in range(len(tables)):
        fetch(tables.ctypes.data + (row + ROWS_AHEAD) * _TABLE_BYTES, _TABLE_BYTES)
        fetch(observation.ctypes.data + (row + ROWS_AHEAD) * _SEEN_BYTES, _SEEN_BYTES)
        table = tables[row]
        if table.actor != NOBODY:
            act(table, actions[row])
            if table.actor == NOBODY:
                pay(table)
                ended[row] = True
                for place in range(table.seats):
                    net = table.won[place] - table.players[place].paid
                    rewards[row, seat_of(table, place)] = net / BIG_BLIND
        if table.actor == NOBODY:
            deal(table)
            post_blinds(table)

        offer(table)
        to_act[row] = seat_of(table, table.actor)
        for action in range(ACTIONS):
            mask[row, action] = table.totals[action] != MASKED
        for column in range(OBSERVATION_SIZE):
            observation[row, column] = 0
        observe(table, seen[row, 0])
