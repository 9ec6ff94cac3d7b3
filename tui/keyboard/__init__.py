"""From the bytes that a terminal sends to keys: whole, in order, and the same on any layout."""
