"""The dealer's process: the room, its store, the bus and the house bots, started and stopped together."""

import gc
import logging
import os
import random
import shlex
import signal
from contextlib import ExitStack, closing, suppress
from threading import Thread

from bots.live.house import House, allow_many_sockets
from bots.loader.find import BUILT_IN
from table.games.interface import Plain
from table.room.publish import describe, summary_of
from table.room.room import Room
from table.server.bus import Bus, now_ms
from table.server.dealer import Dealer
from table.storage.folder import RoomFolder
from table.storage.store import Store
from tui.config import RoomConfig, check_bots
from tui.guests.ssh.service import SshService
from tui.visit.visit import USUAL_TABLE

CHECK_EVERY_MS = 500


def run_room(folder: RoomFolder, config: RoomConfig, options: Plain | None, fast: bool) -> None:
    """With no `options` the dealer is on demand: it opens no table, and stops when nobody is left."""
    logging.basicConfig(format="%(message)s")
    allow_many_sockets()
    # Every step is committed before it is announced, so stopping is safe at any moment.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, _stop)
    with suppress(KeyboardInterrupt), ExitStack() as held:
        held.enter_context(folder.dealer_lock())
        shared = RoomFolder.share(config.share) if config.share else None
        ssh = held.enter_context(closing(SshService(folder, config.ssh))) if config.ssh["listen"] else None
        store = held.enter_context(closing(Store(folder.database)))
        if fast:
            store.favour_speed()
        bus = held.enter_context(closing(Bus(folder)))
        room = Room(folder.host_token(), random.SystemRandom().shuffle, fast, BUILT_IN)
        dealer = Dealer(room, store, bus.about, now_ms())
        if options is None:
            Thread(target=_stop_when_empty, args=(folder,), daemon=True).start()
        elif not config.tables:
            config.tables[USUAL_TABLE] = room.settings_for(USUAL_TABLE, options)
            if "bots" in options:
                check_bots(config.tables[USUAL_TABLE])
        for name, settings in config.tables.items():
            room.arrange(name, settings, now_ms())
        dealer.commit()
        bus.bind(shared)
        if options is not None:
            _announce(folder, room, shared)
            if not ssh and (folder.path / "ssh_host_key").exists():
                print(
                    "SSH is off this time. To let guests back in, give --ssh or --config again.", flush=True
                )
        house = held.enter_context(closing(House(folder)))
        # What is loaded by now stays, and need not be searched for garbage in the middle of a turn.
        gc.freeze()
        while True:
            seats, changes = room.house_seats(), room.house_changes
            while room.house_changes == changes:
                store.check_in_place()
                bus.keep_sockets()
                house.keep(seats)
                if ssh:
                    ssh.keep()
                next_check = now_ms() + CHECK_EVERY_MS
                while room.house_changes == changes and (patience := next_check - now_ms()) > 0:
                    bus.serve_once(dealer, patience)


def _stop(*_: object) -> None:
    # A second signal must not cut the tidying short.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    raise KeyboardInterrupt


def _stop_when_empty(folder: RoomFolder) -> None:
    # The lock is held until the process is gone, so a newcomer waits and then starts a new dealer.
    with folder.wait_until_empty():
        os.kill(os.getpid(), signal.SIGTERM)
        while True:
            signal.pause()


def _announce(folder: RoomFolder, room: Room, shared: RoomFolder | None) -> None:
    usual = RoomFolder(None).path == folder.path
    where = "" if usual else f" --room {shlex.quote(str(folder.path))}"
    for table in room.tables.values():
        print(f"Table {table.name}: {describe(summary_of(table))}")
    if shared:
        print(f"Other users of this machine: holecard join --room {shlex.quote(str(shared.path))}")
    print(
        f"Play:   holecard join{where}\nWatch:  holecard watch{where}\nCtrl-C stops the dealer.", flush=True
    )
