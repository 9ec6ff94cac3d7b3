"""Finished hands: the index that is worked out from them, and the questions that it answers."""
