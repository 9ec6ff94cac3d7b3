"""Who gets in over SSH, and as whom."""

import asyncio
import hmac
from collections import Counter
from contextlib import suppress
from pathlib import Path

from table.bus import now_ms
from table.client import Client, Identity
from table.folder import RoomFolder
from table.game import Plain
from table.members import Allowance, derived_token
from table.refused import Refused
from tui.ssh.invitation import Address, Wish, invite_code, new_code
from tui.ssh.keys import fingerprints_in

MOST_CONNECTIONS = 64
# Friends in one house share an address.
MOST_FROM_ONE_ADDRESS = 32
MOST_DOWNLOADS = 2
REMEMBERED_ADDRESSES = 10_000


class Door:
    def __init__(self, folder: RoomFolder, orders: Plain) -> None:
        self.folder = folder
        self.address = Address(*orders["address"])
        self.keys_only = "authorized_keys" in orders
        self.downloading = asyncio.Semaphore(MOST_DOWNLOADS)
        self._orders = orders
        self._host_token = folder.host_token()
        self._connections: Counter[str] = Counter()
        self._guesses: dict[str, Allowance] = {}

    def arrive(self, address: str) -> bool:
        """Whether there is room. Each arrival must later `depart`, whatever the answer."""
        self._connections[address] += 1
        return (
            self._connections.total() <= MOST_CONNECTIONS
            and self._connections[address] <= MOST_FROM_ONE_ADDRESS
        )

    def depart(self, address: str) -> None:
        self._connections -= Counter([address])

    def _listed(self, which: str, fingerprint: str | None) -> bool:
        # Read each time, so that a key can be added or removed while the room runs.
        with suppress(Refused):
            return which in self._orders and fingerprint in fingerprints_in(Path(self._orders[which]))
        return False

    def accepts_key(self, fingerprint: str) -> bool:
        return not self.keys_only or any(
            self._listed(each, fingerprint) for each in ("authorized_keys", "host_keys")
        )

    def check_invite(self, wish: Wish, fingerprint: str | None, address: str) -> None:
        """Each call spends one of the address's guesses, which `was_right` gives back."""
        guesses = self._guesses.setdefault(address, Allowance(burst=5, per_second=0.1))
        if len(self._guesses) > REMEMBERED_ADDRESSES:
            del self._guesses[next(iter(self._guesses))]
        if not guesses.spend(now_ms()):
            raise Refused("too_fast", "There have been too many wrong codes. Wait a minute.")
        if not wish.rejoin:
            self.was_right(address)
        # A download holds only the guest's own hands, for which their key or rejoin code is proof enough.
        if wish.format or not self.address.needs_code or self._listed("host_keys", fingerprint):
            return
        if not hmac.compare_digest(wish.invite, invite_code(self.folder)):
            if not wish.rejoin and wish.invite:
                guesses.spend(now_ms())
            wrong = (
                "That invite code is wrong, or has changed."
                if wish.invite
                else "This room needs its invite code."
            )
            raise Refused("bad_code", f"{wrong} Ask the host for the whole line.")

    def was_right(self, address: str) -> None:
        if guesses := self._guesses.get(address):
            guesses.give_back()

    def identify(self, wish: Wish, fingerprint: str | None) -> tuple[Identity, str]:
        """The guest's tokens, and their rejoin code if they have no key. It may wait for the dealer."""
        code = wish.rejoin or ("" if fingerprint else new_code())
        token = derived_token(self._host_token, "rejoin" if code else "key", code or str(fingerprint))
        if wish.rejoin:
            with Client(self.folder) as client:
                try:
                    client.ask("hello", token=token)
                except Refused:
                    raise Refused("bad_code", "This room does not know that rejoin code.") from None
        return Identity(
            "", token, host=self._host_token if self._listed("host_keys", fingerprint) else None
        ), code
