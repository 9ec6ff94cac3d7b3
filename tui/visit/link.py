"""A screen's line to the dealer. All waiting happens in threads, so the screen never freezes."""

import queue
import time
from collections.abc import Callable
from threading import Event, Thread
from typing import NamedTuple

from table.client.base import BaseClient, BaseFeed
from table.client.client import Answer, Client
from table.client.feed import SILENCE_MS
from table.client.session import Session
from table.errors import NoDealer, Refused
from table.protocol.identity import Identity
from table.protocol.internal_requests import WhispersRequest
from table.protocol.replies import SeatOffer
from table.protocol.requests import ReplyT, Request, StatusRequest
from table.protocol.snapshot import Remark, Snapshot
from table.storage.folder import RoomFolder
from tui.games.scene import Scene
from tui.visit.room_line import RoomLine

POLL_MS = 500
# When so many scenes have piled up, the table is too quick to follow, and is only glimpsed this often.
PILED_UP, GLIMPSE_S = 3, 0.1


class Outage(NamedTuple):
    """Why a table cannot be followed just now."""

    words: str


class Moved(NamedTuple):
    """In a tournament: the table to go on to, with a seat there or to watch."""

    table: str
    watching: bool


LOST = Outage("Lost the dealer. Reconnecting…")
CLOSED = Outage("This table is closed.")
# Every scene since the screen last heard, oldest first, or why there are none.
Heard = list[Scene] | Outage | Moved


class TableLink:
    """One screen's connection to one table.

    `revive` starts the dealer again, for a screen that started it in the first place.
    """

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
        self._tournament: str | None = None
        self._closed, self._wants_more = Event(), Event()
        self._last_whisper = 0
        self._whispers: list[Remark] = []
        self._errands: queue.SimpleQueue[Callable[[Client], None] | None] = queue.SimpleQueue()

    def open(self, deliver: Callable[[Heard], object]) -> None:
        """Callbacks are made from the link's own threads. After each delivery it waits for `send_more`."""
        Thread(target=self._listen, args=(deliver,), daemon=True).start()
        Thread(target=self._run_errands, daemon=True).start()

    def send_more(self) -> None:
        self._wants_more.set()

    def again(self, game: str, watching: bool, table: str | None = None) -> "TableLink":
        """A new line for another screen: to the same table, or to another of its tournament."""
        link = TableLink(self.folder, table or self.table, game, self.who, watching, self._revive)
        link._tournament = self._tournament
        return link

    @property
    def room(self) -> RoomLine:
        return RoomLine(self.folder, self.who)

    def close(self) -> None:
        self._closed.set()
        self.send_more()
        self._errands.put(None)

    def ask(self, request: Request[ReplyT], then: Callable[[Answer[ReplyT]], None]) -> None:
        def errand(client: Client) -> None:
            try:
                then(client.ask(request))
            except (Refused, NoDealer) as failure:
                then(failure)

        self._errands.put(errand)

    def seat_offer(self) -> SeatOffer:
        """It waits, so it is for a thread."""
        with Client(self.folder.endpoint(), self.who, tries=2) as client:
            return Session(client, self.table).offer()

    def _run_errands(self) -> None:
        with Client(self.folder.endpoint(), self.who, tries=2) as client:
            while errand := self._errands.get():
                errand(client)

    def _listen(self, deliver: Callable[[Heard], object]) -> None:
        session = Session(Client(self.folder.endpoint(), self.who, tries=1), self.table, self._tournament)
        with session.client, session.follow("watching" if self.watching else "playing") as feed:
            heard = time.monotonic()
            while not self._closed.is_set():
                scenes, outage = self._receive(session, feed)
                if scenes:
                    self._hand_over(scenes, deliver)
                    heard = time.monotonic()
                if len(scenes) >= PILED_UP:
                    self._closed.wait(GLIMPSE_S)
                if outage:
                    self._hand_over(outage, deliver)
                if time.monotonic() - heard > SILENCE_MS / 1000 and not self._closed.is_set():
                    self._hand_over(self._diagnose(session, feed), deliver)

    def _receive(self, session: Session, feed: BaseFeed) -> tuple[list[Scene], Outage | Moved | None]:
        scenes: list[Scene] = []
        try:
            for snapshot in feed.receive(POLL_MS):
                session.keep_name(snapshot)
                self.who = session.client.who
                if moved := self._next_table(session, snapshot):
                    return scenes, moved
                viewer = self.who.name if self.who and not self.watching else None
                self._add_whispers(snapshot, session.client)
                scenes.append(Scene(snapshot, session.private(snapshot), viewer))
        except (NoDealer, Refused) as failure:
            if isinstance(failure, Refused) and failure.code == "banned":
                return scenes, Outage(failure.advice)
        return scenes, None

    def _next_table(self, session: Session, snapshot: Snapshot) -> Moved | None:
        """A player follows their seat. Without one, anyone whose table is gone goes to the first."""
        if not (tournament := snapshot["tournament"]):
            return None
        session.tournament = self._tournament = first = tournament["name"]
        if not self.watching and (table := session.table_with_seat(snapshot)):
            return Moved(table, watching=False) if table != self.table else None
        if snapshot["closed"]:
            return Moved(first, watching=True) if first != self.table else None
        is_out = (
            not self.watching
            and tournament["format"] == "tournament"
            and tournament["state"] != "registering"
        )
        return Moved(first, watching=True) if is_out else None

    def _hand_over(self, heard: Heard, deliver: Callable[[Heard], object]) -> None:
        """Bots can play faster than a screen draws. It would fall ever further behind, and hear no key."""
        self._wants_more.clear()
        if not self._closed.is_set():
            deliver(heard)
            self._wants_more.wait()

    def _add_whispers(self, snapshot: Snapshot, client: BaseClient) -> None:
        """Spectators' chat is fetched, not published, where it is kept from the players."""
        if self.watching and self.who and snapshot["last_whisper"]:
            if snapshot["last_whisper"] != self._last_whisper:
                self._last_whisper = snapshot["last_whisper"]
                self._whispers = client.ask(WhispersRequest(self.table))["chat"]
            snapshot["chat"] = sorted(snapshot["chat"] + self._whispers, key=lambda remark: remark["number"])

    def _diagnose(self, session: Session, feed: BaseFeed) -> Outage | Moved:
        try:
            session.retune(feed)
            if not self.folder.has_dealer():
                if self._revive:
                    self._revive()
            elif self.table not in [table["id"] for table in session.client.ask(StatusRequest())["tables"]]:
                return self._after_closing()
        except Refused as refused:
            if refused.code == "no_table":
                return self._after_closing()
            if refused.code == "bad_token":
                return Outage("The room no longer knows your key or code. Ask the host.")
            if refused.code in ("banned", "private"):
                return Outage(refused.advice)
        except (NoDealer, OSError):
            pass
        return LOST

    def _after_closing(self) -> Outage | Moved:
        """Its last snapshot was missed. A tournament's first table will know where any seat has gone."""
        if self._tournament and self._tournament != self.table:
            return Moved(self._tournament, self.watching)
        return CLOSED
