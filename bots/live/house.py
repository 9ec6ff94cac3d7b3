"""A process of house bots. Each is an ordinary client, in a thread. `bots/live/keeper.py` starts it."""

import logging
import os
import sys
from contextlib import AbstractContextManager
from itertools import takewhile
from pathlib import Path
from random import Random
from threading import Event, Thread

from bots.live.orders import Order, read_orders
from bots.live.runner import Runner
from bots.live.watchdog import LoneWatchdog, SharedWatchdog
from bots.loader.find import find_bot, make_bot
from table.client.client import Client
from table.client.session import Session
from table.errors import Refused
from table.protocol.identity import Identity
from table.sockets import allow_many_sockets
from table.storage.folder import RoomFolder

# A thread that waits for the interpreter wakes this often to ask again. At Python's usual 5 ms, hundreds that
# hear a snapshot together leave it no time to run any of them, and never catch up.
SWITCH_INTERVAL_S = 0.1

log = logging.getLogger(__name__)


class _HouseBot:
    """One seat's bot. Its `order` is replaced when its table's clock changes."""

    def __init__(self, order: Order, watchdog: LoneWatchdog | SharedWatchdog) -> None:
        self.order, self.dismissed, self._watchdog = order, Event(), watchdog

    def play(self, folder: RoomFolder, made: int) -> None:
        """`made` is a file descriptor, which tells the dealer that there is no more loading to wait for."""
        seat = self.order.seat
        with Client(folder.endpoint(), Identity(seat.name, seat.token, bot=True)) as client:
            try:
                with self._watchdog.watching(seat.key, self.order.loading_s):
                    bot = make_bot(find_bot(seat.bot, seat.game), Random())
            except Refused as refused:
                log.error("%s cannot play: %s", seat.name, refused)
                return
            finally:
                os.write(made, b".")
            Runner(bot, Session(client, seat.table), self.dismissed, self._watching_a_call).run()

    def _watching_a_call(self) -> AbstractContextManager[None]:
        return self._watchdog.watching(self.order.seat.key, self.order.call_s)


def _main(folder: RoomFolder, made: int, watchdog: LoneWatchdog | SharedWatchdog) -> None:
    logging.basicConfig(format="%(message)s")
    allow_many_sockets()
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    playing: dict[str, _HouseBot] = {}
    # A dealer that is killed may leave its last line unfinished.
    for line in takewhile(lambda line: line.endswith("\n"), sys.stdin):
        orders = read_orders(line)
        for key in playing.keys() - orders.keys():
            playing.pop(key).dismissed.set()
        for key, order in orders.items():
            if key in playing:
                playing[key].order = order
            else:
                playing[key] = _HouseBot(order, watchdog)
                Thread(target=playing[key].play, args=(folder, made), daemon=True).start()
    # A bot's own threads must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    room, report, made, how = sys.argv[1:]
    watchdog = SharedWatchdog if how == "shared" else LoneWatchdog
    _main(RoomFolder(Path(room)), int(made), watchdog(int(report)))
