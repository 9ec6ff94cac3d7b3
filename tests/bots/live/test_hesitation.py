"""A bot's moment before it acts."""

from threading import Event

import pytest

from bots.live.hesitation import Hesitation, pause_s
from table.client.base import BaseFeed
from tests.support.quick import QuickGame


class Published(BaseFeed):
    """What the room publishes from now on."""

    def __init__(self, night):
        self._waiting = []
        night.listeners.append(self._waiting.append)

    def receive(self, wait_ms):
        assert self._waiting or not wait_ms, "It would have gone on waiting."
        heard, self._waiting[:] = self._waiting[:], []
        return heard

    def close(self): ...

    def switch(self, old_topic, new_topic): ...


@pytest.mark.parametrize(("speed", "least", "most"), [("slow", 1.05, 2.4), ("fastest", 0.175, 0.4)])
def test_it_follows_a_quick_games_speed(night, speed, least, most):
    snapshot = QuickGame(night).to_her_turn().do("pace", speed=speed).act("call").snapshot
    assert all(least <= pause_s(snapshot, snapshot["turns"][0]) <= most for _ in range(50))


def test_a_skip_ends_it_and_nothing_heard_meanwhile_is_lost(night):
    game = QuickGame(night).to_her_turn().act("fold")
    snapshot, hesitation = game.snapshot, Hesitation(Published(night), Event())
    game.do("chat", text="on we go").skip()
    assert hesitation.wait(snapshot, snapshot["turns"][0])
    assert [each["seq"] - snapshot["seq"] for each in hesitation.receive(1000)] == [1, 2]
