"""`env`, which can be imported where PettingZoo is missing."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Literal

from bots.environments.options import Depth

if TYPE_CHECKING:
    from bots.environments.aec import HoldemEnv


def env(seats: int = 2, depth: Depth = 100, *, render_mode: Literal["ansi"] | None = None) -> "HoldemEnv":
    """No-limit hold'em as a PettingZoo `AECEnv`. `depth` is in big blinds, and may be (least, most)."""
    if not find_spec("pettingzoo"):
        raise ImportError("bots.env needs PettingZoo. In the clone, run: pip install '.[rl]'")
    from bots.environments.aec import HoldemEnv

    return HoldemEnv(seats, depth, render_mode)
