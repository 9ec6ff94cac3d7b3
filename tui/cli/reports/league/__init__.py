"""A league's standings, on the terminal and as a page."""
