"""Finishing with each key before the next begins.

Textual hands a key to the focused widget's queue and goes straight on to the next, while bindings and
changes of focus take effect some time later. Over a slow link keys come in bursts. The `f` of `/fair call`
would then reach the table before the chat had the keyboard, and fold.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.widgets import Input

from table.text import plain
from tui.keyboard.layouts import KeysByPosition

# A table in motion is never quite still, and must not hold up the keyboard.
_MOST_PASSES = 8
LONGEST_WAIT_S = 1
# A program can send keys faster than any screen takes them.
MOST_WAITING = 2000


class InputQueue:
    """Holds an app's keys, clicks and pastes, and gives each back once the one before has had its effects."""

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._waiting: asyncio.Queue[events.Event] = asyncio.Queue()
        self._is_flooded = False
        self._released: events.Event | None = None
        self._task: asyncio.Task[None] | None = None
        self._layout = KeysByPosition()
        self._lookups: set[asyncio.Future[None]] = set()

    def holds(self, event: events.Event) -> bool:
        """Whether it has taken the event, which the app must then leave alone until it comes again."""
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if not is_input or event is self._released:
            return False
        # Until it has emptied, since the keys that fitted in here and there would mean something else.
        if self._is_flooded and not self._waiting.empty():
            return True
        self._is_flooded = self._waiting.qsize() >= MOST_WAITING
        if self._is_flooded:
            self._app.notify("Too many keys came at once. Some were dropped.", severity="error")
        else:
            self._waiting.put_nowait(event)
        return True

    def start(self) -> None:
        self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        await self._settle()
        while True:
            for event in self._as_meant(await self._waiting.get()):
                self._released = event
                self._app.post_message(event)
                await _caught_up(self._app)
                if not isinstance(event, events.MouseMove):
                    await self._settle()
            self._waiting.task_done()

    def wait_for(self, lookup: asyncio.Future[None]) -> None:
        """Keys typed ahead are meant for what it will show."""
        self._lookups.add(lookup)

    async def emptied(self) -> None:
        """Until all that it holds has had its effects, or it has stopped."""
        joined = asyncio.ensure_future(self._waiting.join())
        await asyncio.wait([joined, *filter(None, [self._task])], return_when=asyncio.FIRST_COMPLETED)
        joined.cancel()

    def _as_meant(self, event: events.Event) -> Sequence[events.Event]:
        if isinstance(event, events.Paste):
            return [events.Paste(plain(event.text))]
        if isinstance(event, events.MouseEvent) and not self._app.size.contains_point(event.screen_offset):
            # Beyond a guest's largest window, say. Textual would leave nothing with the focus.
            return []
        if not isinstance(event, events.Key):
            return [event]
        self._layout.hear(event)
        focused = self._app.focused
        if isinstance(focused, Input) and event.is_printable:
            return [event]
        return self._layout.keys_of(
            event, in_amount=bool(focused and focused.check_consume_key("full_stop", "."))
        )

    async def _settle(self) -> None:
        """Follow the way that messages bubble, until a whole pass finds the screen as it left it."""
        was_quiet = False
        for _ in range(_MOST_PASSES):
            if lookups := set(self._lookups):
                self._lookups.clear()
                await asyncio.wait(lookups, timeout=LONGEST_WAIT_S)
            path = self._path()
            for node in [*self._busy(), *path]:
                await _caught_up(node)
            is_quiet = path == self._path() and not self._busy() and not self._lookups
            if is_quiet and was_quiet:
                return
            was_quiet = is_quiet

    def _path(self) -> Sequence[MessagePump]:
        """From where the next key would go, up to the app."""
        return (self._app.focused or self._app.screen).ancestors_with_self

    def _busy(self) -> Sequence[MessagePump]:
        return [node for node in self._app.screen.walk_children(with_self=True) if node.message_queue_size]


async def _caught_up(node: MessagePump) -> None:
    """Wait until it has handled all that it has been sent so far, or has closed."""
    reached = asyncio.get_running_loop().create_future()
    # Textual works out a callback's signature each time, and for a built-in that means parsing its text.
    if node.call_later(lambda: reached.set_result(None)):
        await asyncio.wait([reached, *filter(None, [node._task])], return_when=asyncio.FIRST_COMPLETED)
