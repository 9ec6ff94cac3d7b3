from types import SimpleNamespace

import pytest

from tests.support.holdem import stacked

DEAL = stacked("KsKd AhQh", "Kc9h4h2cJd")


@pytest.fixture
def heads_up(night):
    """Ann is on the button with A♥ Q♥, and is first to act."""
    return night.start(DEAL, Ann=500, Bo=500)


@pytest.fixture
def clock(monkeypatch):
    """The guards against stray keys and taps read this. It stands still, however slow the machine."""
    clock = SimpleNamespace(now=100.0)
    for module in ("tui.games.controls", "tui.games.poker.controls", "tui.screens.table.requests"):
        monkeypatch.setattr(f"{module}.time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock
