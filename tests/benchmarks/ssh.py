"""30 guests through real OpenSSH at 80x24, heads-up at 15 tables; the clients share the same cores"""

import asyncio
import os
import statistics
import time

from tests.benchmarks.guests import (
    SECONDS,
    TABLES,
    Guest,
    open_tables,
    raise_for_a_while,
    report_delays,
    report_memory,
)
from tests.benchmarks.report import report
from tests.support.ssh import SshRoom


class SshGuest(Guest):
    def __init__(self, terminal):
        super().__init__()
        asyncio.get_running_loop().add_reader(terminal.fd, lambda: self.hear(os.read(terminal.fd, 65536)))
        self.type = lambda keys: os.write(terminal.fd, keys.encode())

    async def open_raise(self):
        self.type("r")

    async def send_raise(self):
        self.type("\r")


def run(premises):
    room = SshRoom(premises)
    open_tables(premises)
    asyncio.run(measure(room))


async def measure(room):
    guests, starts = [], []
    for number in range(2 * TABLES):
        started = time.perf_counter()
        guests.append(SshGuest(room.guest(f"guest{number}", f"t{number // 2}")))
        await guests[-1].sees("(you)")
        starts.append(time.perf_counter() - started)
        await asyncio.sleep(0.1)
    report("connection to the table, median of 30", statistics.median(starts), "s", 0.7)
    await asyncio.sleep(2)
    delays, _ = await raise_for_a_while(guests, SECONDS)
    report_delays("key to the other screen", delays, 150)
    report_memory(room.screens())
    for keys, pause_s in (("\x1b", 1), (":motion off\r", 7)):
        for guest in guests:
            guest.type(keys)
        await asyncio.sleep(pause_s)
    _, sizes = await raise_for_a_while(guests, 10)
    report("sent to a guest for an action, motion off, median", statistics.median(sizes) / 1000, "kB", 3)
