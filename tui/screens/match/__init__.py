"""Watching a match between bots."""
