"""Chromium opens the link; then 30 guests at 48x38 tap over the page's socket, heads-up at 15 tables"""

import asyncio
import statistics
from contextlib import AsyncExitStack

import aiohttp
from playwright.async_api import async_playwright

from table.protocol.identity import derived_token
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
from tests.support.web import PHONE, WebRoom, launch_chromium

VISITS, WATCHERS, ROUNDS = 10, 20, 2
# Raise, and then Raise to, are the last button on a phone's last row.
RAISE_BUTTON = (0.85, 0.96)
# Each is when the browser next draws, by the machine's clock.
STOPWATCH = """
    const drawn = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go))).then(Date.now);
    window.drawnWhen = (isSo) => new Promise((done) => {
      const watcher = new MutationObserver(() => isSo() && (watcher.disconnect(), done(drawn())));
      watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["hidden"] });
    });
    window.firstScreen = drawnWhen(() => document.querySelector("#curtain")?.hidden);
    addEventListener("pointerup", () => (window.tapped = Date.now()), true);
"""


class SocketGuest(Guest):
    """It sends what the page sends, and draws nothing: real guests draw on their own phones."""

    async def enter(self, stack, link, purpose):
        site = link.partition("#")[0].removesuffix("watch").rstrip("/")
        jar = aiohttp.CookieJar(unsafe=True)
        browser = aiohttp.ClientSession(site, cookie_jar=jar, headers={"Origin": site})
        self._stack, self._browser, self._purpose = stack, await stack.enter_async_context(browser), purpose
        await browser.post("/enter", data={"purpose": purpose, "code": link.partition("#")[2]})
        self.cookies = [{"name": each.key, "value": each.value, "url": site} for each in jar]

    async def open_screen(self, width, height, **where):
        query = {"purpose": self._purpose, "width": width, "height": height, **where}
        self._page = await self._stack.enter_async_context(self._browser.ws_connect("/socket", params=query))
        self._size, self._listening = (width, height), asyncio.create_task(self._listen())

    async def _listen(self):
        async for message in self._page:
            if message.type == aiohttp.WSMsgType.BINARY:
                self.hear(message.data)

    async def open_raise(self):
        x, y = (int(share * cells) + 1 for share, cells in zip(RAISE_BUTTON, self._size, strict=True))
        for press in "Mm":
            await self._page.send_json(["stdin", f"\x1b[<0;{x};{y}{press}"])

    send_raise = open_raise


class ChromiumGuest(Guest):
    async def visit(self, chromium, address, cookies=()):
        """In a browser that has nothing cached. Returns the seconds until the first screen is drawn."""
        context = await chromium.new_context(**PHONE)
        await context.add_cookies(cookies)
        await context.add_init_script(STOPWATCH)
        self.page = await context.new_page()
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear_frame))
        await self.page.goto(address)
        return await self.page.evaluate("async () => (await firstScreen - performance.timeOrigin) / 1000")

    def _hear_frame(self, frame):
        if isinstance(frame, bytes):
            self.hear(frame)

    async def open_raise(self):
        sides = PHONE["viewport"].values()
        await self.page.touchscreen.tap(
            *(share * side for share, side in zip(RAISE_BUTTON, sides, strict=True))
        )

    async def raises(self, rival):
        await rival.page.evaluate(
            "void (window.told = drawnWhen(() => document.title.startsWith('Your turn')))"
        )
        await self.open_raise()
        return await asyncio.wait_for(rival.page.evaluate("told"), 20) - await self.page.evaluate("tapped")


def run(premises):
    room = WebRoom(premises)
    asyncio.run(measure(room))


async def measure(room):
    async with async_playwright() as playwright, AsyncExitStack() as stack:
        chromium = await launch_chromium(playwright)
        starts = [await time_first_screen(chromium, room.link) for _ in range(VISITS)]
        report(f"link to the first screen, median of {VISITS}", statistics.median(starts), "s", 1.5)
        report("link to the first screen, slowest", max(starts), "s")

        open_tables(room.premises)
        room.premises.run("open", "show", "--bots", "tag,lag,rock,caller,tag,lag", check=True)
        guests = [await seat_guest(stack, room, number) for number in range(2 * TABLES)]
        alone, watched, watch_link = [], [], room.watch_link
        await asyncio.sleep(2)
        report_memory(room.screens())
        # In turns, so that both meet the same load on the machine.
        for _ in range(ROUNDS):
            alone += (await raise_for_a_while(guests, SECONDS / ROUNDS))[0]
            watched += await raise_while_watched(guests, watch_link)
        report_delays("tap to the other's socket", alone, 100)
        report_delays(f"with {WATCHERS} watchers too", watched, 100)

        pair = [ChromiumGuest(), ChromiumGuest()]
        for in_chromium, guest in zip(pair, guests, strict=False):
            await in_chromium.visit(chromium, room.url, guest.cookies)
        (delays, _), _ = await asyncio.gather(
            raise_for_a_while(pair, 2 * SECONDS), raise_for_a_while(guests[2:], 2 * SECONDS)
        )
        report_delays("tap to the other's picture, Chromium", delays, 100)
        report_delays("the same, with the others idle", (await raise_for_a_while(pair, 2 * SECONDS))[0])


async def time_first_screen(chromium, link):
    seconds = await (guest := ChromiumGuest()).visit(chromium, link)
    await guest.page.context.close()
    await asyncio.sleep(0.5)
    return seconds


async def seat_guest(stack, room, number):
    """The door would send them all to one table, so each takes a seat over the bus and comes back to it."""
    await (guest := SocketGuest()).enter(stack, room.link, "play")
    key = next(each["value"] for each in guest.cookies if each["name"].endswith("key"))
    token, client = derived_token(room.premises.folder.host_token(), "browser", key), room.premises.client()
    client.send("hello", token, name=f"guest{number}")
    client.send("join", token, table=f"t{number // 2}")
    await guest.open_screen(48, 38, table=f"t{number // 2}", doing="playing")
    await guest.sees("Net")
    return guest


async def raise_while_watched(guests, link):
    """The watchers arrive meanwhile, for a broadcast of six house bots in windows of 1920x1080."""
    async with AsyncExitStack() as stack:
        raising = asyncio.create_task(raise_for_a_while(guests, SECONDS / ROUNDS))
        watchers = [SocketGuest() for _ in range(WATCHERS)]
        for watcher in watchers:
            await watcher.enter(stack, link, "watch")
            await watcher.open_screen(160, 41, table="show")
            await asyncio.sleep(0.25)
        delays, _ = await raising
        for watcher in watchers:
            await watcher.sees("CHIPS")
    await asyncio.sleep(1)
    return delays
