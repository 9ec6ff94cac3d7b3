import pytest

from tests.support.entries import Entries


@pytest.fixture
def entries(premises):
    return Entries(premises)
