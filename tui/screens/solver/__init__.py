"""Walking through a solved tree."""
