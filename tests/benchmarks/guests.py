"""What the benchmarks of both doors have their guests do: raise each other, heads-up at many tables."""

import asyncio
import random
import statistics
import time

from tests.benchmarks.report import percentile, report

TABLES = 15
SECONDS = 40


class Guest:
    """It goes by the bytes alone, so that emulating a terminal is not part of any time.

    A kind of guest adds `open_raise` and `send_raise`.
    """

    def __init__(self):
        self.heard, self._has_news = b"", asyncio.Event()

    def hear(self, data):
        self.heard += data
        self._has_news.set()

    async def sees(self, words):
        async with asyncio.timeout(20):
            while words.encode() not in self.heard:
                self._has_news.clear()
                await self._has_news.wait()

    async def raises(self, rival):
        """Returns the milliseconds until the rival is told."""
        rival.heard, sent = b"", time.perf_counter()
        await self.send_raise()
        await rival.sees("YOUR TURN")
        return 1000 * (time.perf_counter() - sent)


def open_tables(premises):
    for table in range(TABLES):
        premises.run("open", f"t{table}", "--clock", "3600", "--set", "min_buy_in=2000", check=True)


async def raise_for_a_while(guests, seconds):
    """At each table, a least raise about every two seconds. Returns their delays and sizes."""
    rng, delays, sizes, end = random.Random(1), [], [], time.perf_counter() + seconds

    async def play(at):
        while time.perf_counter() < end:
            actor, rival = guests[at : at + 2]
            await asyncio.sleep(2 * rng.random())
            actor.heard = b""
            await actor.open_raise()
            # Or a busy screen might take the next tap for the second half of a double one.
            await actor.sees("all-in")
            await asyncio.sleep(0.5)
            delays.append(await actor.raises(rival))
            await asyncio.sleep(0.5)
            sizes.append(len(rival.heard))
            guests[at : at + 2] = rival, actor

    await asyncio.gather(*map(play, range(0, len(guests), 2)))
    return delays, sizes


def report_delays(what, delays, target_ms=None):
    report(f"{what}, median of {len(delays)}", percentile(delays, 0.5), "ms")
    report(f"{what}, 95%", percentile(delays, 0.95), "ms", target_ms)


def report_memory(screens):
    memory = [screen.memory_full_info() for screen in screens]
    divided, in_full = ([getattr(each, kind) / 1e6 for each in memory] for kind in ("pss", "rss"))
    report("memory of a guest, shared pages divided (PSS)", statistics.mean(divided), "MB", 25)
    report("memory of a guest, shared pages in full (RSS)", statistics.mean(in_full), "MB")
