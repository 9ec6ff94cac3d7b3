"""Each game's table on screen, and its hands in words."""
