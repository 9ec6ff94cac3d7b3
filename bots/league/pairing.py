"""One table of a league, and what has been played at it."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from bots.arena.runners.block import Block
from bots.scoring.plan import Plan
from bots.scoring.tally import Tally
from bots.spots.way_back import FaultRecord


class PlayedBlock(NamedTuple):
    """A block's result, less its hands. The lists are by seat."""

    tally: Tally
    faults: list[list[FaultRecord]]
    outputs: list[str]


@dataclass
class Pairing:
    """Two entries, or a full table of them. `entries` has their places in the league's list, by seat."""

    # What the folder of its hands is called.
    name: str
    entries: tuple[int, ...]
    plan: Plan
    played: dict[Block, PlayedBlock] = field(default_factory=dict)

    def tally(self) -> Tally:
        total = Tally()
        for block in sorted(self.played):
            total.add(deepcopy(self.played[block].tally))
        return total
