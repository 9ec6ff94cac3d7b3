"""A table with no dealer, for lessons, drills and spots that are dealt again."""
