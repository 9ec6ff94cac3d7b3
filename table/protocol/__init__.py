"""What crosses the bus: requests, replies and snapshots. docs/protocol.md describes the public ones."""
