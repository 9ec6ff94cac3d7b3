"""Who gets in over SSH, and as whom."""

import asyncio
from contextlib import nullcontext, suppress
from pathlib import Path

from table.errors import Refused
from table.protocol.identity import Identity, derived_token, new_code, rejoin_token
from tui.guests.admission import Admission, Caller
from tui.guests.orders import SshOrders
from tui.guests.request import GuestRequest
from tui.guests.ssh.keys import fingerprints_in
from tui.visit.invitation import SshAddress


class Credentials:
    """The checks on a guest's key and codes."""

    def __init__(self, admission: Admission, orders: SshOrders) -> None:
        self.admission, self.address = admission, SshAddress(*orders["address"])
        self.keys_only = bool(orders.get("authorized_keys"))
        self._authorized_keys, self._host_keys = orders.get("authorized_keys"), orders.get("host_keys")

    def _listed(self, keys: str | None, fingerprint: str | None) -> bool:
        # Read each time, so that a key can be added or removed while the room runs.
        with suppress(Refused):
            return keys is not None and fingerprint in fingerprints_in(Path(keys))
        return False

    def accepts_key(self, fingerprint: str) -> bool:
        return not self.keys_only or any(
            self._listed(each, fingerprint) for each in (self._authorized_keys, self._host_keys)
        )

    async def admit(
        self, asked: GuestRequest, fingerprint: str | None, caller: Caller
    ) -> tuple[Identity | None, str]:
        """Their tokens, and their rejoin code if they have no key. One who may only watch has neither."""
        admission, is_host = self.admission, self._listed(self._host_keys, fingerprint)
        # A download holds only the guest's own hands, for which their key or rejoin code is proof enough.
        needs_invite = self.address.needs_code and not is_host and not asked.format
        if needs_invite and not asked.invite:
            raise Refused("bad_code", "This room needs its invite code. Ask the host for the whole line.")
        code = asked.rejoin or ("" if fingerprint else new_code())
        token = (
            rejoin_token(admission.host_token, code)
            if code
            else derived_token(admission.host_token, "key", str(fingerprint))
        )
        could_be_a_guess = not is_host and (needs_invite or asked.rejoin)
        async with admission.turn_to_be_checked(caller) if could_be_a_guess else nullcontext():
            purpose = None if asked.format else admission.purpose_of(asked.invite)
            if needs_invite and not purpose:
                raise Refused(
                    "bad_code", "That invite code is wrong, or has changed. Ask the host for the whole line."
                )
            if purpose == "watch" and (asked.rejoin or asked.history):
                raise Refused("bad_code", "That code is only for watching.")
            if asked.rejoin and not await asyncio.to_thread(admission.name_of, token):
                raise Refused("bad_code", "This room does not know that rejoin code.")
        caller.place = "watching" if purpose == "watch" else "inside"
        admission.check_room(caller)
        if purpose == "watch":
            return None, ""
        return Identity("", token, host=admission.host_token if is_host else None), code
