"""House bots: ordinary clients, in child processes of the dealer.

Built-in bots share one process, a thread each. A bot from a file gets a process to itself.
Each child reads the seats it should play from its standard input and ends when that closes,
so it never outlives the dealer, however the dealer ends.
"""

import json
import logging
import os
import resource
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Thread

import zmq

from bots.roster import find_bot, is_file, make_bot
from bots.runner import Runner
from table.client import Client, Identity
from table.folder import RoomFolder
from table.refused import Refused
from table.room import HouseSeat

RESTART_AFTER_S = 2

log = logging.getLogger(__name__)


class House:
    """The dealer's end: it keeps one live child for each group of seats."""

    def __init__(self, folder: RoomFolder) -> None:
        self._folder = folder
        self._children: dict[HouseSeat | None, _Child] = {}

    def keep(self, seats: Iterable[HouseSeat]) -> None:
        groups: dict[HouseSeat | None, list[HouseSeat]] = defaultdict(list)
        for seat in sorted(seats):
            groups[seat if is_file(seat.bot) else None].append(seat)
        for key, child in list(self._children.items()):
            if key not in groups or child.needs_restart():
                self._children.pop(key).stop()
        for key, group in groups.items():
            if key not in self._children:
                self._children[key] = _Child(self._folder)
            self._children[key].play(group)

    def close(self) -> None:
        self.keep(())


class _Child:
    def __init__(self, folder: RoomFolder) -> None:
        self._started = time.monotonic()
        self._seats: list[HouseSeat] = []
        # -P keeps a `bots` folder in the current directory from hiding this one.
        command = [sys.executable, "-P", "-m", "bots.house", str(folder.path)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)

    def needs_restart(self) -> bool:
        return self._process.poll() is not None and time.monotonic() - self._started > RESTART_AFTER_S

    def play(self, seats: list[HouseSeat]) -> None:
        assert self._process.stdin
        if seats != self._seats:
            self._seats = seats
            with suppress(BrokenPipeError):
                self._process.stdin.write(json.dumps(seats).encode() + b"\n")
                self._process.stdin.flush()

    def stop(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        with suppress(BrokenPipeError):
            self._process.stdin.close()


def allow_many_sockets() -> None:
    """The usual limits, 256 files on macOS and 1,023 ZeroMQ sockets, are too few for a full room."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(10_240, hard % 2**63)), hard))
    zmq.Context.instance().set(zmq.MAX_SOCKETS, 8192)


def _play(folder: RoomFolder, seat: HouseSeat, runners: dict[HouseSeat, Runner | None]) -> None:
    with Client(folder, Identity(seat.name, seat.token, bot=True)) as client:
        try:
            bot = make_bot(find_bot(seat.bot, seat.game), Random())
        except Refused as refused:
            log.error("%s cannot play: %s", seat.name, refused)
            return
        if seat in runners:
            runner = runners[seat] = Runner(bot, client, seat.table, house=True)
            runner.run()
            # Should a table of the same name open again, the seat gets a new runner.
            if runners.get(seat) is runner:
                del runners[seat]


def _main(folder: RoomFolder) -> None:
    logging.basicConfig(format="%(message)s")
    allow_many_sockets()
    runners: dict[HouseSeat, Runner | None] = {}
    for line in sys.stdin:
        seats = {HouseSeat(*seat) for seat in json.loads(line)}
        for seat in runners.keys() - seats:
            if runner := runners.pop(seat, None):
                runner.stopped.set()
        for seat in seats - runners.keys():
            runners[seat] = None
            Thread(target=_play, args=(folder, seat, runners), daemon=True).start()
    # A bot's own threads must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    _main(RoomFolder(Path(sys.argv[1])))
