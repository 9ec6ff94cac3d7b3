"""The dealer's end of the house bots: it keeps their processes running, and says when one has hung."""

import logging
import os
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import psutil

from bots.live.orders import Order
from bots.live.watchdog import Report
from bots.poker import SOLVERS
from table.bot_names import is_file
from table.children import Child, Supervisor, python_running
from table.room.house_bots import HouseSeat
from table.storage.folder import RoomFolder

LOADING_S = 30
# What a call may take beyond its table's clock. All the built-in bots go down together, so they get more.
GRACE_S, BUILT_IN_GRACE_S = 5, 30
# These double after each hang. So a bot that is only slow to warm up gets to play in the end.
MOST_DOUBLINGS = 4
# A process that has been stopped by a signal cannot notice that itself.
STOPPED_S = 30
# How long tables wait for a bot that solves. It is time for two tries at loading.
LONGEST_WAIT_S = 4 * LOADING_S

_QUICK, _SOLVING = "quick", "solving"
_BUILT_IN_CODE = f"{Path(__file__).parents[1]}/"

log = logging.getLogger(__name__)


class HouseProcesses:
    """Built-in bots share one process, and those that solve another. A bot from a file gets one to itself."""

    def __init__(self, folder: RoomFolder) -> None:
        self._folder = folder
        self._processes: dict[str, _HouseProcess] = {}

    def keep(self, seats: Iterable[HouseSeat]) -> list[HouseSeat]:
        """Returns those that the host has just been told have hung."""
        groups: dict[str, list[HouseSeat]] = defaultdict(list)
        for seat in sorted(seats):
            groups[_process_for(seat)].append(seat)
        for key in self._processes.keys() - groups.keys():
            self._processes.pop(key).close()
        for key in groups.keys() - self._processes.keys():
            self._processes[key] = _HouseProcess(self._folder, is_shared=key in (_QUICK, _SOLVING))
        return [seat for key, group in groups.items() for seat in self._processes[key].keep(group)]

    def loading(self) -> frozenset[str]:
        """Only the bots that solve are waited for, since their first start compiles the solver."""
        is_ready = _SOLVING in self._processes and self._processes[_SOLVING].has_loaded
        return frozenset() if is_ready else frozenset(SOLVERS)

    def close(self) -> None:
        self.keep(())


def _process_for(seat: HouseSeat) -> str:
    if is_file(seat.bot):
        return seat.key
    # Compiling holds the interpreter's lock for seconds.
    return _SOLVING if seat.bot in SOLVERS else _QUICK


class _HouseProcess:
    """One child, and the file in which its watchdog reports. A file, unlike a pipe, keeps nobody waiting."""

    def __init__(self, folder: RoomFolder, is_shared: bool) -> None:
        self._is_shared = is_shared
        self._report = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        # It is empty until a bot has been made.
        self._made = tempfile.TemporaryFile()  # noqa: SIM115
        self._waited_for_until = time.monotonic() + LONGEST_WAIT_S
        self._files = [self._report.fileno(), self._made.fileno()]
        how = "shared" if is_shared else "alone"
        self._command = python_running("bots.live.house", str(folder.path), *map(str, self._files), how)
        self._hangs: Counter[str | None] = Counter()
        self._supervisor = Supervisor(self._start)

    def _start(self) -> Child:
        self._child = Child(self._command, pass_fds=self._files)
        self._stopped_since: float | None = None
        # The last one may have ended just after it was looked at.
        self._is_new = True
        return self._child

    def keep(self, seats: list[HouseSeat]) -> list[HouseSeat]:
        report = self._take_report()
        hung = self._tell_host(report, seats) if report else []
        self._supervisor.keep([self._order_for(seat) for seat in seats])
        return hung

    @property
    def has_loaded(self) -> bool:
        """Once is enough. After a restart, what was compiled is on the disk."""
        return bool(os.fstat(self._made.fileno()).st_size) or time.monotonic() > self._waited_for_until

    def close(self) -> None:
        self._supervisor.close()
        self._made.close()
        self._report.close()

    def _order_for(self, seat: HouseSeat) -> Order:
        times = 2 ** min(self._hangs[seat.key], MOST_DOUBLINGS)
        grace_s = BUILT_IN_GRACE_S if self._is_shared else GRACE_S
        return Order(seat, loading_s=LOADING_S * times, call_s=seat.clock_s + grace_s * times)

    def _take_report(self) -> Report | None:
        if self._is_new or self._child.has_ended():
            self._is_new = False
            self._report.seek(0)
            text = self._report.read().decode(errors="replace")
            self._report.truncate(0)
            return Report(text) if text else None
        if psutil.Process(self._child.pid).status() != psutil.STATUS_STOPPED:
            self._stopped_since = None
        elif self._stopped_since is None:
            self._stopped_since = time.monotonic()
        elif time.monotonic() - self._stopped_since > STOPPED_S:
            self._child.close()
            return Report("")
        return None

    def _tell_host(self, report: Report, seats: list[HouseSeat]) -> list[HouseSeat]:
        seat = (
            seats[0] if len(seats) == 1 else next((each for each in seats if report.blames(each.key)), None)
        )
        self._hangs[key := seat.key if seat else None] += 1
        # Only the 1st, 2nd, 4th, 8th and so on, or a bot that always hangs would fill the log.
        if (count := self._hangs[key]).bit_count() > 1:
            return []
        who = f"The house bot {seat.name} at {seat.table}" if seat else "The process of the built-in bots"
        place = report.place_in(_BUILT_IN_CODE if self._is_shared else seats[0].bot)
        where = f" ({place})" if place else ""
        again = f" That is {count} times. The next report is at {2 * count}." if count > 1 else ""
        log.warning("%s hung%s, and is restarted.%s", who, where, again)
        return [seat] if seat else []
