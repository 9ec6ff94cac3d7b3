"""House bots: ordinary clients, in child processes of the dealer.

Built-in bots share one process, a thread each. A bot from a file gets a process to itself.
"""

import json
import logging
import os
import sys
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import takewhile
from pathlib import Path
from random import Random
from threading import Event, Thread

from bots.live.runner import Runner
from bots.loader.find import find_bot, make_bot
from table.bot_names import is_file
from table.children import Child, Supervisor, python_running
from table.client.client import Client
from table.client.session import Session
from table.errors import Refused
from table.protocol.identity import Identity
from table.room.house_bots import HouseSeat
from table.sockets import allow_many_sockets
from table.storage.folder import RoomFolder

# A thread that waits for the interpreter wakes this often to ask again. At Python's usual 5 ms, hundreds that
# hear a snapshot together leave it no time to run any of them, and never catch up.
SWITCH_INTERVAL_S = 0.1

log = logging.getLogger(__name__)


class HouseProcesses:
    """The dealer's end of the house bots: one live child for each group of seats."""

    def __init__(self, folder: RoomFolder) -> None:
        self._command = python_running("bots.live.house", str(folder.path))
        self._children: dict[HouseSeat | None, Supervisor] = {}

    def keep(self, seats: Iterable[HouseSeat]) -> None:
        groups: dict[HouseSeat | None, list[HouseSeat]] = defaultdict(list)
        for seat in sorted(seats):
            groups[seat if is_file(seat.bot) else None].append(seat)
        for key in self._children.keys() - groups.keys():
            self._children.pop(key).close()
        for key, group in groups.items():
            if key not in self._children:
                self._children[key] = Supervisor(partial(Child, self._command))
            self._children[key].keep(group)

    def close(self) -> None:
        self.keep(())


def _play(folder: RoomFolder, seat: HouseSeat, stopped: Event) -> None:
    with Client(folder.endpoint(), Identity(seat.name, seat.token, bot=True)) as client:
        try:
            bot = make_bot(find_bot(seat.bot, seat.game), Random())
        except Refused as refused:
            log.error("%s cannot play: %s", seat.name, refused)
            return
        Runner(bot, Session(client, seat.table), dismissed=stopped).run()


def _main(folder: RoomFolder) -> None:
    logging.basicConfig(format="%(message)s")
    allow_many_sockets()
    sys.setswitchinterval(SWITCH_INTERVAL_S)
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
