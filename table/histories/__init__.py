"""Finished hands: reading the room's own, and the formats that they come and go in."""
