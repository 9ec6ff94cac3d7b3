"""What the viewer is at a table, which decides what they are offered. The dealer decides what they may do."""

from table.protocol.identity import Identity
from table.protocol.snapshot import Snapshot


def is_host(snapshot: Snapshot, who: Identity | None) -> bool:
    """The owner, or a co-host."""
    return bool(who and (who.host or who.name in snapshot["cohosts"]))


def runs_table(snapshot: Snapshot, who: Identity | None) -> bool:
    return is_host(snapshot, who) or bool(who and who.name == snapshot["creator"])
