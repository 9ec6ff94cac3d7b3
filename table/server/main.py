"""The dealer's process: the room, its store, the bus and its children, started and stopped together."""

import gc
import logging
import os
import random
import signal
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from threading import Thread
from typing import Literal, NamedTuple, Protocol

from table.clock import now_ms
from table.protocol.addresses import USUAL_TABLE
from table.room.house_bots import HouseSeat
from table.room.room import Room
from table.room.settings import Settings
from table.server.bus import Bus
from table.server.config import RoomConfig, SshOptions, WebOptions
from table.server.dealer import Dealer
from table.server.opening import Opening
from table.sockets import allow_many_sockets
from table.storage.folder import RoomFolder
from table.storage.store import Store
from table.validation import Options

CHECK_EVERY_MS = 500


class BotLauncher(Protocol):
    """Whatever finds a process for each house bot."""

    def keep(self, seats: Iterable[HouseSeat]) -> list[HouseSeat]:
        """Returns those whose tables should be told that they hung."""

    def loading(self) -> frozenset[str]:
        """The built-in bots that are slow to start, and would not be ready if they were dealt in now."""

    def close(self) -> None: ...


class Gateway(Protocol):
    """Whatever lets guests in from other machines."""

    # Each with the port that it was given, if it asked for any.
    ssh: SshOptions
    web: WebOptions

    def keep(self) -> None: ...

    def close(self) -> None: ...


class Launchers(NamedTuple):
    """What the server needs from the packages above it. The command line hands these in."""

    built_in_bots: Mapping[str, Collection[str]]
    check_bots: Callable[[Settings], None]
    house: Callable[[RoomFolder], BotLauncher]
    gateway: Callable[[RoomFolder, SshOptions, WebOptions], Gateway]
    # Called once the room is open, with the folder that it shares, if any.
    announce: Callable[[Room, RoomFolder | None], None]


def run_room(
    folder: RoomFolder,
    config: RoomConfig,
    tables: Options | Literal["as they were", "on demand"],
    fast: bool,
    launchers: Launchers,
) -> None:
    """Options are for the usual table, unless the config has tables of its own.

    A dealer that is on demand opens no table, and stops when nobody is left.
    """
    logging.basicConfig(format="%(message)s")
    allow_many_sockets()
    # Every step is committed before it is announced, so stopping is safe at any moment.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, _stop)
    with suppress(KeyboardInterrupt), ExitStack() as held:
        held.enter_context(folder.dealer_lock())
        shared = RoomFolder.share(config.share) if config.share else None
        gateway = None
        if config.ssh.listen or config.web.listen:
            gateway = held.enter_context(closing(launchers.gateway(folder, config.ssh, config.web)))
        store = held.enter_context(closing(Store(folder.database)))
        if fast:
            store.favour_speed()
        bus = held.enter_context(closing(Bus(folder)))
        room = Room(folder.host_token(), random.SystemRandom().shuffle, fast, launchers.built_in_bots)
        room.owner = config.owner
        dealer = Dealer(room, store, bus.details, now_ms())
        if tables == "on demand":
            Thread(target=_stop_when_empty, args=(folder,), daemon=True).start()
        elif tables != "as they were":
            for name, settings in (config.tables or _usual_table(room, tables, launchers)).items():
                room.arrange(name, settings, now_ms())
        dealer.commit()
        dealer.index()
        bus.bind(shared)
        if gateway or shared:
            doors = gateway or config
            opening = Opening(doors.ssh, doors.web, str(shared.path) if shared else None, config.owner, fast)
            opening.save(folder)
        if tables != "on demand":
            launchers.announce(room, shared)
        _serve(dealer, bus, store, held.enter_context(closing(launchers.house(folder))), gateway)


def _usual_table(room: Room, options: Options, launchers: Launchers) -> dict[str, Settings]:
    settings = room.settings_for(USUAL_TABLE, options)
    if "bots" in options:
        launchers.check_bots(settings)
    return {USUAL_TABLE: settings}


def _serve(dealer: Dealer, bus: Bus, store: Store, house: BotLauncher, gateway: Gateway | None) -> None:
    # What is loaded by now stays, and need not be searched for garbage in the middle of a turn.
    gc.freeze()
    while True:
        store.check_in_place()
        bus.keep_sockets()
        for hung in house.keep(seats := dealer.house_seats):
            dealer.tell_of_hang(hung)
            bus.recheck_timers()
        if (loading := house.loading()) != dealer.room.floor.notices.loading:
            dealer.wait_for_bots(loading, now_ms())
            bus.recheck_timers()
        if gateway:
            gateway.keep()
        next_check = now_ms() + CHECK_EVERY_MS
        while dealer.house_seats is seats and (patience := next_check - now_ms()) > 0:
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
