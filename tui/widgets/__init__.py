"""Things to click and type in."""
