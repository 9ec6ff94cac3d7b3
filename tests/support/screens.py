"""The real table screen, wired to a room on virtual time."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from table.errors import Refused
from table.protocol.identity import Identity
from table.protocol.requests import JoinRequest
from table.storage.folder import RoomFolder
from tests.support.night import token_of
from tui.app import HolecardApp
from tui.games.scene import Scene
from tui.preferences import Preferences
from tui.screens.table import TableScreen
from tui.visit.link import TableLink


class NightLink(TableLink):
    def __init__(self, night, name):
        super().__init__(
            RoomFolder(night.path.parent),
            "main",
            night.snapshot["game"],
            name and Identity(name, token_of(name)),
            watching=not name,
        )
        self.night, self.name = night, name

    def open(self, deliver):
        def hear(snapshot):
            private = self.night.room.tables["main"].hands.cards_of(self.name, snapshot["hand_number"])
            deliver(Scene(snapshot, private or {}, self.name))

        self.deliver = deliver
        self.night.listeners.append(hear)
        hear(self.night.snapshot)

    def sit_down(self, then):
        self.ask(JoinRequest("main"), then)

    def ask(self, request, then):
        reply = self.night.ask(self.name or "", request.op, **vars(request))
        then(reply if reply.pop("ok") else Refused(reply["code"], reply["error"]))


class Viewer:
    def __init__(self, pilot, link):
        self.pilot, self.app, self.link = pilot, pilot.app, link
        self.bells = 0
        self.app.bell = self._ring

    def _ring(self):
        self.bells += 1

    async def settle(self):
        await self.pilot.pause(0)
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
        await self.pilot.press(*keys)
        await self.settle()

    async def paste(self, text):
        await self.settle()
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def find(self, label):
        lines = await self.lines()
        found = [(line.index(label), y) for y, line in enumerate(lines) if label in line]
        assert found, f"{label!r} is not on:\n" + "\n".join(lines)
        return found[-1]

    async def click(self, label):
        await self.pilot.click(offset=await self.find(label))
        await self.settle()

    async def style_at(self, label):
        return self.app.screen.get_style_at(*await self.find(label))


@asynccontextmanager
async def viewing(night, name, size=(80, 24), **preferences):
    link = NightLink(night, name)
    app = HolecardApp(lambda: TableScreen(link), link.folder, Preferences(**{"motion": False, **preferences}))
    async with app.run_test(size=size) as pilot:
        viewer = Viewer(pilot, link)
        await viewer.settle()
        yield viewer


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
