"""The strongest built-in bot."""

from pathlib import Path
from typing import TYPE_CHECKING

from bots.bot import SlowBot
from bots.compiled import HAS_NUMBA
from bots.poker.shark import Shark
from table.errors import Refused

if TYPE_CHECKING:
    from bots.poker.pro.policy import SolvingPolicy


def check_for_numba() -> None:
    if not HAS_NUMBA:
        raise Refused("bad_bot", "pro needs numba: pip install numba. shark plays without it.")


class Pro(Shark, SlowBot):
    """`shark` through the flop. It solves the turn and the river, once two players are left."""

    _policy: "SolvingPolicy"

    def hurry(self, is_hurried: bool) -> None:
        """While it is, it plays as `shark`."""
        self._policy.is_hurried = is_hurried

    def _new_policy(self, strategy: Path | None) -> "SolvingPolicy":
        check_for_numba()
        # Imported here, so that only a process that plays it loads numba.
        from bots.poker.pro.policy import SolvingPolicy

        return SolvingPolicy(strategy)
