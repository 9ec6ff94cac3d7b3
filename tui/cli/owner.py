"""The owner's line to the room, for commands that change it."""

from collections.abc import Iterator
from contextlib import contextmanager

from table.errors import Refused
from table.storage.folder import RoomFolder
from tui.visit.room_line import RoomLine
from tui.visit.visit import Visit


@contextmanager
def as_owner(folder: RoomFolder) -> Iterator[RoomLine]:
    """If no dealer is running, as on the morning after, one is started for as long as it takes."""
    if folder.is_shared:
        raise Refused("not_host", "Only the room's owner may do that from the command line.")
    folder.require_room()
    with Visit(folder) as visit:
        visit.call_dealer()
        visit.await_dealer()
        try:
            yield visit.line
        finally:
            # A screen that was left open would keep it running, with no port, in the way of `reopen`.
            visit.dismiss_dealer()
