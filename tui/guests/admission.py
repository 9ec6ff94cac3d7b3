"""The limits that both doors share: how many may be in, and how fast codes may be tried."""

import asyncio
import hmac
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Literal, get_args

from table.client.client import Client
from table.errors import Refused
from table.protocol.requests import HelloRequest
from table.room.rate_limit import RateLimit
from table.storage.folder import RoomFolder
from tui.visit.invitation import Purpose, invite_code

MOST_CONNECTIONS = 64
# Friends in one house share an address.
MOST_FROM_ONE_ADDRESS = 32
# Besides those, so that an audience cannot keep a player out.
MOST_WATCHERS = 32
MOST_WAITING = 200
MOST_DOWNLOADS = 2
# For the whole room, since an address may be shared by friends or changed by a guesser.
AFTER_WRONG_CODE_S = 0.5

# Those who wait for a code to be checked give up their places meanwhile, or guessers could fill them all.
Place = Literal["inside", "waiting", "watching"]


@dataclass(eq=False)
class Caller:
    """One connection."""

    address: str
    place: Place = "inside"


class Admission:
    """Who is connected, and the queue in which their codes are checked."""

    def __init__(self, folder: RoomFolder) -> None:
        self.folder, self.host_token = folder, folder.host_token()
        # Only a few at a time, so that downloads cannot crowd out the dealer.
        self.downloading = asyncio.Semaphore(MOST_DOWNLOADS)
        # A new key costs nothing, and a room remembers each name for good.
        self.new_bot_names = RateLimit(burst=MOST_CONNECTIONS, per_second=1 / 60)
        self._callers: set[Caller] = set()
        self._queue = asyncio.Lock()
        self._next_check = 0.0

    def arrive(self, address: str, place: Place = "inside") -> Caller:
        """Each arrival must later `depart`, whether or not there was room."""
        self._callers.add(caller := Caller(address, place))
        return caller

    def depart(self, caller: Caller) -> None:
        self._callers.discard(caller)

    def _addresses_of(self, place: Place) -> list[str]:
        return [each.address for each in self._callers if each.place == place]

    def check_room(self, caller: Caller) -> None:
        there = self._addresses_of(caller.place)
        if caller.place == "watching":
            if len(there) > MOST_WATCHERS:
                raise Refused(
                    "room_full", f"{MOST_WATCHERS} are watching, which is the most. Try again soon."
                )
        elif len(there) > MOST_CONNECTIONS:
            raise Refused("room_full", "The room has no place for another connection. Try again soon.")
        elif there.count(caller.address) > MOST_FROM_ONE_ADDRESS:
            raise Refused("room_full", "Too many are connected from your address. Try again soon.")

    def purpose_of(self, code: str) -> Purpose | None:
        """If it could be a guess, ask only during the caller's `turn_to_be_checked`."""
        purposes: tuple[Purpose, ...] = get_args(Purpose)
        return next(
            (each for each in purposes if hmac.compare_digest(code, invite_code(self.folder, each))), None
        )

    def name_of(self, token: str) -> str | None:
        """None if the room does not know it. It waits for the dealer, so it is for a thread."""
        with Client(self.folder.endpoint()) as client:
            try:
                return client.ask(HelloRequest(), token=token)["name"]
            except Refused as refused:
                if refused.code != "bad_token":
                    raise
                return None

    @asynccontextmanager
    async def turn_to_be_checked(self, caller: Caller) -> AsyncIterator[None]:
        """Codes are checked in the order they came. After one that is refused, the next must wait."""
        if len(self._addresses_of("waiting")) >= MOST_WAITING:
            raise Refused("too_fast", "Too many are waiting to have their codes checked. Try again soon.")
        place, caller.place = caller.place, "waiting"
        try:
            async with self._queue:
                await asyncio.sleep(self._next_check - time.monotonic())
                # Set first, since a guesser who hangs up before the answer has still had their turn.
                self._next_check = time.monotonic() + AFTER_WRONG_CODE_S
                yield
                self._next_check = 0
        finally:
            caller.place = place
