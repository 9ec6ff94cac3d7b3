"""Finished hands: the list, the replayer and statistics."""
