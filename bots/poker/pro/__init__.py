"""The strongest built-in bot."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from bots.poker.shark import Shark
from table.errors import Refused

if TYPE_CHECKING:
    from bots.poker.shark.policy import Policy

HAS_NUMBA = find_spec("numba") is not None


def check_for_numba() -> None:
    if not HAS_NUMBA:
        raise Refused("bad_bot", "pro needs numba: pip install numba. shark plays without it.")


class Pro(Shark):
    """`shark` through the flop. It solves the turn and the river, once two players are left."""

    def hurry(self, is_hurried: bool) -> None:
        """While it is, it plays as `shark`."""
        self._policy.is_hurried = is_hurried

    def _new_policy(self, strategy: Path | None) -> "Policy":
        check_for_numba()
        # Imported here, so that only a process that plays it loads numba.
        from bots.poker.pro.policy import SolvingPolicy

        return SolvingPolicy(strategy)
