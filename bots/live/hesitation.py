"""The moment that a bot takes before it acts, so that people can follow the play."""

import random
import time
from threading import Event

from table.client.base import BaseFeed
from table.protocol.snapshot import Snapshot, TurnState, is_skipping
from table.speeds import PAUSE_SHARES

THINKING_S = (0.7, 1.6)
# Once every person at the table is out of the hand, they would rather get on.
HURRIED_S = (0.25, 0.5)


class Hesitation:
    """It also reads the bot's feed, since in a quick game the player may cut the moment short."""

    def __init__(self, feed: BaseFeed, stopped: Event) -> None:
        self._feed, self._stopped = feed, stopped
        self._heard_meanwhile: list[Snapshot] = []

    def receive(self, wait_ms: int) -> list[Snapshot]:
        """As the feed's own would, had nothing been read from it."""
        heard, self._heard_meanwhile = self._heard_meanwhile, []
        return heard + self._feed.receive(0 if heard else wait_ms)

    def wait(self, snapshot: Snapshot, turn: TurnState) -> bool:
        """Returns whether the bot is still to act."""
        if snapshot["fast"]:
            return True
        if "pace" not in snapshot:
            return not self._stopped.wait(pause_s(snapshot, turn))
        until = time.monotonic() + pause_s(snapshot, turn)
        while not is_skipping(snapshot) and (left_s := until - time.monotonic()) > 0:
            self._heard_meanwhile += self._feed.receive(int(1000 * left_s) + 1)
            snapshot = self._heard_meanwhile[-1] if self._heard_meanwhile else snapshot
        return not self._stopped.is_set()


def pause_s(snapshot: Snapshot, turn: TurnState) -> float:
    """It never depends on the bot's cards or its choice."""
    people = [seat for seat in snapshot["seats"] if not seat["bot"]]
    hurried = people and not any(seat["at_stake"] for seat in people)
    seconds = random.uniform(*(HURRIED_S if hurried else THINKING_S))
    if pace := snapshot.get("pace"):
        seconds *= PAUSE_SHARES.get(pace["speed"], 1)
    return seconds if turn["ms_left"] is None else min(seconds, turn["ms_left"] / 4000)
