"""The real table screen, wired to a room on virtual time."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key, key_to_character

from table.errors import Refused
from table.protocol.codec import decode, encode
from table.protocol.identity import Identity
from table.protocol.internal_requests import BroadcastRequest, OfferRequest
from table.room.publish import snapshot_of
from table.storage.folder import RoomFolder
from tests.support.night import HOST, token_of
from tui.app import HolecardApp
from tui.games.scene import Scene
from tui.keyboard.reader import InputReader
from tui.preferences import Preferences
from tui.screens.broadcast.screen import BroadcastScreen
from tui.screens.table.live import TableScreen
from tui.visit.broadcast_line import BroadcastLine
from tui.visit.link import TableLink
from tui.visit.room_line import RoomLine


class NightLine(RoomLine):
    """It is asked from a thread, and the room's store belongs to the test's."""

    def at(self, night):
        self.night, self.loop = night, asyncio.get_running_loop()
        return self

    def ask(self, request):
        async def answer():
            return ask_night(self.night, self.who, request)

        return asyncio.run_coroutine_threadsafe(answer(), self.loop).result(30)


def ask_night(night, who, request):
    token, host = (who.token, who.host) if who else (token_of(""), None)
    reply = night.send(op=request.op, token=token, host=host, **vars(request))
    if not reply.pop("ok"):
        raise Refused(reply["code"], reply["error"])
    return reply


class NightLink(TableLink):
    def __init__(self, night, name, as_owner=False, table="main", watching=False):
        super().__init__(
            RoomFolder(night.path.parent),
            table,
            night.snapshot["game"],
            name and Identity(name, token_of(name), host=HOST if as_owner else None),
            watching=watching or not name,
        )
        self.night, self.name = night, name
        self._line = NightLine(self.folder, self.who or Identity("", None)).at(night)

    def open(self, deliver):
        table, viewer = self.night.room.tables[self.table], None if self.watching else self.name

        def hear(snapshot):
            if snapshot["table"] == self.table:
                deliver(
                    [Scene(snapshot, table.hands.cards_of(viewer, snapshot["hand_number"]) or {}, viewer)]
                )

        self.deliver = deliver
        self.night.listeners.append(hear)
        hear(decode(encode(snapshot_of(table, self.night.now))))

    def again(self, game, watching, table=None):
        return NightLink(self.night, self.name, table=table or self.table, watching=watching)

    @property
    def room(self):
        return self._line

    def seat_offer(self):
        return self.room.ask(OfferRequest(self.table))

    def ask(self, request, then):
        try:
            answer = ask_night(self.night, self.who, request)
        except Refused as refused:
            answer = refused
        then(answer)


class NightBroadcast(BroadcastLine):
    def __init__(self, night):
        super().__init__(RoomFolder(night.path.parent), "main")
        self._line = NightLine(self.folder, Identity("", None)).at(night)

    def ask(self, hand=None, onward=True):
        return self._line.ask(BroadcastRequest("main", hand, onward))


def send(app, typed):
    for event in InputReader().feed(typed.encode()):
        app.post_message(event)


def named_key(name):
    return events.Key(name, key_to_character(name))


class Viewer:
    def __init__(self, pilot, link):
        self.pilot, self.app, self.link = pilot, pilot.app, link
        self.bells = 0
        self.app.bell = self._ring

    def _ring(self):
        self.bells += 1

    async def settle(self):
        """Until every key has had its effects, and they have been drawn."""
        await self.pilot.pause(0)
        if self.app.is_running and not self.app._exit:
            await self.app.input_queue.emptied()
        for _ in range(4):
            await self.pilot.pause(0)

    async def strips(self):
        await self.settle()
        return self.app.screen._compositor.render_strips()

    async def lines(self):
        return [strip.text for strip in await self.strips()]

    async def text(self):
        return "\n".join(await self.lines())

    async def press(self, *keys):
        await self.settle()
        for key in keys:
            self.app.post_message(
                events.Key(_character_to_key(key), key) if len(key) == 1 else named_key(key)
            )
        await self.settle()

    async def send(self, typed):
        """As a terminal would, all in one burst."""
        send(self.app, typed)
        await self.settle()

    async def paste(self, text):
        await self.settle()
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def find(self, label):
        lines = await self.lines()
        found = [(cell_len(line[: line.index(label)]), y) for y, line in enumerate(lines) if label in line]
        assert found, f"{label!r} is not on:\n" + "\n".join(lines)
        return found[-1]

    async def click(self, label):
        await self.click_at(*await self.find(label))

    async def click_at(self, x, y):
        await self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    async def style_at(self, label):
        return self.app.screen.get_style_at(*await self.find(label))


@asynccontextmanager
async def showing(first, folder, size=(80, 24), link=None, **preferences):
    app = HolecardApp(first, folder, Preferences(**{"motion": False, **preferences}))
    async with app.run_test(size=size, notifications=True) as pilot:
        viewer = Viewer(pilot, link)
        await viewer.settle()
        yield viewer


def viewing(night, name, size=(80, 24), as_owner=False, table="main", **preferences):
    link = NightLink(night, name, as_owner, table)
    return showing(lambda: TableScreen(link), link.folder, size, link, **preferences)


def spectating(night, size=(120, 40), **preferences):
    line = NightBroadcast(night)
    screen = partial(BroadcastScreen, line, night.snapshot["game"], is_counted=True)
    return showing(screen, line.folder, size, **preferences)


def last_event(night):
    event = night.snapshot["hand"]["log"][-1]
    return event["seat"], event["kind"], event.get("amount", 0)


async def comes(viewer, *words):
    """Study is done in a thread."""
    for _ in range(1000):
        text = " ".join((await viewer.text()).split())
        if all(each in text for each in words):
            return
        await asyncio.sleep(0.01)
    raise AssertionError(f"{words} never came on:\n{await viewer.text()}")
