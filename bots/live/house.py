"""House bots: ordinary clients, in child processes of the dealer.

Built-in bots share one process, a thread each. A bot from a file gets a process to itself.
"""

import json
import logging
import os
import resource
import sys
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from random import Random
from threading import Event, Thread

import zmq

from bots.live.runner import Runner
from bots.loader.find import find_bot, is_file, make_bot
from table.children import Child
from table.client.client import Client, Identity
from table.errors import Refused
from table.room.room import HouseSeat
from table.storage.folder import RoomFolder

log = logging.getLogger(__name__)


class House:
    """The dealer's end: it keeps one live child for each group of seats."""

    def __init__(self, folder: RoomFolder) -> None:
        self._folder = folder
        self._children: dict[HouseSeat | None, Child] = {}

    def keep(self, seats: Iterable[HouseSeat]) -> None:
        groups: dict[HouseSeat | None, list[HouseSeat]] = defaultdict(list)
        for seat in sorted(seats):
            groups[seat if is_file(seat.bot) else None].append(seat)
        for key in self._children.keys() - groups.keys():
            self._children.pop(key).close()
        for key, group in groups.items():
            if key not in self._children:
                self._children[key] = Child("bots.live.house", self._folder)
            self._children[key].keep(group)

    def close(self) -> None:
        self.keep(())


def allow_many_sockets() -> None:
    """The usual limits, 256 files on macOS and 1,023 ZeroMQ sockets, are too few for a full room."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(10_240, hard % 2**63)), hard))
    zmq.Context.instance().set(zmq.MAX_SOCKETS, 8192)


def _play(folder: RoomFolder, seat: HouseSeat, stopped: Event) -> None:
    with Client(folder, Identity(seat.name, seat.token, bot=True)) as client:
        try:
            bot = make_bot(find_bot(seat.bot, seat.game), Random())
        except Refused as refused:
            log.error("%s cannot play: %s", seat.name, refused)
            return
        Runner(bot, client, seat.table, dismissed=stopped).run()


def _main(folder: RoomFolder) -> None:
    logging.basicConfig(format="%(message)s")
    allow_many_sockets()
    playing: dict[HouseSeat, Event] = {}
    # A dealer that is killed may leave its last line unfinished.
    for line in takewhile(lambda line: line.endswith("\n"), sys.stdin):
        seats = {HouseSeat(*seat) for seat in json.loads(line)}
        for seat in playing.keys() - seats:
            playing.pop(seat).set()
        for seat in seats - playing.keys():
            playing[seat] = Event()
            Thread(target=_play, args=(folder, seat, playing[seat]), daemon=True).start()
    # A bot's own threads must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    _main(RoomFolder(Path(sys.argv[1])))
