import pytest

from tests.support.holdem import stacked

DEAL = stacked("KsKd AhQh", "Kc9h4h2cJd")


@pytest.fixture
def heads_up(night):
    """Ann is on the button with A♥ Q♥, and is first to act."""
    return night.start(DEAL, Ann=500, Bo=500)
