"""A screen's line to the dealer. All waiting happens in threads, so the screen never freezes."""

import queue
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any, NamedTuple

from table.client.client import SILENCE_MS, Client, Feed, Identity, NoDealer
from table.errors import Refused
from table.protocol.snapshot import Remark, Snapshot
from table.storage.folder import RoomFolder
from tui.games.scene import Scene

POLL_MS = 500


class Trouble(NamedTuple):
    """The table cannot be followed just now."""

    words: str


# A reply, a refusal, or the news that nobody answered.
Answer = dict[str, Any] | Refused | NoDealer
LOST = Trouble("Lost the dealer. Reconnecting…")
CLOSED = Trouble("This table is closed.")


class Link:
    """`revive` starts the dealer again, for a screen that started it in the first place."""

    def __init__(
        self,
        folder: RoomFolder,
        table: str,
        game: str,
        who: Identity | None,
        watching: bool = False,
        revive: Callable[[], None] | None = None,
    ) -> None:
        self.folder, self.table, self.game, self.who, self.watching = folder, table, game, who, watching
        self._revive = revive
        self._closed = Event()
        self._last_whisper = 0
        self._whispers: list[Remark] = []
        self._requests: queue.SimpleQueue[tuple[str, dict[str, Any], Callable[[Answer], None]] | None]
        self._requests = queue.SimpleQueue()

    def open(self, deliver: Callable[[Scene | Trouble], None]) -> None:
        """Callbacks are made from the link's own threads."""
        Thread(target=self._listen, args=(deliver,), daemon=True).start()
        Thread(target=self._send, daemon=True).start()

    def again(self, game: str) -> "Link":
        """A new line to the same table, for another screen."""
        return Link(self.folder, self.table, game, self.who, self.watching, self._revive)

    def close(self) -> None:
        self._closed.set()
        self._requests.put(None)

    def ask(self, op: str, fields: dict[str, Any], then: Callable[[Answer], None]) -> None:
        self._requests.put((op, fields, then))

    def _send(self) -> None:
        with Client(self.folder, self.who, tries=2) as client:
            while request := self._requests.get():
                op, fields, then = request
                try:
                    if op == "join":
                        client.sit_down(self.table)
                        then({})
                    else:
                        then(client.ask(op, table=self.table, **fields))
                except (Refused, NoDealer) as failure:
                    then(failure)

    def _listen(self, deliver: Callable[[Scene | Trouble], None]) -> None:
        viewer = self.who.name if self.who and not self.watching else None
        with (
            Client(self.folder, self.who, tries=1) as client,
            Feed(client, self.table, watching=self.watching) as feed,
        ):
            heard = time.monotonic()
            while not self._closed.is_set():
                with suppress(NoDealer, Refused):
                    for snapshot in feed.receive(POLL_MS):
                        self._add_whispers(snapshot, client)
                        deliver(Scene(snapshot, feed.private(snapshot), viewer))
                        heard = time.monotonic()
                if time.monotonic() - heard > SILENCE_MS / 1000 and not self._closed.is_set():
                    deliver(self._diagnose(feed, client))

    def _add_whispers(self, snapshot: Snapshot, client: Client) -> None:
        """Spectators' chat is fetched, not published, where it is kept from the players."""
        if self.watching and self.who and snapshot["last_whisper"]:
            if snapshot["last_whisper"] != self._last_whisper:
                self._last_whisper = snapshot["last_whisper"]
                self._whispers = client.ask("whispers", table=self.table)["chat"]
            snapshot["chat"] = sorted(snapshot["chat"] + self._whispers, key=lambda remark: remark["number"])

    def _diagnose(self, feed: Feed, client: Client) -> Trouble:
        try:
            feed.retune()
            if not self.folder.has_dealer():
                if self._revive:
                    self._revive()
            elif self.table not in [table["id"] for table in client.ask("status")["tables"]]:
                return CLOSED
        except Refused as refused:
            if refused.code in ("banned", "private", "no_table"):
                return CLOSED if refused.code == "no_table" else Trouble(refused.advice)
        except (NoDealer, OSError):
            pass
        return LOST
