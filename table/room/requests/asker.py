"""Who a request is from, and what that lets them do."""

from typing import NamedTuple

from table.errors import Refused
from table.room.members import Member


class Asker(NamedTuple):
    """The owner has the host's token, and need not be a member."""

    member: Member | None
    is_owner: bool

    @property
    def name(self) -> str | None:
        return self.member.name if self.member else None

    @property
    def is_host(self) -> bool:
        return self.is_owner or bool(self.member and self.member.cohost)

    def require_host(self) -> None:
        if not self.is_host:
            raise Refused("not_host", "Only the host or a co-host may do that.")

    def require_owner(self) -> None:
        if not self.is_owner:
            raise Refused("not_host", "Only the room's owner may do that.")
