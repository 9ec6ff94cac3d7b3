"""A spectator's line to one table's broadcast."""

from table.client.client import Client
from table.client.feed import Feed
from table.errors import Refused
from table.protocol.addresses import presence_topic
from table.protocol.broadcast import BroadcastReply
from table.protocol.internal_requests import BroadcastRequest
from table.storage.folder import RoomFolder


class BroadcastLine:
    """With no `token`, the spectator has no name. A private table needs its `code`, unless they are in."""

    def __init__(self, folder: RoomFolder, table: str, token: str | None = None, code: str = "") -> None:
        self.folder, self.table = folder, table
        self._token, self._code, self._topic = token, code, ""

    def ask(self, hand: int | None = None, onward: bool = True) -> BroadcastReply:
        """It waits, and has its own socket, so it is for any thread."""
        request = BroadcastRequest(self.table, hand, onward, self._code, self._topic)
        try:
            with Client(self.folder.endpoint(), tries=2) as client:
                reply = client.ask(request, token=self._token)
        except Refused as refused:
            if refused.code == "private":
                # Sent again every second, an old code would use up every nameless spectator's guesses.
                self._code = ""
            raise
        self._topic = reply["topic"]
        return reply

    def be_counted(self) -> Feed:
        """The table counts a spectator until this is closed. Nothing is sent on it."""
        return Feed(self.folder.endpoint(), [presence_topic("watching", self.table, self._token or "")])
