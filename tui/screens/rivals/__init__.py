"""Rivals at a live poker table: their figures, and the viewer's private notes on them."""
