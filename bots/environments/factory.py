"""`env`, which can be imported where PettingZoo is missing."""

from importlib import import_module
from typing import TYPE_CHECKING, Literal

from bots.environments.options import Depth

if TYPE_CHECKING:
    from bots.environments.aec import HoldemEnv


def env(seats: int = 2, depth: Depth = 100, *, render_mode: Literal["ansi"] | None = None) -> "HoldemEnv":
    """No-limit hold'em as a PettingZoo `AECEnv`. `depth` is in big blinds, and may be (least, most)."""
    try:
        import_module("pettingzoo")
    except ImportError as missing:
        advice = "bots.env needs PettingZoo, from the extra 'rl'. In the clone, run: pip install '.[rl]'"
        raise ImportError(advice) from missing
    from bots.environments.aec import HoldemEnv

    return HoldemEnv(seats, depth, render_mode)
