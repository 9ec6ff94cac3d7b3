"""Pages that open over a table."""
