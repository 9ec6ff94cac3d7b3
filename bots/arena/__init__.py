"""Matches between bots, with honest error bars."""
