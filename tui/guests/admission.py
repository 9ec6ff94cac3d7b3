"""Who gets in over SSH, and as whom."""

import asyncio
import hmac
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path

from table.client.client import Client
from table.errors import Refused
from table.protocol.identity import Identity, derived_token, new_code, rejoin_token
from table.protocol.requests import HelloRequest
from table.storage.folder import RoomFolder
from tui.guests.keys import fingerprints_in
from tui.guests.orders import GatewayOrders
from tui.guests.request import GuestRequest
from tui.visit.invitation import GatewayAddress, invite_code

MOST_CONNECTIONS = 64
# Friends in one house share an address.
MOST_FROM_ONE_ADDRESS = 32
MOST_WAITING = 200
MOST_DOWNLOADS = 2
# For the whole room, since an address may be shared by friends or changed by a guesser.
AFTER_WRONG_CODE_S = 0.5


class Admission:
    """The checks and limits that a guest must pass."""

    def __init__(self, folder: RoomFolder, orders: GatewayOrders) -> None:
        self.folder = folder
        self.address = GatewayAddress(*orders["address"])
        self.keys_only = bool(orders.get("authorized_keys"))
        self.downloading = asyncio.Semaphore(MOST_DOWNLOADS)
        self._authorized_keys, self._host_keys = orders.get("authorized_keys"), orders.get("host_keys")
        self._host_token = folder.host_token()
        self._connections: Counter[str] = Counter()
        # Those in the queue give up their places meanwhile, or guessers could fill them all.
        self._waiting: Counter[str] = Counter()
        self._queue = asyncio.Lock()
        self._next_check = 0.0

    def arrive(self, address: str) -> bool:
        """Whether there is room. Each arrival must later `depart`, whatever the answer."""
        self._connections[address] += 1
        return self._has_room(address)

    def _has_room(self, address: str) -> bool:
        inside = self._connections - self._waiting
        return inside.total() <= MOST_CONNECTIONS and inside[address] <= MOST_FROM_ONE_ADDRESS

    def depart(self, address: str) -> None:
        self._connections -= Counter([address])

    def _listed(self, keys: str | None, fingerprint: str | None) -> bool:
        # Read each time, so that a key can be added or removed while the room runs.
        with suppress(Refused):
            return keys is not None and fingerprint in fingerprints_in(Path(keys))
        return False

    def accepts_key(self, fingerprint: str) -> bool:
        return not self.keys_only or any(
            self._listed(each, fingerprint) for each in (self._authorized_keys, self._host_keys)
        )

    async def admit(self, asked: GuestRequest, fingerprint: str | None, address: str) -> tuple[Identity, str]:
        """The guest's tokens, and their rejoin code if they have no key."""
        is_host = self._listed(self._host_keys, fingerprint)
        # A download holds only the guest's own hands, for which their key or rejoin code is proof enough.
        needs_invite = self.address.needs_code and not is_host and not asked.format
        if needs_invite and not asked.invite:
            raise Refused("bad_code", "This room needs its invite code. Ask the host for the whole line.")
        code = asked.rejoin or ("" if fingerprint else new_code())
        token = (
            rejoin_token(self._host_token, code)
            if code
            else derived_token(self._host_token, "key", str(fingerprint))
        )
        could_be_a_guess = not is_host and (needs_invite or asked.rejoin)
        async with self._turn_to_be_checked(address) if could_be_a_guess else nullcontext():
            if needs_invite and not hmac.compare_digest(asked.invite, invite_code(self.folder)):
                raise Refused(
                    "bad_code", "That invite code is wrong, or has changed. Ask the host for the whole line."
                )
            if asked.rejoin:
                await asyncio.to_thread(self._check_rejoin, token)
        if not self._has_room(address):
            raise Refused("room_full", "The room has no place for another connection. Try again soon.")
        return Identity("", token, host=self._host_token if is_host else None), code

    @asynccontextmanager
    async def _turn_to_be_checked(self, address: str) -> AsyncIterator[None]:
        """Codes are checked in the order they came. After one that is not right, the next must wait."""
        if self._waiting.total() >= MOST_WAITING:
            raise Refused("too_fast", "Too many are waiting to have their codes checked. Try again soon.")
        self._waiting[address] += 1
        try:
            async with self._queue:
                await asyncio.sleep(self._next_check - time.monotonic())
                # Set first, since a guesser who hangs up before the answer has still had their turn.
                self._next_check = time.monotonic() + AFTER_WRONG_CODE_S
                yield
                self._next_check = 0
        finally:
            self._waiting -= Counter([address])

    def _check_rejoin(self, token: str) -> None:
        with Client(self.folder.endpoint()) as client:
            try:
                client.ask(HelloRequest(), token=token)
            except Refused as refused:
                if refused.code != "bad_token":
                    raise
                raise Refused("bad_code", "This room does not know that rejoin code.") from None
